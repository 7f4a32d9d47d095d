//! Predicts the results of operators.
//!
//! Sums and products of integers are expected to stay whole, which a 64-bit register holds exactly up
//! to 2^53. The exceptions are those that programs are known to take out of that range or to -0.

use cranelift_entity::SecondaryMap;
use ir::dynamic::DynamicOp;
use ir::{Constant, Function, Op, Value};

use super::{Flow, Outline, Primitives};

/// A constant factor this large marks a hash or a random number generator, whose product may pass 2^53.
const LARGE_FACTOR: f64 = (1 << 21) as f64;
/// A variable that grows by a constant this large, as a generator's state may, soon passes 2^53.
const LARGE_STEP: f64 = (1 << 28) as f64;

/// Whether the result is a double even if the operands are whole.
pub(crate) fn leaves_integers(function: &Function, inst: Value, outline: &Outline, is_negative: bool) -> bool {
    let has_constant = |least: f64| {
        function[inst].args.iter().any(|&arg| match function.as_constant(arg) {
            Some(Constant::Val(value)) => value.as_number().is_some_and(|number| number.abs() >= least),
            _ => false,
        })
    };
    match function[inst].op {
        Op::Dynamic(DynamicOp::Div) => true,
        Op::Dynamic(DynamicOp::Neg) => outline.zero_signs.matters(inst),
        Op::Dynamic(DynamicOp::Mul) => has_constant(LARGE_FACTOR) || (is_negative && outline.zero_signs.matters(inst)),
        Op::Dynamic(DynamicOp::Add) => outline.accumulates[inst] && has_constant(LARGE_STEP),
        _ => false,
    }
}

/// The results that are stored straight back to where their first operand was read from.
pub(super) fn accumulations(function: &Function) -> SecondaryMap<Value, bool> {
    let mut accumulates = SecondaryMap::new();
    for store in function.insts().map(|inst| &function[inst]) {
        let read = match store.op {
            Op::Store(access) => Op::Load(access),
            Op::Dynamic(DynamicOp::Set) => Op::Dynamic(DynamicOp::Get),
            _ => continue,
        };
        let Some((&value, place)) = store.args.split_last() else { continue };
        let source = function[value].args.first().map(|&first| &function[first]);
        accumulates[value] |= source.is_some_and(|source| source.op == read && source.args[..] == *place);
    }
    accumulates
}

pub(super) fn result(
    function: &Function,
    inst: Value,
    op: DynamicOp,
    outline: &Outline,
    operands: &[Flow],
) -> Primitives {
    use Primitives as P;
    if operands.iter().any(Flow::is_empty) {
        return P::empty();
    }
    let opaque = operands.iter().fold(P::empty(), |all, operand| all | (operand.primitives & P::RARE));
    opaque | known_result(function, inst, op, outline, operands)
}

fn known_result(function: &Function, inst: Value, op: DynamicOp, outline: &Outline, operands: &[Flow]) -> Primitives {
    use DynamicOp::*;
    use Primitives as P;
    let any = |primitives: P| operands.iter().any(|operand| operand.has(primitives));
    let all = |primitives: P| operands.iter().all(|operand| operand.has(primitives));
    let mut result = if all(P::BIGINT | P::UNKNOWN) && any(P::BIGINT) { P::BIGINT } else { P::empty() };
    if op == Add && (any(P::STRING) || operands.iter().any(|operand| !operand.things.is_empty())) {
        result |= P::MADE_STRING;
    }
    match op {
        _ if operands.iter().any(|operand| operand.is_only(P::BIGINT)) => return result,
        Add if operands.iter().any(|operand| operand.is_only(P::STRING)) => return result,
        And | Or | Xor | Shl | Shr | Not => return result | P::INT,
        UnsignedShr => return result | P::WHOLE,
        Div => return result | P::DOUBLE,
        ToNumber | ToNumeric => {
            let is_converted = !operands[0].things.is_empty() || any(P::STRING | P::BOOL);
            let kept = operands[0].primitives & (P::NUMBER | P::NEGATIVE | P::UNKNOWN);
            return result | kept | if is_converted { P::WHOLE } else { P::empty() };
        }
        _ => {}
    }
    let becomes_double = any(P::DOUBLE) || leaves_integers(function, inst, outline, any(P::NEGATIVE));
    if any(P::UNKNOWN) && (!becomes_double || op == Add && !any(P::DOUBLE)) {
        result |= P::UNKNOWN;
    }
    if becomes_double && all(P::NUMBER | P::BOOL | P::UNKNOWN) {
        result |= P::DOUBLE;
    } else if all(P::NUMBER | P::BOOL) {
        result |= if op == Rem && !operands[1].has(P::WHOLE) { P::INT } else { P::WHOLE };
    } else if op != Add && any(P::STRING) {
        result |= P::UNKNOWN;
    }
    let keeps_sign = op == Neg || (op == Mul && any(P::NEGATIVE));
    if keeps_sign && result.intersects(P::NUMBER) { result | P::NEGATIVE } else { result }
}
