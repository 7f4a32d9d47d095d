//! What functions do differently outside strict mode.

use ir::{Kind, Value};
use ts_syntax::Node;

use super::{Arms, Lowerer};
use crate::syntax::{name_of, parameters};

impl<'a> Lowerer<'_, 'a> {
    pub(super) fn is_sloppy(&self) -> bool {
        self.scopes.functions[self.function].is_sloppy
    }

    /// `this`, which is the global object or a wrapper if the caller gave no object.
    pub(super) fn object_receiver(&mut self, given: Value) -> Value {
        let (is_object, primitive, mut arms) =
            (self.b.is(Kind::Object, given), self.b.new_cold_block(), Arms::default());
        self.b.guard(is_object, primitive);
        self.end_arm(&mut arms, given);
        self.b.switch_to(primitive);
        let object = self.helper("sloppyReceiver", &[given]);
        self.end_arm(&mut arms, object);
        self.join(arms)
    }

    /// Gives `arguments` its `callee`, and the cells of the parameters if it shares them.
    pub(super) fn loosen_arguments(&mut self, arguments: Value, callee: Value) {
        let (function, callee) = (&self.scopes.functions[self.function], self.b.boxed(Kind::Object, callee));
        self.helper("addCallee", &[arguments, callee]);
        for (index, param) in parameters(function.node).into_iter().enumerate().filter(|_| function.maps_arguments) {
            let id = self.scopes.declared_in(function.scope, name_of(param.nth(0))).expect("a parameter is declared");
            let operands = [arguments, self.b.constant(index as i32), self.held(id)];
            self.helper("mapArgument", &operands);
        }
    }

    /// A function that is declared in a block is also assigned to a `var` when its declaration is passed.
    pub(super) fn hoist_function(&mut self, declaration: Node<'a>) {
        if let Some(variable) = self.scopes.hoisted_variable(declaration) {
            let function = self.read_name(declaration, name_of(declaration.nth(0)));
            self.store_binding(variable, function);
        }
    }
}
