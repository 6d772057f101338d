//! Strict decoding of a CRD into its Go types, and their defaults.

use std::sync::LazyLock;

use crdkit_formats::KubernetesVersion;
use crdkit_tree::{Map, Path, Value, value};

use super::VERSIONS;
use crate::decoding::GoType::{self, Any, Bool, Bytes, Float, Int32, Int64, Time};
use crate::metadata::OBJECT_META;
use crate::{Cause, Verdict, wording};

const TEXT: GoType = GoType::String;

/// A struct of the string fields named in `strings`, and of `others`.
fn fields<const N: usize>(strings: &str, others: [(&str, GoType); N]) -> GoType {
    GoType::structure(strings.split_whitespace().map(|name| (name, TEXT)).chain(others))
}

/// A CRD down to its schemas. Its status gained `observedGeneration` in Kubernetes 1.35.
fn crd_type(observes_generation: bool) -> GoType {
    let texts = || GoType::list(TEXT);
    let names =
        fields("kind listKind plural singular", [("categories", texts()), ("shortNames", texts())]);
    let scale = fields("labelSelectorPath specReplicasPath statusReplicasPath", []);
    let column = fields("description format jsonPath name type", [("priority", Int32)]);
    let version = fields(
        "name deprecationWarning",
        [
            ("additionalPrinterColumns", GoType::list(column)),
            ("deprecated", Bool),
            ("schema", fields("", [("openAPIV3Schema", Any)])),
            ("selectableFields", GoType::list(fields("jsonPath", []))),
            ("served", Bool),
            ("storage", Bool),
            ("subresources", fields("", [("scale", scale), ("status", fields("", []))])),
        ],
    );
    let service = fields("name namespace path", [("port", Int32)]);
    let client = fields("url", [("caBundle", Bytes), ("service", service)]);
    let webhook = fields("", [("clientConfig", client), ("conversionReviewVersions", texts())]);
    let spec = fields(
        "group scope",
        [
            ("conversion", fields("strategy", [("webhook", webhook)])),
            ("names", names.clone()),
            ("preserveUnknownFields", Bool),
            ("versions", GoType::list(version)),
        ],
    );
    let generation = observes_generation.then_some(("observedGeneration", Int64));
    let condition = ["message", "reason", "status", "type"].map(|name| (name, TEXT));
    let condition = condition.into_iter().chain([("lastTransitionTime", Time)]);
    let status = [
        ("acceptedNames", names),
        ("conditions", GoType::list(GoType::structure(condition.chain(generation.clone())))),
        ("storedVersions", texts()),
    ];
    let status = GoType::structure(status.into_iter().chain(generation));
    fields(
        "apiVersion kind",
        [("metadata", OBJECT_META.clone()), ("spec", spec), ("status", status)],
    )
}

/// One node of a schema, without the schemas inside it.
static SCHEMA_NODE: LazyLock<GoType> = LazyLock::new(|| {
    let rule =
        fields("fieldPath message messageExpression reason rule", [("optionalOldSelf", Bool)]);
    let keywords = [
        ("$ref $schema description format id pattern title type", TEXT),
        ("x-kubernetes-list-type x-kubernetes-map-type", TEXT),
        ("exclusiveMaximum exclusiveMinimum nullable uniqueItems x-kubernetes-int-or-string", Bool),
        ("x-kubernetes-embedded-resource x-kubernetes-preserve-unknown-fields", Bool),
        ("maxItems maxLength maxProperties minItems minLength minProperties", Int64),
        ("maximum minimum multipleOf", Float),
        ("additionalItems additionalProperties default example items not", Any),
        ("allOf anyOf enum oneOf", GoType::list(Any)),
        ("definitions dependencies patternProperties properties", GoType::map(Any)),
        ("required x-kubernetes-list-map-keys", GoType::list(TEXT)),
        ("externalDocs", fields("description url", [])),
        ("x-kubernetes-validations", GoType::list(rule)),
    ];
    GoType::structure(
        keywords.iter().flat_map(|(names, ty)| names.split(' ').map(|name| (name, ty.clone()))),
    )
});

/// The keywords for which Go tells `false` or `""` from absence.
const POINTERS: [&str; 8] = [
    "$ref",
    "additionalItems",
    "additionalProperties",
    "default",
    "example",
    "x-kubernetes-list-type",
    "x-kubernetes-map-type",
    "x-kubernetes-preserve-unknown-fields",
];

/// Refuses what Go could not decode. In what remains, a keyword that is present is one that is set.
pub(super) fn decode(
    crd: &mut Value,
    kubernetes_version: KubernetesVersion,
    verdict: &mut Verdict,
) {
    static BEFORE_1_35: LazyLock<GoType> = LazyLock::new(|| crd_type(false));
    static CURRENT: LazyLock<GoType> = LazyLock::new(|| crd_type(true));
    let crd_type = if kubernetes_version.minor() < 35 { &BEFORE_1_35 } else { &CURRENT };
    crd_type.decode(crd, &Path::Root, verdict);
    if let Some(Value::List(versions)) = crd.pointer_mut("/spec/versions") {
        for (index, version) in versions.iter_mut().enumerate() {
            if let Some(root) = version.pointer_mut("/schema/openAPIV3Schema") {
                let path = VERSIONS.index(index);
                decode_schema(root, &path.key("schema").key("openAPIV3Schema"), verdict);
            }
        }
    }
    apply_defaults(crd);
}

fn decode_schema(schema: &mut Value, path: &Path<'_>, verdict: &mut Verdict) {
    SCHEMA_NODE.decode(schema, path, verdict);
    let Value::Map(keywords) = schema else { return };
    keywords.retain(|keyword, value| {
        let path = &path.key(keyword);
        match (keyword, &mut *value) {
            ("properties", Value::Map(schemas)) => {
                for (name, schema) in schemas.iter_mut() {
                    decode_schema(schema, &path.key(name), verdict);
                }
            }
            ("allOf" | "anyOf" | "oneOf", Value::List(branches)) => {
                for (index, branch) in branches.iter_mut().enumerate() {
                    decode_schema(branch, &path.index(index), verdict);
                }
            }
            ("not", _) => decode_schema(value, path, verdict),
            ("items" | "additionalProperties", Value::Map(_)) => decode_laxly(value, path, verdict),
            // Go takes anything else for no schema at all.
            ("items", _) => return !value.items().is_empty(),
            ("additionalProperties", Value::Bool(_)) => {}
            ("additionalProperties", _) => {
                let message = wording::wrong_type("a schema or a boolean", value);
                verdict.refuse(path, Cause::WrongType, message);
            }
            (_, Value::Bool(false)) => return POINTERS.contains(&keyword),
            (_, Value::String(text)) if text.is_empty() => return POINTERS.contains(&keyword),
            _ => {}
        }
        true
    });
}

/// `items` and `additionalProperties` have decoders of their own, which strictness does not reach.
fn decode_laxly(schema: &mut Value, path: &Path<'_>, verdict: &mut Verdict) {
    let before = verdict.violations.len();
    decode_schema(schema, path, verdict);
    let unknown =
        verdict.violations.extract_if(before.., |fault| fault.cause == Cause::UnknownField);
    verdict.warnings.extend(unknown.map(|fault| format!("the server ignores {fault}")));
}

fn apply_defaults(crd: &mut Value) {
    let fill = |fields: &mut Map, name, default: Value| {
        if fields.get(name).is_none_or(|value| value.as_str() == Some("")) {
            fields.insert(name, default);
        }
    };
    let kind = crd["spec"]["names"]["kind"].text().to_owned();
    if let Some(Value::Map(names)) = crd.pointer_mut("/spec/names").filter(|_| !kind.is_empty()) {
        fill(names, "singular", kind.to_lowercase().into());
        fill(names, "listKind", (kind + "List").into());
    }
    if let Some(Value::Map(spec)) = crd.get_mut("spec") {
        fill(spec, "conversion", value!({"strategy": "None"}));
    }
    if let Some(Value::Map(service)) =
        crd.pointer_mut("/spec/conversion/webhook/clientConfig/service")
    {
        fill(service, "port", 443.into());
    }
}
