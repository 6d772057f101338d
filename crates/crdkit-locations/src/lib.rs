//! Schema locations: where a kind's JSON Schema file is, how it is fetched, and its verdict.
//!
//! A [`Template`] turns a kind into a path or URL. A [`SchemaStore`] fetches and compiles each such
//! file once, into a [`SchemaFile`]. Nothing is read outside a template's fixed beginning, whatever
//! a document or a `$ref` says, and no message shows the credentials or query of a URL.
//!
//! ```
//! use crdkit_admission::Settings;
//! use crdkit_locations::{FetchOptions, SchemaStore, Template};
//!
//! let template: Template = "schemas/{{.Kind}}-{{.Version}}.json".parse()?;
//! let store = SchemaStore::new(FetchOptions::default(), Settings::default());
//! // There is no schemas/widget-v1.json, so the next location would be tried.
//! assert!(store.find(&template, "example.com/v1", "Widget")?.is_none());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod fetch;
mod layout;
mod location;
mod memo;
mod references;
mod schema_file;
mod store;
mod template;

pub use error::{LoadError, LoadFailure, LocationError};
pub use fetch::{Cache, FetchOptions, MAX_SCHEMA_BYTES};
pub use layout::Layout;
pub use location::Location;
pub use schema_file::SchemaFile;
pub use store::SchemaStore;
pub use template::Template;
