//! Makes and varies values within a schema's keywords. Whether they pass its rules is left to trial.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::LazyLock;

use crdkit_admission::Schema;
use crdkit_admission::schema::{ListType, Type};
use crdkit_tree::{Map, Value};
use fastrand::Rng;
use foldhash::{HashMap, HashSet};

use super::hints::Hints;
use super::scalars::{self, keywords_of, range_of};
use super::target::MAP_KEY;
use crate::schema::Step;

/// How many entries the lists and maps of one value may be filled up with in all.
const MOST_ENTRIES: usize = 20_000;

/// The values that are worth trying for a scalar.
pub(super) struct Choices {
    pub plain: Vec<Value>,
    /// The strings that the hints name.
    pub literal: Vec<Value>,
    /// What lies on or beside anything that they name.
    pub hinted: Vec<Value>,
}

#[derive(Default)]
pub(super) struct Sampler {
    hints: Hints,
    by_node: RefCell<HashMap<*const Schema, Rc<Choices>>>,
}

impl Sampler {
    pub fn new(hints: Hints) -> Self {
        Self { hints, by_node: RefCell::default() }
    }

    /// A value with all that `schema` requires and no more.
    pub fn smallest(&self, schema: &Schema) -> Value {
        let keywords = keywords_of(schema);
        let (mut value, size) = match schema.ty {
            Some(Type::Object) if keywords.allowed.is_empty() => {
                let required = schema.required.iter().filter_map(|name| {
                    let field = schema.field(name);
                    let is_filled_in = field.is_some_and(|field| field.default.is_some());
                    (!is_filled_in)
                        .then(|| (name, field.map_or(1.into(), |field| self.smallest(field))))
                });
                (Value::Map(required.collect()), keywords.property_count)
            }
            Some(Type::Array) if keywords.allowed.is_empty() => {
                (Value::List(Vec::new()), keywords.item_count)
            }
            _ => {
                return self
                    .choices(schema)
                    .plain
                    .first()
                    .or(schema.default.as_ref())
                    .cloned()
                    .unwrap_or_default();
            }
        };
        self.grow(schema, &mut value, *range_of(size).start());
        value
    }

    /// The smallest value that has `leaf` at the end of `steps`, or that lacks that field.
    pub fn reaching(&self, schema: &Schema, steps: &[Step], leaf: Option<Value>) -> Option<Value> {
        let Some((step, rest)) = steps.split_first() else { return leaf };
        let inner = match rest {
            [] => leaf,
            _ => Some(self.reaching(child(schema, step)?, rest, leaf)?),
        };
        let mut value = self.smallest(schema);
        let key = if let Step::Field(name) = step { name } else { MAP_KEY };
        match (&mut value, inner) {
            (Value::Map(fields), Some(inner)) => {
                fields.insert(key, inner);
            }
            (Value::Map(fields), None) => {
                fields.remove(key);
            }
            (Value::List(items), Some(inner)) => {
                items.splice(..items.len().min(1), [inner]);
            }
            _ => return None,
        }
        Some(value)
    }

    /// Adds entries to a list or object until it has `count`, as far as they can be made to differ.
    pub fn grow(&self, schema: &Schema, value: &mut Value, count: usize) {
        match value {
            Value::List(items) if items.len() < count => {
                let Some(item) = &schema.items else { return };
                let first = items.first().cloned().unwrap_or_else(|| self.smallest(item));
                let count = count.min(MOST_ENTRIES / weight(&first));
                let distinct = self.distinct(item, &first, &schema.list_type, count);
                items.extend(
                    distinct
                        .into_iter()
                        .chain(std::iter::repeat(first))
                        .take(count)
                        .skip(items.len()),
                );
            }
            Value::Map(fields) if fields.len() < count => {
                let mut entries: Vec<_> = std::mem::take(fields).into_iter().collect();
                let taken: HashSet<_> = entries.iter().map(|(name, _)| name.clone()).collect();
                let filler = schema.map_values().map_or(1.into(), |values| self.smallest(values));
                let keys =
                    (0..MOST_ENTRIES / weight(&filler)).map(|number| format!("{MAP_KEY}{number}"));
                let declared = schema
                    .properties
                    .iter()
                    .map(|(name, field)| (name.clone(), self.smallest(field)));
                let more = declared.chain(keys.map(|key| (key, filler.clone())));
                entries.extend(
                    more.filter(|(name, _)| !taken.contains(name)).take(count - taken.len()),
                );
                *fields = Map::from_iter(entries);
            }
            _ => {}
        }
    }

    /// Up to `count` different values that are like `first`, and start with it.
    fn distinct(
        &self,
        schema: &Schema,
        first: &Value,
        list_type: &ListType,
        count: usize,
    ) -> Vec<Value> {
        let Value::Map(fields) = first else {
            let near =
                scalars::neighbours(first).take(count * 8).filter(|value| schema.accepts(value));
            let all =
                [first.clone()].into_iter().chain(near).chain(self.choices(schema).plain.clone());
            let mut seen = HashSet::default();
            return all.filter(|value| seen.insert(value.clone())).take(count).collect();
        };
        let keys = if let ListType::Map(keys) = list_type { keys } else { &schema.required };
        let mut items = vec![fields.clone(); count];
        for (key, field) in keys.iter().filter_map(|key| Some((key, schema.field(key)?))) {
            // Rules tie other fields to an enum, so one that is no key stays as it is.
            if *list_type == ListType::Atomic && !keywords_of(field).allowed.is_empty() {
                continue;
            }
            let start = fields.get(key).cloned().unwrap_or_else(|| self.smallest(field));
            for (item, value) in
                items.iter_mut().zip(self.distinct(field, &start, &ListType::Atomic, count))
            {
                item.insert(key, value);
            }
        }
        items.into_iter().map(Value::Map).collect()
    }

    /// Makes one random change, most often to something that the hints mention.
    pub fn vary(&self, schema: &Schema, value: &mut Value, rng: &mut Rng) {
        match (&mut *value, &schema.items) {
            (Value::Map(fields), _) if schema.ty.is_some() => match schema.map_values() {
                Some(_) if rng.u8(..5) == 0 => self.grow(schema, value, self.pick_count(rng)),
                Some(values) => {
                    self.vary_entry(self.pick_key(fields, rng), values, false, fields, rng)
                }
                None => self.vary_object(schema, fields, rng),
            },
            (Value::List(items), Some(item)) => match (rng.u8(..10), items.len()) {
                (_, 0) => items.push(self.varied(item, rng)),
                (0, _) => {
                    items.pop();
                }
                (1, _) => items.push(items[0].clone()),
                (2, _) => items.push(self.varied(item, rng)),
                (3, length) => self.grow(schema, value, self.pick_count(rng).max(length + 1)),
                (_, length) => self.vary(item, &mut items[rng.usize(..length)], rng),
            },
            // Several rules may each ask something of one string.
            (Value::String(text), _) if !self.hints.strings.is_empty() && rng.u8(..4) == 0 => {
                let mut longer = text.clone();
                let position = if rng.bool() { 0 } else { text.len() };
                longer
                    .insert_str(position, rng.choice(&self.hints.strings).map_or("", |part| part));
                let longer = longer.into();
                if schema.accepts(&longer) {
                    *value = longer;
                }
            }
            _ => {
                let Choices { plain, literal, hinted } = &*self.choices(schema);
                let pool = match rng.u8(..6) {
                    0 | 1 if !literal.is_empty() => literal,
                    0..=3 if !hinted.is_empty() => hinted,
                    4 => &plain[..plain.len().min(3)],
                    _ => plain,
                };
                if let Some(choice) = rng.choice(pool) {
                    value.clone_from(choice);
                }
            }
        }
    }

    fn vary_object(&self, schema: &Schema, fields: &mut Map, rng: &mut Rng) {
        let all = schema.properties.iter();
        let mut options: Vec<_> =
            all.clone().filter(|(name, _)| self.hints.names.contains(*name)).collect();
        if options.is_empty() || rng.u8(..8) == 0 {
            options = all.collect();
        }
        let (name, field) = match rng.choice(options) {
            Some((name, field)) => (name.clone(), field),
            None if schema.preserve_unknown_fields => {
                fields.insert(MAP_KEY, rng.i64(1..3));
                return;
            }
            None => return,
        };
        let is_required = schema.required.contains(&name) && field.default.is_none();
        self.vary_entry(name, field, is_required, fields, rng);
    }

    fn vary_entry(
        &self,
        name: String,
        schema: &Schema,
        is_required: bool,
        fields: &mut Map,
        rng: &mut Rng,
    ) {
        match fields.get_mut(&name) {
            Some(value) if is_required || rng.u8(..4) > 0 => self.vary(schema, value, rng),
            Some(_) => {
                fields.remove(&name);
            }
            None => {
                fields.insert(name, self.varied(schema, rng));
            }
        }
    }

    fn varied(&self, schema: &Schema, rng: &mut Rng) -> Value {
        let mut value = self.smallest(schema);
        (0..rng.u8(..3)).for_each(|_| self.vary(schema, &mut value, rng));
        value
    }

    fn pick_key(&self, entries: &Map, rng: &mut Rng) -> String {
        static ANYTHING: LazyLock<Schema> = LazyLock::new(Schema::default);
        let mut key = Value::Null;
        match rng.u8(..4) {
            0 => return MAP_KEY.to_owned(),
            1 if !entries.is_empty() => {
                return rng.choice(entries.keys()).unwrap_or_default().to_owned();
            }
            _ => self.vary(&ANYTHING, &mut key, rng),
        }
        key.as_str().unwrap_or(MAP_KEY).to_owned()
    }

    fn pick_count(&self, rng: &mut Rng) -> usize {
        rng.choice(&self.hints.numbers)
            .map_or(1, |number| *number as usize)
            .saturating_add(rng.usize(..2))
    }

    pub fn choices(&self, schema: &Schema) -> Rc<Choices> {
        let mut by_node = self.by_node.borrow_mut();
        let choices = by_node.entry(schema).or_insert_with(|| {
            let literals = self.hints.strings.iter().map(|text| text.as_str().into());
            Rc::new(Choices {
                plain: scalars::plain(schema),
                literal: scalars::allowed(schema, literals.collect()),
                hinted: scalars::hinted(schema, &self.hints),
            })
        });
        Rc::clone(choices)
    }
}

pub(super) fn child<'a>(schema: &'a Schema, step: &Step) -> Option<&'a Schema> {
    match step {
        Step::Field(name) => schema.field(name),
        Step::Item => schema.items.as_deref(),
        Step::MapValue => schema.map_values(),
    }
}

/// Roughly how much work it is to judge `value`, in nodes.
pub(super) fn weight(value: &Value) -> usize {
    let inside = value.items().iter().chain(value.entries().map(|(_, field)| field));
    1 + value.text().len() / 64 + inside.map(weight).sum::<usize>()
}
