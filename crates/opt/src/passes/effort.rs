//! Bounds the cost of building a large program, by choosing functions in which little is inlined.
//!
//! A function's depth is how many loops its innermost code runs in, counting those around the calls that lead
//! to it. The deepest functions always get full effort, and the others do, deeper ones first, while a budget lasts.

use ir::cfg::analyze;
use ir::{Function, Op};
use rayon::prelude::*;

use super::inline::call_heights;
use crate::{Program, Root};

/// In values. It covers about 5,000 lines, with the library code that they use.
const BUDGET: usize = 80_000;
/// Recursion counts as this deep.
const DEEPEST: usize = 3;

/// The deepest nesting of a function's hot loops, and its direct callees, each with the loops around the call.
fn measure(function: &Function, program: &Program) -> (usize, Vec<(usize, usize)>) {
    let (cfg, _, loops) = analyze(function);
    let (mut deepest, mut calls) = (0, Vec::new());
    for &block in &cfg.order {
        let depth = (!function[block].cold).then(|| loops.depth(block));
        deepest = deepest.max(depth.unwrap_or(0));
        for &inst in &function[block].insts {
            if let (Op::Call(callee), Some(depth)) = (function[inst].op, depth) {
                calls.extend(program.functions.get_index_of(&callee).map(|callee| (callee, depth)));
            }
        }
    }
    (deepest, calls)
}

pub(crate) fn run(program: &mut Program) {
    if program.functions.values().map(|function| function.values.len()).sum::<usize>() <= BUDGET {
        return;
    }
    let (own_depths, calls): (Vec<usize>, Vec<_>) =
        program.functions.par_values().map(|function| measure(function, program)).unzip();
    // A function that is only called indirectly, or from cold code, may be called in a loop.
    let mut entry_depths = vec![1; calls.len()];
    calls.iter().flatten().for_each(|&(callee, _)| entry_depths[callee] = 0);
    let (Root::Entry(root) | Root::Preview(root)) = program.root;
    program.functions.get_index_of(&root).into_iter().for_each(|root| entry_depths[root] = 0);
    for (index, (_, is_recursive)) in call_heights(program).into_iter().enumerate() {
        if is_recursive && !program.functions[index].hints.library {
            entry_depths[index] = DEEPEST;
        }
    }
    let mut pending: Vec<usize> = (0..calls.len()).collect();
    while let Some(caller) = pending.pop() {
        for &(callee, depth) in &calls[caller] {
            let depth = DEEPEST.min(entry_depths[caller] + depth);
            if depth > entry_depths[callee] {
                entry_depths[callee] = depth;
                pending.push(callee);
            }
        }
    }

    let depths = entry_depths.iter().zip(own_depths).map(|(entry, own)| entry + own);
    let mut candidates: Vec<(usize, &Function)> = depths.zip(program.functions.values()).collect();
    candidates.retain(|&(depth, _)| depth < DEEPEST);
    candidates.sort_by_key(|&(depth, _)| std::cmp::Reverse(depth));
    let mut spent = 0;
    let unaffordable = candidates.into_iter().skip_while(|(_, function)| {
        spent += function.values.len();
        spent <= BUDGET
    });
    program.frugal_functions = unaffordable.map(|(_, function)| function.name).collect();
}
