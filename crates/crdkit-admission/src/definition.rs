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
    resources: Vec<OnceLock<Result<Resource, DefinitionError>>>,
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
        let resources = crd["spec"]["versions"].items().iter().map(|_| OnceLock::new()).collect();
        let definition = Self { crd, settings, resources };
        match (definition.group(), definition.kind(), definition.resources.len()) {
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
        self.crd["spec"]["scope"].text() != "Cluster"
    }

    /// The names of the served versions.
    pub fn served_versions(&self) -> impl Iterator<Item = &str> {
        self.served().map(|(source, _)| source["name"].text())
    }

    /// The served version of that name, such as `v1`.
    pub fn resource(&self, version: &str) -> Result<&Resource, DefinitionError> {
        let (source, resource) = self
            .served()
            .find(|(source, _)| source["name"].text() == version)
            .ok_or_else(|| {
                let served = self.served_versions().map(str::to_owned).collect();
                DefinitionError::NotServed { version: version.to_owned(), served }
            })?;
        resource.get_or_init(|| self.compile(source)).as_ref().map_err(Clone::clone)
    }

    fn served(
        &self,
    ) -> impl Iterator<Item = (&Value, &OnceLock<Result<Resource, DefinitionError>>)> {
        let versions = self.crd["spec"]["versions"].items().iter().zip(&self.resources);
        versions.filter(|(source, _)| source["served"] == Value::Bool(true))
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
