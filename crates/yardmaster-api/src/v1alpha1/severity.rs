use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// How urgent a finding is, ordered from least to most.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// Worth knowing.
    Info,
    /// Likely to cause trouble.
    Warning,
    /// Needs attention now.
    Critical,
}

/// Writes the wire name, such as `warning`.
impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

#[cfg(test)]
mod tests {
    use super::Severity::*;

    #[test]
    fn sorts_by_urgency_and_prints_wire_names() {
        let mut severities = [Critical, Info, Warning];
        severities.sort();
        assert_eq!(severities.map(|each| each.to_string()), ["info", "warning", "critical"]);
    }
}
