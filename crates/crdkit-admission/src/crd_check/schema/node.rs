//! A walk over a schema as it is written, which knows where each node stands.

use crdkit_tree::{Path, Value};

use crate::crd_check::is_true;
use crate::{Cause, Verdict};

/// One node of a decoded schema.
#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    pub source: &'a Value,
    pub path: &'a Path<'a>,
    pub role: Role,
    /// Whether it describes the `apiVersion`, `kind` or `metadata` of a resource, or part of one.
    pub meta: Option<Meta>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Root,
    /// A property, a map's values or a list's items.
    Field,
    /// Anything inside `allOf`, `anyOf`, `oneOf` or `not`.
    Branch,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Meta {
    OfRoot,
    OfEmbedded,
    /// The values of a map in an embedded resource's metadata, such as its labels.
    MapValues,
}

impl<'a> Node<'a> {
    pub fn root(source: &'a Value, path: &'a Path<'a>) -> Self {
        Self { source, path, role: Role::Root, meta: None }
    }

    pub fn keywords(self) -> impl Iterator<Item = (&'a str, &'a Value)> {
        self.source.entries()
    }

    /// The `type`, or `""`.
    pub fn ty(self) -> &'a str {
        self.source["type"].text()
    }

    pub fn has(self, keyword: &str) -> bool {
        self.source.get(keyword).is_some()
    }

    pub fn is_on(self, keyword: &str) -> bool {
        is_true(&self.source[keyword])
    }

    pub fn has_properties(self) -> bool {
        !is_empty(&self.source["properties"])
    }

    /// Whether it describes a whole object, with `apiVersion`, `kind` and `metadata`.
    pub fn is_resource(self) -> bool {
        self.role == Role::Root || self.is_on("x-kubernetes-embedded-resource")
    }

    pub fn refuse(self, keyword: &str, cause: Cause, message: &str, verdict: &mut Verdict) {
        verdict.refuse(&self.path.key(keyword), cause, message);
    }

    /// Calls `visit` on this node and all below it.
    pub fn walk(self, visit: &mut impl FnMut(Node<'_>)) {
        self.walk_from(self.role != Role::Branch, visit);
    }

    /// An integer-or-string may name its two types in `anyOf`, on itself or in its first `allOf`.
    fn walk_from(self, may_name_types: bool, visit: &mut impl FnMut(Node<'_>)) {
        visit(self);
        let role = if self.role == Role::Branch { Role::Branch } else { Role::Field };
        for (keyword, source) in self.keywords() {
            let path = &self.path.key(keyword);
            let child = Node { source, path, role, ..self };
            match (keyword, source) {
                ("properties", _) => {
                    for (name, source) in source.entries() {
                        let meta = self.meta_of(name);
                        Node { source, path: &path.key(name), role, meta }.walk(visit);
                    }
                }
                ("items", Value::Map(_)) => child.walk(visit),
                ("additionalProperties", Value::Map(_)) => {
                    let meta = self.meta.map(|meta| match meta {
                        Meta::OfRoot => Meta::OfRoot,
                        _ => Meta::MapValues,
                    });
                    Node { meta, ..child }.walk(visit);
                }
                ("not", _) => Node { role: Role::Branch, ..child }.walk(visit),
                ("anyOf", _) if may_name_types && names_int_and_string(source) => {}
                ("allOf" | "anyOf" | "oneOf", _) => {
                    for (index, source) in source.items().iter().enumerate() {
                        let branch =
                            Node { source, path: &path.index(index), role: Role::Branch, ..self };
                        branch
                            .walk_from((keyword, index, role) == ("allOf", 0, Role::Field), visit);
                    }
                }
                _ => {}
            }
        }
    }

    fn meta_of(self, property: &str) -> Option<Meta> {
        let is_meta = matches!(property, "apiVersion" | "kind" | "metadata") && self.is_resource();
        let owner = if self.role == Role::Root { Meta::OfRoot } else { Meta::OfEmbedded };
        self.meta.or(is_meta.then_some(owner))
    }
}

fn names_int_and_string(any_of: &Value) -> bool {
    let names_only = |branch: &Value, ty| {
        branch["type"].text() == ty && meaningful_keywords(branch).eq(["type"])
    };
    matches!(any_of.items(), [first, second] if names_only(first, "integer") && names_only(second, "string"))
}

/// The keywords of `schema` that the server carries over into a structural schema.
pub(super) fn meaningful_keywords(schema: &Value) -> impl Iterator<Item = &str> {
    let kept = schema.entries().filter(|(keyword, value)| match *keyword {
        "example" | "externalDocs" => false,
        "allOf" | "anyOf" | "definitions" | "enum" | "oneOf" | "patternProperties" => {
            !is_empty(value)
        }
        _ => true,
    });
    kept.map(|(keyword, _)| keyword)
}

/// Whether a keyword's list or map has nothing in it.
pub(super) fn is_empty(value: &Value) -> bool {
    value.items().is_empty() && value.entries().next().is_none()
}
