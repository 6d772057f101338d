use std::collections::BTreeMap;

use super::DispatchFinding;

/// The label that holds a finding's category. Controllers select on it to remove stale findings.
pub const CATEGORY_LABEL: &str = "yardmaster.dev/category";

/// The label that holds the kind of a finding's subject in lower case, such as `deployment`.
pub const SUBJECT_LABEL: &str = "yardmaster.dev/subject";

/// A category or kind that is legal in a finding's spec but not as the value of a label.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{value:?} cannot be the value of the label {key}: use at most 63 letters, digits, '-', '_' \
     and '.', with a letter or digit at each end"
)]
pub struct InvalidLabelValue {
    /// The label's key.
    pub key: &'static str,
    /// The value that the server would refuse.
    pub value: String,
}

impl DispatchFinding {
    /// The [`CATEGORY_LABEL`] and [`SUBJECT_LABEL`] for this finding's spec.
    pub fn standard_labels(&self) -> Result<BTreeMap<String, String>, InvalidLabelValue> {
        Ok(BTreeMap::from([
            label(CATEGORY_LABEL, self.spec.category.clone())?,
            label(SUBJECT_LABEL, self.spec.subject.kind.to_lowercase())?,
        ]))
    }
}

fn label(key: &'static str, value: String) -> Result<(String, String), InvalidLabelValue> {
    const INNER: [char; 3] = ['-', '_', '.'];
    let is_valid = value.len() <= 63
        && value.trim_matches(INNER) == value
        && value.chars().all(|c| c.is_ascii_alphanumeric() || INNER.contains(&c));
    if is_valid { Ok((key.into(), value)) } else { Err(InvalidLabelValue { key, value }) }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::v1alpha1::finding::tests::finding;

    #[test]
    fn labels_name_the_category_and_the_kind() {
        assert_eq!(
            json!(finding().standard_labels().unwrap()),
            json!({"yardmaster.dev/category": "requests", "yardmaster.dev/subject": "deployment"}),
        );
    }

    #[test]
    fn a_category_that_cannot_be_a_label_is_an_error() {
        let mut finding = finding();
        for category in ["two words", "-edge", "edge.", "é", &"a".repeat(64)] {
            finding.spec.category = category.into();
            assert_eq!(finding.standard_labels().unwrap_err().key, CATEGORY_LABEL, "{category}");
        }
        finding.spec.category = "a".repeat(63);
        assert!(finding.standard_labels().is_ok());
    }
}
