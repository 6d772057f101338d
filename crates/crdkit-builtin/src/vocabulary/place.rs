//! Moving about in an object, and reporting at a place.

use std::cell::RefCell;
use std::ops::Deref;

use crdkit_admission::{Cause, Verdict, wording};
use crdkit_formats::{KubernetesVersion, Quantity};
use crdkit_tree::{Path, Value};

use crate::gates::Gate;

/// What the rules know besides the object, and where they report.
pub struct Request<'a> {
    pub version: KubernetesVersion,
    /// The decoded object that this one replaces, on an update.
    pub stored: Option<&'a Value>,
    pub verdict: RefCell<Verdict>,
}

/// A place in the object under review. It reads as its [`Value`], which is null if absent.
#[derive(Clone, Copy)]
pub struct At<'a> {
    pub value: &'a Value,
    path: Path<'a>,
    request: &'a Request<'a>,
}

impl<'a> At<'a> {
    pub fn root(object: &'a Value, request: &'a Request<'a>) -> Self {
        Self { value: object, path: Path::Root, request }
    }

    /// The field as it was written.
    #[inline]
    pub fn at<'b>(&'b self, key: &'b str) -> At<'b> {
        At { value: &self.value[key], path: self.path.key(key), request: self.request }
    }

    /// The field, taken for absent if it is empty, zero or false.
    #[inline]
    pub fn filled<'b>(&'b self, key: &'b str) -> At<'b> {
        let field = self.at(key);
        field.when(!is_zero(field.value))
    }

    /// The field, which must be [`filled`](Self::filled).
    #[inline]
    pub fn required<'b>(&'b self, key: &'b str) -> At<'b> {
        self.filled(key).exists()
    }

    /// This place if `condition` holds, and else an absent one.
    #[inline]
    pub fn when(self, condition: bool) -> Self {
        Self { value: if condition { self.value } else { &Value::Null }, ..self }
    }

    /// Refuses an absent place. Unlike [`required`](Self::required), it takes `{}`, `""` and `0`.
    #[inline]
    pub fn exists(self) -> Self {
        if !self.is_set() {
            self.refuse(Cause::Required, wording::REQUIRED);
        }
        self
    }

    /// The items of a list.
    #[inline]
    pub fn list(&self) -> impl Iterator<Item = At<'_>> {
        let at = |(index, value)| At { value, path: self.path.index(index), request: self.request };
        self.value.items().iter().enumerate().map(at)
    }

    /// The entries of a map, or the fields that a struct has.
    #[inline]
    pub fn fields(&self) -> impl Iterator<Item = (&str, At<'_>)> {
        let at =
            |(key, value)| (key, At { value, path: self.path.key(key), request: self.request });
        self.value.entries().map(at)
    }

    /// Applies `rules` if the place is set.
    #[inline]
    pub fn then(self, rules: impl FnOnce(At<'_>)) -> Self {
        if self.is_set() {
            rules(self);
        }
        self
    }

    /// Applies `rules` to each item of a list.
    #[inline]
    pub fn each(self, rules: impl FnMut(At<'_>)) -> Self {
        self.list().for_each(rules);
        self
    }

    #[inline]
    pub fn is_set(&self) -> bool {
        !self.value.is_null()
    }

    /// Whether the field is [`filled`](Self::filled).
    #[inline]
    pub fn has(&self, key: &str) -> bool {
        !is_zero(&self.value[key])
    }

    /// Whether the chosen release has the gate on by default.
    #[inline]
    pub fn is_on(&self, gate: Gate) -> bool {
        gate.is_on(self.request.version)
    }

    /// The whole stored object, on an update.
    pub fn stored(&self) -> Option<&'a Value> {
        self.request.stored
    }

    /// Whether `rules` would refuse `value`, such as a part of the stored object.
    pub fn would_refuse(&self, value: &Value, rules: impl FnOnce(At<'_>)) -> bool {
        let request = Request { verdict: RefCell::default(), ..*self.request };
        rules(At::root(value, &request));
        !request.verdict.into_inner().is_accepted()
    }

    #[cold]
    pub fn refuse(&self, cause: Cause, message: impl Into<String>) {
        self.request.verdict.borrow_mut().refuse(&self.path, cause, message);
    }

    /// The name of this field, or of the list that this is an item of.
    pub(super) fn key(&self) -> &str {
        match self.path {
            Path::Key(_, key) | Path::Index(&Path::Key(_, key), _) => key,
            _ => "",
        }
    }

    /// `remark` follows the path of this place.
    #[cold]
    pub fn warn(&self, remark: &str) {
        self.request.verdict.borrow_mut().warnings.push(format!("{} {remark}", self.path));
    }

    /// Applies one of crdkit-admission's checks.
    #[inline]
    pub(super) fn delegate(self, check: fn(&Value, &Path<'_>, &mut Verdict)) -> Self {
        self.then(|at| check(at.value, &at.path, &mut at.request.verdict.borrow_mut()))
    }
}

impl Deref for At<'_> {
    type Target = Value;

    #[inline]
    fn deref(&self) -> &Value {
        self.value
    }
}

/// Whether Go would hold this as a zero value.
#[inline]
pub fn is_zero(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) | Value::Int(0) => true,
        Value::String(text) => text.is_empty(),
        Value::List(items) => items.is_empty(),
        Value::Map(entries) => entries.is_empty(),
        Value::Bool(true) | Value::Int(_) | Value::Float(_) => false,
    }
}

/// A string with its default filled in.
#[inline]
pub fn text_or<'a>(value: &'a Value, default: &'a str) -> &'a str {
    value.as_str().filter(|text| !text.is_empty()).unwrap_or(default)
}

/// A decoded quantity, if it is set.
pub fn amount(value: &Value) -> Option<Quantity> {
    match value {
        Value::String(text) => text.trim().parse().ok(),
        Value::Int(number) => Some((*number).into()),
        Value::Float(number) => format!("{number:e}").parse().ok(),
        _ => None,
    }
}
