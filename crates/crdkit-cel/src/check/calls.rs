//! Calls of functions and operators.

use cel::common::ast::{CallExpr, Expr, LiteralValue, operators};

use super::{Checker, Kind, Result, Selection, Type, Typed};
use crate::CompileError;
use crate::library::{self, Overload, Style, interpolation};
use crate::value::Literal;

impl<'t> Checker<'t> {
    pub(super) fn call(&mut self, call: &'t CallExpr) -> Result<Typed<'t>> {
        if let (operators::OPT_SELECT, [operand, field]) = (&*call.func_name, &*call.args)
            && let Expr::Literal(LiteralValue::String(field)) = &field.expr
        {
            return self.select(operand, field, Selection::Optional);
        }
        if let Some(expanded) = self.unexpanded_macro(call) {
            return expanded;
        }
        let (name, receiver) = match namespaced(call) {
            Some(name) => (name, None),
            None => (call.func_name.trim_start_matches('.'), call.target.as_deref()),
        };
        let was_within_format = self.within_format;
        self.within_format |= name == "format";
        let mut arguments = Vec::with_capacity(call.args.len() + 1);
        for argument in receiver.into_iter().chain(&call.args) {
            arguments.push(self.expression(argument)?);
        }
        self.within_format = was_within_format;
        self.resolve(
            name,
            if receiver.is_some() { Style::Method } else { Style::Global },
            arguments,
        )
    }

    /// Finds every overload that takes `arguments`. There can be several if one of them is `dyn`.
    fn resolve(
        &mut self,
        name: &str,
        style: Style,
        arguments: Vec<Typed<'t>>,
    ) -> Result<Typed<'t>> {
        let (mut overloads, mut result) = (Vec::new(), None);
        for overload in library::overloads(name) {
            if overload.style != style || overload.parameters.len() != arguments.len() {
                continue;
            }
            let mut matched = false;
            for parameters in overload.instances() {
                let parameters = parameters.map(|ty| ty.unwrap_or_else(|| self.inference.fresh()));
                let Some(ty) = self.apply(overload, parameters, &arguments) else { continue };
                result = Some(if result.is_none_or(|known| known == ty) { ty } else { Type::Dyn });
                matched = true;
            }
            if matched {
                self.libraries.require(name, overload.since)?;
                overloads.push(overload);
            }
        }
        let ty = result.ok_or_else(|| self.no_overload(name, &arguments))?;
        if name == "format" {
            self.check_template(&arguments)?;
        }
        Ok(Typed { kind: Kind::Call { overloads, arguments }, ty })
    }

    /// The result of `overload` with these types for its parameters, if it takes `arguments`.
    fn apply(
        &mut self,
        overload: &Overload,
        parameters: [Type<'t>; 2],
        arguments: &[Typed<'t>],
    ) -> Option<Type<'t>> {
        fn fill<'t>(ty: Type<'t>, parameters: [Type<'t>; 2], arena: &'t bumpalo::Bump) -> Type<'t> {
            match ty {
                Type::Variable(index) => parameters[index],
                _ => ty.map_parts(arena, |part| fill(part, parameters, arena)),
            }
        }
        let arena = self.arena;
        let wanted = overload.parameters.iter().map(|ty| fill(*ty, parameters, arena));
        let takes = self.inference.unify(arguments.iter().map(|typed| typed.ty).zip(wanted));
        takes.then(|| self.inference.current(fill(overload.result, parameters, arena)))
    }

    fn no_overload(&self, name: &str, arguments: &[Typed<'t>]) -> CompileError {
        if library::overloads(name).next().is_none() {
            return CompileError::Undefined(name.into());
        }
        let types = arguments.iter().map(|typed| self.inference.settled(typed.ty).to_string());
        let arguments = types.collect::<Vec<_>>().join(", ");
        CompileError::NoOverload { name: name.replace(['_', '@'], ""), arguments }
    }

    /// Checks `'…'.format([…])`, if both the template and the list are written out.
    fn check_template(&self, arguments: &[Typed<'t>]) -> Result<()> {
        let [template, values] = arguments else { return Ok(()) };
        let (Kind::Literal(Literal::String(template)), Kind::List(values)) =
            (&template.kind, &values.kind)
        else {
            return Ok(());
        };
        let fails = |reason: String| CompileError::AlwaysFails { name: "format", reason };
        let verbs = interpolation::verbs(template).map_err(|error| fails(error.to_string()))?;
        if verbs.len() != values.len() {
            return Err(fails(format!("it takes {} values, not {}", verbs.len(), values.len())));
        }
        verbs.iter().zip(values).try_for_each(|(verb, element)| {
            let refused = self.unprintable(*verb, &element.value);
            refused.map_or(Ok(()), |ty| Err(fails(format!("%{verb} does not take {ty}"))))
        })
    }

    /// The type in `value` that `verb` cannot print.
    fn unprintable(&self, verb: char, value: &Typed<'t>) -> Option<Type<'t>> {
        let ty = self.inference.settled(value.ty);
        match &value.kind {
            _ if !interpolation::takes(verb, ty) => Some(ty),
            Kind::List(items) => items.iter().find_map(|item| self.unprintable(verb, &item.value)),
            Kind::Map(entries) => (entries.iter().flat_map(|(key, entry)| [key, &entry.value]))
                .find_map(|part| self.unprintable(verb, part)),
            _ => None,
        }
    }
}

/// The name of a function such as `sets.contains`, which parses as a method of `sets`. It wins
/// over a variable of that name.
fn namespaced(call: &CallExpr) -> Option<&'static str> {
    let Expr::Ident(namespace) = &call.target.as_ref()?.expr else { return None };
    let name = format!("{}.{}", namespace.trim_start_matches('.'), call.func_name);
    library::overloads(&name).next().map(|overload| overload.name)
}
