//! Times crdkit on inputs of its own making, and prints Markdown tables. `cargo xtask bench` runs it.

mod inputs;
mod measure;

use std::hint::black_box;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Parser;
use crdkit_testing::Admission;
use crdkit_validator::{Options, Status, Validator};
use dynamo_snapshot_api::v1alpha1::{Snapshot, SnapshotSpec};
use measure::{Cost, bare_parser, command, in_process, race};

/// The command's allocator, so that the bare parser has the same advantage.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[derive(Parser)]
struct Bench {
    /// The command to time
    #[arg(long)]
    crdkit: PathBuf,
    /// Decides the mix of the inputs
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many runs each median is taken from
    #[arg(long, default_value_t = 7)]
    rounds: usize,
    /// Keep the inputs in this folder, for profiling
    #[arg(long)]
    keep: Option<PathBuf>,
}

/// Each case's name, the YAML that it is given, crdkit's arguments, and whether kubeconform can do the same.
const CASES: &[(&str, &str, &str, bool)] = &[
    ("20,000 built-in objects in a file", "stream.yaml", "validate stream.yaml", true),
    ("5,000 files", "tree", "validate tree", true),
    (
        "20,000 custom objects with CEL rules",
        "routes.yaml",
        "validate routes.yaml --crd route-crd.yaml",
        true,
    ),
    ("One Deployment", "one.yaml", "validate one.yaml", true),
    ("Every object invalid", "invalid.yaml", "validate invalid.yaml", false),
    ("`-o json`", "stream.yaml", "validate stream.yaml -o json", false),
    ("`-o yaml`", "stream.yaml", "validate stream.yaml -o yaml", false),
    ("`-o junit`", "stream.yaml", "validate stream.yaml -o junit", false),
    ("`-o sarif`, every object invalid", "invalid.yaml", "validate invalid.yaml -o sarif", false),
    ("`-o github`, every object invalid", "invalid.yaml", "validate invalid.yaml -o github", false),
    (
        "`--previous`, built-in objects",
        "stream.yaml stream.yaml",
        "validate stream.yaml --previous stream.yaml",
        false,
    ),
    (
        "`--previous`, custom objects",
        "routes.yaml routes.yaml",
        "validate routes.yaml --previous routes.yaml --crd route-crd.yaml",
        false,
    ),
    ("One List of 20,000 items", "list.yaml", "validate list.yaml", false),
    ("Schema files through `-s`", "stream.yaml", "validate stream.yaml -s catalog", false),
    ("One object, ten large CRDs", "large-crds", "validate fleet.yaml --crd large-crds", false),
    ("Checking those CRDs", "large-crds", "validate large-crds", false),
    ("`extract crd` on them", "large-crds", "extract crd large-crds -d extracted", false),
    (
        "`diff` of them with themselves",
        "large-crds large-crds",
        "diff large-crds large-crds",
        false,
    ),
];

fn main() -> Result<()> {
    let mut bench = Bench::parse();
    bench.crdkit = bench.crdkit.canonicalize()?;
    let scratch = tempfile::tempdir()?;
    let folder = bench.keep.as_deref().unwrap_or(scratch.path());
    std::fs::create_dir_all(folder)?;
    std::env::set_current_dir(folder)?;
    inputs::write_manifests(bench.seed)?;
    // First, since a child's peak memory is never reported as less than its parent's.
    bench.scaling()?;
    inputs::write_crds()?;
    command(
        &bench.crdkit,
        "extract crd builtin-crds.yaml route-crd.yaml -d catalog --strip-description",
        None,
        0,
    )?;
    inputs::mend_core_schemas()?;
    bench.commands()?;
    bench.library()
}

impl Bench {
    fn crdkit(&self, arguments: &str) -> Result<Cost> {
        command(&self.crdkit, arguments, None, arguments.contains("invalid.yaml").into())
    }

    fn scaling(&self) -> Result<()> {
        println!("| Scaling | Figure |\n|---|--:|");
        for input in ["stream.yaml", "tree"] {
            let with = |workers: u8| {
                move || self.crdkit(&format!("validate {input} --concurrent {workers}"))
            };
            let [one, two] = race(self.rounds, [&with(1), &with(2)])?;
            println!(
                "| Speed of two workers over one, `{input}` | {:.2}× |",
                one.wall_ms / two.wall_ms
            );
        }
        let piped = || command(&self.crdkit, "validate", Some("huge.yaml"), 0);
        let [small, file, pipe] = race(
            self.rounds,
            [
                &|| self.crdkit("validate stream.yaml"),
                &|| self.crdkit("validate huge.yaml"),
                &piped,
            ],
        )?;
        let megabytes = Path::new("huge.yaml").metadata()?.len() / 1_000_000;
        println!("| Time for ten times the input | {:.1}× |", file.wall_ms / small.wall_ms);
        println!("| Peak memory, {megabytes} MB from a file | {:.0} MB |", file.memory_mb);
        println!("| Peak memory, {megabytes} MB from a pipe | {:.0} MB |", pipe.memory_mb);
        Ok(())
    }

    fn commands(&self) -> Result<()> {
        let kubeconform = Path::new("kubeconform");
        let has_kubeconform = command(kubeconform, "-v", None, 0).is_ok();
        let schemas = ["{{.Group}}", "core"].map(|group| {
            ["-schema-location=catalog/", group, "/{{.ResourceKind}}_v1.json"].concat()
        });
        let peer_flags =
            format!("-strict -n {} {}", std::thread::available_parallelism()?, schemas.join(" "));
        println!(
            "\n| Command | Wall time | Processor time ÷ bare parser's | Speed ÷ kubeconform's |\n|---|--:|--:|--:|"
        );
        for &(name, yaml, arguments, has_peer) in CASES {
            let (ours, parser) = (|| self.crdkit(arguments), || bare_parser(yaml));
            let is_tiny = yaml == "one.yaml";
            let rounds = self.rounds * if is_tiny { 10 } else { 1 };
            let (ours, parser, lead) = if has_peer && has_kubeconform {
                let [ours, parser, peer] = race(
                    rounds,
                    [&ours, &parser, &|| {
                        command(kubeconform, &format!("{peer_flags} {yaml}"), None, 0)
                    }],
                )?;
                (ours, parser, format!("{:.1}×", peer.wall_ms / ours.wall_ms))
            } else {
                let [ours, parser] = race(rounds, [&ours, &parser])?;
                (ours, parser, String::new())
            };
            // For one object the cost is that of starting a process, which the parser is spared.
            let overhead = if is_tiny {
                String::new()
            } else {
                format!("{:.2}×", ours.cpu_ms / parser.cpu_ms)
            };
            println!("| {name} | {:.1} ms | {overhead} | {lead} |", ours.wall_ms);
        }
        Ok(())
    }

    fn library(&self) -> Result<()> {
        const CALLS: u32 = 1000;
        let (stream, one) = (std::fs::read("stream.yaml")?, std::fs::read("one.yaml")?);
        let validator = Validator::new(Options::default())?;
        let validate = |payload: &[u8]| {
            ensure!(
                validator
                    .validate_bytes("payload", payload)
                    .iter()
                    .all(|result| result.status == Status::Valid)
            );
            Ok(())
        };
        let snapshot = Snapshot::new("warm", SnapshotSpec::new("ckpt-1", "worker-0"));
        let server = Admission::<Snapshot>::new()?;
        let update =
            |server: &Admission<Snapshot>| Ok(_ = black_box(server.update(&snapshot, &snapshot)?));
        let repeated =
            |call: &dyn Fn() -> Result<()>| in_process(|| (0..CALLS).try_for_each(|_| call()));
        let [whole, parser, single, cold, warm] = race(
            self.rounds,
            [
                &|| in_process(|| validate(&stream)),
                &|| bare_parser("stream.yaml"),
                &|| repeated(&|| validate(&one)),
                &|| repeated(&|| update(&Admission::new()?)),
                &|| repeated(&|| update(&server)),
            ],
        )?;
        let each = |cost: Cost| cost.wall_ms * 1e3 / f64::from(CALLS);
        println!("\n| Library, on one thread | Time | ÷ bare parser's |\n|---|--:|--:|");
        println!(
            "| `validate_bytes`, 20,000 objects | {:.1} ms | {:.2}× |",
            whole.wall_ms,
            whole.wall_ms / parser.wall_ms
        );
        println!("| `validate_bytes`, one Deployment | {:.1} µs | |", each(single));
        println!("| A typed update of a Snapshot, compiling its CRD | {:.1} µs | |", each(cold));
        println!("| The same, once compiled | {:.1} µs | |", each(warm));
        Ok(())
    }
}
