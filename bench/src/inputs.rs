//! Writes the files that are timed.

use std::fs::{self, File};
use std::io::{BufWriter, Write};

use anyhow::Result;
use fastrand::Rng;
use k8s_openapi::api::apps::v1::Deployment;
use k8s_openapi::api::batch::v1::CronJob;
use k8s_openapi::api::core::v1::{ConfigMap, PodTemplateSpec, Service};
use k8s_openapi::api::rbac::v1::Role;
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde_json::{Value, json};

const BUILTIN: &str = include_str!("../templates/builtin.yaml");
const ROUTE: &str = include_str!("../templates/route.yaml");
const ROUTE_CRD: &str = include_str!("../templates/route-crd.yaml");

/// The objects in each of the ordinary streams.
pub const OBJECTS: usize = 20_000;

/// Writes the manifests into the current folder, holding none of the streams in memory.
pub fn write_manifests(seed: u64) -> Result<()> {
    let builtin = |count| objects(BUILTIN, count, seed);
    write("stream.yaml", "", "---\n", builtin(OBJECTS))?;
    write("huge.yaml", "", "---\n", builtin(OBJECTS * 10))?;
    // Finding a problem's line costs more the later it comes, so half are at the very end.
    let spoil = |(number, text): (usize, String)| match number % 2 {
        0 => text.replacen("metadata:\n", "metadata:\n  lables: {}\n", 1),
        _ => text + "sepc: {}\n",
    };
    write("invalid.yaml", "", "---\n", builtin(OBJECTS).enumerate().map(spoil))?;
    let as_item = |text: String| format!("- {}\n", text.trim_end().replace('\n', "\n  "));
    write("list.yaml", "apiVersion: v1\nkind: List\nitems:\n", "", builtin(OBJECTS).map(as_item))?;
    write("routes.yaml", "", "---\n", objects(ROUTE, OBJECTS, seed))?;
    write("one.yaml", "", "", objects(BUILTIN.split("---\n").next().unwrap_or_default(), 1, seed))?;
    fs::write("route-crd.yaml", ROUTE_CRD)?;
    for (number, text) in builtin(OBJECTS / 4).enumerate() {
        fs::create_dir_all(format!("tree/{}", number % 100))?;
        fs::write(format!("tree/{}/{number}.yaml", number % 100), text)?;
    }
    Ok(())
}

/// Writes a folder of large CRDs with an object for one of them, and the built-in kinds in the form
/// of CRDs, from which `crdkit extract` makes a catalog of schema files.
pub fn write_crds() -> Result<()> {
    fs::create_dir_all("large-crds")?;
    let pod = schema::<PodTemplateSpec>();
    for number in 0..10 {
        let root = json!({"type": "object", "properties": {"main": pod, "sidecar": pod}});
        fs::write(
            format!("large-crds/{number}.yaml"),
            crd("example.com", &format!("Fleet{number}"), &root)?,
        )?;
    }
    let fleet = "apiVersion: example.com/v1\nkind: Fleet7\nmetadata: {name: a}\nmain: {spec: {containers: [{name: a}]}}\n";
    fs::write("fleet.yaml", fleet)?;
    let kinds = [
        as_crd::<Deployment>()?,
        as_crd::<Service>()?,
        as_crd::<ConfigMap>()?,
        as_crd::<Role>()?,
        as_crd::<CronJob>()?,
    ];
    write("builtin-crds.yaml", "", "---\n", kinds.into_iter())
}

/// A CRD cannot have the core group's empty name, so its schemas come out with "core" in its place.
pub fn mend_core_schemas() -> Result<()> {
    for entry in fs::read_dir("catalog/core")? {
        let path = entry?.path();
        fs::write(&path, fs::read_to_string(&path)?.replace("\"core/v1\"", "\"v1\""))?;
    }
    Ok(())
}

fn objects(templates: &str, count: usize, seed: u64) -> impl Iterator<Item = String> {
    let (templates, mut rng) = (Vec::from_iter(templates.split("---\n")), Rng::with_seed(seed));
    (0..count).map(move |number| {
        let template = rng.choice(&templates).copied().unwrap_or_default();
        template
            .replace("PORT", &rng.u16(1..).to_string())
            .replace(" NAME", &format!(" item-{number}"))
    })
}

fn write(
    name: &str,
    head: &str,
    separator: &str,
    texts: impl Iterator<Item = String>,
) -> Result<()> {
    let mut file = BufWriter::new(File::create(name)?);
    file.write_all(head.as_bytes())?;
    for (position, text) in texts.enumerate() {
        write!(file, "{}{text}", if position == 0 { "" } else { separator })?;
    }
    Ok(file.flush()?)
}

fn schema<T: JsonSchema>() -> Value {
    let settings = SchemaSettings::openapi3()
        .with(|settings| (settings.inline_subschemas, settings.meta_schema) = (true, None));
    settings.into_generator().into_root_schema_for::<T>().into()
}

fn as_crd<T: JsonSchema + k8s_openapi::Resource>() -> Result<String> {
    crd(if T::GROUP.is_empty() { "core" } else { T::GROUP }, T::KIND, &schema::<T>())
}

fn crd(group: &str, kind: &str, schema: &Value) -> Result<String> {
    let plural = kind.to_lowercase() + "s";
    Ok(serde_yaml::to_string(&json!({
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": format!("{plural}.{group}")},
        "spec": {
            "group": group,
            "names": {"kind": kind, "plural": plural},
            "scope": "Namespaced",
            "versions": [{"name": "v1", "served": true, "storage": true, "schema": {"openAPIV3Schema": schema}}],
        },
    }))?)
}
