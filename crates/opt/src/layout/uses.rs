//! What a program's code asks of the layout. One pass over the functions, on all cores, finds it all.

use indexmap::IndexSet;
use ir::{Constant, Dynamic, Function, Op, Symbol, Text};
use rayon::prelude::*;
use rustc_hash::FxBuildHasher;

use crate::Program;

/// Each is in the order of first use.
#[derive(Default)]
pub(super) struct Uses {
    /// Those of the static data come last.
    pub strings: IndexSet<Text, FxBuildHasher>,
    /// Each class with a selector that is called on it.
    pub virtual_calls: IndexSet<(Symbol, Symbol), FxBuildHasher>,
    pub tested_classes: IndexSet<Symbol, FxBuildHasher>,
}

impl Uses {
    pub fn of(program: &Program) -> Uses {
        let parts = program.functions.par_values().fold(Uses::default, Uses::with_function);
        let mut uses = parts.reduce(Uses::default, Uses::followed_by);
        uses.strings.extend(program.static_constants().filter_map(text_of));
        uses
    }

    fn with_function(mut self, function: &Function) -> Uses {
        let operands = function.blocks.keys().flat_map(|block| function.uses_in(block));
        self.strings.extend(operands.filter_map(|value| text_of(function.as_constant(value)?)));
        for inst in function.insts() {
            match function[inst].op {
                Op::CallVirtual { class, selector } => _ = self.virtual_calls.insert((class, selector)),
                Op::IsInstance(class) => _ = self.tested_classes.insert(class),
                _ => {}
            }
        }
        self
    }

    fn followed_by(mut self, later: Uses) -> Uses {
        self.strings.extend(later.strings);
        self.virtual_calls.extend(later.virtual_calls);
        self.tested_classes.extend(later.tested_classes);
        self
    }
}

fn text_of(constant: Constant) -> Option<Text> {
    if let Constant::String(text) | Constant::Val(Dynamic::String(text)) = constant { Some(text) } else { None }
}
