use std::sync::OnceLock;

use crdkit_tree::Value;

use crate::rules::Rules;
use crate::scale::Scale;
use crate::{Resource, Schema, SchemaError, Settings};

/// A CustomResourceDefinition, taken as it is. Each version is compiled when it is first asked for.
#[derive(Debug)]
pub struct Definition {
    crd: Value,
    settings: Settings,
    namespaced: bool,
    served: Vec<Served>,
}

#[derive(Debug)]
struct Served {
    name: String,
    /// In `spec.versions`.
    position: usize,
    resource: OnceLock<Result<Resource, DefinitionError>>,
}

/// A CRD cannot judge the objects of a version.
#[derive(Clone, Debug, thiserror::Error)]
pub enum DefinitionError {
    /// A field without which there is nothing to judge by is missing.
    #[error("the CRD has no {0}")]
    Missing(&'static str),
    /// The version is absent, or has `served: false`.
    #[error("the CRD does not serve {version}; it serves {}", if served.is_empty() { "no version".into() } else { served.join(", ") })]
    NotServed {
        /// The version asked for.
        version: String,
        /// The versions that are served.
        served: Vec<String>,
    },
    /// The version's schema does not compile.
    #[error("the CRD's schema is unusable: {0}")]
    Schema(#[from] SchemaError),
}

impl Definition {
    /// Takes a CRD of `apiextensions.k8s.io/v1`.
    pub fn new(crd: Value, settings: Settings) -> Result<Self, DefinitionError> {
        let versions = crd["spec"]["versions"].items();
        let served = (versions.iter().enumerate())
            .filter(|(_, version)| version["served"] == Value::Bool(true))
            .map(|(position, version)| Served {
                name: version["name"].text().to_owned(),
                position,
                resource: OnceLock::new(),
            })
            .collect();
        let (count, namespaced) = (versions.len(), crd["spec"]["scope"].text() != "Cluster");
        let definition = Self { crd, settings, namespaced, served };
        match (definition.group(), definition.kind(), count) {
            ("", _, _) => Err(DefinitionError::Missing("spec.group")),
            (_, "", _) => Err(DefinitionError::Missing("spec.names.kind")),
            (_, _, 0) => Err(DefinitionError::Missing("spec.versions")),
            _ => Ok(definition),
        }
    }

    /// The CRD as it was given.
    pub fn crd(&self) -> &Value {
        &self.crd
    }

    /// The API group.
    pub fn group(&self) -> &str {
        self.crd["spec"]["group"].text()
    }

    /// The kind.
    pub fn kind(&self) -> &str {
        self.crd["spec"]["names"]["kind"].text()
    }

    /// Whether its objects live in a namespace.
    pub fn is_namespaced(&self) -> bool {
        self.namespaced
    }

    /// The names of the served versions.
    pub fn served_versions(&self) -> impl Iterator<Item = &str> {
        self.served.iter().map(|version| version.name.as_str())
    }

    /// The served version of that name, such as `v1`.
    pub fn resource(&self, version: &str) -> Result<&Resource, DefinitionError> {
        let Some(found) = self.served.iter().find(|served| served.name == version) else {
            let served = self.served_versions().map(str::to_owned).collect();
            return Err(DefinitionError::NotServed { version: version.to_owned(), served });
        };
        let compile = || self.compile(&self.crd["spec"]["versions"].items()[found.position]);
        found.resource.get_or_init(compile).as_ref().map_err(Clone::clone)
    }

    fn compile(&self, version: &Value) -> Result<Resource, DefinitionError> {
        let schema = version["schema"]
            .get("openAPIV3Schema")
            .ok_or(DefinitionError::Missing("schema for this version"))?;
        let api_version = format!("{}/{}", self.group(), version["name"].text());
        let deprecation_warning =
            (version["deprecated"] == Value::Bool(true)).then(
                || match &version["deprecationWarning"] {
                    Value::String(warning) => warning.clone(),
                    _ => format!("{api_version} {} is deprecated", self.kind()),
                },
            );
        Ok(Resource {
            schema: Schema::new(schema, self.settings)?,
            rules: Rules::new(self.settings.kubernetes_version),
            namespaced: self.is_namespaced(),
            has_status_subresource: !version["subresources"]["status"].is_null(),
            converts_by_webhook: self.crd["spec"]["conversion"]["strategy"].text() == "Webhook",
            scale: Scale::new(&version["subresources"]["scale"]),
            api_version,
            deprecation_warning,
        })
    }
}
