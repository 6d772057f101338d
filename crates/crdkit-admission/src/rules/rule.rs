use std::sync::{Arc, OnceLock};

use crdkit_cel::{CompileError, Compiler, Program, Shape, Signature};
use crdkit_tree::{Path, Value};

use crate::{field_path, wording};

/// One entry of `x-kubernetes-validations`, as written.
#[derive(Debug)]
pub(crate) struct Rule {
    pub(super) source: String,
    message: String,
    pub(super) message_expression: String,
    /// What `reason` puts before the message.
    label: &'static str,
    field_path: String,
    pub(super) optional_old_self: Option<bool>,
}

/// A rule's programs. Its `messageExpression` compiles when the rule first fails.
#[derive(Debug)]
pub(super) struct Compiled {
    pub test: Result<Program, CompileError>,
    pub message: OnceLock<Option<Program>>,
}

impl Rule {
    pub fn new(source: &Value) -> Self {
        Self {
            source: source["rule"].text().to_owned(),
            message: source["message"].text().trim().to_owned(),
            message_expression: source["messageExpression"].text().to_owned(),
            label: match source["reason"].text() {
                "FieldValueForbidden" => "forbidden: ",
                "FieldValueRequired" => "required: ",
                "FieldValueDuplicate" => "duplicate: ",
                _ => "",
            },
            field_path: source["fieldPath"].text().to_owned(),
            optional_old_self: source["optionalOldSelf"].as_bool(),
        }
    }

    pub(super) fn signature<'s>(&self, shape: &'s Arc<Shape>) -> Signature<'s> {
        Signature::rule(shape).optional_old_self(self.optional_old_self == Some(true))
    }

    pub(super) fn compile(&self, compiler: &Compiler, shape: &Arc<Shape>) -> Compiled {
        let test = compiler.compile(&self.source, self.signature(shape));
        Compiled { test, message: OnceLock::new() }
    }

    /// The rule in words that follow "the rule".
    pub(super) fn name(&self) -> String {
        match self.message.as_str() {
            "" => format!("`{}`", self.source.split_whitespace().collect::<Vec<_>>().join(" ")),
            message => format!("\"{message}\""),
        }
    }

    /// What to say when the rule is false, given what its `messageExpression` came to.
    pub(super) fn complaint(&self, computed: Option<&str>) -> String {
        match computed.unwrap_or(&self.message) {
            "" => format!("{}fails the rule {}", self.label, self.name()),
            message => format!("{}{message}", self.label),
        }
    }

    /// The JSON Pointer that a failure is reported at, for a rule at `path`.
    pub(super) fn place(&self, path: &Path<'_>) -> String {
        let steps = field_path::steps(&self.field_path).unwrap_or_default();
        steps
            .iter()
            .fold(path.to_string(), |pointer, step| format!("{pointer}{}", Path::Root.key(step)))
    }
}

/// Why an expression does not compile, in words that follow its name.
pub(super) fn explain(error: &CompileError) -> String {
    let meant = match error {
        CompileError::UntypedSelf => {
            return "needs a `type` here, and in any items or map values".to_owned();
        }
        CompileError::NoField { name, known } => {
            wording::nearest(name, known.iter().map(String::as_str))
        }
        _ => None,
    };
    let hint = meant.map(|meant| format!("; did you mean `{meant}`?")).unwrap_or_default();
    format!("does not compile: {error}{hint}")
}
