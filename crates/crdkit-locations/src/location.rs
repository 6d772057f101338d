use std::fmt;

use crate::{LocationError, Template};

const FLUX_CATALOG: &str =
    "https://raw.githubusercontent.com/fluxcd/flux-schema/main/catalog/latest";
const ECOSYSTEM_CATALOG: &str = "https://schemas.fluxoperator.dev/catalog";

/// A place to look for a kind's schema.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Location {
    /// The kinds that are embedded in crdkit.
    Builtin,
    /// JSON Schema files, on disk or on a server.
    Template(Template),
}

impl Location {
    /// Reads a value of `--schema-location`: `builtin`, `default`, `ecosystem`, or a [`Template`].
    ///
    /// `default` stands for two locations: `builtin`, and then flux-schema's published catalog.
    pub fn parse(text: &str) -> Result<Vec<Self>, LocationError> {
        let template = |text: &str| text.parse().map(Self::Template);
        Ok(match text.to_ascii_lowercase().as_str() {
            "builtin" => vec![Self::Builtin],
            "default" => vec![Self::Builtin, template(FLUX_CATALOG)?],
            "ecosystem" => vec![template(ECOSYSTEM_CATALOG)?],
            _ => vec![template(text)?],
        })
    }
}

impl fmt::Display for Location {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Builtin => formatter.write_str("builtin"),
            Self::Template(template) => template.fmt(formatter),
        }
    }
}

#[test]
fn names_stand_for_catalogs() {
    let shown =
        |text| Location::parse(text).unwrap().iter().map(Location::to_string).collect::<Vec<_>>();
    let catalog = |root| format!("{root}/{}", crate::Layout::CATALOG);
    assert_eq!(shown("builtin"), ["builtin"]);
    assert_eq!(shown("Default"), ["builtin".to_owned(), catalog(FLUX_CATALOG)]);
    assert_eq!(shown("ecosystem"), [catalog(ECOSYSTEM_CATALOG)]);
    assert_eq!(shown("./default"), [catalog("./default")]);
}
