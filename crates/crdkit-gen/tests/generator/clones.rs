//! Planted faults, which the clone checks must find.

use std::sync::{Arc, Mutex};

use crdkit_gen::check_clones;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
struct Forgetful {
    name: String,
    note: Option<String>,
}

impl Clone for Forgetful {
    fn clone(&self) -> Self {
        Self { name: self.name.clone(), note: None }
    }
}

widget!(dropped { parts: Vec<Forgetful> });

#[test]
fn a_clone_that_drops_a_field() {
    assert_eq!(
        check_clones::<dropped::Widget>().unwrap_err().to_string(),
        r#"Widget: a clone changes /spec/parts/0/note from "text" to null"#,
    );
}

#[derive(Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
enum Resetting {
    Fast,
    Safe,
}

impl Clone for Resetting {
    fn clone(&self) -> Self {
        Self::Safe
    }
}

widget!(reset { mode: Resetting });

#[test]
fn a_clone_that_resets_an_enum() {
    let fault = check_clones::<reset::Widget>().unwrap_err();
    assert_eq!(fault.message, r#"a clone changes /spec/mode from "Fast" to "Safe""#);
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
struct Shared<T>(Arc<Mutex<T>>);

impl<T: Clone + PartialEq> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        let mine = self.0.lock().unwrap().clone();
        mine == *other.0.lock().unwrap()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
enum Counter {
    Plain(i32),
    Shared(Shared<i32>),
}

widget!(shared_text { name: String, note: Shared<String> });
widget!(shared_in_a_variant { counter: Counter });
widget!(shared_number { count: Shared<i32> });

#[test]
fn a_field_shared_through_arc_and_mutex() {
    for (outcome, field) in [
        (check_clones::<shared_text::Widget>(), "spec.note"),
        (check_clones::<shared_in_a_variant::Widget>(), "spec.counter.Shared"),
        (check_clones::<shared_number::Widget>(), "a field"),
    ] {
        let expected = format!("{field} shares storage with the clone, as an `Arc` does");
        assert_eq!(outcome.unwrap_err().message, expected);
    }
}

widget!(lossy {
    #[serde(skip_serializing_if = "Option::is_some")]
    token: Option<String>,
});

#[test]
fn a_field_that_is_not_written_back() {
    let fault = check_clones::<lossy::Widget>().unwrap_err();
    assert_eq!(fault.message, r#"a round trip changes /spec/token from "text" to null"#);
}
