use serde_json::{Value, json};

use crate::close::{close, declare_resource_fields, drop_empty_keywords};

/// The closed JSON Schema of one version of one kind.
#[derive(Clone, Debug, PartialEq)]
pub struct KindSchema {
    /// The API group, empty for the core group.
    pub group: String,
    /// The version, such as `v1`.
    pub version: String,
    /// The kind, such as `Widget`.
    pub kind: String,
    /// The schema, in JSON Schema 2020-12.
    pub schema: Value,
}

impl KindSchema {
    /// Closes `schema`, the structural OpenAPI schema of a whole object, and pins its `apiVersion`
    /// and `kind`.
    pub fn new(group: &str, version: &str, kind: &str, mut schema: Value) -> Self {
        if let Some(root) = schema.as_object_mut() {
            drop_empty_keywords(root);
            declare_resource_fields(root);
            root.insert("$schema".into(), "https://json-schema.org/draft/2020-12/schema".into());
        }
        let api_version = api_version(group, version);
        for (field, value) in [("apiVersion", api_version.as_str()), ("kind", kind)] {
            if let Some(Value::Object(node)) = schema.pointer_mut(&format!("/properties/{field}")) {
                node.insert("enum".into(), json!([value]));
            }
        }
        close(&mut schema);
        Self { group: group.into(), version: version.into(), kind: kind.into(), schema }
    }

    /// `group/version`, or the version alone for the core group.
    pub fn api_version(&self) -> String {
        api_version(&self.group, &self.version)
    }

    /// `<group>/<kind>_<version>.json` in lower case, where catalogs keep this schema. The core
    /// group is named `core`.
    ///
    /// The parts are not checked: validate names from an untrusted CRD before using this as a path.
    pub fn file_name(&self) -> String {
        let group = if self.group.is_empty() { "core" } else { &self.group };
        format!("{group}/{}_{}.json", self.kind, self.version).to_lowercase()
    }

    /// The text of a schema file: indented, with sorted keys and a final newline.
    pub fn to_json(&self) -> String {
        let mut schema = self.schema.clone();
        schema.sort_all_objects();
        format!("{schema:#}\n")
    }
}

fn api_version(group: &str, version: &str) -> String {
    if group.is_empty() { version.to_owned() } else { format!("{group}/{version}") }
}
