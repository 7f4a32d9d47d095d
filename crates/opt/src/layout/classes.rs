//! Field offsets, dispatch tables and type tests.
//!
//! Selectors are coloured over the whole program, so a call through an interface is one table lookup
//! like any other. Descriptors are in depth-first order, so a class's subclasses are one range of addresses.

use ir::{ClassKind, FieldRef, Storage, Symbol, names};
use rustc_hash::FxHashMap;

use super::{Layout, Uses};
use crate::Program;
use crate::program::Items;

#[derive(Clone, Default)]
pub(crate) struct ClassLayout {
    /// Where the fields end, before padding.
    end: u32,
    /// The offset of four bytes of padding that a later field may use.
    gap: Option<u32>,
    /// The entries of `abi::ClassDescriptor::pointers`.
    pub(super) pointers: Vec<u32>,
    /// The function in each slot of the dispatch table.
    pub(super) methods: Vec<Option<Symbol>>,
}

impl ClassLayout {
    pub fn size(&self) -> u32 {
        self.end.next_multiple_of(abi::OBJECT_ALIGN)
    }
}

/// How to tell from a descriptor's address whether its class is a subtype of one class.
pub(crate) enum TypeTest {
    /// It is one of these, each the first and last class of a run of descriptors.
    Runs(Vec<(Symbol, Symbol)>),
    /// Its id indexes this table of bytes.
    Table(Symbol),
}

impl Layout {
    pub(super) fn place_fields(&mut self, program: &Program, name: Symbol) {
        let Some(class) = program.classes.get(&name).filter(|_| !self.classes.contains_key(&name)) else { return };
        class.parent.into_iter().for_each(|parent| self.place_fields(program, parent));
        let inherited = class.parent.and_then(|parent| self.classes.get(&parent)).cloned();
        let mut layout = inherited.unwrap_or(ClassLayout { end: abi::header::SIZE, ..ClassLayout::default() });
        if class.element.is_some() || name == names::STRING {
            layout.end = layout.end.max(abi::array::STRING_HASH as u32);
        }
        let mut fields = class.fields.clone();
        // The slots of a dynamic object must follow each other, as the fields of a struct do.
        let keeps_order = class.kind == ClassKind::Struct || name.starts_with("dynamic.");
        if !keeps_order {
            fields.sort_by_key(|field| std::cmp::Reverse(field.storage.size()));
        }
        for field in fields {
            let size = field.storage.size();
            let offset = layout.gap.take_if(|_| size == 4 && !keeps_order).unwrap_or_else(|| {
                let offset = layout.end.next_multiple_of(size);
                layout.gap = layout.gap.or((offset - layout.end >= 4).then_some(offset - 4));
                layout.end = offset + size;
                offset
            });
            self.fields.insert(FieldRef { class: name, name: field.name }, offset);
            if field.storage.is_traced() {
                let value = if field.storage == Storage::Val { abi::pointer::VALUE } else { 0 };
                layout.pointers.push(offset | value | if field.weak { abi::pointer::WEAK } else { 0 });
            }
        }
        assert!(
            class.element.is_none() || layout.end <= abi::array::ELEMENTS as u32,
            "the array class `{name}` has too many fields"
        );
        self.classes.insert(name, layout);
    }

    /// Gives each selector the first slot that is free in all the classes that it is called on.
    pub(super) fn color_selectors(&mut self, program: &Program, uses: &Uses) {
        let mut calls: Items<Items<Symbol>> = Items::default();
        for &(class, selector) in &uses.virtual_calls {
            calls.entry(selector).or_default().extend(program.hierarchy.receivers(class, selector));
        }
        calls.sort_by_cached_key(|_, receivers| std::cmp::Reverse(receivers.len()));
        for (selector, receivers) in calls {
            let is_free = |slot: usize| {
                receivers.keys().all(|class| self.classes[class].methods.get(slot).is_none_or(Option::is_none))
            };
            let slot = (0..).take_while(|&slot| !is_free(slot)).count();
            self.selectors.insert(selector, (size_of::<abi::ClassDescriptor>() + slot * size_of::<u32>()) as u32);
            for (class, function) in receivers {
                let methods = &mut self.classes.entry(class).or_default().methods;
                methods.resize(methods.len().max(slot + 1), None);
                methods[slot] = Some(function);
            }
        }
    }
}

/// The classes, each followed by its subclasses.
pub(super) fn depth_first(program: &Program) -> Vec<Symbol> {
    let mut children: FxHashMap<Option<Symbol>, Vec<Symbol>> = FxHashMap::default();
    for (&name, class) in program.classes.iter().rev() {
        children.entry(class.parent.filter(|parent| program.classes.contains_key(parent))).or_default().push(name);
    }
    // Siblings with the same interfaces go together, which makes tests of those interfaces short.
    children.values_mut().for_each(|siblings| siblings.sort_by_key(|name| &program.classes[name].interfaces));
    let (mut order, mut pending) = (Vec::new(), children.remove(&None).unwrap_or_default());
    while let Some(class) = pending.pop() {
        order.push(class);
        pending.extend(children.remove(&Some(class)).unwrap_or_default());
    }
    order
}

/// For each class that is tested for, the runs of `order` that hold its instances and no others.
pub(super) fn tested_runs(program: &Program, uses: &Uses, order: &[Symbol]) -> Vec<(Symbol, Vec<(Symbol, Symbol)>)> {
    let may_exist = |class: &&Symbol| !program.is_closed() || program.hierarchy.instantiated.contains(*class);
    let existing: Vec<Symbol> = order.iter().filter(may_exist).copied().collect();
    let rank: FxHashMap<Symbol, usize> = existing.iter().enumerate().map(|(rank, &class)| (class, rank)).collect();
    let runs = |tested: Symbol| {
        let instances = program.hierarchy.instances(tested).iter().chain([&tested]);
        let mut ranks: Vec<usize> = instances.filter_map(|class| rank.get(class).copied()).collect();
        ranks.sort_unstable();
        ranks.chunk_by(|a, b| b - a <= 1).map(|run| (existing[run[0]], existing[run[run.len() - 1]])).collect()
    };
    uses.tested_classes.iter().map(|&tested| (tested, runs(tested))).collect()
}
