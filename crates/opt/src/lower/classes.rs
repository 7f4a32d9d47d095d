//! Type tests, virtual calls and class initialisation.

use std::mem::offset_of;

use abi::ClassDescriptor;
use ir::{Access, Binary, Compare, Constant, Effects, Op, Order, Storage, Symbol, Ty, Value};

use super::Lowerer;
use crate::builtin;
use crate::edit::{Join, when};
use crate::layout::TypeTest;

impl Lowerer<'_, '_> {
    /// Loads a 32-bit address as an `i64`.
    fn load_address(&mut self, base: Value, offset: usize) -> Value {
        let address = self.load_at(base, offset as i32, Storage::Ref);
        self.word(address)
    }

    pub(super) fn class_of(&mut self, object: Value) -> Value {
        self.load_address(object, abi::header::CLASS as usize)
    }

    pub(super) fn is_instance(&mut self, object: Value, tested: Symbol) -> Value {
        let runs = match &self.context.layout.type_tests[&tested] {
            TypeTest::Runs(runs) => runs,
            TypeTest::Table(table) => {
                let class = self.class_of(object);
                let id = self.load_address(class, offset_of!(ClassDescriptor, id));
                let table = self.cursor.constant(Constant::Address(*table));
                let entry = self.cursor.binary(Binary::Add, table, id);
                return self.load_at(entry, 0, Storage::Bool);
            }
        };
        let class = self.load_at(object, abi::header::CLASS, Storage::I32);
        let cursor = &mut *self.cursor;
        let tests: Vec<Value> = (runs.iter())
            .map(|&(first, last)| {
                let [start, end] = [first, last].map(|class| {
                    let handle = cursor.constant(Constant::Class(class));
                    cursor.convert(handle, Ty::I32)
                });
                if first == last {
                    return cursor.compare(Compare::Eq, class, start);
                }
                let (offset, span) = (cursor.binary(Binary::Sub, class, start), cursor.binary(Binary::Sub, end, start));
                cursor.compare(Compare::UnsignedLe, offset, span)
            })
            .collect();
        tests
            .into_iter()
            .reduce(|any, test| cursor.binary(Binary::Or, any, test))
            .unwrap_or_else(|| cursor.constant(false))
    }

    pub(super) fn is_subclass(&mut self, class: Value, supertype: Value) -> Value {
        let handles = [class, supertype].map(|handle| self.cursor.convert(handle, Ty::I32));
        self.cursor.call_runtime("ark_is_subclass", Effects::Pure, Ty::Bool, &handles)
    }

    pub(super) fn can_hold(&mut self, array: Value, value: Value) -> Value {
        let (join, yes) = (Join::new(self.cursor, Ty::Bool), self.cursor.constant(true));
        let array_class = self.class_of(array);
        let wanted = self.load_address(array_class, offset_of!(ClassDescriptor, element_class));
        let is_restricted = self.cursor.compare_with(Compare::Ne, wanted, 0i64);
        self.cursor.require(is_restricted, join.edge(yes));
        let is_object = self.cursor.compare_with(Compare::Ne, value, Constant::Null);
        self.cursor.require(is_object, join.edge(yes));
        let class = self.class_of(value);
        let differs = self.cursor.compare(Compare::Ne, class, wanted);
        self.cursor.require(differs, join.edge(yes));
        let fits = self.is_subclass(class, wanted);
        join.finish(self.cursor, fits)
    }

    pub(super) fn call_virtual(&mut self, selector: Symbol, ty: Ty, args: &[Value]) -> Value {
        let class = self.class_of(args[0]);
        let method = self.load_address(class, self.context.layout.selector_offset(selector) as usize);
        self.cursor.emit(Op::CallIndirect, ty, &[&[method], args].concat())
    }

    pub(super) fn initialize(&mut self, class: Symbol) {
        let program = self.context.program;
        let Some(initializer) = program.classes.get(&class).and_then(|class| class.initializer) else { return };
        let cursor = &mut *self.cursor;
        let state = cursor.constant(Constant::Address(builtin::initialization_state(class)));
        let order = if program.has_threads { Order::Volatile } else { Order::Plain };
        let progress = cursor.load(Access::raw(0, Storage::I32).with(order), &[state]);
        let is_pending = cursor.compare_with(Compare::Ne, progress, abi::initialization::DONE as i32);
        when(cursor, is_pending, true, |cursor| {
            let args =
                [state, cursor.constant(Constant::Function(initializer)), cursor.constant(Constant::Class(class))];
            cursor.emit(Op::CallPreserving(builtin::INITIALIZE.into()), Ty::Void, &args);
        });
    }
}
