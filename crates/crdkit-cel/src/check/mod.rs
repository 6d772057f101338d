//! The type checker: a syntax tree to a tree in which every name and overload is resolved.

mod calls;
mod inference;
mod literals;
mod macros;
mod select;
mod tree;
mod types;

use bumpalo::Bump;
use cel::IdedExpr;
use cel::common::ast::Expr;

pub(crate) use inference::Inference;
pub(crate) use tree::{Element, Fold, Kind, Loop, Selection, Typed, Variable};
pub(crate) use types::{Object, Type};

use crate::library::Libraries;
use crate::syntax::MAX_NESTING;
use crate::value::Literal;
use crate::{CompileError, Signature};

/// How many types one type may be made of. A chain of macros could double that at each step.
const MAX_TYPE_SIZE: usize = 256;

type Result<T> = std::result::Result<T, CompileError>;

/// An expression that has the type that its signature asks for.
pub(crate) struct Checked<'t> {
    pub root: Typed<'t>,
    pub inference: Inference<'t>,
    pub uses_old_self: bool,
}

pub(crate) fn check<'t>(
    syntax: &'t IdedExpr,
    signature: Signature<'t>,
    libraries: Libraries,
    arena: &'t Bump,
) -> Result<Checked<'t>> {
    let new = Type::of(signature.shape, arena).ok_or(CompileError::UntypedSelf)?;
    let mut checker = Checker {
        arena,
        libraries,
        inference: Inference::new(arena),
        new,
        old: if signature.optional_old_self { Type::Optional(arena.alloc(new)) } else { new },
        locals: Vec::new(),
        nesting: 0,
        within_format: false,
        uses_old_self: false,
    };
    let root = checker.expression(syntax)?;
    // Unlike anywhere else, `dyn` will not do here.
    if checker.inference.settled(root.ty) != signature.result {
        return Err(checker.mismatch("the result", signature.result, root.ty));
    }
    Ok(Checked { root, inference: checker.inference, uses_old_self: checker.uses_old_self })
}

struct Checker<'t> {
    arena: &'t Bump,
    libraries: Libraries,
    inference: Inference<'t>,
    new: Type<'t>,
    old: Type<'t>,
    /// The variables of the enclosing macros, outermost first.
    locals: Vec<(&'t str, Type<'t>)>,
    nesting: u16,
    /// Within a call of `format`, a list or map may mix types.
    within_format: bool,
    uses_old_self: bool,
}

impl<'t> Checker<'t> {
    fn expression(&mut self, syntax: &'t IdedExpr) -> Result<Typed<'t>> {
        let nests = u16::from(counts_as_nesting(&syntax.expr));
        self.nesting += nests;
        if self.nesting > MAX_NESTING {
            return Err(CompileError::TooLarge);
        }
        let typed = match &syntax.expr {
            Expr::Literal(literal) => Ok(literals::scalar(literal)),
            Expr::Ident(name) => self.identifier(name),
            Expr::Select(select) => self.dotted(select),
            Expr::Call(call) => self.call(call),
            Expr::List(list) => self.list(list),
            Expr::Map(map) => self.map(map),
            Expr::Comprehension(expansion) => self.expanded_macro(expansion),
            Expr::Struct(message) => Err(CompileError::Undefined(message.type_name.clone())),
            Expr::Unspecified => Err(CompileError::TooLarge),
        }?;
        self.nesting -= nests;
        typed.ty.fits(MAX_TYPE_SIZE).map(|_| typed).ok_or(CompileError::TooLarge)
    }

    fn identifier(&mut self, name: &str) -> Result<Typed<'t>> {
        let name = name.strip_prefix('.').unwrap_or(name);
        let mut locals = self.locals.iter().rev().enumerate();
        let (variable, ty) = match locals.find(|(_, (local, _))| *local == name) {
            Some((distance, (_, ty))) => (Variable::Local(distance), *ty),
            None if name == "self" => (Variable::New, self.new),
            None if name == "oldSelf" => {
                self.uses_old_self = true;
                (Variable::Old, self.old)
            }
            None => return named_type(name).ok_or_else(|| CompileError::Undefined(name.into())),
        };
        Ok(Typed { kind: Kind::Variable(variable), ty })
    }

    /// Checks `syntax`, whose place calls for the type `wanted`.
    fn expect(
        &mut self,
        syntax: &'t IdedExpr,
        wanted: Type<'t>,
        part: &'static str,
    ) -> Result<Typed<'t>> {
        let typed = self.expression(syntax)?;
        if self.inference.unify([(typed.ty, wanted)]) {
            Ok(typed)
        } else {
            Err(self.mismatch(part, self.inference.settled(wanted), typed.ty))
        }
    }

    fn mismatch(
        &self,
        part: &'static str,
        expected: impl ToString,
        found: Type<'t>,
    ) -> CompileError {
        let found = self.inference.settled(found).to_string();
        CompileError::Type { part, expected: expected.to_string(), found }
    }

    fn keep(&self, ty: Type<'t>) -> &'t Type<'t> {
        self.arena.alloc(ty)
    }
}

fn named_type(name: &str) -> Option<Typed<'static>> {
    let named = Type::NAMED.iter().find(|ty| ty.name() == name)?;
    Some(Typed { kind: Kind::Literal(Literal::Type(named.name())), ty: Type::Meta(named) })
}

/// The server's parser counts all but literals, prefix operators, `&&`, `||` and plain calls.
fn counts_as_nesting(syntax: &Expr) -> bool {
    match syntax {
        Expr::Select(_) | Expr::Comprehension(_) => true,
        Expr::Call(call) => match call.func_name.as_str() {
            "_&&_" | "_||_" => false,
            name => call.target.is_some() || name.starts_with(['_', '@']),
        },
        _ => false,
    }
}
