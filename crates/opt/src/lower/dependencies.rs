//! All that a function's `dev` lowering reads besides the function. Whatever lowering learns to read belongs here too.

use ir::{Constant, Function, Op, Place, Storage, Symbol, dynamic};

use super::{Lowering, rope_offsets};
use crate::layout::TypeTest;

/// A function whose dependencies are as they were lowers to what it did.
#[derive(PartialEq, Eq)]
pub(crate) struct Dependencies(Vec<Fact>);

#[derive(PartialEq, Eq)]
enum Fact {
    Holds(bool),
    Number(i32),
    Name(Option<Symbol>),
    Element(Option<Storage>),
}

/// The function's digest serves as well as the function.
pub(crate) fn dependencies(function: &Function, context: Lowering<'_>) -> Dependencies {
    let Lowering { program, layout, .. } = context;
    let general = [program.has_threads, program.has_locks, layout.checks_stack.contains(&function.name)];
    let mut facts = Vec::from(general.map(Fact::Holds));
    let size = |class: Symbol| Fact::Number(layout.instance_size(class) as i32);
    for op in function.values.values().map(|inst| inst.op) {
        match (op, op.access().map(|access| access.place)) {
            (_, Some(Place::Field(field))) => facts.push(Fact::Number(layout.field_offset(field))),
            (_, Some(Place::Slot(..))) => facts.push(size(dynamic::OBJECT.into())),
            (Op::New(class), _) => facts.push(size(class)),
            (Op::Flatten, _) => facts.extend(rope_offsets(layout).map(Fact::Number)),
            (Op::CallVirtual { selector, .. }, _) => facts.push(Fact::Number(layout.selector_offset(selector))),
            (Op::Call(callee) | Op::Check(callee), _) => facts.extend(
                [&program.cold_functions, &layout.needs_clear_stack].map(|set| Fact::Holds(set.contains(&callee))),
            ),
            (Op::Initialize(class), _) => {
                facts.push(Fact::Name(program.classes.get(&class).and_then(|it| it.initializer)))
            }
            (Op::Const(Constant::Class(class)), _) => {
                facts.push(Fact::Element(program.classes.get(&class).and_then(|it| Some(it.element?.storage))));
            }
            (Op::IsInstance(class), _) => match &layout.type_tests[&class] {
                TypeTest::Table(_) => facts.push(Fact::Name(None)),
                TypeTest::Runs(runs) => {
                    facts.push(Fact::Number(runs.len() as i32));
                    facts.extend(runs.iter().flat_map(|&(first, last)| [first, last]).map(|end| Fact::Name(Some(end))));
                }
            },
            _ => {}
        }
    }
    Dependencies(facts)
}
