//! What bites users of kube-rs, and that each remedy works.

use std::collections::BTreeMap;
use std::net::{IpAddr, SocketAddr};

use crdkit_gen::{Kind, kinds};
use k8s_openapi::api::core::v1::PodTemplateSpec;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{crd, generator, problems};

fn report(kinds: [Kind; 1]) -> String {
    problems(&generator(kinds)).iter().map(|problem| format!("{problem}\n")).collect()
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type")]
enum Tagged {
    Disk { path: String },
    Memory { bytes: i64 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
enum Mixed {
    Off,
    Every(i32),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
struct Tree {
    branches: Vec<Tree>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
struct Pipe {
    #[serde(flatten)]
    from: Result<String, i32>,
    #[serde(flatten)]
    to: Result<i32, String>,
}

widget!(shapes { pipe: Pipe, volumes: Vec<Tagged>, backup: Option<Mixed>, tree: Tree });

#[test]
fn shapes_that_are_not_structural() {
    insta::assert_snapshot!(report(kinds![shapes::Widget]));
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
struct Labelled {
    name: String,
    #[serde(flatten)]
    others: BTreeMap<String, String>,
}

widget!(refused, "v1", (shortname = "Not short"), { labelled: Labelled });

#[test]
fn what_the_server_would_refuse() {
    insta::assert_snapshot!(report(kinds![refused::Widget]));
}

widget!(costly {
    #[x_kube(validation = "self.all(a, self.exists_one(b, a == b))")]
    hosts: Vec<String>,
    #[x_kube(validation = "self.nonesuch")]
    name: String,
});

widget!(cheap {
    #[x_kube(validation = "self.all(a, self.exists_one(b, a == b))")]
    #[schemars(length(max = 16), inner(length(max = 253)))]
    hosts: Vec<String>,
});

#[test]
fn rules_over_budget_or_mistyped() {
    insta::assert_snapshot!(report(kinds![costly::Widget]));
    crd(&generator(kinds![cheap::Widget]));
}

widget!(loose {
    #[schemars(with = "i64")]
    count: u32,
    #[schemars(range(max = 300))]
    level: u8,
    peers: Vec<IpAddr>,
    listen: Option<SocketAddr>,
    #[schemars(pattern("^[0-9.:]+$"), example = &"192.0.2.1:80")]
    upstream: SocketAddr,
});

widget!(guarded {
    count: u32,
    #[schemars(with = "i64")]
    #[x_kube(validation = "self >= 0 && self <= 100")]
    percent: u8,
    #[schemars(length(max = 45))]
    #[x_kube(validation = "isIP(self)")]
    peer: IpAddr,
});

#[test]
fn values_that_the_schema_admits_and_the_type_cannot_decode() {
    insta::assert_snapshot!(report(kinds![loose::Widget]));
    crd(&generator(kinds![guarded::Widget]));
}

widget!(unguessable {
    #[x_kube(validation = "self.contains(':')")]
    listen: SocketAddr,
});

#[test]
fn a_field_that_no_sample_fits_needs_an_example() {
    insta::assert_snapshot!(report(kinds![unguessable::Widget]));
}

widget!(large { leader: PodTemplateSpec });

#[test]
fn a_crd_too_large_for_client_side_apply() {
    let large = || generator(kinds![large::Widget]);
    let [problem] = &problems(&large())[..] else { panic!("one problem") };
    assert!(problem.message.contains("client-side `kubectl apply` allows 262144"), "{problem}");
    assert!(crd(&large().max_description_len(80)).to_string().len() < 262_144);
}

#[cfg(feature = "clone-checks")]
#[test]
fn a_pod_template_passes_the_clone_checks() {
    crdkit_gen::check_clones::<large::Widget>().unwrap();
}
