use crdkit_formats::PatternError;

use crate::COST_LIMIT;

/// Why the server would not compile an expression.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CompileError {
    /// The text is not CEL.
    #[error("{problem}, at line {line}, column {column} of the expression")]
    Syntax {
        /// What the parser found.
        problem: String,
        /// The line, from 1.
        line: usize,
        /// The column, from 1.
        column: usize,
    },
    /// The expression is past a limit of length or nesting.
    #[error("the expression is too long or nests too deeply")]
    TooLarge,
    /// `self` has a shape that CEL has no type for.
    #[error("`self` has no type that CEL knows")]
    UntypedSelf,
    /// No variable, type or function has this name.
    #[error("`{0}` is not defined")]
    Undefined(String),
    /// The function exists only in a later Kubernetes.
    #[error("`{name}` needs Kubernetes 1.{minor} or later")]
    TooNew {
        /// The function.
        name: String,
        /// The first minor version that would compile the expression.
        minor: u8,
    },
    /// An object has no such field.
    #[error("there is no field `{name}`")]
    NoField {
        /// The field as the expression has it.
        name: String,
        /// The fields that the object has, as an expression would name them.
        known: Vec<String>,
    },
    /// A field is declared, but CEL has no type for it.
    #[error("the field `{0}` has no declared type, so CEL cannot see it")]
    UntypedField(String),
    /// A function or operator does not take arguments of these types.
    #[error("`{name}` does not take ({arguments})")]
    NoOverload {
        /// The function or operator.
        name: String,
        /// The types that it was given, its receiver's first.
        arguments: String,
    },
    /// A part of the expression has the wrong type.
    #[error("{part} must be {expected}, but is {found}")]
    Type {
        /// The part.
        part: &'static str,
        /// What its place calls for.
        expected: String,
        /// Its type.
        found: String,
    },
    /// A macro's variables are not distinct, plain names.
    #[error("each variable of a macro must be a plain name of its own")]
    Variables,
    /// A constant pattern is not valid.
    #[error("a pattern is not valid: {0}")]
    Pattern(#[from] PatternError),
    /// A call on constants can never succeed.
    #[error("`{name}` always fails here: {reason}")]
    AlwaysFails {
        /// The function.
        name: &'static str,
        /// How it fails.
        reason: String,
    },
}

/// Why an expression gave no value. No message quotes the document.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EvalError<'a> {
    /// The expression reads a field that the document lacks.
    #[error("it reads `{0}`, which is absent")]
    MissingField(&'a str),
    /// A value had a type that its operator or function does not take.
    #[error("an operator or function got a value of a type that it does not take")]
    WrongType,
    /// An operator or function refused a value of the right type.
    #[error("{0}")]
    Refused(&'static str),
    /// The expression has cost more than [`COST_LIMIT`].
    #[error("it costs more than the limit of {COST_LIMIT} for one expression")]
    CostLimit,
    /// The evaluation could not go on.
    #[error("{0}")]
    Aborted(&'static str),
}

impl EvalError<'_> {
    pub(crate) const OVERFLOW: Self = Self::Refused("a number or time is out of range");
    pub(crate) const NO_KEY: Self = Self::Refused("a map lacks the key that it is asked for");
    pub(crate) const NO_INDEX: Self = Self::Refused("an index is out of range");

    /// Whether this ends the evaluation, where `||` and `&&` could pass over another error.
    pub fn is_fatal(&self) -> bool {
        matches!(self, Self::CostLimit | Self::Aborted(_))
    }
}
