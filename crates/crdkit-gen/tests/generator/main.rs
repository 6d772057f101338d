//! The generator as its users meet it, on kinds made for each test.

#![allow(clippy::unwrap_used, clippy::panic, reason = "helpers of tests fail as tests do")]

/// Declares the kind `Widget` in a module, from `#[kube(..)]` arguments and the fields of its spec.
macro_rules! widget {
    ($module:ident, $version:literal, ($($kube:tt)*), {$($fields:tt)*}) => {
        mod $module {
            use super::*;

            #[derive(kube::CustomResource, kube::KubeSchema, Clone, Debug, PartialEq, Serialize, Deserialize)]
            #[kube(group = "example.com", version = $version, kind = "Widget", derive = "PartialEq", $($kube)*)]
            pub struct WidgetSpec {$($fields)*}
        }
    };
    ($module:ident {$($fields:tt)*}) => {
        widget!($module, "v1", (), {$($fields)*});
    };
}

mod against;
#[cfg(feature = "clone-checks")]
mod clones;
mod files;
mod problems;
mod schemas;
mod versions;

use crdkit_gen::{Error, Generator, Kind, Problem};
use serde_json::Value;

const CRD: &str = "crds/example.com_widgets.yaml";

fn generator(kinds: impl Into<Vec<Kind>>) -> Generator {
    Generator::new("widgets", "1.0.0", kinds)
}

fn crd(generator: &Generator) -> Value {
    let output = generator.render().unwrap_or_else(|error| panic!("{error}"));
    serde_yaml::from_str(&output.files[CRD]).unwrap()
}

fn problems(generator: &Generator) -> Vec<Problem> {
    match generator.render() {
        Err(Error::Problems(problems)) => problems,
        other => panic!("expected problems, not {:?}", other.map(|output| output.warnings)),
    }
}
