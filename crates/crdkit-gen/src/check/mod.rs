//! Finds what would go wrong on a cluster. Each check names the kind, the field and the remedy.

pub(crate) mod decoding;
pub(crate) mod server;
pub(crate) mod shapes;
pub(crate) mod size;
