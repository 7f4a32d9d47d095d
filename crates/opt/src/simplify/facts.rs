//! What is known at the current point of the walk, and is forgotten on leaving a block's subtree.

use cranelift_entity::SecondaryMap;
use ir::{Args, Binary, Compare, Kind, Op, Symbol, Ty, Unary, Value};
use rustc_hash::FxHashMap;

use super::Simplifier;
use super::boxes::Kinds;

type Expression = (Op, Ty, Args);

#[derive(Clone, Copy, Default)]
pub(super) struct Knowledge {
    constant: Option<Value>,
    /// The kinds that a `val` cannot be.
    pub excluded: Kinds,
    /// A class that a `ref` is an instance of.
    pub class: Option<Symbol>,
    /// It is of no subclass of that.
    pub is_exact: bool,
    pub is_non_null: bool,
}

enum Undo {
    Expression(Expression, Option<Value>),
    Knowledge(Value, Knowledge),
}

#[derive(Default)]
pub(super) struct Facts {
    expressions: FxHashMap<Expression, Value>,
    values: SecondaryMap<Value, Knowledge>,
    undo: Vec<Undo>,
    marks: Vec<usize>,
}

impl Facts {
    pub fn enter(&mut self) {
        self.marks.push(self.undo.len());
    }

    pub fn leave(&mut self) {
        for undo in self.undo.drain(self.marks.pop().unwrap_or(0)..).rev() {
            match undo {
                Undo::Expression(expression, Some(earlier)) => drop(self.expressions.insert(expression, earlier)),
                Undo::Expression(expression, None) => drop(self.expressions.remove(&expression)),
                Undo::Knowledge(value, earlier) => self.values[value] = earlier,
            }
        }
    }

    pub fn lookup(&self, op: Op, ty: Ty, args: &[Value]) -> Option<Value> {
        self.expressions.get(&(op, ty, Args::from_slice(args))).copied()
    }

    pub fn record(&mut self, op: Op, ty: Ty, args: &[Value], result: Value) {
        let expression = (op, ty, Args::from_slice(args));
        let earlier = self.expressions.insert(expression.clone(), result);
        self.undo.push(Undo::Expression(expression, earlier));
    }

    pub fn of(&self, value: Value) -> Knowledge {
        self.values[value]
    }

    pub fn update(&mut self, value: Value) -> &mut Knowledge {
        self.undo.push(Undo::Knowledge(value, self.values[value]));
        &mut self.values[value]
    }

    pub fn constant(&self, value: Value) -> Option<Value> {
        self.values[value].constant
    }

    pub fn set_constant(&mut self, value: Value, constant: Value) {
        self.update(value).constant = Some(constant);
    }
}

/// How far [`Simplifier::learn`] looks into a chain of `and`s and `or`s.
const LEARNING_DEPTH: u32 = 8;

impl Simplifier<'_> {
    /// Records that a condition has a known value from here on.
    pub(super) fn learn(&mut self, condition: Value, holds: bool) {
        self.learn_within(condition, holds, LEARNING_DEPTH);
    }

    fn learn_within(&mut self, condition: Value, holds: bool, depth: u32) {
        if depth == 0 || self.function.as_constant(condition).is_some() {
            return;
        }
        let (op, args) = self.definition(condition);
        let outcome = self.constant(holds);
        self.facts.set_constant(condition, outcome);
        match op {
            Op::Unary(Unary::Not) => self.learn_within(args[0], !holds, depth - 1),
            Op::Binary(Binary::And) if holds => args.iter().for_each(|&arg| self.learn_within(arg, true, depth - 1)),
            Op::Binary(Binary::Or) if !holds => args.iter().for_each(|&arg| self.learn_within(arg, false, depth - 1)),
            Op::Compare(compare) if !self.function[args[0]].ty.is_float() => {
                self.learn_comparison(if holds { compare } else { compare.negated() }, args[0], args[1]);
            }
            Op::Is(Kind::Unrounded) => {}
            Op::Is(kind) if self.function.as_constant(args[0]).is_none() => {
                let excluded = if holds { !Kinds::of(kind) } else { Kinds::of(kind) };
                self.facts.update(args[0]).excluded |= excluded;
            }
            Op::IsInstance(class) if holds && self.function.as_constant(args[0]).is_none() => {
                let known = self.facts.of(args[0]).class;
                if known.is_none_or(|known| !self.program.hierarchy.is_subtype(known, class)) {
                    self.facts.update(args[0]).class = Some(class);
                }
            }
            _ => {}
        }
    }

    fn learn_comparison(&mut self, compare: Compare, left: Value, right: Value) {
        for (compare, holds) in [(compare, true), (compare.negated(), false)] {
            let outcome = self.constant(holds);
            self.facts.record(Op::Compare(compare), Ty::Bool, &[left, right], outcome);
            self.facts.record(Op::Compare(compare.swapped()), Ty::Bool, &[right, left], outcome);
        }
        match (compare, self.function.as_constant(left), self.function.as_constant(right)) {
            (Compare::Eq, None, Some(ir::Constant::Class(class))) if self.function[left].op == Op::ClassOf => {
                let object = self.function[left].args[0];
                let object = self.facts.update(object);
                (object.class, object.is_exact) = (Some(class), true);
                self.facts.set_constant(left, right);
            }
            (Compare::Eq, None, Some(_)) => self.facts.set_constant(left, right),
            (Compare::Ne, None, Some(ir::Constant::Null)) => self.facts.update(left).is_non_null = true,
            _ => {}
        }
    }

    /// Records what is true of a parameter because of how all its arguments are made.
    pub(super) fn learn_of_param(&mut self, param: Value, incoming: &[Value]) {
        match self.function[param].ty {
            Ty::Ref if incoming.iter().all(|&value| self.is_non_null(value)) => {
                self.facts.update(param).is_non_null = true
            }
            Ty::Val => {
                let possible = incoming.iter().fold(Kinds::empty(), |all, &value| all | self.kinds(value));
                self.facts.update(param).excluded = !possible;
            }
            _ => {}
        }
    }
}
