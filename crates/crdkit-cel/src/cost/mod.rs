//! The server's cost model. One table of [`Cost`]s serves the estimate that judges a CRD and the
//! meter that ends a runaway rule.

mod estimate;
mod estimate_calls;
mod meter;
mod size;

pub use estimate::Estimate;
pub(crate) use estimate::estimate;
pub(crate) use meter::{of_comparison, of_sorting};

use crate::check::Fold;

pub(crate) const NEW_LIST: u64 = 10;
pub(crate) const NEW_MAP: u64 = 30;

/// How the cost of a call depends on its arguments. A receiver is the first argument.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cost {
    /// One, whatever the arguments.
    Unit,
    /// Nothing: `&&` and `||`.
    Free,
    Conditional,
    Index,
    Dyn,
    /// A scan of the shorter of two values.
    Compare,
    /// Like `Compare`, but Kubernetes' own types have their own estimates.
    Equal,
    /// A scan of the template of `format`.
    Interpolate,
    /// This many scans of a string that becomes one of Kubernetes' types.
    Parse(u64),
    /// A scan of a string, for a result that is no larger.
    Shrink,
    /// A scan, for a result of up to `times` the size and `plus` more.
    Encode {
        times: u64,
        plus: u64,
    },
    Affix,
    Contains,
    Concatenate,
    ConcatenateLists,
    Replace,
    Split,
    Join,
    Matches,
    Find,
    /// One for each item of the second argument.
    InList,
    /// One for each item and a scan of each string, within the first argument.
    Search,
    /// This many comparisons of each item of one list with each of another.
    Sets(u64),
    Slice,
    Range,
    Reverse,
    Flatten,
    Distinct,
    Sort,
    /// Whether a network holds an address or another `network`, which may still need to be `parsed`.
    Within {
        network: bool,
        parsed: bool,
    },
    Validate,
}

/// The cost of reading `size` characters or bytes once.
fn scan(size: u64) -> u64 {
    size.div_ceil(10)
}

/// The cost of matching a text against a pattern, by their sizes.
fn matching(text: u64, pattern: u64) -> u64 {
    scan(text.saturating_add(1)).saturating_mul(pattern.div_ceil(4))
}

/// The cost of a call that builds a list with this much `work`.
fn building(work: u64) -> u64 {
    work.saturating_add(1 + NEW_LIST)
}

/// The work of comparing each pair among `size` items, and a little more for `textual` ones.
fn pairwise(size: u64, textual: bool) -> f64 {
    size.saturating_mul(size) as f64 * if textual { 2.1 } else { 2.0 }
}

impl Fold {
    /// The cost of the macro's own part in a turn that adds to its result.
    pub fn turn_cost(self) -> u64 {
        match self {
            Self::All | Self::MapValues => 3,
            Self::Exists => 4,
            Self::ExistsOne | Self::MapEntries => 2,
            Self::List | Self::SortBy => 2 + NEW_LIST,
        }
    }

    /// The cost of giving its result.
    pub fn result_cost(self) -> u64 {
        if self == Self::ExistsOne { 2 } else { 1 }
    }
}
