//! The table of passes.

use ir::Function;
use rayon::prelude::*;

use crate::passes::{
    conjoin, dead_code, devirtualize, effort, escape, initializers, inline, key_groups, loops, outline, parameters,
    ranges, remarks, select, skim, split_guards, tally, unbox, unroll, vectorize, workers,
};
use crate::{Profile, Program, dynamic, effects, reach, simplify};

pub struct Pass {
    /// Also its name in `--pass`, in remarks and in file tests.
    pub name: &'static str,
    /// Whether the `dev` profile runs it too.
    pub is_required: bool,
    work: Work,
}

enum Work {
    Program(fn(&mut Program)),
    /// Sees no other function's body, and runs on all cores.
    Function(fn(&mut Function, &Program)),
}

const fn required(name: &'static str, work: Work) -> Pass {
    Pass { name, is_required: true, work }
}

const fn optional(name: &'static str, work: Work) -> Pass {
    Pass { name, is_required: false, work }
}

/// A pass that leaves work for `simplify` whenever it adds a value.
macro_rules! simplifying {
    ($pass:path) => {
        Work::Function(|function, program| {
            let before = function.values.len();
            $pass(function, program);
            if function.values.len() != before {
                simplify::run(function, program);
            }
        })
    };
}

/// In the order that they run.
pub const PASSES: &[Pass] = &[
    required("ssa", Work::Function(|function, _| ir::ssa::construct(function))),
    optional("early-effects", Work::Program(effects::summarize)),
    optional("simplify", Work::Function(simplify::run)),
    optional(
        "initializers",
        Work::Program(|program| {
            initializers::run(program);
            resimplify(program);
        }),
    ),
    optional("represent", Work::Program(dynamic::represent::run)),
    required("generic", Work::Function(dynamic::generic::run)),
    optional("devirtualize", Work::Function(devirtualize::run)),
    optional("early-prune", Work::Program(reach::prune)),
    optional("effort", Work::Program(effort::run)),
    optional("inline", Work::Program(inline::run)),
    optional("reachability", Work::Program(reach::prune)),
    optional("workers", Work::Program(workers::run)),
    optional("key-groups", Work::Program(key_groups::run)),
    optional("effects", Work::Program(effects::summarize)),
    optional("split-guards", Work::Function(split_guards::run)),
    optional("late-simplify", Work::Function(simplify::run)),
    optional("unbox", simplifying!(unbox::run)),
    optional("parameters", Work::Program(parameters::run)),
    optional("escape", Work::Function(escape::run)),
    optional("wrappers", Work::Program(inline::wrappers)),
    optional("conjoin", Work::Function(conjoin::run)),
    optional("peel", simplifying!(loops::peel)),
    optional("late-unbox", simplifying!(unbox::run)),
    optional("ranges", simplifying!(ranges::run)),
    optional("select", Work::Function(select::run)),
    optional("licm", Work::Function(loops::hoist)),
    optional("vectorize", Work::Function(vectorize::run)),
    optional("tally", Work::Function(tally::run)),
    optional("skim", Work::Function(skim::run)),
    optional("unroll", Work::Function(unroll::run)),
    optional("rotate", simplifying!(loops::rotate)),
    optional("last-unbox", simplifying!(unbox::run)),
    optional("dead-code", Work::Function(dead_code::run)),
    optional("remarks", Work::Function(remarks::run)),
    optional("outline", Work::Program(outline::run)),
    required("prune", Work::Program(reach::prune)),
];

fn for_each_function(program: &mut Program, run: fn(&mut Function, &Program)) {
    let mut functions = std::mem::take(&mut program.functions);
    functions.par_values_mut().for_each(|function| ir::while_compiling(function.name, || run(function, program)));
    program.functions = functions;
}

/// Drops the initialisers that have been run, which makes the globals that only they stored to constant.
fn resimplify(program: &mut Program) {
    reach::prune(program);
    effects::summarize(program);
    for_each_function(program, simplify::run);
}

impl Pass {
    pub fn named(name: &str) -> Option<&'static Pass> {
        PASSES.iter().find(|pass| pass.name == name)
    }

    pub fn run(&self, program: &mut Program) {
        match self.work {
            Work::Program(run) => run(program),
            Work::Function(run) => for_each_function(program, run),
        }
        if cfg!(debug_assertions) {
            program.functions.par_values().for_each(|function| {
                if let Err(invalid) = ir::verify(function) {
                    panic!("after `{}`: {invalid}\n{function}", self.name);
                }
            });
        }
    }
}

pub fn passes(profile: Profile) -> impl Iterator<Item = &'static Pass> {
    PASSES.iter().filter(move |pass| pass.is_required || profile == Profile::Release)
}

/// Runs the `dev` profile's passes, apart from those on the whole program, on one function.
pub(crate) fn optimize_for_dev(function: &mut Function, program: &Program) {
    for pass in passes(Profile::Dev) {
        if let Work::Function(run) = pass.work {
            run(function, program);
        }
    }
}

/// Runs the profile's passes, for as long as `before` gives true.
pub fn optimize(program: &mut Program, profile: Profile, mut before: impl FnMut(&Pass) -> bool) {
    passes(profile).take_while(|pass| before(pass)).for_each(|pass| pass.run(program));
}
