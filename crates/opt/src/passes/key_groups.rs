//! Makes each function test one key in place of all those that its hot code needs untouched, so that one test serves for many.
//!
//! That key stands for a *group*, and the runtime touches it along with any member. Saying that a key has been touched
//! is never wrong, only slow.

use indexmap::{IndexMap, IndexSet};
use ir::dynamic::DynamicOp;
use ir::{Constant, Dynamic, Function, Object, Op, Text, Value, names};

use crate::{Program, builtin};

fn hot_tests(function: &Function) -> Vec<(Value, Dynamic)> {
    let hot = function.blocks.values().filter(|data| !data.cold).flat_map(|data| &data.insts);
    let tests = hot.filter(|&&inst| function[inst].op == Op::Dynamic(DynamicOp::Untouched));
    let key = |test: Value| {
        if let Constant::Val(key) = function.as_constant(function[test].args[0])? { Some(key) } else { None }
    };
    tests.filter_map(|&test| Some((test, key(test)?))).collect()
}

pub(crate) fn run(program: &mut Program) {
    let mut groups: IndexMap<Vec<Dynamic>, Text> = IndexMap::new();
    for function in program.functions.values_mut() {
        let tests = hot_tests(function);
        let keys: IndexSet<Dynamic> = tests.iter().map(|&(_, key)| key).collect();
        if keys.len() > 1 {
            let fresh = Text::new(&format!("\0{}", groups.len()));
            let group = function.constant(Dynamic::String(*groups.entry(keys.into_iter().collect()).or_insert(fresh)));
            tests.into_iter().for_each(|(test, _)| function[test].args[0] = group);
        }
    }
    let pairs = groups
        .iter()
        .flat_map(|(keys, &group)| keys.iter().filter_map(move |key| Some([key.payload()?, group.into()])));
    let (name, class) = (builtin::KEY_GROUPS.into(), names::REFERENCE_ARRAY.into());
    if !groups.is_empty() {
        program.objects.insert(name, Object { name, class, elements: pairs.flatten().collect(), ..Object::default() });
    }
}
