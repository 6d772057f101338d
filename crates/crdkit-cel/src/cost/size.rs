//! How large a value can be, and how the server finds that out from where it is in the document.

use crate::{Form, Shape};

/// Bounds on the characters, bytes, items or entries of a value.
#[derive(Clone, Copy)]
pub(super) struct Size<'s> {
    pub min: u64,
    pub max: u64,
    /// The shape that `max` mostly comes from.
    pub origin: Option<&'s Shape>,
}

impl<'s> Size<'s> {
    pub const UNKNOWN: Self = Self { min: 0, max: u64::MAX, origin: None };

    fn of(shape: &'s Shape) -> Self {
        Self { min: 0, max: shape.max_size, origin: Some(shape) }
    }

    pub fn exactly(size: u64) -> Self {
        Self { min: size, max: size, origin: None }
    }

    pub fn up_to(self, max: u64) -> Self {
        Self { min: 0, max, ..self }
    }

    /// The bounds of a value that has either size.
    pub fn or(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), ..if other.max > self.max { other } else { self } }
    }

    pub fn plus(self, other: Self) -> Self {
        let (min, max) = (self.min.saturating_add(other.min), self.max.saturating_add(other.max));
        Self { min, max, ..self.or(other) }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Step<'t> {
    Variable,
    Field(&'t str),
    /// An item of a list or a value of a map.
    Element,
    Key,
    Index,
}

/// The steps from a variable to a value. The default is that of a computed value, which has none.
#[derive(Clone, Copy, Default)]
pub(super) struct Route {
    buffer: usize,
    length: usize,
}

/// The steps of all routes.
///
/// The server keeps a route in a Go slice and extends it with `append`, so two routes with the same
/// start share a buffer while it has room, and the later overwrites the earlier. That changes
/// estimates, as in `self.a.all(x, x.items.all(y, y < x.limit))`, so we share buffers in the same way.
#[derive(Default)]
pub(super) struct Routes<'t>(Vec<Vec<Step<'t>>>);

impl<'t> Routes<'t> {
    pub fn extend(&mut self, route: Route, step: Step<'t>) -> Route {
        let Route { mut buffer, length } = route;
        // A buffer has room for a power of two of steps.
        if length == 0 || length.is_power_of_two() {
            self.0.push(self.steps(route).to_vec());
            buffer = self.0.len() - 1;
        }
        match self.0[buffer].get_mut(length) {
            Some(taken) => *taken = step,
            None => self.0[buffer].push(step),
        }
        Route { buffer, length: length + 1 }
    }

    /// The size of what `route` leads to.
    pub fn size<'s>(&self, route: Route, root: &'s Shape) -> Option<Size<'s>> {
        match self.steps(route) {
            // No schema bounds a key, and the server takes it for empty.
            [to_map @ .., Step::Key] if !to_map.is_empty() => {
                matches!(destination(to_map, root)?.form, Form::Map(_)).then_some(Size::exactly(0))
            }
            steps => destination(steps, root).map(Size::of),
        }
    }

    /// The size of each item of the list that `route` leads to.
    pub fn item_size<'s>(&self, route: Route, root: &'s Shape) -> Option<Size<'s>> {
        Some(Size::of(destination(self.steps(route), root)?.element()?))
    }

    fn steps(&self, route: Route) -> &[Step<'t>] {
        self.0.get(route.buffer).and_then(|steps| steps.get(..route.length)).unwrap_or_default()
    }
}

/// The server takes any first step for `self`, even the field of a computed value.
fn destination<'s>(steps: &[Step<'_>], root: &'s Shape) -> Option<&'s Shape> {
    steps.get(1..)?.iter().try_fold(root, |shape, step| follow(shape, *step))
}

/// A key of a map that is selected with a dot leads nowhere, nor does a keyword left unescaped.
fn follow<'s>(shape: &'s Shape, step: Step<'_>) -> Option<&'s Shape> {
    let next = match step {
        Step::Field(identifier) => shape.escaped_field(identifier),
        Step::Element => shape.element(),
        Step::Variable | Step::Key | Step::Index => None,
    };
    next.map(|next| &**next)
}
