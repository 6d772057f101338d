use std::fmt;
use std::path::Path;
use std::str::FromStr;

use crdkit_formats::KubernetesVersion;
use ureq::http::Uri;

use crate::{Layout, LocationError};

/// A path or URL with variables, which names the schema file of each kind.
///
/// One that does not end in `.json` is a folder, with [`Layout::CATALOG`] inside it.
#[derive(Clone, PartialEq, Eq)]
pub struct Template {
    root: Root,
    layout: Layout,
}

/// The folder that a template's files, and all that they refer to, lie in.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Root {
    /// The text up to the last `/` before the first variable.
    folder: String,
    /// A URL's `?query`, if it is the same for every file.
    query: String,
    is_url: bool,
}

/// One file. It displays without the parts of a URL that may be secret.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Address {
    Path(String),
    Url(String),
}

impl Template {
    /// The local folder that all of its files lie in, unless it is a URL.
    pub fn folder(&self) -> Option<&Path> {
        let folder = if self.root.folder.is_empty() { "." } else { &self.root.folder };
        (!self.root.is_url).then(|| Path::new(folder))
    }

    pub(crate) fn root(&self) -> &Root {
        &self.root
    }

    /// The name of a kind's file within the root.
    pub(crate) fn name(
        &self,
        api_version: &str,
        kind: &str,
        kubernetes: KubernetesVersion,
    ) -> Option<String> {
        self.layout.render(api_version, kind, kubernetes)
    }

    fn from_url(url: &str) -> Result<Self, LocationError> {
        let url = url.split('#').next().unwrap_or(url);
        let (path, query) = url.split_at(url.find('?').unwrap_or(url.len()));
        if authority(path).contains("{{") {
            return Err(LocationError::VariableInHost);
        }
        let path = if query.contains("{{") { path.to_owned() } else { with_layout(path) };
        let (folder, rest) = split_folder(&path);
        let (layout, query) = match query.contains("{{") {
            true => (format!("{rest}{query}"), ""),
            false => (rest.to_owned(), query),
        };
        let root = Root { folder: folder.to_owned(), query: query.to_owned(), is_url: true };
        let template = Self { root, layout: layout.parse()? };

        let name = template.name("v1", "Pod", KubernetesVersion::default()).unwrap_or_default();
        let sample = format!("{folder}{name}{query}").parse::<Uri>();
        // A password with a slash in it reads as a port, and its rest as a path, which is shown.
        let host = authority(folder).rsplit('@').next().unwrap_or_default();
        let has_port = host.contains(':') && !host.ends_with(']');
        match sample {
            Ok(uri) if !host.is_empty() && uri.port().is_some() == has_port => Ok(template),
            _ => Err(LocationError::InvalidUrl),
        }
    }

    fn from_path(path: &str) -> Result<Self, LocationError> {
        let path = with_layout(path);
        let (folder, rest) = split_folder(&path);
        let root = Root { folder: folder.to_owned(), query: String::new(), is_url: false };
        Ok(Self { root, layout: rest.parse()? })
    }
}

fn with_layout(path: &str) -> String {
    if path.ends_with(".json") {
        return path.to_owned();
    }
    format!("{}/{}", path.trim_end_matches(std::path::is_separator), Layout::CATALOG)
}

fn split_folder(path: &str) -> (&str, &str) {
    let fixed = path.split("{{").next().unwrap_or(path);
    path.split_at(fixed.rfind(std::path::is_separator).map_or(0, |separator| separator + 1))
}

/// The `user:password@host:port` of a URL.
fn authority(url: &str) -> &str {
    url.split_once("://").and_then(|(_, rest)| rest.split(['/', '?']).next()).unwrap_or_default()
}

impl FromStr for Template {
    type Err = LocationError;

    fn from_str(text: &str) -> Result<Self, LocationError> {
        match text.split_once("://") {
            Some((scheme, rest)) => match scheme.trim_start().to_ascii_lowercase().as_str() {
                scheme @ ("http" | "https") => Self::from_url(&format!("{scheme}://{rest}")),
                _ => Err(LocationError::UnsupportedScheme),
            },
            None if text.trim().is_empty() => Err(LocationError::Empty),
            None => Self::from_path(text),
        }
    }
}

impl Root {
    pub(crate) fn join(&self, name: &str) -> Address {
        let text = format!("{}{name}{}", self.folder, self.query);
        if self.is_url { Address::Url(text) } else { Address::Path(text) }
    }

    /// The URL that files know their own folder by.
    pub(crate) fn public_url(&self) -> Option<String> {
        self.is_url.then(|| self.join("").to_string())
    }
}

impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Path(path) => formatter.write_str(path),
            Self::Url(url) => {
                let url = url.split('?').next().unwrap_or(url);
                let credentials = authority(url).trim_end_matches(|letter| letter != '@');
                formatter.write_str(&url.replacen(credentials, "", 1))
            }
        }
    }
}

impl fmt::Display for Template {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.root.join(&self.layout.to_string()).fmt(formatter)
    }
}

impl fmt::Debug for Template {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Template").field(&self.to_string()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(text: &str) -> String {
        let template: Template = text.parse().unwrap();
        let name = template.name("v1", "Pod", KubernetesVersion::V1_34).unwrap();
        let (Address::Path(text) | Address::Url(text)) = template.root().join(&name);
        text
    }

    #[test]
    fn folders_get_the_catalog_layout() {
        assert_eq!(address("schemas/"), "schemas/core/pod_v1.json");
        assert_eq!(address("what?"), "what?/core/pod_v1.json");
        assert_eq!(address("{{.Kind}}.json"), "pod.json");
        assert_eq!(address("one.json"), "one.json");
        assert_eq!(address("HTTPS://[::1]"), "https://[::1]/core/pod_v1.json");
        assert_eq!(address("http://h:8/c?ref=a/b#top"), "http://h:8/c/core/pod_v1.json?ref=a/b");
        assert_eq!(address("http://h/{{.Kind}}.json?ref=a"), "http://h/pod.json?ref=a");
        assert_eq!(address("http://h/get?kind={{.Kind}}"), "http://h/get?kind=pod");
    }

    #[test]
    fn secrets_are_not_shown() {
        let template: Template = "https://me:p@ss@h/a@b/{{.Kind}}.json?token=t".parse().unwrap();
        assert_eq!(format!("{template:?}"), r#"Template("https://h/a@b/{{.Kind}}.json")"#);
    }

    #[test]
    fn mistakes_are_refused() {
        for (text, error) in [
            (" ", LocationError::Empty),
            ("oci://h/a", LocationError::UnsupportedScheme),
            ("https://{{.Group}}/a.json", LocationError::VariableInHost),
            ("https://me:pa/ss@h/", LocationError::InvalidUrl),
            ("https://h/a b", LocationError::InvalidUrl),
            ("https://", LocationError::InvalidUrl),
        ] {
            assert_eq!(text.parse::<Template>(), Err(error), "{text}");
        }
    }
}
