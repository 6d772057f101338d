//! Macros, which bind variables. The parser expands the standard ones and leaves the rest as calls.

use cel::IdedExpr;
use cel::common::ast::{CallExpr, ComprehensionExpr, Expr, LiteralValue, operators};

use super::{Checker, Fold, Kind, Loop, Result, Type, Typed};
use crate::CompileError;
use crate::library::{LISTS_SINCE, ORDERED};

/// The server keeps this name for the expansions of macros.
const ACCUMULATOR: &str = "__result__";

impl<'t> Checker<'t> {
    pub(super) fn expanded_macro(&mut self, expansion: &'t ComprehensionExpr) -> Result<Typed<'t>> {
        let unknown = || CompileError::Undefined(expansion.accu_var.clone());
        self.fold(unexpand(expansion).ok_or_else(unknown)?, &[&expansion.iter_var])
    }

    /// Checks `call` if it is a macro.
    pub(super) fn unexpanded_macro(&mut self, call: &'t CallExpr) -> Option<Result<Typed<'t>>> {
        let (range, name) = (call.target.as_deref()?, call.func_name.as_str());
        let (fold, variables) = match (name, &*call.args) {
            ("optMap" | "optFlatMap", [variable, body]) => {
                return Some(self.optional_map(name, range, variable, body));
            }
            ("all", [_, _, _]) => (Fold::All, 2),
            ("exists", [_, _, _]) => (Fold::Exists, 2),
            ("existsOne" | "exists_one", [_, _, _]) => (Fold::ExistsOne, 2),
            ("transformList", [_, _, _] | [_, _, _, _]) => (Fold::List, 2),
            ("transformMap", [_, _, _] | [_, _, _, _]) => (Fold::MapValues, 2),
            ("transformMapEntry", [_, _, _] | [_, _, _, _]) => (Fold::MapEntries, 2),
            ("sortBy", [_, _]) => (Fold::SortBy, 1),
            _ => return None,
        };
        let (variables, rest) = call.args.split_at(variables);
        let (body, filter) = rest.split_last()?;
        let parts =
            Loop { fold, range, binds_pair: variables.len() == 2, filter: filter.first(), body };
        Some(variable_names(variables).and_then(|names| self.fold(parts, &names)))
    }

    fn fold(&mut self, parts: Loop<&'t IdedExpr>, names: &[&'t str]) -> Result<Typed<'t>> {
        let Loop { fold, binds_pair, .. } = parts;
        if names.contains(&ACCUMULATOR) {
            return Err(CompileError::Variables);
        }
        let range = self.expression(parts.range)?;
        let (key, value, lone) = self.entry_types(fold, range.ty)?;
        let outer = self.locals.len();
        self.locals.extend(names.iter().copied().zip([if binds_pair { key } else { lone }, value]));
        let filter = parts.filter.map(|filter| self.expect(filter, Type::Bool, "a filter"));
        let filter = filter.transpose()?;
        let wanted = match fold {
            Fold::All | Fold::Exists | Fold::ExistsOne => Type::Bool,
            Fold::MapEntries => {
                let [key, value] = [(); 2].map(|()| &*self.arena.alloc(self.inference.fresh()));
                Type::Map(key, value)
            }
            Fold::List | Fold::MapValues | Fold::SortBy => self.inference.fresh(),
        };
        let body = self.expect(parts.body, wanted, "the last argument of a macro")?;
        self.locals.truncate(outer);
        let ty = self.folded_type(fold, key, value, self.inference.current(wanted))?;
        Ok(Typed { kind: Kind::Loop(Box::new(Loop { fold, range, binds_pair, filter, body })), ty })
    }

    /// The types of an index or key, of a value, and of whichever a lone variable is bound to.
    fn entry_types(
        &mut self,
        fold: Fold,
        range: Type<'t>,
    ) -> Result<(Type<'t>, Type<'t>, Type<'t>)> {
        match self.inference.current(range) {
            Type::List(&item) => Ok((Type::Int, item, item)),
            Type::Map(&key, &value) if fold != Fold::SortBy => Ok((key, value, key)),
            Type::Dyn | Type::Variable(_) => {
                self.inference.unify([(Type::Dyn, range)]);
                Ok((Type::Dyn, Type::Dyn, Type::Dyn))
            }
            _ if fold == Fold::SortBy => Err(self.mismatch("what is sorted", "a list", range)),
            _ => Err(self.mismatch("what a macro visits", "a list or a map", range)),
        }
    }

    fn folded_type(
        &mut self,
        fold: Fold,
        key: Type<'t>,
        value: Type<'t>,
        body: Type<'t>,
    ) -> Result<Type<'t>> {
        Ok(match fold {
            Fold::All | Fold::Exists | Fold::ExistsOne | Fold::MapEntries => body,
            Fold::List => Type::List(self.keep(body)),
            Fold::MapValues => Type::Map(self.keep(key), self.keep(body)),
            Fold::SortBy => {
                self.libraries.require("sortBy", LISTS_SINCE)?;
                if !ORDERED.iter().any(|ordered| self.inference.unify([(body, *ordered)])) {
                    return Err(self.mismatch(
                        "the key of `sortBy`",
                        "of a type with an order",
                        body,
                    ));
                }
                Type::List(self.keep(value))
            }
        })
    }

    fn optional_map(
        &mut self,
        name: &str,
        operand: &'t IdedExpr,
        variable: &'t IdedExpr,
        body: &'t IdedExpr,
    ) -> Result<Typed<'t>> {
        let flat = name == "optFlatMap";
        let [input, output] = [(); 2].map(|()| &*self.arena.alloc(self.inference.fresh()));
        let operand = self.expect(operand, Type::Optional(input), "what precedes `optMap`")?;
        let variable = variable_names(std::slice::from_ref(variable))?[0];
        self.locals.push((variable, self.inference.current(*input)));
        let wanted = if flat { Type::Optional(output) } else { *output };
        let body = self.expect(body, wanted, "the last argument of `optFlatMap`")?;
        self.locals.pop();
        let kind = Kind::OptionalMap { operand: Box::new(operand), body: Box::new(body), flat };
        Ok(Typed { kind, ty: self.inference.current(Type::Optional(output)) })
    }
}

fn variable_names(variables: &[IdedExpr]) -> Result<Vec<&str>> {
    let mut names = Vec::new();
    for variable in variables {
        match &variable.expr {
            Expr::Ident(own) if !names.contains(&own.as_str()) => names.push(own),
            _ => return Err(CompileError::Variables),
        }
    }
    Ok(names)
}

/// The macro that the parser expanded, told by its first value and its step.
fn unexpand(expansion: &ComprehensionExpr) -> Option<Loop<&IdedExpr>> {
    fn operands<'s>(syntax: &'s IdedExpr, operator: &str) -> Option<&'s [IdedExpr]> {
        let Expr::Call(call) = &syntax.expr else { return None };
        (call.func_name == operator).then_some(&call.args)
    }
    let step = &expansion.loop_step;
    let (fold, filter, body) = match &expansion.accu_init.expr {
        Expr::Literal(LiteralValue::Boolean(first)) if **first => {
            (Fold::All, None, operands(step, operators::LOGICAL_AND)?.last()?)
        }
        Expr::Literal(LiteralValue::Boolean(_)) => {
            (Fold::Exists, None, operands(step, operators::LOGICAL_OR)?.last()?)
        }
        Expr::Literal(_) => {
            (Fold::ExistsOne, None, operands(step, operators::CONDITIONAL)?.first()?)
        }
        _ => {
            let (filter, append) = match operands(step, operators::CONDITIONAL) {
                Some([filter, append, _]) => (Some(filter), append),
                _ => (None, step),
            };
            let Expr::List(one) = &operands(append, operators::ADD)?.last()?.expr else {
                return None;
            };
            (Fold::List, filter, one.elements.first()?)
        }
    };
    Some(Loop { fold, range: &expansion.iter_range, binds_pair: false, filter, body })
}
