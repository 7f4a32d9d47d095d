//! Addresses of places, and the write barrier.
//!
//! A store needs the barrier unless its object is certainly young: allocated with no safepoint since.
//! A barrier's slow path is one. Globals are roots, and need no barrier.

use abi::memory::{LOG_TABLE, LOG_TABLE_SHIFT};
use abi::tag::FIRST_REFERENCE;
use cranelift_entity::SecondaryMap;
use ir::cfg::Cfg;
use ir::{Access, Binary, Block, Compare, Constant, Effects, Function, Op, Order, Place, Storage, Ty, Value, dynamic};

use super::allocation::LONGEST_YOUNG_ARRAY;
use super::boxes::compare_tag;
use super::{Lowerer, call_without_handler};
use crate::builtin;
use crate::edit::when;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Barrier {
    #[default]
    None,
    /// The new value is no reference, so only losing an old one matters.
    Overwrite,
    /// The new value is dynamic, and may be a number that replaces a number.
    Tested,
    Full,
}

pub(super) fn choose_barriers(function: &Function) -> SecondaryMap<Value, Barrier> {
    let cfg = Cfg::new(function);
    let mut barriers = SecondaryMap::new();
    let mut young_at_exit: SecondaryMap<Block, Option<Value>> = SecondaryMap::new();
    for &block in &cfg.order {
        let mut arriving = cfg.predecessors[block].iter().map(|&from| young_at_exit[from]);
        let mut young = arriving.next().flatten().filter(|&first| arriving.all(|other| other == Some(first)));
        for &inst in &function[block].insts {
            let args = &function[inst].args;
            match function[inst].op {
                Op::New(_) => young = Some(inst),
                Op::NewArray => {
                    young = function.as_int(args[1]).filter(|&length| length < LONGEST_YOUNG_ARRAY).map(|_| inst)
                }
                Op::CopyElements(_) => young = None,
                Op::Store(access) | Op::CompareSwap(access) => {
                    let is_exempt = !access.storage.is_traced()
                        || access.order == Order::Shallow
                        || matches!(access.place, Place::Global(_));
                    barriers[inst] = match function[args[args.len() - 1]].op {
                        _ if is_exempt || young == Some(args[0]) => Barrier::None,
                        _ if access.order == Order::Primitive => Barrier::Overwrite,
                        Op::Box(kind) if kind.payload() != Ty::Ref => Barrier::Overwrite,
                        Op::Const(Constant::Val(_)) => Barrier::Overwrite,
                        Op::Box(_) => Barrier::Full,
                        _ if access.storage == Storage::Val && !function[block].cold => Barrier::Tested,
                        _ => Barrier::Full,
                    };
                    young = young.filter(|_| barriers[inst] == Barrier::None);
                }
                // A failed check does not come back.
                Op::Check(_) => {}
                Op::CallRuntime(..) | Op::Flatten | Op::Lock | Op::Safepoint => young = None,
                op if op.may_throw() => young = None,
                _ => {}
            }
        }
        young_at_exit[block] = young;
    }
    barriers
}

impl Lowerer<'_, '_> {
    fn element_address(&mut self, array: Value, index: Value, storage: Storage) -> (Value, i32) {
        let array = self.word(array);
        let cursor = &mut *self.cursor;
        let near = cursor.function().as_int(index).filter(|index| (0..1 << 20).contains(index));
        if let Some(index) = near {
            return (array, abi::array::ELEMENTS + index as i32 * storage.size() as i32);
        }
        let index = if cursor.ty(index) == Ty::I32 { cursor.zero_extend(index) } else { index };
        let offset = cursor.binary_with(Binary::Shl, index, storage.size().ilog2().into());
        (cursor.binary(Binary::Add, array, offset), abi::array::ELEMENTS)
    }

    /// A base and a constant offset.
    fn address(&mut self, access: Access, args: &[Value]) -> (Value, i32) {
        let layout = self.context.layout;
        match access.place {
            Place::Field(field) => (self.word(args[0]), layout.field_offset(field)),
            Place::Element => self.element_address(args[0], args[1], access.storage),
            Place::Global(name) => (self.cursor.constant(Constant::Address(name)), 0),
            Place::Slot(_, index) => (
                self.word(args[0]),
                (layout.instance_size(dynamic::OBJECT.into()) + index * Storage::Val.size()) as i32,
            ),
            Place::Raw(offset) => (args[0], offset),
        }
    }

    pub(super) fn access(&mut self, inst: Value, access: Access) -> Value {
        let ir::Inst { op, ty, args, .. } = self.cursor.function()[inst].clone();
        let (base, offset) = self.address(access, &args);
        if self.barriers[inst] != Barrier::None {
            self.barrier(self.barriers[inst], &args, base, offset, access.storage);
        }
        let is_shared = access.order == Order::Volatile && self.context.program.has_threads;
        let storage = if access.storage == Storage::Val { Storage::I64 } else { access.storage };
        let raw = Access::raw(offset, storage).with(if is_shared { Order::Volatile } else { Order::Plain });
        let operands = [&[base], &args[access.place.operands()..]].concat();
        let op = match op {
            Op::AddressOf(_) => return self.cursor.binary_with(Binary::Add, base, offset.into()),
            Op::Load(_) => Op::Load(raw),
            Op::Store(_) => Op::Store(raw),
            Op::CompareSwap(_) => Op::CompareSwap(raw),
            _ => Op::FetchAdd(raw),
        };
        self.cursor.emit(op, ty, &operands)
    }

    fn holds_reference(&mut self, base: Value, offset: i32) -> Value {
        let tag = self.load_at(base, offset + 4, Storage::I32);
        self.cursor.compare_with(Compare::UnsignedGe, tag, FIRST_REFERENCE as i32)
    }

    fn barrier(&mut self, barrier: Barrier, args: &[Value], base: Value, offset: i32, storage: Storage) {
        let object = self.word(args[0]);
        let block = self.cursor.current_block();
        let is_compact = self.cursor.function()[block].cold || self.context.profile == crate::Profile::Dev;
        let done = self.cursor.new_block_as_cold_as_this();
        if barrier == Barrier::Overwrite {
            let was_reference = self.holds_reference(base, offset);
            let rare = self.cursor.new_cold_block();
            self.cursor.branch(was_reference, rare, done);
            self.cursor.switch_to(rare);
        }
        let state = self.load_at(object, abi::header::STATE, Storage::I32);
        let cursor = &mut *self.cursor;
        let count = cursor.binary_with(Binary::And, state, abi::header::COUNT.into());
        let is_old = cursor.compare_with(Compare::Ne, count, 0);
        cursor.require(is_old, done);
        if barrier == Barrier::Tested && !is_compact {
            let (matters, other) = (cursor.new_block(), cursor.new_block());
            let is_reference = compare_tag(cursor, Compare::UnsignedGe, args[args.len() - 1], FIRST_REFERENCE);
            cursor.branch(is_reference, matters, other);
            cursor.switch_to(other);
            let was_reference = self.holds_reference(base, offset);
            self.cursor.branch(was_reference, matters, done);
            self.cursor.switch_to(matters);
        }

        let cursor = &mut *self.cursor;
        let address = cursor.binary_with(Binary::Add, base, offset.into());
        let is_unlogged = if is_compact || barrier == Barrier::Overwrite {
            cursor.constant(true)
        } else {
            // A whole word of the table is read, so that the shift needs no mask.
            let word_index = cursor.binary_with(Binary::UnsignedShr, address, (LOG_TABLE_SHIFT + 2).into());
            let word_offset = cursor.binary_with(Binary::Shl, word_index, 2);
            let flags = cursor.load(Access::raw(LOG_TABLE as i32, Storage::I32), &[word_offset]);
            let narrow = cursor.convert(address, Ty::I32);
            let bit = cursor.binary_with(Binary::UnsignedShr, narrow, abi::REFERENCE_SIZE.ilog2().into());
            let shifted = cursor.binary(Binary::UnsignedShr, flags, bit);
            let flag = cursor.binary_with(Binary::And, shifted, 1);
            cursor.compare_with(Compare::Eq, flag, 0)
        };
        when(cursor, is_unlogged, true, |cursor| {
            let flags = if storage == Storage::Val { abi::pointer::VALUE } else { 0 };
            let slot = cursor.binary_with(Binary::Add, base, i64::from(offset) + i64::from(flags));
            call_without_handler(cursor, builtin::LOG_WRITE, &[slot]);
        });
        cursor.switch_to(done);
    }

    pub(super) fn copy_elements(&mut self, storage: Storage, args: &[Value]) -> Value {
        if storage.is_traced() {
            let thread = self.cursor.thread();
            return self.cursor.call_runtime("ark_copy_traced", Effects::Writes, Ty::Void, &[&[thread], args].concat());
        }
        let [from, to] = [0, 2].map(|first| {
            let (base, offset) = self.element_address(args[first], args[first + 1], storage);
            self.cursor.binary_with(Binary::Add, base, offset.into())
        });
        let count = self.cursor.zero_extend(args[4]);
        let bytes = self.cursor.binary_with(Binary::Shl, count, storage.size().ilog2().into());
        self.cursor.call_runtime("memmove", Effects::Fills, Ty::Void, &[to, from, bytes])
    }
}
