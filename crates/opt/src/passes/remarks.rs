//! Remarks on what is left once the other passes have run.

use ir::{Compare, Constant, Function, Op};

use crate::Program;
use crate::report::Note;

pub(crate) fn check_removed(pass: &'static str) -> Note {
    Note::done(pass, "check removed", "the condition always holds here")
}

pub(crate) fn run(function: &mut Function, program: &Program) {
    let function = &*function;
    let hot_insts =
        function.blocks.values().filter(|data| !data.cold && program.wants_remarks()).flat_map(|data| &data.insts);
    for &inst in hot_insts {
        let note = match function[inst].op {
            Op::Check(_) => {
                let condition = &function[function[inst].args[0]];
                let tests_null =
                    condition.args.get(1).and_then(|&right| function.as_constant(right)) == Some(Constant::Null);
                match condition.op {
                    _ if tests_null => {
                        Note::missed("simplify", "null check", "nothing before this shows that the value is not null")
                    }
                    Op::Compare(Compare::UnsignedLt) => {
                        Note::missed("ranges", "bounds check", "the index is not known to be within the length")
                    }
                    _ => Note::missed("simplify", "check", "the condition is not known to hold"),
                }
            }
            Op::CallVirtual { class, selector } if program.is_closed() => {
                let count = program.hierarchy.targets(class, selector, usize::MAX).map_or(0, |targets| targets.len());
                Note::missed("devirtualize", "virtual", format!("{count} methods can run here"))
            }
            Op::CallVirtual { .. } => {
                Note::missed("devirtualize", "virtual", "without an entry point, any subclass may exist")
            }
            Op::New(_) | Op::NewArray => {
                Note::missed("escape", "allocates", "the object outlives this function, or is passed to a call")
            }
            _ => continue,
        };
        program.remark(function, inst, || note);
    }
}
