//! A set of CRDs, each parsed in full only when an object of its kind turns up.

use std::sync::{Arc, OnceLock};

use crdkit_admission::{Definition, Settings};
use crdkit_reader::Document;
use crdkit_tree::Value;
use foldhash::HashMap;

use crate::{ReadError, lists, objects};

pub(crate) struct Crds {
    by_group_and_kind: HashMap<(String, String), Vec<Crd>>,
    settings: Settings,
}

struct Crd {
    source: Arc<str>,
    line: usize,
    /// Absent where the definition was built at once.
    document: Option<Document>,
    definition: OnceLock<Result<Arc<Definition>, String>>,
}

impl Crds {
    pub fn new(settings: Settings) -> Self {
        Self { by_group_and_kind: HashMap::default(), settings }
    }

    /// Adds the CRDs that a document holds, and counts them.
    pub fn add(&mut self, source: &Arc<str>, document: Document) -> Result<usize, ReadError> {
        let (source, line) = (Arc::clone(source), document.first_line());
        // Nearly all of a CRD's text is its versions, which generators write after its names.
        if let Some(key) = group_and_kind(&document.parse_before("/spec/versions")) {
            let crd = Crd { source, line, document: Some(document), definition: OnceLock::new() };
            self.by_group_and_kind.entry(key).or_default().push(crd);
            return Ok(1);
        }
        let mut count = 0;
        for (_, object) in lists::objects(objects::parse(&source, &document)?) {
            if let Some(key) = group_and_kind(&object) {
                let definition = define(&source, object, self.settings).into();
                self.by_group_and_kind.entry(key).or_default().push(Crd {
                    source: Arc::clone(&source),
                    line,
                    document: None,
                    definition,
                });
                count += 1;
            }
        }
        Ok(count)
    }

    /// The CRD of a kind, preferring one that serves `version`. Two that disagree about that version
    /// are an error, so that the order of files never decides a verdict.
    pub fn find(
        &self,
        group: &str,
        kind: &str,
        version: &str,
    ) -> Result<Option<Arc<Definition>>, String> {
        let mut candidates = Vec::from_iter(
            self.by_group_and_kind.get(&(group.to_owned(), kind.to_owned())).into_iter().flatten(),
        );
        candidates.sort_by_key(|crd| (&crd.source, crd.line));
        let defined = candidates.into_iter().map(|crd| Ok((crd, crd.definition(self.settings)?)));
        let defined = defined.collect::<Result<Vec<_>, String>>()?;
        let mut serving =
            defined.iter().filter(|(_, definition)| served(definition, version).is_some());
        let Some((first, chosen)) = serving.next().or(defined.first()) else { return Ok(None) };
        let essence =
            |definition| (Definition::is_namespaced(definition), served(definition, version));
        match serving.find(|(_, other)| essence(other) != essence(chosen)) {
            Some((second, _)) => Err(format!(
                "two different CRDs define this kind, at {}:{} and {}:{}; name just one with --crd",
                first.source, first.line, second.source, second.line
            )),
            None => Ok(Some(Arc::clone(chosen))),
        }
    }

    /// The group and kind of each CRD.
    pub fn kinds(&self) -> impl Iterator<Item = (&str, &str)> {
        self.by_group_and_kind.keys().map(|(group, kind)| (group.as_str(), kind.as_str()))
    }
}

impl Crd {
    fn definition(&self, settings: Settings) -> Result<Arc<Definition>, String> {
        let build = || {
            let parsed = self
                .document
                .as_ref()
                .map(|document| objects::parse(&self.source, document))
                .transpose();
            define(
                &self.source,
                parsed
                    .map_err(|error| format!("its CRD cannot be read: {error}"))?
                    .unwrap_or_default(),
                settings,
            )
        };
        self.definition.get_or_init(build).clone()
    }
}

fn define(source: &str, crd: Value, settings: Settings) -> Result<Arc<Definition>, String> {
    Definition::new(crd, settings).map(Arc::new).map_err(|error| format!("{source}: {error}"))
}

fn group_and_kind(object: &Value) -> Option<(String, String)> {
    let is_crd = object["kind"].text() == "CustomResourceDefinition"
        && object["apiVersion"].text() == "apiextensions.k8s.io/v1";
    let spec = is_crd.then(|| &object["spec"])?;
    Some((spec["group"].as_str()?.to_owned(), spec["names"]["kind"].as_str()?.to_owned()))
}

/// What decides the verdicts in a version, if it is served.
fn served<'a>(definition: &'a Definition, version: &str) -> Option<[&'a Value; 2]> {
    let versions = definition.crd()["spec"]["versions"].items();
    let found = versions
        .iter()
        .find(|each| each["name"].text() == version && each["served"] == Value::Bool(true))?;
    Some([&found["schema"], &found["subresources"]])
}
