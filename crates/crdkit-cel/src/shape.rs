use std::sync::Arc;

use crate::escape::{escape, unescape};

/// What is declared about a node of a document: how CEL reads it, and how large it can be.
///
/// Two objects have the same CEL type only if they have the very same `Arc<Shape>`.
#[derive(Debug)]
pub struct Shape {
    /// How the node is read.
    pub form: Form,
    /// Whether it may be `null`.
    pub nullable: bool,
    /// The most bytes, items or entries that a cost estimate allows for.
    pub max_size: u64,
}

/// How a node of a document becomes a CEL value.
#[derive(Debug)]
pub enum Form {
    /// A `bool`.
    Bool,
    /// An `int`.
    Int,
    /// A `double`, from any number.
    Double,
    /// A `string`.
    String,
    /// `bytes`, from base64.
    Bytes,
    /// A `duration`, from text such as `90s`.
    Duration,
    /// A `timestamp`, from text such as `2026-01-31`.
    Date,
    /// A `timestamp`, from RFC 3339.
    DateTime,
    /// A `dyn` that is an `int` or a `string`.
    IntOrString,
    /// A `list`.
    List(ListShape),
    /// A `map` from strings to values of this shape.
    Map(Arc<Shape>),
    /// An object with named fields.
    Object(Fields),
    /// Anything. No expression can name such a node, but it counts when its parent is compared.
    Unknown,
}

/// What is declared about a list.
#[derive(Debug)]
pub struct ListShape {
    /// The shape of each item.
    pub items: Arc<Shape>,
    /// What `==` and `+` tell items apart by.
    pub identity: ListIdentity,
}

/// What tells the items of a list apart.
#[derive(Debug)]
pub enum ListIdentity {
    /// Their position.
    Position,
    /// Their value: the list is a set.
    Value,
    /// These fields: the list is a map.
    Keys(Vec<String>),
}

/// The fields of an object, under their names in the document.
#[derive(Debug, Default)]
pub struct Fields(Vec<(String, Arc<Shape>)>);

impl Fields {
    /// The shape of the field `name`.
    pub fn get(&self, name: &str) -> Option<&Arc<Shape>> {
        let position = self.0.binary_search_by(|(own, _)| own.as_str().cmp(name)).ok()?;
        Some(&self.0[position].1)
    }
}

/// Of fields with the same name, the first stays.
impl<N: Into<String>> FromIterator<(N, Arc<Shape>)> for Fields {
    fn from_iter<I: IntoIterator<Item = (N, Arc<Shape>)>>(fields: I) -> Self {
        let mut fields: Vec<(String, _)> =
            fields.into_iter().map(|(name, shape)| (name.into(), shape)).collect();
        fields.sort_by(|(left, _), (right, _)| left.cmp(right));
        fields.dedup_by(|(later, _), (earlier, _)| later == earlier);
        Self(fields)
    }
}

impl Shape {
    /// Whether CEL has a type for this, which it lacks for lists and maps of unknown things too.
    pub fn has_type(&self) -> bool {
        !matches!(self.form, Form::Unknown) && self.element().is_none_or(|inner| inner.has_type())
    }

    /// The shape of a list's items or a map's values.
    pub fn element(&self) -> Option<&Arc<Shape>> {
        match &self.form {
            Form::List(list) => Some(&list.items),
            Form::Map(values) => Some(values),
            _ => None,
        }
    }

    /// The shape of an object's field, by its name in the document.
    pub fn field(&self, name: &str) -> Option<&Arc<Shape>> {
        if let Form::Object(fields) = &self.form { fields.get(name) } else { None }
    }

    /// The fields of an object in the order of their names, and none for anything else.
    pub fn fields(&self) -> impl Iterator<Item = (&str, &Arc<Shape>)> {
        let fields = if let Form::Object(fields) = &self.form { &fields.0[..] } else { &[] };
        fields.iter().map(|(name, shape)| (name.as_str(), shape))
    }

    /// The shape of the field whose escaped name is `identifier`.
    pub(crate) fn escaped_field(&self, identifier: &str) -> Option<&Arc<Shape>> {
        self.field(
            &unescape(identifier).filter(|name| escape(name).as_deref() == Some(identifier))?,
        )
    }
}
