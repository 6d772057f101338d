//! Scalars, lists and maps that are written out.

use cel::IdedExpr;
use cel::common::ast::{EntryExpr, ListExpr, LiteralValue, MapExpr};

use super::{Checker, Element, Kind, Result, Type, Typed};
use crate::value::Literal;

pub(super) fn scalar(literal: &LiteralValue) -> Typed<'static> {
    let (literal, ty) = match literal {
        LiteralValue::Null => (Literal::Null, Type::Null),
        LiteralValue::Boolean(flag) => (Literal::Bool(**flag), Type::Bool),
        LiteralValue::Int(number) => (Literal::Int(**number), Type::Int),
        LiteralValue::UInt(number) => (Literal::Uint(**number), Type::Uint),
        LiteralValue::Double(number) => (Literal::Double(**number), Type::Double),
        LiteralValue::String(text) => (Literal::String(text.inner().into()), Type::String),
        LiteralValue::Bytes(bytes) => (Literal::Bytes(bytes.inner().into()), Type::Bytes),
    };
    Typed { kind: Kind::Literal(literal), ty }
}

impl<'t> Checker<'t> {
    pub(super) fn list(&mut self, list: &'t ListExpr) -> Result<Typed<'t>> {
        let (mut items, mut types) = (Vec::new(), Vec::new());
        for (index, item) in list.elements.iter().enumerate() {
            let optional = list.optional_indices.binary_search(&index).is_ok();
            items.push(self.element(item, optional, &mut types)?);
        }
        let ty = Type::List(self.common_type(&types, "each item of this list")?);
        Ok(Typed { kind: Kind::List(items), ty })
    }

    pub(super) fn map(&mut self, map: &'t MapExpr) -> Result<Typed<'t>> {
        let (mut entries, mut keys, mut values) = (Vec::new(), Vec::new(), Vec::new());
        for entry in &map.entries {
            let EntryExpr::MapEntry(entry) = &entry.expr else { continue };
            let key = self.element(&entry.key, false, &mut keys)?.value;
            entries.push((key, self.element(&entry.value, entry.optional, &mut values)?));
        }
        let key = self.common_type(&keys, "each key of this map")?;
        let ty = Type::Map(key, self.common_type(&values, "each value of this map")?);
        Ok(Typed { kind: Kind::Map(entries), ty })
    }

    /// Checks an element, and adds the type that it contributes to `types`.
    fn element(
        &mut self,
        syntax: &'t IdedExpr,
        optional: bool,
        types: &mut Vec<Type<'t>>,
    ) -> Result<Element<Typed<'t>>> {
        let value = self.expression(syntax)?;
        types.push(match value.ty {
            ty if !optional => ty,
            Type::Optional(inner) => *inner,
            other => return Err(self.mismatch("what follows `?`", "an optional", other)),
        });
        Ok(Element { value, optional })
    }

    /// Kubernetes wants the very same type throughout: `[1, dyn(2)]` does not compile.
    fn common_type(&mut self, types: &[Type<'t>], part: &'static str) -> Result<&'t Type<'t>> {
        let Some((&first, rest)) = types.split_first() else {
            return Ok(self.arena.alloc(self.inference.fresh()));
        };
        let common = rest.iter().fold(first, |common, &next| self.inference.join(common, next));
        let first = self.inference.settled(first);
        match rest.iter().find(|&&ty| !self.within_format && self.inference.settled(ty) != first) {
            Some(&odd) => Err(self.mismatch(part, format!("{first} like the first"), odd)),
            None => Ok(self.keep(common)),
        }
    }
}
