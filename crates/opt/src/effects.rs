//! What memory an instruction or a whole call may write.
//!
//! Places are hashed into a few hundred classes, so a collision only loses precision. A function's
//! summary leaves out stores to objects that it allocates, which no caller can have loaded from.

use std::hash::BuildHasher;
use std::ops::Range;

use ir::dynamic::DynamicOp;
use ir::{Access, ClassKind, Effects, FieldRef, Function, Op, Order, Place, Storage, Symbol, Value};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use crate::Program;

/// A class of places that may overlap.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) struct Region(u8);

impl Region {
    const RAW: Region = Region(0);
    /// The flags that `dynamic untouched` reads.
    pub const KEYS: Region = Region(1);
    const REFERENCE_ELEMENTS: Region = Region(2);
    const VALUE_ELEMENTS: Region = Region(3);
    /// Elements of 1, 2, 4 and 8 bytes.
    const PLAIN_ELEMENTS: [Region; 4] = [Region(4), Region(5), Region(6), Region(7)];
    const NAMED: Range<u8> = 8..160;
    const SLOTS: Range<u8> = 160..u8::MAX;

    pub fn read_by(op: Op) -> Option<Region> {
        match op {
            Op::Load(access) if access.order != Order::Stable => Some(Region::of(access)),
            op => (op == Op::Dynamic(DynamicOp::Untouched)).then_some(Region::KEYS),
        }
    }

    pub fn of(access: Access) -> Region {
        let hashed = |range: Range<u8>, hash: u64| Region(range.start + ((hash >> 8) % range.len() as u64) as u8);
        match (access.place, access.storage) {
            (Place::Raw(_), _) => Region::RAW,
            (Place::Element, Storage::Ref) => Region::REFERENCE_ELEMENTS,
            (Place::Element, Storage::Val) => Region::VALUE_ELEMENTS,
            (Place::Element, storage) => Region::PLAIN_ELEMENTS[storage.size().ilog2() as usize],
            (Place::Field(field), _) => hashed(Self::NAMED, FxBuildHasher.hash_one(field)),
            (Place::Global(name), _) => hashed(Self::NAMED, FxBuildHasher.hash_one(name)),
            (Place::Slot(name, _), _) => hashed(Self::SLOTS, FxBuildHasher.hash_one(name)),
        }
    }
}

type Regions = [u128; 2];

#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
pub(crate) struct Writes {
    any: Regions,
    /// Where no reference is stored or overwritten.
    shallow: Regions,
}

impl Writes {
    pub const NONE: Writes = Writes { any: [0; 2], shallow: [0; 2] };
    pub const ALL: Writes = Writes { any: [u128::MAX; 2], shallow: [0; 2] };

    pub fn of_store(access: Access) -> Writes {
        let mut writes = Writes::NONE;
        let regions = if access.order == Order::Shallow { &mut writes.shallow } else { &mut writes.any };
        let mut add = |Region(index): Region| regions[usize::from(index / 128)] |= 1 << (index % 128);
        let region = Region::of(access);
        add(region);
        if region == Region::RAW {
            Region::PLAIN_ELEMENTS.into_iter().for_each(add);
        } else if Region::PLAIN_ELEMENTS.contains(&region) {
            add(Region::RAW);
        }
        writes
    }

    /// What a store to any slot of a dynamic object may change.
    fn of_slots() -> Writes {
        let mut writes = Writes::NONE;
        Region::SLOTS.for_each(|index| writes.any[usize::from(index / 128)] |= 1 << (index % 128));
        writes
    }

    pub fn add(&mut self, other: Writes) {
        for half in 0..2 {
            self.any[half] |= other.any[half];
            self.shallow[half] |= other.shallow[half];
        }
    }

    /// Whether a place in `region` may have changed. One that is known to hold a reference is safe from shallow stores.
    pub fn changes(&self, Region(index): Region, may_hold_primitive: impl FnOnce() -> bool) -> bool {
        let has = |regions: Regions| regions[usize::from(index / 128)] >> (index % 128) & 1 != 0;
        has(self.any) || (has(self.shallow) && may_hold_primitive())
    }
}

#[derive(Default)]
pub(crate) struct Summaries {
    functions: FxHashMap<Symbol, Writes>,
    /// For a class and a selector.
    methods: FxHashMap<(Symbol, Symbol), Writes>,
    /// The globals, and the fields of objects that are not new, that something stores to, once that is known.
    stored: Option<FxHashSet<Place>>,
}

impl Summaries {
    pub fn is_never_stored(&self, place: Place) -> bool {
        self.stored.as_ref().is_some_and(|stored| !stored.contains(&place))
    }
}

/// What an instruction may write before it completes or throws into a handler.
pub(crate) fn writes(program: &Program, function: &Function, inst: Value) -> Writes {
    let of_function = |name: Symbol| program.summaries.functions.get(&name).copied().unwrap_or(Writes::ALL);
    let op = function[inst].op;
    if op.access().is_some_and(|access| access.order == Order::Volatile) && program.has_threads {
        return Writes::ALL;
    }
    match op {
        Op::Store(access) | Op::CompareSwap(access) | Op::FetchAdd(access) => {
            if matches!(op, Op::Store(_)) || !program.has_threads { Writes::of_store(access) } else { Writes::ALL }
        }
        Op::CopyElements(storage) => Writes::of_store(Access::element(storage)),
        Op::Call(callee) => of_function(callee),
        Op::CallVirtual { class, selector } => {
            program.summaries.methods.get(&(class, selector)).copied().unwrap_or(Writes::ALL)
        }
        // With threads, it may wait for another thread's initialiser and see all that that has done.
        Op::Initialize(class) if !program.has_threads => {
            program.classes.get(&class).and_then(|class| class.initializer).map_or(Writes::NONE, of_function)
        }
        Op::CallRuntime(_, Effects::Fills) => Writes::of_store(Access::raw(0, Storage::U8)),
        Op::Dynamic(DynamicOp::Untouched | DynamicOp::Truthy | DynamicOp::NewObject | DynamicOp::NewArray) => {
            Writes::NONE
        }
        Op::Lock | Op::Unlock | Op::Fence if !program.has_threads => Writes::NONE,
        Op::Initialize(_) | Op::Lock | Op::Unlock | Op::Fence | Op::Dynamic(_) => Writes::ALL,
        Op::CallIndirect | Op::CallPreserving(_) | Op::CallRuntime(_, Effects::Writes) => Writes::ALL,
        _ => Writes::NONE,
    }
}

/// The `new` that a store's object comes straight from.
pub(crate) fn allocation_stored_to(function: &Function, inst: Value) -> Option<Value> {
    let object = match function[inst].op {
        Op::Store(access) if !matches!(access.place, Place::Global(_) | Place::Raw(_)) => function[inst].args[0],
        Op::CopyElements(_) => function[inst].args[2],
        _ => return None,
    };
    matches!(function[object].op, Op::New(_) | Op::NewArray).then_some(object)
}

/// Finds what each function may write, directly or through its calls.
pub(crate) fn summarize(program: &mut Program) {
    let mut stored = FxHashSet::default();
    let mut summaries = Summaries::default();
    for (&name, function) in &program.functions {
        summaries.functions.insert(name, Writes::NONE);
        for (inst, op) in function.insts().map(|inst| (inst, function[inst].op)) {
            match (op, op.access().map(|access| access.place)) {
                (Op::CallVirtual { class, selector }, _) if program.is_closed() => {
                    summaries.methods.insert((class, selector), Writes::NONE);
                }
                (Op::Load(_), _) => {}
                (_, Some(place)) if allocation_stored_to(function, inst).is_none() => stored.extend([place]),
                _ => {}
            }
        }
    }
    // The runtime and the collector write these without a store in the program.
    for class in program.classes.values() {
        let written = class.fields.iter().filter(|field| field.weak || class.kind == ClassKind::Struct);
        stored.extend(written.map(|field| Place::Field(FieldRef { class: class.name, name: field.name })));
    }
    summaries.stored = program.is_closed().then_some(stored);
    program.summaries = summaries;

    // The cold paths that end in a throw count too, since a caller may catch it.
    let effectful: Vec<Vec<Value>> = (program.functions.values())
        .map(|function| {
            let matters =
                |&inst: &Value| !function[inst].op.is_pure() && allocation_stored_to(function, inst).is_none();
            function.insts().filter(matters).collect()
        })
        .collect();
    let methods: Vec<(Symbol, Symbol)> = program.summaries.methods.keys().copied().collect();
    let mut changed = true;
    while std::mem::take(&mut changed) {
        // Callees tend to be reached after their callers, so this order needs the fewest rounds.
        for (index, insts) in effectful.iter().enumerate().rev() {
            let function = &program.functions[index];
            // The library reaches slots as elements, in this one function.
            let mut all = if function.name == ir::dynamic::STORE_SLOT { Writes::of_slots() } else { Writes::NONE };
            insts.iter().for_each(|&inst| all.add(writes(program, function, inst)));
            changed |= program.summaries.functions.insert(function.name, all) != Some(all);
        }
        for &(class, selector) in &methods {
            let mut all = Writes::NONE;
            for (_, target) in program.hierarchy.receivers(class, selector) {
                all.add(program.summaries.functions.get(&target).copied().unwrap_or(Writes::ALL));
            }
            changed |= program.summaries.methods.insert((class, selector), all) != Some(all);
        }
    }
}
