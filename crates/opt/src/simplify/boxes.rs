//! Rules for dynamic values whose kind is known, so that a box and its unboxing cancel.

use bitflags::bitflags;
use ir::dynamic::DynamicOp;
use ir::{Binary, Compare, Constant, Dynamic, Kind, Op, Ty, Unary, Value};

use super::Simplifier;
use super::evaluate::WHOLE;

bitflags! {
    /// A set of the disjoint cases that [`Kind`]s are made of.
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    pub(super) struct Kinds: u16 {
        const INT = 1;
        const WHOLE_DOUBLE = 1 << 1;
        const OTHER_DOUBLE = 1 << 2;
        const BOOL = 1 << 3;
        const UNDEFINED = 1 << 4;
        const NULL = 1 << 5;
        const HOLE = 1 << 6;
        const STRING = 1 << 7;
        const SYMBOL = 1 << 8;
        const BIGINT = 1 << 9;
        const FOREIGN = 1 << 10;
        const OBJECT = 1 << 11;
    }
}

impl Kinds {
    pub fn of(kind: Kind) -> Kinds {
        match kind {
            Kind::Int => Kinds::INT,
            Kind::Double => Kinds::WHOLE_DOUBLE | Kinds::OTHER_DOUBLE,
            Kind::Whole | Kind::Unrounded => Kinds::INT | Kinds::WHOLE_DOUBLE,
            Kind::Number => Kinds::INT | Kinds::WHOLE_DOUBLE | Kinds::OTHER_DOUBLE,
            Kind::Bool => Kinds::BOOL,
            Kind::Undefined => Kinds::UNDEFINED,
            Kind::Null => Kinds::NULL,
            Kind::Nullish => Kinds::UNDEFINED | Kinds::NULL,
            Kind::Hole => Kinds::HOLE,
            Kind::Primitive => Kinds::of(Kind::Number) | Kinds::BOOL | Kinds::of(Kind::Nullish) | Kinds::HOLE,
            Kind::String => Kinds::STRING,
            Kind::Symbol => Kinds::SYMBOL,
            Kind::BigInt => Kinds::BIGINT,
            Kind::Foreign => Kinds::FOREIGN,
            Kind::Object => Kinds::OBJECT,
        }
    }

    pub fn of_constant(value: Dynamic) -> Kinds {
        let Dynamic::Double(bits) = value else { return Kinds::of(value.kind()) };
        let whole = f64::from_bits(bits) as i64;
        if (whole as f64).to_bits() == bits && WHOLE.contains(&whole) {
            Kinds::WHOLE_DOUBLE
        } else {
            Kinds::OTHER_DOUBLE
        }
    }
}

impl Simplifier<'_> {
    /// What a `val` may be.
    pub(super) fn kinds(&self, value: Value) -> Kinds {
        let made = match self.function[value].op {
            Op::Const(Constant::Val(constant)) => Kinds::of_constant(constant),
            Op::Box(Kind::Whole) => Kinds::of(Kind::Number),
            Op::Box(kind) => Kinds::of(kind),
            Op::Dynamic(DynamicOp::NewObject | DynamicOp::NewArray | DynamicOp::NewInstance) => Kinds::OBJECT,
            Op::Dynamic(DynamicOp::ToNumber) => Kinds::of(Kind::Number),
            _ => Kinds::all(),
        };
        made - self.facts.of(value).excluded
    }

    pub(super) fn is_number(&self, value: Value) -> bool {
        Kinds::of(Kind::Number).contains(self.kinds(value))
    }

    /// Whether it is certainly no reference.
    pub(super) fn is_primitive(&self, value: Value) -> bool {
        Kinds::of(Kind::Primitive).contains(self.kinds(value))
    }

    pub(super) fn may_be_primitive(&self, value: Value) -> bool {
        Kinds::of(Kind::Primitive).intersects(self.kinds(value))
    }

    pub(super) fn fold_boxed(&mut self, op: Op, args: &[Value]) -> Option<Value> {
        let &operand = args.first()?;
        let (inner, inner_args) = self.definition(operand);
        match (op, inner) {
            (Op::Is(kind), _) if Kinds::of(kind).contains(self.kinds(operand)) => Some(self.constant(true)),
            (Op::Is(kind), _) if !Kinds::of(kind).intersects(self.kinds(operand)) => Some(self.constant(false)),
            (Op::Is(Kind::Int), Op::Box(Kind::Whole | Kind::Number)) => Some(self.survives(inner_args[0], Ty::I32)),
            (Op::Is(Kind::Whole), Op::Box(Kind::Whole)) => Some(self.make(Op::FitsWhole, Ty::Bool, &inner_args)),
            (Op::Is(Kind::Unrounded), Op::Box(Kind::Whole)) => Some(self.constant(true)),
            (Op::FitsWhole, Op::Unbox(Kind::Whole) | Op::Unary(Unary::ZeroExtend)) if args.len() == 1 => {
                Some(self.constant(true))
            }
            (Op::FitsWhole, _) if args.len() == 1 => self.widened_int(operand).map(|_| self.constant(true)),
            (Op::Is(Kind::Whole | Kind::Unrounded), Op::Box(Kind::Double | Kind::Number)) => {
                let (exact, whole) = (self.survives(inner_args[0], Ty::I64), self.convert(inner_args[0], Ty::I64));
                let fits = self.make(Op::FitsWhole, Ty::Bool, &[whole]);
                Some(self.binary(Binary::And, exact, fits))
            }
            (Op::Unbox(kind), Op::Box(boxed)) if kind.payload() == boxed.payload() => Some(inner_args[0]),
            (Op::Unbox(kind), Op::Box(boxed)) if kind.is_numeric() && boxed.is_numeric() => {
                Some(self.convert(inner_args[0], kind.payload()))
            }
            (Op::Unbox(kind @ (Kind::Whole | Kind::Unrounded | Kind::Number)), _) => {
                let is_all = |encoding: &Kind| Kinds::of(*encoding).contains(self.kinds(operand));
                let encoding =
                    [Kind::Int, Kind::Double, Kind::Whole].into_iter().find(is_all).filter(|&known| known != kind)?;
                let payload = self.make(Op::Unbox(encoding), encoding.payload(), &[operand]);
                Some(self.convert(payload, kind.payload()))
            }
            (Op::Box(Kind::Number), Op::Unary(Unary::Convert)) if self.function[inner_args[0]].ty == Ty::I64 => {
                Some(self.make(Op::Box(Kind::Whole), Ty::Val, &inner_args))
            }
            (Op::Box(Kind::Whole | Kind::Number), _) => {
                self.widened_int(operand).map(|int| self.make(Op::Box(Kind::Int), Ty::Val, &[int]))
            }
            (Op::Dynamic(DynamicOp::Truthy), Op::Box(Kind::Bool)) => Some(inner_args[0]),
            (Op::Dynamic(DynamicOp::ToNumber | DynamicOp::ToNumeric), _) if self.is_number(operand) => Some(operand),
            (Op::Dynamic(test @ (DynamicOp::StrictEq | DynamicOp::LooseEq)), _) => {
                let is_nullish = |&index: &usize| Kinds::of(Kind::Nullish).contains(self.kinds(args[index]));
                let known = (0..2).find(is_nullish)?;
                Some(match test {
                    DynamicOp::LooseEq => self.make(Op::Is(Kind::Nullish), Ty::Bool, &[args[1 - known]]),
                    _ => self.compare(Compare::Eq, args[1 - known], args[known]),
                })
            }
            _ => None,
        }
    }

    /// Whether a number is the same, sign of zero included, after a trip through an integer type.
    fn survives(&mut self, number: Value, through: Ty) -> Value {
        let ty = self.function[number].ty;
        let narrowed = self.convert(number, through);
        let restored = self.convert(narrowed, ty);
        let [before, after] = [number, restored].map(|value| self.make(Op::Unary(Unary::Bitcast), Ty::I64, &[value]));
        self.compare(Compare::Eq, before, after)
    }
}
