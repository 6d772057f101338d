//! Closed JSON Schemas from Kubernetes' dialect of OpenAPI, for editors and validators.
//!
//! A closed schema refuses the unknown fields that the server would refuse or prune. Defaults and
//! `x-kubernetes-*` extensions stay in it, for validators that apply them.
//!
//! ```
//! let crd = serde_json::json!({"spec": {
//!     "group": "example.com",
//!     "names": {"kind": "Widget"},
//!     "versions": [{"name": "v1", "schema": {"openAPIV3Schema": {"type": "object"}}}],
//! }});
//! let schemas = crdkit_schema::from_crd(&crd)?;
//! assert_eq!(schemas[0].file_name(), "example.com/widget_v1.json");
//! assert_eq!(schemas[0].schema["additionalProperties"], false);
//! # Ok::<(), crdkit_schema::MalformedCrd>(())
//! ```

mod close;
mod crd;
mod kind_schema;
mod openapi;
mod walk;

pub use close::close;
pub use crd::{MalformedCrd, from_crd};
pub use kind_schema::KindSchema;
pub use openapi::{OpenApiError, from_openapi};
pub use walk::{Node, for_each_node, strip_descriptions};
