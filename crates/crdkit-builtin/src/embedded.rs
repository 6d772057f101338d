//! Reads the two files that `cargo xtask catalog` writes, in place and only as far as needed.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use crdkit_admission::decoding::GoType;
use crdkit_admission::metadata::OBJECT_META;
use crdkit_formats::KubernetesVersion;

use crate::gates;

/// A line for each kind: apiVersion, kind, scope, type, and its span of minor versions.
const KINDS: &str = include_str!("../catalog/kinds.txt");
/// Structs sorted by name, each with an indented line for a field: name, type, and perhaps a span.
const TYPES: &str = include_str!("../catalog/types.txt");
/// Its schema is recursive and full of unions, so crdkit-admission decodes it.
const CRD: &str = "apiextensions.k8s.io/v1 CustomResourceDefinition cluster any 0-255";

/// A kind in some span of releases.
#[derive(Debug)]
pub(crate) struct Entry {
    pub api_version: &'static str,
    pub kind: &'static str,
    pub namespaced: bool,
    pub type_name: &'static str,
    pub minors: RangeInclusive<u8>,
}

impl Entry {
    fn parse(line: &'static str) -> Option<Self> {
        let mut words = line.split_ascii_whitespace();
        Some(Self {
            api_version: words.next()?,
            kind: words.next()?,
            namespaced: words.next()? == "namespaced",
            type_name: words.next()?,
            minors: span(words.next()?)?,
        })
    }

    pub fn is_in(&self, version: KubernetesVersion) -> bool {
        self.minors.contains(&version.minor())
    }

    /// Alpha and beta APIs are off unless a cluster's operator turns them on.
    pub fn is_stable(&self) -> bool {
        !self.api_version.contains("alpha") && !self.api_version.contains("beta")
    }
}

/// The kinds of every embedded release whose apiVersion starts with `prefix`.
pub(crate) fn entries(prefix: &str) -> impl Iterator<Item = Entry> {
    KINDS.lines().chain([CRD]).filter(move |line| line.starts_with(prefix)).filter_map(Entry::parse)
}

fn span(text: &str) -> Option<RangeInclusive<u8>> {
    let (first, last) = text.split_once('-')?;
    Some(first.parse().ok()?..=last.parse().ok()?)
}

/// The type that the catalog spells `name`. A struct is read when a value first reaches it.
pub(crate) fn go_type(name: &'static str, version: KubernetesVersion) -> GoType {
    match name {
        "string" => GoType::String,
        "bool" => GoType::Bool,
        "int32" => GoType::Int32,
        "int64" => GoType::Int64,
        "float" => GoType::Float,
        "bytes" => GoType::Bytes,
        "time" => GoType::Time,
        "micro-time" => GoType::MicroTime,
        "quantity" => GoType::Quantity,
        "int-or-string" => GoType::IntOrString,
        "metadata" => OBJECT_META.clone(),
        "any" => GoType::Any,
        _ => match name.split_at_checked(2) {
            Some(("[]", item)) => GoType::list(go_type(item, version)),
            Some(("{}", value)) => GoType::map(go_type(value, version)),
            _ => GoType::deferred(move || read_struct(name, version)),
        },
    }
}

fn read_struct(name: &str, version: KubernetesVersion) -> GoType {
    let lines = after_heading(name).unwrap_or_default().lines();
    GoType::structure(lines.map_while(|line| line.strip_prefix('\t')).filter_map(|line| {
        let mut words = line.split_ascii_whitespace();
        let (field, field_type) = words.next().zip(words.next())?;
        let exists = words.next().and_then(span).is_none_or(|span| span.contains(&version.minor()));
        exists.then(|| {
            let field_type = go_type(field_type, version);
            (field, gates::gated(name, field, field_type, version))
        })
    }))
}

/// The text from the first field of the struct `name` onwards, found by bisection.
fn after_heading(name: &str) -> Option<&'static str> {
    let (mut low, mut high) = (0, TYPES.len());
    while low < high {
        let middle = low.midpoint(high);
        let is_heading = |pair: &[u8]| pair[0] == b'\n' && pair[1] != b'\t';
        let start = TYPES.as_bytes()[..=middle].windows(2).rposition(is_heading);
        let start = start.map_or(0, |newline| newline + 1);
        let (heading, rest) = TYPES[start..].split_once('\n')?;
        match heading.trim_end().cmp(name) {
            Ordering::Less => low = middle + 1,
            Ordering::Equal => return Some(rest),
            Ordering::Greater => high = start,
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_struct_that_is_named_is_found() {
        let fields = TYPES.lines().filter_map(|line| line.split(' ').nth(1));
        let names = fields.chain(entries("").map(|entry| entry.type_name));
        for name in names.filter(|name| name.contains('.')) {
            assert!(
                after_heading(name.trim_start_matches(['[', ']', '{', '}'])).is_some(),
                "{name}"
            );
        }
        assert_eq!(after_heading("core.v1.Nothing"), None);
    }

    #[test]
    fn the_catalog_spans_the_supported_versions() {
        let pod = entries("v1").find(|entry| entry.kind == "Pod").unwrap();
        assert!(pod.minors.eq(KubernetesVersion::all().map(KubernetesVersion::minor)));
        assert_eq!(entries("").count(), KINDS.lines().count() + 1);
    }
}
