//! A CRD as the server decodes it, so that two spellings of one CRD do not differ.

use crdkit_admission::{Definition, Operation, Settings, Violation, check_crd};
use crdkit_formats::KubernetesVersion;
use crdkit_tree::{Value, value};

pub(crate) struct Crd {
    pub source: Value,
    pub settings: Settings,
    /// Why the server would not create it.
    pub refusals: Vec<Violation>,
}

/// One entry of `spec.versions`.
#[derive(Clone, Copy)]
pub(crate) struct Version<'a> {
    pub crd: &'a Crd,
    pub index: usize,
    pub source: &'a Value,
}

impl Crd {
    pub fn new(source: &Value, kubernetes_version: KubernetesVersion) -> Self {
        let mut source = source.clone();
        let refusals = check_crd(&mut source, Operation::Create, kubernetes_version).violations;
        Self { source, settings: Settings { kubernetes_version, skip_rules: false }, refusals }
    }

    pub fn spec(&self) -> &Value {
        &self.source["spec"]
    }

    pub fn versions(&self) -> impl Iterator<Item = Version<'_>> {
        let sources = self.spec()["versions"].items().iter().enumerate();
        sources.map(|(index, source)| Version { crd: self, index, source })
    }

    pub fn storage_version(&self) -> Option<Version<'_>> {
        self.versions().find(|version| version.is("storage"))
    }

    pub fn converts_by_webhook(&self) -> bool {
        self.spec()["conversion"]["strategy"].text() == "Webhook"
    }
}

impl<'a> Version<'a> {
    pub fn name(self) -> &'a str {
        self.source["name"].text()
    }

    /// A JSON Pointer to it.
    pub fn path(self) -> String {
        format!("/spec/versions/{}", self.index)
    }

    /// Whether a flag such as `served` is on.
    pub fn is(self, flag: &str) -> bool {
        self.source[flag] == Value::Bool(true)
    }

    /// Whether objects may be stored in it. Only a CRD from a cluster lists the former storage versions.
    pub fn is_stored(self) -> bool {
        let stored = self.crd.source["status"]["storedVersions"].items();
        self.is("storage") || stored.contains(&self.source["name"])
    }

    pub fn schema(self) -> &'a Value {
        &self.source["schema"]["openAPIV3Schema"]
    }

    pub fn has_subresource(self, name: &str) -> bool {
        !self.source["subresources"][name].is_null()
    }

    /// This version alone, with `schema` in place of its own.
    pub fn definition(self, schema: &Value) -> Option<Definition> {
        let spec = self.crd.spec();
        let version = value!({
            "name": self.name(),
            "served": true,
            "schema": {"openAPIV3Schema": schema},
            "subresources": self.source["subresources"],
        });
        let crd = value!({"spec": {
            "group": spec["group"], "names": spec["names"], "scope": spec["scope"], "versions": [version],
        }});
        Definition::new(crd, self.crd.settings).ok()
    }
}
