//! What is kept of one function between builds.

use std::sync::Arc;

use ir::dynamic::Shape;
use ir::{Constant, Function, Item, Op, Symbol};

use super::digest;
use crate::lower::{Dependencies, dependencies};
use crate::{Lowering, Program, lower, pipeline, stale_roots};

pub(super) struct Kept<Code> {
    name: Symbol,
    /// The function as its source gave it.
    pub item: Arc<Item>,
    pub digest: Function,
    pub optimized: Option<Optimized>,
    pub code: Option<(Dependencies, Code)>,
}

/// What the passes made of a function.
pub(super) struct Optimized {
    /// Those that its object literals were expanded for.
    shapes: Vec<Shape>,
    /// Only expanding dynamic operations changes a digest.
    pub digest: Option<Function>,
    pub needs_clear_stack: bool,
    /// It is dropped once it has been lowered.
    body: Option<Function>,
}

pub(super) fn function_in(item: &Item) -> Option<&Function> {
    if let Item::Function(function) = item { Some(function) } else { None }
}

impl<Code> Kept<Code> {
    /// Gives none for an item that is no function.
    pub fn new(name: Symbol, item: &Arc<Item>) -> Option<Kept<Code>> {
        let digest = Function { name, ..digest::of(function_in(item)?) };
        Some(Kept { name, item: Arc::clone(item), digest, optimized: None, code: None })
    }

    pub fn hir(&self) -> &Function {
        function_in(&self.item).expect("only functions are kept")
    }

    fn mir(&self, program: &Program) -> Function {
        let mut function = Function { name: self.name, ..self.hir().clone() };
        ir::while_compiling(self.name, || pipeline::optimize_for_dev(&mut function, program));
        function
    }

    /// Runs the passes, unless what they made before still holds.
    pub fn optimize(&mut self, program: &Program) {
        let ops = || self.digest.values.values().map(|inst| inst.op);
        let shape = |op| if let Op::Const(Constant::Shape(name, _)) = op { program.shapes.get(&name) } else { None };
        if self.optimized.as_ref().is_some_and(|optimized| optimized.shapes.iter().eq(ops().filter_map(shape))) {
            return;
        }
        let body = self.mir(program);
        self.optimized = Some(Optimized {
            shapes: ops().filter_map(shape).cloned().collect(),
            digest: ops().any(|op| matches!(op, Op::Dynamic(_))).then(|| digest::of(&body)),
            needs_clear_stack: stale_roots::needs_clear_stack(&body),
            body: Some(body),
        });
        self.code = None;
    }

    pub fn is_expanded(&self) -> bool {
        self.optimized.as_ref().is_some_and(|optimized| optimized.digest.is_some())
    }

    /// Its digest in a program that has been optimised, and whether it needs a clear stack.
    pub fn for_layout(&self) -> (&Function, bool) {
        let optimized = self.optimized.as_ref();
        let digest = optimized.and_then(|it| it.digest.as_ref()).unwrap_or(&self.digest);
        (digest, optimized.is_some_and(|it| it.needs_clear_stack))
    }

    /// Lowers and compiles it, unless its code still holds or the program has dropped it.
    pub fn generate<Error>(
        &mut self,
        lowering: Lowering<'_>,
        compile: impl Fn(&Function) -> Result<Code, Error>,
    ) -> Result<(), Error> {
        let body = self.optimized.as_mut().and_then(|optimized| optimized.body.take());
        let Some(digest) = lowering.program.functions.get(&self.name) else { return Ok(()) };
        let now = dependencies(digest, lowering);
        if self.code.as_ref().is_none_or(|(before, _)| *before != now) {
            let body = body.unwrap_or_else(|| self.mir(lowering.program));
            self.code = Some((now, ir::while_compiling(self.name, || compile(&lower(&body, lowering)))?));
        }
        Ok(())
    }
}
