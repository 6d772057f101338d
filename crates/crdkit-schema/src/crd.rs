use serde_json::Value;

use crate::KindSchema;

/// A CRD lacks a field that schemas are made from.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the CustomResourceDefinition has no {field}")]
pub struct MalformedCrd {
    /// The field that is absent or of the wrong type, such as `spec.names.kind`.
    pub field: String,
}

/// The schema of each version of an `apiextensions.k8s.io/v1` CRD, in the CRD's order.
pub fn from_crd(crd: &Value) -> Result<Vec<KindSchema>, MalformedCrd> {
    let spec = &crd["spec"];
    let group = require(spec["group"].as_str(), "spec.group")?;
    let kind = require(spec["names"]["kind"].as_str(), "spec.names.kind")?;
    let versions = require(spec["versions"].as_array(), "spec.versions")?;
    let schemas = versions.iter().enumerate().map(|(index, version)| {
        let name = require(version["name"].as_str(), &format!("spec.versions[{index}].name"))?;
        let schema = require(
            version["schema"]["openAPIV3Schema"].as_object(),
            &format!("spec.versions[{index}].schema.openAPIV3Schema"),
        )?;
        Ok(KindSchema::new(group, name, kind, schema.clone().into()))
    });
    schemas.collect()
}

fn require<T>(value: Option<T>, field: &str) -> Result<T, MalformedCrd> {
    value.ok_or_else(|| MalformedCrd { field: field.into() })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn crd(versions: Value) -> Value {
        json!({"spec": {"group": "example.com", "names": {"kind": "Widget"}, "versions": versions}})
    }

    #[test]
    fn the_root_is_closed_around_its_type_and_open_metadata() {
        let schema = json!({"openAPIV3Schema": {"type": "object", "required": ["spec"]}});
        let schemas = from_crd(&crd(json!([{"name": "v1", "schema": schema}]))).unwrap();
        let expected = json!({
            "$schema": "https://json-schema.org/draft/2020-12/schema",
            "type": "object",
            "additionalProperties": false,
            "required": ["spec", "apiVersion", "kind"],
            "properties": {
                "apiVersion": {"type": "string", "enum": ["example.com/v1"]},
                "kind": {"type": "string", "enum": ["Widget"]},
                "metadata": {"type": "object", "additionalProperties": true},
            },
        });
        assert_eq!(schemas[0].schema, expected);
    }

    #[test]
    fn a_missing_part_is_named() {
        let error = from_crd(&crd(json!([{"name": "v1"}]))).unwrap_err();
        assert_eq!(error.field, "spec.versions[0].schema.openAPIV3Schema");
        assert_eq!(from_crd(&json!("text")).unwrap_err().field, "spec.group");
    }
}
