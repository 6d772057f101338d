//! Reads k8s-openapi's generated sources, a type to a file. Any shape not known here is an error.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

/// The folders that hold kinds. CustomResourceDefinition is crdkit-admission's to decode.
const KIND_FOLDERS: [&str; 2] = ["api", "kube_aggregator"];

/// The kinds of one Kubernetes release, and every struct that they reach.
pub struct Release {
    pub minor: u8,
    pub kinds: Vec<Kind>,
    /// For each struct, the Go type of each JSON field.
    pub types: BTreeMap<String, BTreeMap<String, String>>,
}

/// A type that is a resource of its own.
pub struct Kind {
    pub api_version: String,
    pub kind: String,
    pub scope: &'static str,
    pub name: String,
}

/// Reads each `v1_*` folder of `sources`.
pub fn read_releases(sources: &Path) -> Result<Vec<Release>> {
    let mut releases = Vec::new();
    for entry in fs::read_dir(sources)? {
        let entry = entry?;
        if let Some(minor) = entry.file_name().to_string_lossy().strip_prefix("v1_") {
            releases.push(read_release(&entry.path(), minor.parse()?)?);
        }
    }
    ensure!(!releases.is_empty(), "{} holds no Kubernetes version", sources.display());
    Ok(releases)
}

fn read_release(folder: &Path, minor: u8) -> Result<Release> {
    let mut kinds = Vec::new();
    let mut sources = BTreeMap::new();
    for path in files(folder)? {
        let source = fs::read_to_string(&path)?;
        let Some(definition) = between(&source, "// Generated from definition ", "\n") else {
            continue;
        };
        let name = short_name(definition, ".");
        if KIND_FOLDERS.iter().any(|kinds| path.starts_with(folder.join(kinds))) {
            kinds.extend(read_kind(&source, &name));
        }
        sources.insert(name, source);
    }

    let mut types = BTreeMap::new();
    let mut wanted: Vec<_> = kinds.iter().map(|kind| kind.name.clone()).collect();
    while let Some(name) = wanted.pop() {
        if types.contains_key(&name) {
            continue;
        }
        let source = sources.get(&name).with_context(|| format!("1.{minor} has no {name}"))?;
        let fields = read_fields(source, &mut wanted).context(format!("{name} in 1.{minor}"))?;
        types.insert(name, fields);
    }
    Ok(Release { minor, kinds, types })
}

fn files(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let nested = fs::read_dir(path)?.map(|entry| files(&entry?.path()));
    Ok(nested.collect::<Result<Vec<_>>>()?.concat())
}

fn read_kind(source: &str, name: &str) -> Option<Kind> {
    let constant = |name| between(source, &format!("const {name}: &'static str = \""), "\"");
    let scope = match between(source, "type Scope = crate::", ";")? {
        "NamespaceResourceScope" => "namespaced",
        "ClusterResourceScope" => "cluster",
        _ => return None,
    };
    let (api_version, kind) = (constant("API_VERSION")?.into(), constant("KIND")?.into());
    Some(Kind { api_version, kind, scope, name: name.into() })
}

/// The deserializer has a match arm for each JSON name, and the struct has the field's type.
fn read_fields(source: &str, wanted: &mut Vec<String>) -> Result<BTreeMap<String, String>> {
    let mut fields = BTreeMap::new();
    let mut typed = 0;
    for (json_name, rest) in source.lines().filter_map(|line| line.split_once(" => Field::Key_")) {
        let json_name = json_name.trim().trim_matches('"');
        let declaration = format!("\n    pub {}: ", rest.trim_end_matches(','));
        let go_type = match between(source, &declaration, ",\n") {
            Some(rust_type) => {
                typed += 1;
                go_type(rust_type, wanted)?
            }
            None => {
                ensure!(matches!(json_name, "apiVersion" | "kind"), "{json_name} has no type");
                "string".into()
            }
        };
        fields.insert(json_name.into(), go_type);
    }
    ensure!(typed == source.matches("\n    pub ").count(), "a field has no JSON name");
    ensure!(source.contains("\npub struct "), "not a struct");
    Ok(fields)
}

fn go_type(rust_type: &str, wanted: &mut Vec<String>) -> Result<String> {
    let wrappers = [
        ("Option<", ""),
        ("std::boxed::Box<", ""),
        ("std::vec::Vec<", "[]"),
        ("std::collections::BTreeMap<std::string::String, ", "{}"),
    ];
    for (wrapper, prefix) in wrappers {
        if let Some(inner) = rust_type.strip_prefix(wrapper).and_then(|it| it.strip_suffix('>')) {
            return Ok(format!("{prefix}{}", go_type(inner, wanted)?));
        }
    }
    let name = short_name(rust_type, "::");
    let known = match name.as_str() {
        "bool" => "bool",
        "i32" => "int32",
        "i64" => "int64",
        "f64" => "float",
        "std.string.String" => "string",
        "crate.ByteString" => "bytes",
        "api.resource.Quantity" => "quantity",
        "util.intstr.IntOrString" => "int-or-string",
        "meta.v1.Time" => "time",
        "meta.v1.MicroTime" => "micro-time",
        "meta.v1.ObjectMeta" => "metadata",
        "pkg.runtime.RawExtension" => "any",
        _ => {
            wanted.push(name.clone());
            &name
        }
    };
    Ok(known.into())
}

/// The last three steps of a path, as in `apps.v1.Deployment`.
fn short_name(path: &str, separator: &str) -> String {
    let steps: Vec<_> = path.split(separator).collect();
    steps[steps.len().saturating_sub(3)..].join(".")
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> Option<&'a str> {
    Some(text.split_once(start)?.1.split_once(end)?.0)
}

#[test]
fn a_field_that_is_not_understood_is_an_error() {
    let source = "\npub struct A {\n    pub type_: Option<std::vec::Vec<crate::api::core::v1::B>>,\n}\n\
                  \"type\" => Field::Key_type_,\n";
    let mut wanted = Vec::new();
    assert_eq!(read_fields(source, &mut wanted).unwrap()["type"], "[]core.v1.B");
    assert_eq!(wanted, ["core.v1.B"]);
    assert!(read_fields(&source.replace("Key_type_", "Key_other"), &mut wanted).is_err());
    assert!(read_fields(&source.replace("=>", "->"), &mut wanted).is_err());
}
