//! Guesses that an unknown value is an array or a string, from the name of the method that is called on it.
//!
//! Without this, all that is made from parsed JSON or from a match would be unknown too.

use ir::dynamic;
use ir::{Dynamic, Symbol};

use super::{Flow, Found, Origin, Primitives, Solver, lookup};
use crate::Program;

/// Collections of every kind have these.
const COMMON_METHODS: [&str; 4] = ["keys", "values", "entries", "constructor"];

fn array_prototype(program: &Program) -> Option<Symbol> {
    program.shapes.get(&Symbol::from(dynamic::ARRAY_SHAPE))?.prototype
}

fn is_library_function(program: &Program, value: Dynamic) -> bool {
    let function = || {
        let Dynamic::Object(name) = value else { return None };
        program.functions.get(&program.classes.get(&program.objects.get(&name)?.class)?.callable?)
    };
    function().is_some_and(|function| function.hints.library)
}

/// The method that `key` names on arrays, and on strings.
pub(crate) fn built_in_methods(program: &Program, key: Dynamic) -> [Option<Dynamic>; 2] {
    let is_telling = matches!(key, Dynamic::String(text) if !COMMON_METHODS.contains(&text.as_str()));
    [array_prototype(program), Some(dynamic::STRING_PROTOTYPE.into())].map(|prototype| {
        let Found::Data { value, .. } = lookup(program, prototype.filter(|_| is_telling), key)? else { return None };
        let is_inherited = lookup(program, program.objects.get(&prototype?)?.properties.as_ref()?.prototype, key)
            .is_some_and(|found| found != Found::Absent);
        (is_library_function(program, value) && !is_inherited).then_some(value)
    })
}

impl Solver<'_> {
    /// Adds what the receiver of `key` probably is, if it is unknown.
    pub(super) fn guess_receiver(&mut self, receiver: &Flow, key: Dynamic) -> Option<Flow> {
        if !receiver.is_unknown() || self.function().hints.library {
            return None;
        }
        let [of_arrays, of_strings] = built_in_methods(self.program, key);
        let mut guess = receiver.clone();
        guess.primitives.set(Primitives::MADE_STRING, of_strings.is_some() || receiver.has(Primitives::MADE_STRING));
        if of_arrays.is_some() {
            guess.add(&self.array(Origin::UnknownArray).into());
        }
        of_arrays.or(of_strings).map(|_| guess)
    }

    /// Whether only the library has methods of this name, so that a guess from it will rarely be wrong.
    pub(super) fn is_reserved(&mut self, key: Dynamic) -> bool {
        let program = self.program;
        *self.reserved_keys.entry(key).or_insert_with(|| {
            let mut properties =
                program.objects.values().flat_map(|object| &object.properties).flat_map(|all| &all.own);
            properties.all(|property| property.key != key || is_library_function(program, property.value))
                && program.shapes.values().all(|shape| !shape.keys.contains(&key))
        })
    }
}
