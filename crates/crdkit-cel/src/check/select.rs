//! The selection of fields.

use cel::IdedExpr;
use cel::common::ast::{Expr, SelectExpr};

use super::{Checker, Kind, Result, Selection, Type, Typed, named_type};
use crate::escape::{escape, is_keyword};
use crate::{CompileError, Shape};

impl<'t> Checker<'t> {
    /// `a.b` or `has(a.b)`. The first could also be the name of a type, such as `net.IP`.
    pub(super) fn dotted(&mut self, select: &'t SelectExpr) -> Result<Typed<'t>> {
        if select.test {
            return self.select(&select.operand, &select.field, Selection::Presence);
        }
        let is_type = select.field.starts_with(char::is_uppercase);
        match is_type.then(|| named_type(&qualified_name(select)?)).flatten() {
            Some(named) => Ok(named),
            None => self.select(&select.operand, &select.field, Selection::Plain),
        }
    }

    pub(super) fn select(
        &mut self,
        operand: &'t IdedExpr,
        field: &'t str,
        selection: Selection,
    ) -> Result<Typed<'t>> {
        let operand = Box::new(self.expression(operand)?);
        let (owner, optional) = match self.inference.current(operand.ty) {
            Type::Optional(inner) => (*inner, true),
            owner => (owner, selection == Selection::Optional),
        };
        let ty = match owner {
            Type::Map(_, value) => *value,
            Type::Object(object) => self.field_type(object.0, field)?,
            Type::Dyn | Type::Variable(_) => {
                self.inference.unify([(Type::Dyn, owner)]);
                Type::Dyn
            }
            other => return Err(self.mismatch("what precedes a `.`", "an object or a map", other)),
        };
        let ty = match selection {
            Selection::Presence => Type::Bool,
            _ if optional => Type::Optional(self.keep(ty)),
            _ => ty,
        };
        Ok(Typed { kind: Kind::Select { operand, field, selection }, ty })
    }

    fn field_type(&self, object: &'t Shape, identifier: &str) -> Result<Type<'t>> {
        // A keyword may stand unescaped after a dot.
        let field = object.field(identifier).filter(|_| is_keyword(identifier));
        let Some(shape) = field.or_else(|| object.escaped_field(identifier)) else {
            let known = object.fields().filter_map(|(name, _)| Some(escape(name)?.into_owned()));
            return Err(CompileError::NoField { name: identifier.into(), known: known.collect() });
        };
        Type::of(shape, self.arena).ok_or_else(|| CompileError::UntypedField(identifier.into()))
    }
}

fn qualified_name(select: &SelectExpr) -> Option<String> {
    let prefix = match &select.operand.expr {
        Expr::Ident(name) => name.trim_start_matches('.').to_owned(),
        Expr::Select(inner) if !inner.test => qualified_name(inner)?,
        _ => return None,
    };
    Some(prefix + "." + &select.field)
}
