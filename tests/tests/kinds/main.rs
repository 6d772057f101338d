//! The three kinds, with no server.

mod admission;
mod wire;
