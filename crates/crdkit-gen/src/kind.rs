use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceDefinition;
use kube_core::{ApiResource, CustomResourceExt};
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde::Serialize;
use serde::de::{DeserializeOwned, Error as _};
use serde_json::Value;

use crate::Problem;

/// Lists types for [`Generator::new`](crate::Generator::new), one for each version of each kind.
///
/// Write each path in full, from the name of its crate: the clone checks repeat it.
#[macro_export]
macro_rules! kinds {
    ($($type:path),* $(,)?) => {
        [$($crate::Kind::of::<$type>(stringify!($type))),*]
    };
}

/// One version of one kind: what the generator needs of a `#[derive(CustomResource)]` type.
#[derive(Clone, Debug)]
pub struct Kind {
    pub(crate) type_path: &'static str,
    pub(crate) resource: ApiResource,
    pub(crate) crd: fn() -> CustomResourceDefinition,
    /// The schema as schemars derives it, before kube makes it structural.
    pub(crate) derived_schema: fn() -> Value,
    /// Decodes an object into the type, and encodes it again.
    pub(crate) round_trip: fn(&Value) -> Result<Value, DecodeError>,
}

/// An object that a type cannot hold.
#[derive(Debug)]
pub(crate) struct DecodeError {
    pub field: String,
    pub cause: serde_json::Error,
}

impl Kind {
    /// The type `K`, which tests can name as `type_path`. [`kinds!`] fills that in.
    pub fn of<K>(type_path: &'static str) -> Self
    where
        K: CustomResourceExt + JsonSchema + Serialize + DeserializeOwned,
    {
        Self {
            type_path,
            resource: K::api_resource(),
            crd: K::crd,
            derived_schema: || {
                let settings = SchemaSettings::openapi3().with(|s| s.inline_subschemas = true);
                settings.into_generator().into_root_schema_for::<K>().to_value()
            },
            round_trip: |object| {
                serde_json::to_value(decode::<K>(object)?).map_err(|error| DecodeError {
                    field: String::new(),
                    cause: serde_json::Error::custom(format!("it cannot be encoded: {error}")),
                })
            },
        }
    }

    pub(crate) fn problem(
        &self,
        field: impl ToString,
        message: impl Into<String>,
        remedy: &'static str,
    ) -> Problem {
        let kind = format!("{} {}", self.resource.kind, self.resource.version);
        Problem { kind, field: field.to_string(), message: message.into(), remedy }
    }
}

pub(crate) fn decode<K: DeserializeOwned>(object: &Value) -> Result<K, DecodeError> {
    serde_path_to_error::deserialize(object).map_err(|error| DecodeError {
        field: error.path().to_string().replace("[0]", "[]"),
        cause: error.into_inner(),
    })
}
