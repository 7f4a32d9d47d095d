//! Merges the copies of a function that came out the same.
//!
//! Two copies are twins if they differ only in calling twins. Groups start as wide as the bodies allow
//! and are split until that holds, so copies that call each other in a cycle merge too.

use std::hash::Hash;

use ir::{Function, Op, Symbol};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::program::original_name;

/// So few twins stay apart, since a function with one caller is the best to inline.
const MOST_KEPT_APART: usize = 3;

/// Replaces each callee's name, and gives the old ones.
fn rename_callees(function: &mut Function, rename: impl Fn(Symbol) -> Symbol) -> Vec<Symbol> {
    let callees = function.values.values_mut().filter_map(|inst| match &mut inst.op {
        Op::Call(callee) => Some(std::mem::replace(callee, rename(*callee))),
        _ => None,
    });
    callees.collect()
}

/// For each key, the index of the first one that equals it.
fn first_equals<K: Hash + Eq>(keys: impl Iterator<Item = K>) -> Vec<usize> {
    let mut firsts = FxHashMap::default();
    keys.enumerate().map(|(index, key)| *firsts.entry(key).or_insert(index)).collect()
}

/// Gives the functions that stay, and for each of the others the name of its twin.
pub(super) fn merge(mut functions: Vec<Function>) -> (Vec<Function>, FxHashMap<Symbol, Symbol>) {
    // An original has callers that are not among these, so it must be the one that stays.
    functions.sort_by_key(|function| original_name(function.name) != function.name);
    let indexes: FxHashMap<Symbol, usize> = functions.iter().map(|function| function.name).zip(0..).collect();
    let (bodies, callees): (Vec<Function>, Vec<Vec<Symbol>>) = (functions.par_iter())
        .map(|function| {
            let mut body = Function { name: original_name(function.name), ..function.clone() };
            let callees = rename_callees(&mut body, original_name);
            (body, callees)
        })
        .unzip();
    let mut groups = first_equals(bodies.into_iter());
    loop {
        let group_of = |callee: &Symbol| indexes.get(callee).map(|&index| groups[index]);
        let keys =
            groups.iter().zip(&callees).map(|(group, names)| (group, Vec::from_iter(names.iter().map(group_of))));
        let narrower = first_equals(keys);
        if narrower == groups {
            break;
        }
        groups = narrower;
    }

    let mut sizes = vec![0; groups.len()];
    groups.iter().for_each(|&group| sizes[group] += 1);
    let replacements: FxHashMap<Symbol, Symbol> = (groups.iter().enumerate())
        .filter(|&(index, &first)| index != first && sizes[first] > MOST_KEPT_APART)
        .map(|(index, &first)| (functions[index].name, functions[first].name))
        .collect();
    functions.retain(|function| !replacements.contains_key(&function.name));
    functions.par_iter_mut().for_each(|function| {
        rename_callees(function, |callee| replacements.get(&callee).copied().unwrap_or(callee));
    });
    (functions, replacements)
}
