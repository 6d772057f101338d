//! CEL as kube-apiserver has it: the type checker, the cost estimate, the evaluator and the
//! function libraries.
//!
//! An expression is compiled once against the [`Shape`] of `self`, and then runs directly on a
//! document's tree, which is never converted.
//!
//! ```text
//! text → syntax → check → plan → Program → Evaluator
//!                   └→ cost estimate
//! ```
//!
//! ```
//! use std::sync::Arc;
//!
//! use crdkit_cel::{Compiler, Evaluator, Form, Shape, Signature};
//! use crdkit_formats::KubernetesVersion;
//! use crdkit_tree::value;
//!
//! let name = Arc::new(Shape { form: Form::String, nullable: false, max_size: 63 });
//! let compiler = Compiler::for_stored_rules(KubernetesVersion::NEWEST);
//! let program = compiler.compile("self.startsWith('web-')", Signature::rule(&name))?;
//! assert_eq!(Evaluator::new().test(&program, &value!("web-1"), None).result, Ok(true));
//! # Ok::<(), crdkit_cel::CompileError>(())
//! ```
//!
//! Where the server departs from the CEL specification, this crate follows the server, and a
//! comment says so.

mod check;
mod compiler;
mod cost;
mod error;
mod escape;
mod eval;
mod library;
mod shape;
mod syntax;
mod value;

pub use compiler::{Compiler, Program, Signature};
pub use cost::Estimate;
pub use error::{CompileError, EvalError};
pub use escape::escape;
pub use eval::{COST_LIMIT, Evaluation, Evaluator};
pub use shape::{Fields, Form, ListIdentity, ListShape, Shape};
