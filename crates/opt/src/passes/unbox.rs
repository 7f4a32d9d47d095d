//! Keeps a block parameter unboxed if all its arguments are boxes of one family.
//!
//! A box is made again after the parameter, where `simplify` cancels it against its uses. It gives an integer
//! its own encoding back, since the library tells keys by that. Cold blocks are left boxed.

use cranelift_entity::SecondaryMap;
use ir::cfg::Cfg;
use ir::{Builder, Constant, Dynamic, Function, Kind, Op, Ty, Value};

use crate::Program;
use crate::edit::{Replacements, edges_between};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Form {
    /// Nothing has been seen to reach it yet.
    #[default]
    Open,
    /// Only whole constants reach it, which may as well be doubles among doubles.
    Literal(Kind),
    Unboxed(Kind),
    Boxed,
}

impl Form {
    fn join(self, other: Form) -> Form {
        let wider = |a: Kind, b: Kind| match (a, b) {
            _ if a == b => Some(a),
            (Kind::Int | Kind::Whole, Kind::Int | Kind::Whole) => Some(Kind::Whole),
            _ => (a.is_numeric() && b.is_numeric()).then_some(Kind::Number),
        };
        match (self, other) {
            (Form::Open, form) | (form, Form::Open) => form,
            (Form::Boxed, _) | (_, Form::Boxed) => Form::Boxed,
            (Form::Literal(_), double @ Form::Unboxed(Kind::Double))
            | (double @ Form::Unboxed(Kind::Double), Form::Literal(_)) => double,
            (Form::Literal(a), Form::Literal(b)) => wider(a, b).map_or(Form::Boxed, Form::Literal),
            (Form::Literal(a) | Form::Unboxed(a), Form::Literal(b) | Form::Unboxed(b)) => {
                wider(a, b).map_or(Form::Boxed, Form::Unboxed)
            }
        }
    }
}

pub(crate) fn run(function: &mut Function, _: &Program) {
    let cfg = Cfg::new(function);
    let mut forms: SecondaryMap<Value, Option<Form>> = SecondaryMap::new();
    let blocks: Vec<ir::Block> = cfg.order[1..].iter().copied().filter(|&block| !function[block].cold).collect();
    for &param in
        blocks.iter().flat_map(|&block| &function[block].params).filter(|&&param| function[param].ty == Ty::Val)
    {
        forms[param] = Some(Form::Open);
    }
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for &block in &blocks {
            for (index, &param) in function[block].params.iter().enumerate() {
                let Some(before) = forms[param] else { continue };
                let edges = cfg.predecessors[block].iter().flat_map(|&from| edges_between(function, from, block));
                let after = edges
                    .map(|edge| forms[edge.args[index]].unwrap_or_else(|| made_as(function, edge.args[index])))
                    .fold(before, Form::join);
                changed |= after != before;
                forms[param] = Some(after);
            }
        }
    }
    let kind_of = |param: Value| {
        if let Some(Form::Unboxed(kind) | Form::Literal(kind)) = forms[param] { Some(kind) } else { None }
    };

    // The unboxing goes before the terminator, where the box that it undoes is available.
    for &block in &cfg.order {
        for index in 0..function[block].terminator.edges().len() {
            let mut edge = function[block].terminator.edges()[index].clone();
            let kinds: Vec<Option<Kind>> = function[edge.block].params.iter().map(|&param| kind_of(param)).collect();
            if kinds.iter().all(Option::is_none) {
                continue;
            }
            let landing =
                if function[block].terminator.edges().len() > 1 { function.split_edge(block, index) } else { block };
            let mut cursor = Builder::at_end_of(&mut *function, landing);
            for (arg, kind) in edge.args.iter_mut().zip(kinds) {
                *arg = kind
                    .map_or(*arg, |kind| cursor.unbox(if kind == Kind::Double { Kind::Number } else { kind }, *arg));
            }
            cursor.jump(edge);
        }
    }
    let mut replacements = Replacements::default();
    for &block in &blocks {
        for index in 0..function[block].params.len() {
            let param = function[block].params[index];
            let Some(kind) = kind_of(param) else { continue };
            let payload = function.add_inst(Op::Param, kind.payload(), &[], None);
            let boxed = function.add_inst(Op::Box(kind), Ty::Val, &[payload], None);
            function[block].params[index] = payload;
            function[block].insts.insert(0, boxed);
            replacements.insert(param, boxed);
        }
    }
    replacements.apply(function);
}

fn made_as(function: &Function, value: Value) -> Form {
    match function[value].op {
        Op::Box(kind) => Form::Unboxed(kind),
        Op::Const(Constant::Val(Dynamic::Undefined | Dynamic::Null | Dynamic::Hole)) => Form::Boxed,
        Op::Const(Constant::Val(constant)) => {
            let is_whole =
                crate::simplify::evaluate(Op::Is(Kind::Whole), Ty::Bool, &[constant.into()]) == Some(true.into());
            match constant.kind() {
                Kind::Int => Form::Literal(Kind::Int),
                _ if is_whole => Form::Literal(Kind::Whole),
                kind => Form::Unboxed(kind),
            }
        }
        _ => Form::Boxed,
    }
}
