//! Walking, streaming and the pool of workers.
#![allow(clippy::unwrap_used)]

mod support;

use std::collections::HashSet;
use std::io::{self, Cursor, Read};
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::mpsc;

use crdkit_validator::{DocumentResult, Event, Options, Source, Validator};
use support::{CRD, config_map, folder, outcomes, widget};

fn validator(workers: usize) -> Validator {
    Validator::new(Options { workers: NonZeroUsize::new(workers), ..Options::default() }).unwrap()
}

fn file_names(results: &[DocumentResult]) -> Vec<&str> {
    results
        .iter()
        .map(|result| Path::new(&*result.source).file_name().unwrap().to_str().unwrap())
        .collect()
}

fn many_widgets() -> String {
    (0..3000).map(|number| widget(&format!("name: w{number}"), number % 11) + "---\n").collect()
}

#[test]
fn a_walk_takes_manifests_in_order_and_skips_other_tools_files() {
    let manifest = config_map("a");
    let files = folder(&[
        ("b.YML", &manifest),
        ("a/z.json", r#"{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "a"}}"#),
        ("notes.txt", &manifest),
        (".git/hidden.yaml", "["),
        ("chart/Chart.yaml", "apiVersion: v2\nname: web\n"),
        ("chart/values.yaml", "kind: Deployment\n"),
        (
            "kustomization.yaml",
            "apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\n",
        ),
        ("stray.yaml", &format!("{manifest}---\ndata: {{}}\n")),
    ]);
    let results: Vec<_> = validator(2)
        .validate_sources([files.path(), &files.path().join("notes.txt")])
        .results()
        .collect();
    let names = [
        "z.json",
        "b.YML",
        "Chart.yaml",
        "values.yaml",
        "kustomization.yaml",
        "stray.yaml",
        "stray.yaml",
        "notes.txt",
    ];
    assert_eq!(file_names(&results), names);
    assert_eq!(
        outcomes(&results),
        ["valid", "valid", "skipped", "skipped", "skipped", "valid", "schema-violation", "valid"]
    );

    let picky =
        Validator::new(Options { skip_files: vec!["[a-gi-z]*".into()], ..Options::default() })
            .unwrap();
    assert_eq!(
        file_names(&picky.validate_sources([files.path()]).results().collect::<Vec<_>>()),
        ["hidden.yaml"]
    );
}

#[test]
fn an_unreadable_source_is_a_result_and_the_run_goes_on() {
    let files = folder(&[("good.yaml", &config_map("a"))]);
    let results: Vec<_> = validator(2)
        .validate_sources([&files.path().join("absent.yaml"), files.path()])
        .results()
        .collect();
    assert_eq!(outcomes(&results), ["source-load-error", "valid"]);
}

#[test]
fn each_source_has_one_marker_after_its_last_result() {
    let files = folder(&[
        ("a.yaml", &many_widgets()),
        ("b.yaml", ""),
        ("c.yaml", CRD),
        ("d.yaml", &many_widgets()),
    ]);
    let (mut finished, mut count) = (HashSet::new(), 0);
    for event in validator(4).validate_sources([files.path()]) {
        match event {
            Event::Result(result) => count += usize::from(!finished.contains(&result.source)),
            Event::SourceFinished(source) => assert!(finished.insert(source)),
        }
    }
    assert_eq!((finished.len(), count), (4, 6001));
}

#[test]
fn results_do_not_depend_on_workers_or_on_where_in_a_pipe_the_crd_is() {
    let padding = (config_map("a") + "---\n").repeat(2000);
    for stream in
        [format!("{}{CRD}", many_widgets()), format!("{CRD}---\n{padding}{}", many_widgets())]
    {
        let expected = validator(1).validate_bytes("pipe", stream.as_bytes());
        assert_eq!(
            outcomes(&expected).iter().filter(|outcome| **outcome == "schema-violation").count(),
            3000 / 11
        );
        for workers in [1, 5] {
            let pipe = Source::Reader("pipe".into(), Box::new(Cursor::new(stream.clone())));
            assert!(
                validator(workers).validate_sources([pipe]).results().eq(expected.iter().cloned())
            );
        }
    }
}

/// Documents without end. It reports how many bytes were read from it when it is dropped.
struct Endless {
    read: usize,
    report: mpsc::Sender<usize>,
}

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let document = config_map("a") + "---\n";
        let count = document.as_bytes()[self.read % document.len()..].as_ref().read(buffer)?;
        self.read += count;
        Ok(count)
    }
}

impl Drop for Endless {
    fn drop(&mut self) {
        self.report.send(self.read).unwrap();
    }
}

#[test]
fn queues_are_bounded_and_dropping_the_stream_stops_the_work() {
    let (report, dropped) = mpsc::channel();
    let events = validator(2).validate_sources([Source::Reader(
        "endless".into(),
        Box::new(Endless { read: 0, report }),
    )]);
    assert_eq!(events.take(100).count(), 100);
    assert!(dropped.recv().unwrap() < 200 * (config_map("a").len() + 4));
}
