//! The compiler and the evaluator, through the crate's public interface.
#![allow(clippy::unwrap_used, reason = "helpers of tests")]

mod fixture;
mod limits;
mod messages;
mod second_opinion;
mod tables;
