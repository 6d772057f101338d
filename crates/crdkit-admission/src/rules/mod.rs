//! `x-kubernetes-validations`: CEL rules, on objects and in the CRDs that declare them.

mod cost;
mod definition;
mod rule;
mod shape;
mod walk;

use std::sync::{Arc, OnceLock};

use crdkit_cel::{Compiler, Shape};
use crdkit_formats::KubernetesVersion;
use crdkit_tree::{Path, Value};

pub(crate) use definition::{Precedent, check_definition};
pub(crate) use rule::Rule;

use self::rule::Compiled;
use self::walk::Walk;
use crate::{Schema, Verdict};

/// The compiled rules of one schema, which every call must pass. Nothing is built until an object
/// arrives, and a node's rules compile when an object first has a value there.
#[derive(Debug)]
pub(crate) struct Rules {
    compiler: Compiler,
    root: OnceLock<Option<Scope>>,
}

/// A node of the schema with rules at or below it.
#[derive(Debug)]
struct Scope {
    shape: Arc<Shape>,
    compiled: OnceLock<Vec<Compiled>>,
    /// What the rules here and below cost on the node's default, or `None` if it fails one.
    cost_of_passing_default: OnceLock<Option<u64>>,
    /// By their positions among the node's properties.
    properties: Vec<(usize, Scope)>,
    /// A list's items, or a map's values.
    element: Option<Box<Scope>>,
}

impl Rules {
    pub fn new(version: KubernetesVersion) -> Self {
        Self { compiler: Compiler::for_stored_rules(version), root: OnceLock::new() }
    }

    /// Runs the rules of a resource's `schema` on `object`, as an update of `previous` if there is one.
    pub fn check(
        &self,
        schema: &Schema,
        object: &Value,
        previous: Option<&Value>,
        verdict: &mut Verdict,
    ) {
        if let Some(scope) = self.scope(schema, true) {
            Walk::new(&self.compiler, verdict).resource(scope, schema, object, previous);
        }
    }

    /// Runs the rules at and below `schema` on its default: as an update that changes nothing, and
    /// then as a create. Nothing is ratcheted.
    pub fn check_default(
        &self,
        schema: &Schema,
        default: &Value,
        path: &Path<'_>,
        verdict: &mut Verdict,
    ) {
        let Some(scope) = self.scope(schema, schema.embedded_resource) else { return };
        let before = verdict.violations.len();
        for old in [Some(default), None] {
            if verdict.violations.len() == before {
                Walk::new(&self.compiler, verdict).part(scope, schema, default, old, path);
            }
        }
    }

    fn scope(&self, schema: &Schema, is_resource: bool) -> Option<&Scope> {
        let build = || Scope::new(schema, &shape::of(schema, is_resource, self.compiler.version()));
        schema.within.rules.then(|| self.root.get_or_init(build).as_ref()).flatten()
    }
}

impl Scope {
    /// Like the server, this passes over all below a node that CEL has no type for.
    fn new(schema: &Schema, shape: &Arc<Shape>) -> Option<Self> {
        (schema.within.rules && shape.has_type()).then(|| {
            let properties =
                schema.properties.iter().enumerate().filter_map(|(position, (name, field))| {
                    Some((position, Self::new(field, shape.field(name)?)?))
                });
            let element = shape::element(schema).zip(shape.element());
            Self {
                shape: Arc::clone(shape),
                compiled: OnceLock::new(),
                cost_of_passing_default: OnceLock::new(),
                properties: properties.collect(),
                element: element.and_then(|(schema, shape)| Self::new(schema, shape)).map(Box::new),
            }
        })
    }
}
