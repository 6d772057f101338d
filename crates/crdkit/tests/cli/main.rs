//! The built command, run as its users run it.

#![allow(clippy::unwrap_used)]

mod config;
mod diff;
mod downloads;
mod extract;
mod flags;
mod reports;
mod sandbox;
mod usage;
