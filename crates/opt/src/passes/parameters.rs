//! Drops the parameters that a function does not use, where all its callers are known.
//!
//! Most dynamic functions use neither their callee nor their argument count. Not passing a closure also
//! lets escape analysis remove it.

use ir::{Constant, Function, Op, Symbol, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::passes::dead_code;
use crate::{Program, Root, builtin};

const MOST_ROUNDS: usize = 3;

pub(crate) fn run(program: &mut Program) {
    let fixed = fixed_signatures(program);
    for _ in 0..MOST_ROUNDS {
        let free = program.functions.iter().filter(|(name, _)| !fixed.contains(name) && !builtin::is_builtin(name));
        let used: FxHashMap<Symbol, Vec<bool>> = free
            .map(|(&name, function)| (name, used_params(function)))
            .filter(|(_, used)| used.contains(&false))
            .collect();
        if used.is_empty() {
            return;
        }
        let mut functions = std::mem::take(&mut program.functions);
        for function in functions.values_mut() {
            let calls: Vec<(Value, &Vec<bool>)> = (function.insts())
                .filter_map(|inst| {
                    if let Op::Call(callee) = function[inst].op { Some((inst, used.get(&callee)?)) } else { None }
                })
                .collect();
            for &(inst, used) in &calls {
                function[inst].args = kept(&function[inst].args, used).collect();
            }
            if let Some(used) = used.get(&function.name) {
                function[Function::ENTRY].params = kept(function.params(), used).collect();
            }
            if !calls.is_empty() {
                dead_code::run(function, program);
            }
        }
        program.functions = functions;
    }
}

fn kept<'a>(values: &'a [Value], used: &'a [bool]) -> impl Iterator<Item = Value> + 'a {
    values.iter().zip(used).filter_map(|(&value, &is_used)| is_used.then_some(value))
}

fn used_params(function: &Function) -> Vec<bool> {
    let uses: FxHashSet<Value> = function
        .blocks
        .keys()
        .flat_map(|block| function.uses_in(block))
        .filter(|&value| function[value].op == Op::Param)
        .collect();
    function.params().iter().map(|param| uses.contains(param)).collect()
}

/// The functions that something other than a plain call can enter.
pub(super) fn fixed_signatures(program: &Program) -> FxHashSet<Symbol> {
    let (Root::Entry(root) | Root::Preview(root)) = program.root;
    let mut fixed = FxHashSet::from_iter([root]);
    fixed.extend(program.hierarchy.dispatched());
    let in_code = program.functions.values().flat_map(|function| function.values.values().map(|inst| inst.op));
    fixed.extend(in_code.filter_map(|op| {
        if let Op::Check(name) | Op::Const(Constant::Function(name)) = op { Some(name) } else { None }
    }));
    fixed.extend(
        program
            .static_constants()
            .filter_map(|constant| if let Constant::Function(name) = constant { Some(name) } else { None }),
    );
    fixed
}
