//! Load forwarding: the places whose contents are known, from an earlier load or store.
//!
//! What is known where paths meet is what all of them know. At a loop's header it is what was known on
//! entry, less what the loop may write.

use cranelift_entity::SecondaryMap;
use ir::cfg::{Cfg, Dominators, Loops};
use ir::dynamic::DynamicOp;
use ir::liveness::defining_blocks;
use ir::{Access, Block, Constant, Function, Op, Order, Place, Storage, Value};

use super::Simplifier;
use crate::Program;
use crate::effects::{Region, Writes, allocation_stored_to, writes};

/// The oldest are forgotten beyond this many, which keeps the pass linear.
const MOST_KNOWN: usize = 64;

#[derive(Clone, Copy, PartialEq)]
struct Known {
    place: Place,
    storage: Storage,
    operands: [Option<Value>; 2],
    region: Region,
    value: Value,
}

impl Known {
    fn is_at(&self, other: &Known) -> bool {
        (self.operands, self.place, self.storage, self.region)
            == (other.operands, other.place, other.storage, other.region)
    }
}

pub(super) struct Memory {
    known: Vec<Known>,
    at_exit: SecondaryMap<Block, Vec<Known>>,
    /// For each loop's header.
    loop_writes: SecondaryMap<Block, Option<Box<Writes>>>,
}

impl Memory {
    pub fn new(function: &Function, program: &Program, cfg: &Cfg, dominators: &Dominators) -> Memory {
        let loops = Loops::new(cfg, dominators);
        let mut loop_writes: SecondaryMap<Block, Option<Box<Writes>>> = SecondaryMap::new();
        let home = if loops.all.is_empty() { SecondaryMap::new() } else { defining_blocks(function) };
        for &block in cfg.order.iter().filter(|&&block| loops.around(block).next().is_some()) {
            for &inst in &function[block].insts {
                let written = writes(program, function, inst);
                // An object that the loop allocates is none of those that were known before it.
                let allocated_in = allocation_stored_to(function, inst).and_then(|allocation| home[allocation]);
                let is_older = |&index: &usize| allocated_in.is_none_or(|home| !loops.contains(index, home));
                for index in loops.around(block).take_while(|_| written != Writes::NONE).filter(is_older) {
                    loop_writes[loops.all[index].header].get_or_insert_default().add(written);
                }
            }
        }
        Memory { known: Vec::new(), at_exit: SecondaryMap::new(), loop_writes }
    }

    fn remember(&mut self, known: Known) {
        if self.known.len() == MOST_KNOWN {
            self.known.remove(0);
        }
        self.known.push(known);
    }
}

impl Simplifier<'_> {
    pub(super) fn enter_memory(&mut self, block: Block, arrivals: &[(Block, usize)], has_unseen_entry: bool) {
        let memory = &mut self.memory;
        memory.known.clear();
        if let Some((&(first, _), rest)) = arrivals.split_first().filter(|_| !has_unseen_entry) {
            let everywhere = |known: &&Known| rest.iter().all(|&(from, _)| memory.at_exit[from].contains(known));
            memory.known = memory.at_exit[first].iter().filter(everywhere).copied().collect();
        }
        if let Some(written) = memory.loop_writes[block].take() {
            self.forget(*written, |_, _| true);
        }
    }

    pub(super) fn leave_memory(&mut self, block: Block) {
        self.memory.at_exit[block] = std::mem::take(&mut self.memory.known);
    }

    fn forget(&mut self, written: Writes, may_overlap: impl Fn(&Self, &Known) -> bool) {
        let mut known = std::mem::take(&mut self.memory.known);
        known.retain(|known| {
            !(written.changes(known.region, || self.may_be_primitive(known.value)) && may_overlap(self, known))
        });
        self.memory.known = known;
    }

    pub(super) fn forget_writes_of(&mut self, inst: Value) {
        let written = writes(self.program, self.function, inst);
        if written != Writes::NONE {
            self.forget(written, |_, _| true);
        }
    }

    fn known(&self, access: Access, args: &[Value], value: Value) -> Known {
        let operand = |index: usize| args.get(index).copied().filter(|_| index < access.place.operands());
        Known {
            place: access.place,
            storage: access.storage,
            operands: [operand(0), operand(1)],
            region: Region::of(access),
            value,
        }
    }

    fn recall(&self, wanted: &Known) -> Option<Value> {
        self.memory.known.iter().rev().find(|known| known.is_at(wanted)).map(|known| known.value)
    }

    pub(super) fn visit_load(&mut self, inst: Value) {
        let args = self.function[inst].args.clone();
        let (known, order) = match self.function[inst].op {
            Op::Load(access) => (self.known(access, &args, inst), access.order),
            op => {
                debug_assert_eq!(op, Op::Dynamic(DynamicOp::Untouched));
                (Known { region: Region::KEYS, ..self.known(Access::raw(0, Storage::Bool), &args, inst) }, Order::Plain)
            }
        };
        if order == Order::Aliased || (order == Order::Volatile && self.program.has_threads) {
            return self.keep(inst);
        }
        if let Some(constant) =
            self.constant_at(&known, order).filter(|constant| constant.ty() == self.function[inst].ty)
        {
            let constant = self.constant(constant);
            self.replacements.insert(inst, constant);
        } else if let Some(value) = self.wrapped_at(&known).or_else(|| self.recall(&known)) {
            self.replacements.insert(inst, value);
        } else if order == Order::Stable {
            self.keep_unique(inst);
        } else {
            self.keep(inst);
            self.memory.remember(known);
        }
    }

    /// What a box was made of, if the place is its field.
    fn wrapped_at(&self, known: &Known) -> Option<Value> {
        let made = &self.function[known.operands[0]?];
        let class = self.program.wrapper_class(made.op)?;
        matches!(known.place, Place::Field(field) if field.class == class).then(|| made.args[0])
    }

    /// What static data holds at a place that nothing writes.
    fn constant_at(&self, known: &Known, order: Order) -> Option<Constant> {
        let operand = |index: usize| self.function.as_constant(known.operands[index]?);
        match (known.place, order, operand(0)) {
            (Place::Global(name), ..) if self.program.summaries.is_never_stored(known.place) => {
                Some(self.program.globals.get(&name)?.initial)
            }
            (Place::Field(field), _, Some(Constant::Object(name)))
                if order == Order::Stable || self.program.summaries.is_never_stored(known.place) =>
            {
                let object = self.program.objects.get(&name)?;
                object.field(&field.name).or(object.properties.is_none().then(|| Constant::zero(known.storage.ty())))
            }
            (Place::Element, Order::Stable, Some(array)) => {
                let index = usize::try_from(operand(1)?.as_int()?).ok()?;
                match array {
                    Constant::String(text) if matches!(known.storage, Storage::U8 | Storage::U16) => {
                        text.units().get(index).map(|&unit| Constant::I32(unit.into()))
                    }
                    Constant::Object(name) => self
                        .program
                        .objects
                        .get(&name)?
                        .elements
                        .get(index)
                        .map(|&element| super::narrowed(element, known.storage)),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    pub(super) fn visit_store(&mut self, inst: Value, mut access: Access) {
        if access.order == Order::Volatile && self.program.has_threads {
            return self.keep(inst);
        }
        let args = self.function[inst].args.clone();
        let stored = self.known(access, &args, args[args.len() - 1]);
        if access.storage == Storage::Val
            && self.is_primitive(stored.value)
            && self.recall(&stored).is_some_and(|old| self.is_primitive(old))
        {
            access.order = Order::Shallow;
        } else if access == Access::new(access.place, Storage::Val) && self.is_primitive(stored.value) {
            access.order = Order::Primitive;
        }
        if self.stores_zero_in_new_object(&stored) {
            return self.memory.remember(stored);
        }
        self.function[inst].op = Op::Store(access);
        self.output.push(inst);
        self.forget(Writes::of_store(access), |this, known| this.may_overlap(known, &stored));
        // A narrow place does not hold all of what was stored.
        if access.storage.ty().storage() == access.storage {
            self.memory.remember(stored);
        }
    }

    /// Whether only stores to other fields have come since the object was allocated, which left this one zero.
    fn stores_zero_in_new_object(&self, stored: &Known) -> bool {
        let is_elsewhere =
            |inst: &&Value| matches!(self.function[**inst].op, Op::Store(access) if access.place != stored.place);
        let latest = || self.output.iter().rev().take(MOST_KNOWN).find(|inst| !is_elsewhere(inst)).copied();
        matches!(stored.place, Place::Field(_))
            && self.function.as_constant(stored.value) == Some(Constant::zero(stored.storage.ty()))
            && latest().is_some_and(|inst| Some(inst) == stored.operands[0] && self.is_allocation(inst))
    }

    fn may_overlap(&self, a: &Known, b: &Known) -> bool {
        let same_name = match (a.place, b.place) {
            (Place::Raw(_), _) | (_, Place::Raw(_)) => return true,
            (Place::Slot(a, _), Place::Slot(b, _)) => a == b,
            (a, b) => a == b,
        };
        let index = |known: &Known| self.function.as_int(known.operands[1]?);
        let apart = a.operands[0].zip(b.operands[0]).is_some_and(|(a, b)| self.are_distinct(a, b));
        same_name && !apart && index(a).zip(index(b)).is_none_or(|(a, b)| a == b)
    }
}
