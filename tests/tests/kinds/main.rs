//! The three kinds, with no server.

mod admission;
mod examples;
mod wire;
