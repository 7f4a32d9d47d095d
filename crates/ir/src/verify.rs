//! Checks that a function is well formed: types, dominance, edges and the rules of its level.

use std::fmt;

use cranelift_entity::SecondaryMap;

use crate::cfg::{Cfg, Dominators};
use crate::dynamic::DynamicOp;
use crate::{Access, Block, Function, Inst, Lanes, Level, Op, Place, Symbol, Terminator, Ty, Unary, Value};

/// A broken rule, with where it is broken.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Invalid {
    pub function: Symbol,
    pub block: Block,
    pub message: String,
}

impl fmt::Display for Invalid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "invalid IR in `{}`, {}: {}", self.function, self.block, self.message)
    }
}

impl std::error::Error for Invalid {}

pub fn verify(function: &Function) -> Result<(), Invalid> {
    let cfg = Cfg::new(function);
    let mut verifier = Verifier { function, dominators: Dominators::new(&cfg), defined: SecondaryMap::new() };
    for &block in &cfg.order {
        verifier.block(block).map_err(|message| Invalid { function: function.name, block, message })?;
    }
    Ok(())
}

struct Verifier<'a> {
    function: &'a Function,
    dominators: Dominators,
    defined: SecondaryMap<Value, Option<Block>>,
}

fn ensure(holds: bool, message: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(message()) }
}

impl Verifier<'_> {
    fn block(&mut self, block: Block) -> Result<(), String> {
        let (function, data) = (self.function, &self.function[block]);
        for &value in data.params.iter().chain(&data.insts) {
            let inst = &function[value];
            inst.args.iter().try_for_each(|&arg| self.available(arg, block))?;
            ensure(self.defined[value].replace(block).is_none(), || format!("{value} is defined twice"))?;
            ensure(allowed_at(function.level, inst), || format!("{value}: {:?} is not {}", inst.op, function.level))?;
            let types: Vec<Ty> = inst.args.iter().map(|&arg| function[arg].ty).collect();
            let typed = !types.contains(&Ty::Void) && is_well_typed(function, inst, &types);
            ensure(typed, || format!("{value}: {:?} cannot take {types:?} and give {}", inst.op, inst.ty))?;
        }
        if let Some(handler) = data.handler {
            ensure(function.level == Level::Hir, || "only hir blocks have handlers".into())?;
            ensure(function[handler].params.is_empty(), || format!("the handler {handler} has parameters"))?;
        }
        data.terminator.values().try_for_each(|value| self.available(value, block))?;
        self.terminator(block)
    }

    fn available(&self, value: Value, block: Block) -> Result<(), String> {
        let dominates = self.defined[value].is_some_and(|home| self.dominators.dominates(home, block));
        ensure(dominates || self.function.as_constant(value).is_some(), || {
            format!("{value} is not defined on every path")
        })
    }

    fn terminator(&self, block: Block) -> Result<(), String> {
        let (function, data) = (self.function, &self.function[block]);
        let types = |values: &[Value]| values.iter().map(|&value| function[value].ty).collect::<Vec<_>>();
        for edge in data.terminator.edges() {
            ensure(edge.block != Function::ENTRY, || "an edge leads to the entry".into())?;
            let (given, wanted) = (types(&edge.args), types(&function[edge.block].params));
            ensure(given == wanted, || format!("{} takes {wanted:?} and is given {given:?}", edge.block))?;
        }
        let wanted = match &data.terminator {
            Terminator::Unreachable | Terminator::Jump(_) => Ty::Void,
            Terminator::Return(_) => function.result,
            Terminator::Branch(..) | Terminator::Guard(..) => Ty::Bool,
            Terminator::Switch(_, cases, edges) => {
                ensure(edges.len() == cases.len() + 1, || "a switch needs an edge for each case and a default".into())?;
                Ty::I32
            }
            Terminator::Try(_) => {
                let throws_early = data.insts.iter().rev().skip(1).any(|&inst| function[inst].op.may_throw());
                ensure(!throws_early, || "only the last instruction before `try` may throw".into())?;
                Ty::Void
            }
        };
        let given = data.terminator.operand().map_or(Ty::Void, |value| function[value].ty);
        ensure(given == wanted, || format!("the terminator takes {wanted} and is given {given}"))
    }
}

fn allowed_at(level: Level, inst: &Inst) -> bool {
    if level == Level::Lir && matches!(inst.ty, Ty::Ref | Ty::Val) {
        return false;
    }
    match inst.op {
        Op::Const(_) => false,
        Op::Get(_) | Op::Set(_) => level == Level::Hir,
        Op::StackPointer | Op::StackArea(_) | Op::CallPreserving(_) | Op::Vector(..) => true,
        Op::Param | Op::Unary(_) | Op::Binary(_) | Op::Compare(_) | Op::Select | Op::MultiplyAdd | Op::Fence => true,
        Op::Call(_) | Op::CallIndirect | Op::CallRuntime(..) | Op::Thread => true,
        op => level != Level::Lir || op.access().is_some_and(|access| matches!(access.place, Place::Raw(_))),
    }
}

fn is_well_typed(function: &Function, inst: &Inst, args: &[Ty]) -> bool {
    use Ty::{Bool, F32, F64, I32, I64, Ref, Val, Void};
    let ty = inst.ty;
    let is = |operands: &[Ty], result: Ty| args == operands && ty == result;
    let reference = if function.level == Level::Lir { I64 } else { Ref };
    let accesses = |access: Access, values: usize, gives: Option<Ty>| {
        let place: &[Ty] = match access.place {
            Place::Field(_) | Place::Slot(..) => &[Ref],
            Place::Element if args.get(1) == Some(&I64) => &[Ref, I64],
            Place::Element => &[Ref, I32],
            Place::Global(_) => &[],
            Place::Raw(_) => &[I64],
        };
        let stored = if access.storage.ty() == Ref { reference } else { access.storage.ty() };
        is(&[place, &[stored; 2][..values]].concat(), gives.unwrap_or(stored))
    };
    match inst.op {
        Op::Const(_) | Op::Param => ty != Void,
        Op::Get(variable) => is(&[], function.variables[variable]),
        Op::Set(variable) => is(&[function.variables[variable]], Void),
        Op::Unary(Unary::Convert) => matches!((args, ty), ([Bool | I32 | I64 | F32 | F64], I32 | I64 | F32 | F64)),
        Op::Unary(Unary::ZeroExtend) => is(&[I32], I64),
        Op::Unary(Unary::Bitcast) => {
            matches!((args, ty), ([I32 | F32], I32 | F32) | ([I64 | F64 | Ref | Val], I64 | F64 | Ref | Val))
        }
        Op::Unary(_) => is(&[ty], ty),
        Op::Binary(op) => is(&[ty, if op.is_shift() { I32 } else { ty }], ty) && !matches!(ty, Ref | Val),
        Op::Compare(_) => args.first().is_some_and(|&operand| is(&[operand; 2], Bool)),
        Op::Select => is(&[Bool, ty, ty], ty),
        Op::MultiplyAdd => is(&[ty; 3], ty) && ty.is_float(),
        Op::Vector(Lanes::Splat, _) => args.len() == 1 && ty == Ty::Vector,
        Op::Vector(Lanes::Extract(_), lane) => is(&[Ty::Vector], lane.ty()),
        Op::Vector(Lanes::Binary(_), _) => is(&[Ty::Vector; 2], Ty::Vector),
        Op::Vector(Lanes::Sqrt, _) => is(&[Ty::Vector], Ty::Vector),
        Op::Vector(Lanes::Mask(_), _) => is(&[Ty::Vector; 2], Ty::I32),
        Op::Vector(Lanes::Total, lane) => lane.size() < 4 && is(&[Ty::Vector], Ty::I32),
        Op::Vector(Lanes::Ordered, _) => is(&[Ty::Vector; 2], Bool),
        Op::FitsWhole => is(&[I64], Bool) || is(&[I64, I64], Bool),
        Op::Is(_) => is(&[Val], Bool),
        Op::Box(kind) => is(&[kind.payload()], Val),
        Op::Unbox(kind) => is(&[Val], kind.payload()),
        Op::Dynamic(DynamicOp::Apply) => is(&[Val, Val, Val, Ref, I32], Val),
        Op::Dynamic(op) => {
            let values = if op == DynamicOp::NewObject { args.strip_prefix(&[Ref]) } else { Some(args) };
            ty == op.result() && values.is_some_and(|values| values.iter().all(|&value| value == Val))
        }
        Op::Check(_) => args.first() == Some(&Bool) && ty == Void,
        Op::Initialize(_) | Op::Fence | Op::Safepoint => is(&[], Void),
        Op::New(_) | Op::Caught => is(&[], Ref),
        Op::NewArray => is(&[I64, I32], Ref),
        Op::Length => is(&[Ref], I32),
        Op::Load(access) => accesses(access, 0, None),
        Op::Store(access) => accesses(access, 1, Some(Void)),
        Op::CompareSwap(access) => accesses(access, 2, None),
        Op::FetchAdd(access) => accesses(access, 1, None),
        Op::AddressOf(access) => accesses(access, 0, Some(I64)),
        Op::CopyElements(_) => is(&[Ref, I32, Ref, I32, I32], Void),
        Op::ClassOf => is(&[Ref], I64),
        Op::IsInstance(_) | Op::Lock => is(&[Ref], Bool),
        Op::IsSubclass => is(&[I64, I64], Bool),
        Op::CanHold => is(&[Ref, Ref], Bool),
        Op::Mirror => is(&[I64], Ref),
        Op::Flatten => is(&[Ref], Ref),
        Op::Call(_) | Op::CallRuntime(..) => true,
        Op::CallPreserving(_) => ty == Void,
        Op::CallVirtual { .. } => args.first() == Some(&Ref),
        Op::CallIndirect => args.first() == Some(&I64),
        Op::Throw => is(&[Ref], Void),
        Op::Unlock => is(&[Ref, Bool], Void),
        Op::Thread | Op::StackPointer | Op::StackArea(_) => is(&[], I64),
    }
}
