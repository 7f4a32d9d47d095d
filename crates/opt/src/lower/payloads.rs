//! Moves payloads between memory and their own registers, with no dynamic value in between.

use cranelift_entity::SecondaryMap;
use ir::{Access, Function, Kind, Op, Order, Storage, Ty, Unary, Value};

use crate::edit::Replacements;

/// A load that is only unboxed loads the payload, and a store of a double stores it as it is.
pub(super) fn access_directly(function: &mut Function) {
    let mut only_unboxed_as: SecondaryMap<Value, Option<Option<Kind>>> = SecondaryMap::new();
    let mut note = |value: Value, kind: Option<Kind>| {
        only_unboxed_as[value] = Some(kind.filter(|_| only_unboxed_as[value].is_none_or(|known| known == kind)));
    };
    for data in function.blocks.values() {
        data.terminator.values().for_each(|value| note(value, None));
        for inst in data.insts.iter().map(|&inst| &function[inst]) {
            let kind = if let Op::Unbox(kind) = inst.op { Some(kind) } else { None };
            inst.args.iter().for_each(|&arg| note(arg, kind));
        }
    }
    let mut replacements = Replacements::default();
    let insts: Vec<Value> = function.insts().collect();
    for &inst in &insts {
        match (function[inst].op, only_unboxed_as[inst].flatten()) {
            // The payload is the low half, and both targets are little-endian.
            (Op::Load(access), Some(kind)) if can_narrow(access, kind) => {
                function[inst].op = Op::Load(access_as(access, kind.payload()));
                function[inst].ty = kind.payload();
            }
            (Op::Store(access), _) if access.storage == Storage::Val && access.order == Order::Shallow => {
                let stored = &function[function[inst].args[access.place.operands()]];
                if stored.op == Op::Box(Kind::Double) {
                    function[inst].args[access.place.operands()] = stored.args[0];
                    function[inst].op = Op::Store(access_as(access, Ty::F64));
                }
            }
            _ => {}
        }
    }
    for inst in insts {
        if let (Op::Unbox(_), Some(&operand)) = (function[inst].op, function[inst].args.first())
            && function[operand].ty != Ty::Val
        {
            function[inst].op = Op::Unary(Unary::Bitcast);
            replacements.insert(inst, operand);
        }
    }
    replacements.apply(function);
}

/// An element's address follows from the size that is loaded, so that must stay the same.
fn can_narrow(access: Access, kind: Kind) -> bool {
    kind == Kind::Double || (kind.tag().is_some() && access.place != ir::Place::Element)
}

fn access_as(access: Access, ty: Ty) -> Access {
    Access { storage: ty.storage(), ..access }
}
