//! Type variables, and which types can stand for which.

use std::mem::discriminant;

use bumpalo::Bump;

use super::Type;

/// What has been inferred about each type variable.
pub(crate) struct Inference<'t> {
    arena: &'t Bump,
    bindings: Vec<Option<Type<'t>>>,
    /// What the attempt under way has overwritten.
    undo: Vec<(usize, Option<Type<'t>>)>,
}

impl<'t> Inference<'t> {
    pub(super) fn new(arena: &'t Bump) -> Self {
        Self { arena, bindings: Vec::new(), undo: Vec::new() }
    }

    pub(super) fn fresh(&mut self) -> Type<'t> {
        self.bindings.push(None);
        Type::Variable(self.bindings.len() - 1)
    }

    /// `ty` with what is known so far in place of its variables.
    pub(super) fn current(&self, ty: Type<'t>) -> Type<'t> {
        match ty {
            Type::Variable(index) => self.bindings[index].map_or(ty, |bound| self.current(bound)),
            _ => ty.map_parts(self.arena, |part| self.current(part)),
        }
    }

    /// Like [`Inference::current`], with `dyn` for what is still unknown.
    pub fn settled(&self, ty: Type<'t>) -> Type<'t> {
        match ty {
            Type::Variable(index) => self.bindings[index].map_or(Type::Dyn, |ty| self.settled(ty)),
            _ => ty.map_parts(self.arena, |part| self.settled(part)),
        }
    }

    /// Makes the two types of each pair agree, or else changes nothing.
    pub(super) fn unify(&mut self, pairs: impl IntoIterator<Item = (Type<'t>, Type<'t>)>) -> bool {
        self.undo.clear();
        let agreed = pairs.into_iter().all(|(found, wanted)| self.agree(found, wanted));
        while !agreed && let Some((index, before)) = self.undo.pop() {
            self.bindings[index] = before;
        }
        agreed
    }

    /// The type of a list that holds both.
    pub(super) fn join(&mut self, left: Type<'t>, right: Type<'t>) -> Type<'t> {
        if self.unify([(left, right)]) { wider(left, right) } else { Type::Dyn }
    }

    fn agree(&mut self, found: Type<'t>, wanted: Type<'t>) -> bool {
        match (found, wanted) {
            _ if found == wanted => true,
            // The two are already one, by way of an earlier binding.
            (Type::Variable(index), Type::Variable(other))
                if self.bindings[other].is_none() && self.occurs(other, found) =>
            {
                self.bind(index, wanted)
            }
            (ty, Type::Variable(index)) | (Type::Variable(index), ty) => self.bind(index, ty),
            (Type::Dyn, _) | (_, Type::Dyn) | (Type::Meta(_), Type::Meta(_)) => true,
            (Type::Null, other) | (other, Type::Null) => other.takes_null(),
            _ => paired_parts(found, wanted)
                .is_some_and(|mut parts| parts.all(|(found, wanted)| self.agree(found, wanted))),
        }
    }

    /// Binds a variable, or widens what it is bound to.
    fn bind(&mut self, index: usize, ty: Type<'t>) -> bool {
        let before = self.bindings[index];
        if before.is_some_and(|bound| !self.agree(ty, bound)) {
            return false;
        }
        let ty = before.map_or(ty, |bound| wider(ty, bound));
        if self.occurs(index, ty) {
            return before.is_some();
        }
        self.undo.push((index, self.bindings[index].replace(ty)));
        true
    }

    fn occurs(&self, index: usize, within: Type<'t>) -> bool {
        match within {
            Type::Variable(other) => {
                other == index || self.bindings[other].is_some_and(|ty| self.occurs(index, ty))
            }
            _ => within.parts().any(|part| self.occurs(index, part)),
        }
    }
}

/// The parts of two lists, two maps or two optionals, side by side.
fn paired_parts<'t>(
    left: Type<'t>,
    right: Type<'t>,
) -> Option<impl Iterator<Item = (Type<'t>, Type<'t>)>> {
    let alike = discriminant(&left) == discriminant(&right) && left.parts().next().is_some();
    alike.then(|| left.parts().zip(right.parts()))
}

fn wider<'t>(left: Type<'t>, right: Type<'t>) -> Type<'t> {
    if covers(left, right) { left } else { right }
}

fn covers(wide: Type<'_>, narrow: Type<'_>) -> bool {
    matches!((wide, narrow), (Type::Dyn | Type::Variable(_), _) | (Type::Meta(_), Type::Meta(_)))
        || wide == narrow
        || paired_parts(wide, narrow)
            .is_some_and(|mut parts| parts.all(|(wide, narrow)| covers(wide, narrow)))
}
