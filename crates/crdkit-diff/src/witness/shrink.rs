//! Takes from a witness all that it can do without.

use crdkit_tree::{Path, Value, pointer_steps};

use super::sampler::weight;
use super::trial::Case;

/// The work that shrinking may do, in nodes of the objects that it has judged.
const BUDGET: usize = 200_000;

/// Removes fields and items, and simplifies scalars, for as long as `is_witness` holds.
pub(super) fn shrink(mut case: Case, is_witness: impl Fn(&Case) -> bool) -> Case {
    let mut budget = BUDGET;
    loop {
        let mut places = Vec::new();
        for object in case.previous.iter().chain([&case.object]) {
            collect_places(object, &Path::Root, &mut places);
        }
        let mut has_shrunk = false;
        for place in &places {
            for smaller in edits(&case, place) {
                let Some(rest) = budget.checked_sub(weight(&smaller.object)) else { return case };
                budget = rest;
                if is_witness(&smaller) {
                    (case, has_shrunk) = (smaller, true);
                    break;
                }
            }
        }
        if !has_shrunk {
            return case;
        }
    }
}

/// Outer places come first, and later items before earlier ones, whose positions then stay valid.
fn collect_places(value: &Value, path: &Path<'_>, places: &mut Vec<String>) {
    let fields = value.entries().map(|(name, field)| (path.key(name), field));
    let items =
        value.items().iter().enumerate().rev().map(|(index, item)| (path.index(index), item));
    for (path, inner) in fields.chain(items) {
        places.push(path.to_string());
        collect_places(inner, &path, places);
    }
}

/// The cases that are simpler at `place`: in both objects of an update, or in one of them.
fn edits(case: &Case, place: &str) -> Vec<Case> {
    let sides: &[_] = match case.previous {
        Some(_) => &[(true, true), (true, false), (false, true)],
        None => &[(true, false)],
    };
    let mut cases = Vec::new();
    for replacement in [None, Some(1.into()), Some("a".into()), Some("b".into())] {
        for &(in_object, in_previous) in sides {
            let mut smaller = case.clone();
            let objects = in_object.then_some(&mut smaller.object).into_iter();
            let objects = objects.chain(smaller.previous.as_mut().filter(|_| in_previous));
            if objects.filter_map(|object| edit(object, place, replacement.as_ref())).count() > 0 {
                cases.push(smaller);
            }
        }
    }
    cases
}

/// Removes what is at `place`, or replaces it with a simpler value of its type.
fn edit(object: &mut Value, place: &str, replacement: Option<&Value>) -> Option<()> {
    if let Some(replacement) = replacement {
        let value = object.pointer_mut(place)?;
        let is_simpler = match (&*value, replacement) {
            (Value::String(text), Value::String(simple)) => {
                !matches!(text.as_str(), "" | "a") && text != simple
            }
            (Value::Int(number), Value::Int(_)) => !matches!(number, 0 | 1),
            _ => false,
        };
        return is_simpler.then(|| value.clone_from(replacement));
    }
    let (parent, last) = place.split_at(place.rfind('/')?);
    let step = pointer_steps(last).next()?;
    match object.pointer_mut(parent)? {
        Value::Map(fields) => fields.remove(&step).map(drop),
        Value::List(items) => step
            .parse()
            .ok()
            .filter(|index| *index < items.len())
            .map(|index| drop(items.remove(index))),
        _ => None,
    }
}
