//! Every function and operator: its signature, its cost and its code, in one row of a table.

mod conversions;
pub(crate) mod interpolation;
mod lists;
mod named_formats;
mod network;
mod operators;
mod optionals;
mod overload;
mod quantities;
mod strings;
mod time;
mod urls;
mod versions;

pub(crate) use lists::{LISTS_SINCE, sort_by_keys};
pub(crate) use named_formats::NamedFormat;
pub(crate) use overload::{Body, Call, Operator, Overload, Style};
pub(crate) use urls::ParsedUrl;
pub(crate) use versions::compare_versions;

use crate::CompileError;
use crate::check::Type;

/// The type parameters of an overload.
const A: Type<'static> = Type::Variable(0);
const B: Type<'static> = Type::Variable(1);

pub(crate) const ORDERED: &[Type<'static>] = {
    use Type::{Bool, Bytes, Double, Duration, Int, String, Timestamp, Uint};
    &[Int, Uint, Double, Bool, Duration, Timestamp, String, Bytes]
};

static TABLES: &[&[Overload]] = &[
    operators::OVERLOADS,
    &operators::LESS,
    &operators::LESS_OR_EQUAL,
    &operators::GREATER,
    &operators::GREATER_OR_EQUAL,
    conversions::OVERLOADS,
    lists::OVERLOADS,
    strings::OVERLOADS,
    optionals::OVERLOADS,
    time::OVERLOADS,
    time::PARTS.as_flattened(),
    urls::OVERLOADS,
    network::OVERLOADS,
    quantities::OVERLOADS,
    versions::OVERLOADS,
    named_formats::OVERLOADS,
];

/// The overloads of the function `name`, in any version of Kubernetes.
pub(crate) fn overloads(name: &str) -> impl Iterator<Item = &'static Overload> {
    TABLES.iter().copied().flatten().filter(move |overload| overload.name == name)
}

/// The libraries that an expression may use.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Libraries {
    /// The server's minor version.
    pub minor: u8,
    /// For how many versions it must have had a function.
    pub lag: u8,
}

impl Libraries {
    pub fn require(self, name: &str, since: u8) -> Result<(), CompileError> {
        let minor = since + self.lag;
        if self.minor < minor {
            Err(CompileError::TooNew { name: name.into(), minor })
        } else {
            Ok(())
        }
    }
}
