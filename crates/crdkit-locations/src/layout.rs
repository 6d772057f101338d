use std::fmt;
use std::str::FromStr;

use crdkit_formats::KubernetesVersion;

use crate::LocationError;

/// A file name with variables, such as `{{.Group}}/{{.Kind}}_{{.Version}}.json`.
///
/// ```
/// use crdkit_locations::Layout;
///
/// let name = Layout::default().render("apps/v1", "Deployment", Default::default());
/// assert_eq!(name.as_deref(), Some("apps/deployment_v1.json"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout(Vec<Piece>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Piece {
    Text(String),
    Variable(&'static str, Variable),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Variable {
    Group,
    GroupPrefix,
    Kind,
    Version,
    KindSuffix,
    KubernetesVersion,
    StrictSuffix,
}

const FLUX_VARIABLES: [(&str, Variable); 4] = [
    (".Group", Variable::Group),
    (".GroupPrefix", Variable::GroupPrefix),
    (".Kind", Variable::Kind),
    (".Version", Variable::Version),
];

const KUBECONFORM_VARIABLES: [(&str, Variable); 5] = [
    (".ResourceKind", Variable::Kind),
    (".ResourceAPIVersion", Variable::Version),
    (".KindSuffix", Variable::KindSuffix),
    (".NormalizedKubernetesVersion", Variable::KubernetesVersion),
    (".StrictSuffix", Variable::StrictSuffix),
];

fn variables() -> impl Iterator<Item = (&'static str, Variable)> {
    FLUX_VARIABLES.into_iter().chain(KUBECONFORM_VARIABLES)
}

pub(crate) fn variable_names() -> String {
    variables().map(|(name, _)| name).collect::<Vec<_>>().join(", ")
}

impl Layout {
    /// The layout of flux-schema's catalogs, and of a location that is only a folder.
    pub const CATALOG: &str = "{{.Group}}/{{.Kind}}_{{.Version}}.json";

    /// The name for a kind, whose parts go in in lower case.
    ///
    /// There is none unless group, version and kind are plain names, so that a document cannot
    /// steer the result into another folder or another part of a URL.
    pub fn render(
        &self,
        api_version: &str,
        kind: &str,
        kubernetes: KubernetesVersion,
    ) -> Option<String> {
        let (api_version, kind) = (api_version.to_ascii_lowercase(), kind.to_ascii_lowercase());
        let (named_group, version) = match api_version.split_once('/') {
            Some((group, version)) => (Some(group), version),
            None => (None, api_version.as_str()),
        };
        // kubeconform calls the core group by its version.
        let group = named_group.unwrap_or(if self.is_kubeconform() { version } else { "core" });
        if group.len() > 253 || !group.split('.').chain([version, &kind]).all(is_plain_name) {
            return None;
        }
        let prefix = group.split('.').next().unwrap_or(group);

        let mut name = String::new();
        for piece in &self.0 {
            match piece {
                Piece::Text(text) => name += text,
                Piece::Variable(_, Variable::Group) => name += group,
                Piece::Variable(_, Variable::GroupPrefix) => name += prefix,
                Piece::Variable(_, Variable::Kind) => name += &kind,
                Piece::Variable(_, Variable::Version) => name += version,
                Piece::Variable(_, Variable::KindSuffix) if named_group.is_some() => {
                    name.extend(["-", prefix, "-", version]);
                }
                Piece::Variable(_, Variable::KindSuffix) => name.extend(["-", version]),
                Piece::Variable(_, Variable::KubernetesVersion) => {
                    name += &format!("v{kubernetes}.0");
                }
                // Unknown fields always fail, as with `kubeconform -strict`.
                Piece::Variable(_, Variable::StrictSuffix) => name += "-strict",
            }
        }
        Some(name)
    }

    fn is_kubeconform(&self) -> bool {
        self.0.iter().any(|piece| {
            matches!(*piece, Piece::Variable(name, variable) if KUBECONFORM_VARIABLES.contains(&(name, variable)))
        })
    }
}

fn is_plain_name(name: &str) -> bool {
    (1..=63).contains(&name.len())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}

impl Default for Layout {
    fn default() -> Self {
        Self::CATALOG.parse().unwrap_or(Self(Vec::new()))
    }
}

impl FromStr for Layout {
    type Err = LocationError;

    fn from_str(mut text: &str) -> Result<Self, LocationError> {
        if text.trim().is_empty() {
            return Err(LocationError::Empty);
        }
        let mut pieces = Vec::new();
        while let Some((before, rest)) = text.split_once("{{") {
            let (written, after) = rest.split_once("}}").ok_or(LocationError::Unclosed)?;
            let (name, variable) = variables()
                .find(|(name, _)| *name == written.trim())
                .ok_or_else(|| LocationError::UnknownVariable { written: written.to_owned() })?;
            pieces.extend([Piece::Text(before.to_owned()), Piece::Variable(name, variable)]);
            text = after;
        }
        pieces.push(Piece::Text(text.to_owned()));
        Ok(Self(pieces))
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|piece| match piece {
            Piece::Text(text) => formatter.write_str(text),
            Piece::Variable(name, _) => write!(formatter, "{{{{{name}}}}}"),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn render(layout: &str, api_version: &str, kind: &str) -> Option<String> {
        layout.parse::<Layout>().unwrap().render(api_version, kind, KubernetesVersion::V1_34)
    }

    #[test]
    fn flux_variables() {
        let layout = "{{.Group}}/{{ .Kind }}-{{.GroupPrefix}}-{{.Version}}";
        assert_eq!(render(layout, "a.b.io/v1", "Widget").unwrap(), "a.b.io/widget-a-v1");
        assert_eq!(render(layout, "v1", "Pod").unwrap(), "core/pod-core-v1");
    }

    #[test]
    fn kubeconform_variables() {
        let layout =
            "{{.NormalizedKubernetesVersion}}{{.StrictSuffix}}/{{.ResourceKind}}{{.KindSuffix}}";
        assert_eq!(render(layout, "a.b.io/v1", "Widget").unwrap(), "v1.34.0-strict/widget-a-v1");
        assert_eq!(render(layout, "v1", "Pod").unwrap(), "v1.34.0-strict/pod-v1");
        assert_eq!(render("{{.Group}}/{{.ResourceAPIVersion}}", "v1", "Pod").unwrap(), "v1/v1");
    }

    #[test]
    fn mistakes_are_named() {
        assert_eq!("{{.Kind".parse::<Layout>(), Err(LocationError::Unclosed));
        let message = "{{.kind}}".parse::<Layout>().unwrap_err().to_string();
        assert!(
            message.starts_with("{{.kind}} is not a variable; there are .Group, "),
            "{message}"
        );
    }

    #[test]
    fn no_document_changes_the_shape_of_a_name() {
        let parts =
            ["a", "v1", "B", ".", "..", "/", "\\", "%2f", "?", "#", "@", ":", "\0", "é", ""];
        let mut random = fastrand::Rng::with_seed(1);
        let mut text = || -> String { (0..3).map(|_| random.choice(parts).unwrap()).collect() };
        let names: Vec<_> = (0..20_000)
            .filter_map(|_| render("{{.Group}}/{{.Version}}/{{.Kind}}", &text(), &text()))
            .collect();
        assert!(!names.is_empty());
        for name in names {
            assert_eq!(name.split('/').count(), 3, "{name}");
            assert!(name.split(['/', '.']).all(is_plain_name), "{name}");
        }
    }
}
