//! Turns a virtual call with two or three possible targets into class tests and direct calls, which
//! can then be inlined. The last target needs no test, since the whole program is known.
//! Calls with one target are resolved by `simplify`.

use ir::{Function, Op, Ty};

use crate::Program;
use crate::edit::{self, Expanded, Join};
use crate::hierarchy::Target;
use crate::report::Note;

const MOST_TARGETS: usize = 3;
/// More comparisons than this cost as much as the call that they replace.
const MOST_TESTS: usize = 3;

pub(crate) fn run(function: &mut Function, program: &Program) {
    if function.hints.inlining == ir::Inlining::Cold {
        return;
    }
    let plan = |op: Op| -> Option<Vec<Target>> {
        let Op::CallVirtual { class, selector } = op else { return None };
        let mut targets = program.hierarchy.targets(class, selector, MOST_TARGETS).filter(|_| program.is_closed())?;
        targets.sort_by_key(|target| target.receivers.len());
        let tests: usize = targets.split_last()?.1.iter().map(|target| target.receivers.len()).sum();
        (1..=MOST_TESTS).contains(&tests).then_some(targets)
    };
    edit::expand(
        function,
        |function, inst| plan(function[inst].op).is_some(),
        |cursor, inst, block| {
            let ir::Inst { op, ty, args, .. } = cursor.function()[inst].clone();
            let Some(targets) = plan(op).filter(|_| !cursor.function()[block].cold) else { return Expanded::Kept };
            let reason = || format!("the receiver's class picks one of {} methods", targets.len());
            program.remark(cursor.function(), inst, || Note::done("devirtualize", "direct", reason()));
            let join = Join::new(cursor, ty);
            let class = cursor.emit(Op::ClassOf, Ty::I64, &args[..1]);
            for target in &targets[..targets.len() - 1] {
                let matches = target.is_receiver(cursor, class);
                let next = cursor.new_block();
                cursor.require(matches, next);
                let result = cursor.call(target.function, ty, &args);
                join.arrive(cursor, result);
                cursor.switch_to(next);
            }
            let result = cursor.call(targets[targets.len() - 1].function, ty, &args);
            join.finish(cursor, result).into()
        },
    );
}
