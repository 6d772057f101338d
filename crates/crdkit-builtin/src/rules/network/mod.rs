//! How traffic reaches pods, and which traffic may.

mod endpoints;
mod ingress;
mod policy;
mod service;
mod service_addresses;

pub use endpoints::{endpoint_slice, endpoints};
pub use ingress::{ingress, ingress_class};
pub use policy::network_policy;
pub use service::service;
