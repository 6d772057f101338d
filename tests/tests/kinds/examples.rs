//! The example manifests, as the validator sees them through each form of generated schema.

use crdkit_tests::{example, in_workspace};
use crdkit_validator::{Options, Reason, Status, Validator};
use serde_json::{Value, json};

fn check(options: Options) {
    let validator = Validator::new(options).unwrap();
    let results = validator.validate_sources([in_workspace("examples/manifests")]).results();
    assert_eq!(results.map(|result| result.status).collect::<Vec<_>>(), [Status::Valid; 3]);

    let mut spoilt: Value = example("Snapshot");
    spoilt["spec"]["checkpointID"] = json!("");
    spoilt["spec"]["container"] = json!("main");
    let [result] = &validator.validate_bytes("spoilt", spoilt.to_string().as_bytes())[..] else {
        panic!("one document")
    };
    assert_eq!(result.status, Status::Invalid(Reason::SchemaViolation));
    let mut paths: Vec<_> = result.problems.iter().map(|problem| &problem.path).collect();
    paths.sort();
    assert_eq!(paths, ["/spec/checkpointID", "/spec/container"]);
}

#[test]
fn are_valid_by_the_crds() {
    check(Options { crds: vec![in_workspace("generated/crds")], ..Options::default() });
}

#[test]
fn are_valid_by_the_json_schemas() {
    let folder = in_workspace("generated/schemas").display().to_string();
    check(Options { schema_locations: vec![folder], ..Options::default() });
}
