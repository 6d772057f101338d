//! Reads manifests as kubectl does: from bytes to documents, and from a document to a tree.
//!
//! [`Documents`] splits a stream cheaply, so that other threads can [`parse`](Document::parse) the
//! pieces. A tree keeps no positions; [`Document::locate`] finds them when there is something to report.
//! Where kubectl lets the last of two equal keys win, this reader reports them.
//!
//! ```
//! use crdkit_reader::Documents;
//!
//! let stream = "# only a comment\n---\nkind: Pod\nready: yes\n";
//! let document = Documents::new(stream.as_bytes()).next().unwrap()?;
//! assert_eq!(document.parse().value["ready"].as_bool(), Some(true));
//! assert_eq!(document.locate(&["/ready"])[0].line, 4);
//! # Ok::<(), std::io::Error>(())
//! ```

mod dialect;
mod document;
mod events;
mod json;
mod locate;
mod scalar;
mod split;
mod yaml;

pub use document::{Document, Fault, Parsed, Position};
pub use split::Documents;

/// The largest document, in bytes. It leaves room for a `List` of a whole cluster's objects.
pub const MAX_DOCUMENT_BYTES: usize = 256 << 20;

/// The deepest nesting of lists and objects.
pub const MAX_DEPTH: usize = 256;

/// How many bytes anchors and aliases may add to a document, at 16 for a node plus its text.
pub const MAX_ALIAS_BYTES: usize = 16 << 20;
