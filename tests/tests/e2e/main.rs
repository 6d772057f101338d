//! Tests on a real kube-apiserver. `cargo xtask e2e` starts one and runs them.
//!
//! They share that server and run at once, so each keeps to a namespace or an API group of its own.

mod admission;
mod client;
mod cluster;
mod controller;
mod diff;
mod install;
mod own_types;
