//! The stored objects that documents are judged as updates of.

use std::collections::BTreeMap;

use crdkit_tree::Value;
use foldhash::HashMap;

use crate::result::split_api_version;
use crate::{Identity, Object};

/// Stored objects by group, kind and name, and then by namespace.
#[derive(Default)]
pub(crate) struct Previous {
    objects: HashMap<String, BTreeMap<String, Stored>>,
    default_namespace: Option<String>,
}

struct Stored {
    object: Object,
    /// Another object of the same identity that differs from it.
    rival: Option<Box<Object>>,
}

fn key(api_version: &str, kind: &str, name: &str) -> String {
    [split_api_version(api_version).0, kind, name].join("/")
}

impl Previous {
    pub fn new(default_namespace: Option<String>) -> Self {
        Self { objects: HashMap::default(), default_namespace }
    }

    pub fn add(&mut self, object: Object) {
        let (value, metadata) = (&object.value, &object.value["metadata"]);
        let namespace = self.namespace(metadata["namespace"].text()).to_owned();
        let namesakes = self
            .objects
            .entry(key(value["apiVersion"].text(), value["kind"].text(), metadata["name"].text()))
            .or_default();
        match namesakes.get_mut(&namespace) {
            Some(stored) if stored.object.value != object.value => {
                stored.rival = Some(object.into())
            }
            Some(_) => {}
            None => _ = namesakes.insert(namespace, Stored { object, rival: None }),
        }
    }

    /// The stored object that a document of this identity updates, or why that is ambiguous.
    pub fn find(&self, identity: &Identity, namespaced: bool) -> Result<Option<&Value>, String> {
        if self.objects.is_empty() {
            return Ok(None);
        }
        let Some(namesakes) =
            self.objects.get(&key(&identity.api_version, &identity.kind, &identity.name))
        else {
            return Ok(None);
        };
        let namespace = self.namespace(&identity.namespace);
        let stored = match namesakes.get(namespace) {
            None if !namespaced || namespace.is_empty() && namesakes.len() == 1 => {
                namesakes.values().next()
            }
            None if namespace.is_empty() => {
                let some =
                    namesakes.keys().take(3).map(String::as_str).collect::<Vec<_>>().join(", ");
                let count = namesakes.len();
                return Err(format!(
                    "names no namespace, and is stored in {count} (among them {some}); choose one with --namespace"
                ));
            }
            exact => exact,
        };
        match stored {
            Some(Stored { object, rival: Some(rival) }) => Err(format!(
                "has two different previous objects, at {}:{} and {}:{}; pass only one of them",
                object.source, object.line, rival.source, rival.line
            )),
            _ => Ok(stored.map(|stored| &stored.object.value)),
        }
    }

    fn namespace<'a>(&'a self, written: &'a str) -> &'a str {
        self.default_namespace.as_deref().filter(|_| written.is_empty()).unwrap_or(written)
    }
}
