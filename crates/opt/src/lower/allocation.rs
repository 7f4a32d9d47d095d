//! Inline bump allocation.

use std::mem::offset_of;

use abi::{ClassDescriptor, ThreadHead};
use ir::{Access, Binary, Compare, Constant, Op, Storage, Symbol, Target, Ty, Value};

use super::{Lowerer, call_without_handler, thread_field};
use crate::builtin;
use crate::edit::{Join, when};

/// An array of a constant length below this is certainly young when it is made.
pub(super) const LONGEST_YOUNG_ARRAY: i64 = abi::allocation::BORN_OLD as i64 / 16;

impl Lowerer<'_, '_> {
    pub(super) fn new_object(&mut self, class: Symbol) -> Value {
        let size = self.context.layout.instance_size(class);
        let (size, class) = (self.cursor.constant(i64::from(size)), self.cursor.constant(Constant::Class(class)));
        let object = self.allocate(class, size);
        self.publish(object)
    }

    pub(super) fn new_array(&mut self, class: Value, length: Value) -> Value {
        let element = match self.cursor.function().as_constant(class) {
            Some(Constant::Class(name)) => self.context.program.classes.get(&name).and_then(|class| class.element),
            _ => None,
        };
        let shift = match element {
            Some(element) => self.cursor.constant(element.storage.size().ilog2() as i32),
            None => self.load_at(class, offset_of!(ClassDescriptor, element_shift) as i32, Storage::U8),
        };
        let cursor = &mut *self.cursor;
        let (wide, align) = (cursor.zero_extend(length), i64::from(abi::OBJECT_ALIGN));
        let bytes = cursor.binary(Binary::Shl, wide, shift);
        let padded = cursor.binary_with(Binary::Add, bytes, i64::from(abi::array::ELEMENTS) + align - 1);
        let size = cursor.binary_with(Binary::And, padded, -align);
        let array = self.allocate(class, size);
        self.cursor.store(Access::raw(abi::array::LENGTH, Storage::I32), &[array], length);
        let known_length = self.cursor.function().as_int(length);
        let is_short = known_length.is_some_and(|length| length < LONGEST_YOUNG_ARRAY);
        if !is_short && element.is_none_or(|element| element.storage.is_traced()) {
            let is_long = self.cursor.compare_with(Compare::UnsignedGe, size, i64::from(abi::allocation::BORN_OLD));
            when(self.cursor, is_long, true, |cursor| call_without_handler(cursor, builtin::AGE_ARRAY, &[array]));
        }
        self.publish(array)
    }

    /// Takes zeroed memory and writes the header.
    fn allocate(&mut self, class: Value, size: Value) -> Value {
        let cursor = &mut *self.cursor;
        let block = cursor.current_block();
        let object = if cursor.function()[block].cold || self.context.profile == crate::Profile::Dev {
            cursor.call(builtin::BUMP, Ty::I64, &[size])
        } else {
            let (thread, next) = (cursor.thread(), thread_field(offset_of!(ThreadHead, cursor)));
            let start = cursor.load(next, &[thread]);
            let end = cursor.binary(Binary::Add, start, size);
            let limit = cursor.load(thread_field(offset_of!(ThreadHead, limit)), &[thread]);
            let (join, refill) = (Join::new(cursor, Ty::I64), cursor.new_cold_block());
            let fits = cursor.compare(Compare::UnsignedLe, end, limit);
            cursor.require(fits, refill);
            cursor.store(next, &[thread], end);
            join.arrive(cursor, start);
            cursor.switch_to(refill);
            cursor.emit(Op::CallPreserving(builtin::ALLOCATE_PRESERVING.into()), Ty::Void, &[size]);
            let allocated = cursor.load(thread_field(offset_of!(ThreadHead, allocated)), &[thread]);
            join.finish(cursor, allocated)
        };
        cursor.store(Access::raw(abi::header::CLASS, Storage::Ref), &[object], class);
        object
    }

    /// Another thread that finds the object by a race must see its header. x86-64 keeps stores in order by itself.
    fn publish(&mut self, object: Value) -> Value {
        if self.context.program.has_threads && self.context.target == Target::Aarch64 {
            self.cursor.emit(Op::Fence, Ty::Void, &[]);
        }
        self.cursor.bitcast(object, Ty::Ref)
    }
}
