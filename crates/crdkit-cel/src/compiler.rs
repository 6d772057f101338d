use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use bumpalo::Bump;
use cel::IdedExpr;
use crdkit_formats::KubernetesVersion;

use crate::check::{self, Type};
use crate::eval::{self, Op};
use crate::library::Libraries;
use crate::{CompileError, Estimate, Shape, cost, syntax};

/// Compiles expressions for one Kubernetes version. It parses each distinct text once.
#[derive(Debug)]
pub struct Compiler {
    version: KubernetesVersion,
    libraries: Libraries,
    parsed: Mutex<HashMap<Box<str>, Arc<IdedExpr>>>,
}

/// The variables that an expression can read, and the type that it must have.
#[derive(Clone, Copy, Debug)]
pub struct Signature<'s> {
    pub(crate) shape: &'s Arc<Shape>,
    pub(crate) optional_old_self: bool,
    pub(crate) result: Type<'static>,
}

impl<'s> Signature<'s> {
    /// A `bool` about `self` and `oldSelf`, which both have `shape`.
    pub fn rule(shape: &'s Arc<Shape>) -> Self {
        Self { shape, optional_old_self: false, result: Type::Bool }
    }

    /// A `string` about the same variables as this.
    pub fn message(self) -> Self {
        Self { result: Type::String, ..self }
    }

    /// Makes `oldSelf` an optional, which is empty where there is no old value.
    pub fn optional_old_self(self, optional_old_self: bool) -> Self {
        Self { optional_old_self, ..self }
    }
}

/// A compiled expression, for an [`Evaluator`](crate::Evaluator) to run.
#[derive(Debug)]
pub struct Program {
    pub(crate) op: Op,
    pub(crate) shape: Arc<Shape>,
    pub(crate) optional_old_self: bool,
    uses_old_self: bool,
}

impl Program {
    /// Whether the expression names `oldSelf`.
    pub fn uses_old_self(&self) -> bool {
        self.uses_old_self
    }
}

impl Compiler {
    /// For expressions that a server already stores, which may use all of its libraries.
    pub fn for_stored_rules(version: KubernetesVersion) -> Self {
        Self::new(version, 0)
    }

    /// For expressions that a server is asked to store. So that it can be rolled back, it allows
    /// only the libraries of the version before.
    pub fn for_new_rules(version: KubernetesVersion) -> Self {
        Self::new(version, 1)
    }

    fn new(version: KubernetesVersion, lag: u8) -> Self {
        let libraries = Libraries { minor: version.minor(), lag };
        Self { version, libraries, parsed: Mutex::default() }
    }

    /// The version that this compiles for.
    pub fn version(&self) -> KubernetesVersion {
        self.version
    }

    /// Checks `source`, and makes it ready to run.
    pub fn compile(&self, source: &str, signature: Signature<'_>) -> Result<Program, CompileError> {
        self.compile_and(source, signature, |_| ()).map(|(program, ())| program)
    }

    /// Like [`Compiler::compile`], and also gives the server's estimate of the highest cost.
    pub fn estimate<'s>(
        &self,
        source: &str,
        signature: Signature<'s>,
    ) -> Result<(Program, Estimate<'s>), CompileError> {
        self.compile_and(source, signature, |checked| {
            cost::estimate(checked, signature.shape, self.version)
        })
    }

    fn compile_and<T>(
        &self,
        source: &str,
        signature: Signature<'_>,
        inspect: impl FnOnce(&check::Checked<'_>) -> T,
    ) -> Result<(Program, T), CompileError> {
        let (syntax, types) = (self.parse(source)?, Bump::new());
        let checked = check::check(&syntax, signature, self.libraries, &types)?;
        let program = Program {
            op: eval::plan(&checked.root)?,
            shape: Arc::clone(signature.shape),
            // The server checks a message with an optional `oldSelf`, but runs it with a plain one.
            optional_old_self: signature.optional_old_self && signature.result == Type::Bool,
            uses_old_self: checked.uses_old_self,
        };
        Ok((program, inspect(&checked)))
    }

    fn parse(&self, source: &str) -> Result<Arc<IdedExpr>, CompileError> {
        let parsed = || self.parsed.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(syntax) = parsed().get(source) {
            return Ok(Arc::clone(syntax));
        }
        let syntax = Arc::new(syntax::parse(source)?);
        parsed().insert(source.into(), Arc::clone(&syntax));
        Ok(syntax)
    }
}
