//! Selectors of labels and of nodes.

use crate::vocabulary::*;

pub fn label_selector(selector: At) {
    selector.at("matchLabels").labels();
    selector.at("matchExpressions").each(|requirement| {
        requirement.required("key").is(QualifiedName);
        requirement.required("operator").one_of(&["In", "NotIn", "Exists", "DoesNotExist"]);
        values_suit_operator(&requirement).all(LabelValue);
    });
}

/// The values of a requirement, which its operator decides the number of.
pub fn values_suit_operator<'a>(requirement: &'a At) -> At<'a> {
    let values = requirement.filled("values");
    match requirement["operator"].text() {
        "In" | "NotIn" => values.required_if(true, "with the operators In and NotIn"),
        "Exists" | "DoesNotExist" => values.only_if(false, "with an operator that compares"),
        "Gt" | "Lt" => values.exists().at_most(1),
        _ => values,
    }
}

/// Whether a label selector picks what has the labels that `label` looks up.
pub fn selects<'a>(selector: &Value, label: impl Fn(&str) -> Option<&'a str>) -> bool {
    let meets = |requirement: &Value| {
        let found = label(requirement["key"].text());
        let is_listed = requirement["values"].items().iter().any(|value| value.as_str() == found);
        match requirement["operator"].text() {
            "In" => is_listed,
            "NotIn" => !is_listed,
            "Exists" => found.is_some(),
            "DoesNotExist" => found.is_none(),
            // An unknown operator is refused by itself.
            _ => true,
        }
    };
    selector["matchLabels"].entries().all(|(key, value)| label(key) == value.as_str())
        && selector["matchExpressions"].items().iter().all(meets)
}

/// A selector that a node must meet. Only here are its values held to the form of labels.
pub fn node_selector(selector: At) {
    selector.required("nodeSelectorTerms").each(|term| {
        node_selector_term(term);
        term.at("matchExpressions")
            .each(|requirement| _ = requirement.at("values").all(LabelValue));
    });
}

pub fn node_selector_term(term: At) {
    term.at("matchExpressions").each(|requirement| {
        requirement.required("key").is(QualifiedName);
        requirement.required("operator").one_of(&[
            "In",
            "NotIn",
            "Exists",
            "DoesNotExist",
            "Gt",
            "Lt",
        ]);
        values_suit_operator(&requirement);
    });
    term.at("matchFields").each(|requirement| {
        requirement.required("key").one_of(&["metadata.name"]);
        requirement.required("operator").one_of(&["In", "NotIn"]);
        requirement.required("values").at_most(1).all(DnsSubdomain);
    });
}
