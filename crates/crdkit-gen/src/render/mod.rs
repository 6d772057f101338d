//! The text of each generated file.

mod markdown;
mod reference;

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::Error;
use crate::crd::Crd;
use crate::output::notice;

/// The identity of the Helm chart.
pub(crate) struct Chart {
    pub name: String,
    pub version: String,
}

/// Every file, by its path within the output folder.
pub(crate) fn files(crds: &[Crd<'_>], chart: &Chart) -> Result<BTreeMap<String, String>, Error> {
    let mut files = BTreeMap::new();
    let mut add = |path: String, [open, close]: [&str; 2], body: String| {
        let text = format!("{open}{}{close}\n{body}", notice(&path));
        files.insert(path, text);
    };
    let (hash, html, rust) = (["# ", ""], ["<!-- ", " -->\n"], ["//! ", "\n"]);
    add("crds/kustomization.yaml".into(), hash, yaml(&kustomization(crds))?);
    add("chart/Chart.yaml".into(), hash, yaml(&chart_metadata(chart))?);
    add("clone_checks.rs".into(), rust, clone_checks(crds));
    for crd in crds {
        let stem = crd.file_stem();
        // The separator lets the files be joined with `cat`.
        add(format!("crds/{stem}.yaml"), hash, format!("---\n{}", yaml(&crd.json)?));
        add(format!("chart/templates/{stem}.yaml"), hash, chart_template(crd)?);
        add(format!("reference/{stem}.md"), html, reference::page(crd));
    }
    for crd in crds {
        for mut schema in crdkit_schema::from_crd(&crd.json)? {
            let path = format!("schemas/{}", schema.file_name());
            schema.schema["$comment"] = notice(&path).into();
            files.insert(path, schema.to_json());
        }
    }
    Ok(files)
}

/// serde-saphyr quotes the strings, such as `on` and `1_000`, that Kubernetes' YAML 1.1 would read as
/// something else.
fn yaml(value: &Value) -> Result<String, Error> {
    let mut value = value.clone();
    value.sort_all_objects();
    Ok(serde_saphyr::to_string(&value)?)
}

fn kustomization(crds: &[Crd<'_>]) -> Value {
    let resources: Vec<_> = crds.iter().map(|crd| format!("{}.yaml", crd.file_stem())).collect();
    json!({
        "apiVersion": "kustomize.config.k8s.io/v1beta1",
        "kind": "Kustomization",
        "resources": resources,
    })
}

fn chart_metadata(Chart { name, version }: &Chart) -> Value {
    json!({
        "apiVersion": "v2",
        "name": name,
        "version": version,
        "description": "CustomResourceDefinitions",
    })
}

/// A template rather than a file in `crds/`, which Helm would never upgrade.
fn chart_template(crd: &Crd<'_>) -> Result<String, Error> {
    let mut json = crd.json.clone();
    // Deleting a CRD deletes all its objects, which `helm uninstall` must not do.
    json["metadata"]["annotations"]["helm.sh/resource-policy"] = "keep".into();
    json.sort_all_objects();
    // Helm deletes these words from what it renders, and only JSON's escapes can hide them.
    let text = match format!("{json:#}\n") {
        text if text.contains("<no value>") => text.replace("<no value>", r"\u003cno value>"),
        _ => yaml(&json)?,
    };
    // Braces in a description or a default are text, not a template action.
    Ok(text.replace("{{", r#"{{ "{{" }}"#))
}

fn clone_checks(crds: &[Crd<'_>]) -> String {
    let tests = crds.iter().flat_map(Crd::versions).map(|version| {
        let (resource, type_path) = (&version.kind.resource, version.kind.type_path);
        let name = format!("{}_{}_{}", resource.kind, resource.version, resource.group);
        let name = name.to_lowercase().replace(['.', '-'], "_");
        format!(
            "#[test]\n\
             #[rustfmt::skip]\n\
             fn {name}() -> Result<(), crdkit_gen::CloneFault> {{\n    \
                 crdkit_gen::check_clones::<{type_path}>()\n\
             }}\n"
        )
    });
    tests.collect::<Vec<_>>().join("\n")
}
