//! The reachable items of one program, and what is known about them as a whole.

use std::sync::{Arc, Mutex};

use indexmap::IndexMap;
use ir::dynamic::Shape;
use ir::{Class, Constant, Function, Global, Item, Object, Op, Source, Symbol, Value};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use crate::effects::Summaries;
use crate::hierarchy::Hierarchy;
use crate::{Remark, Unbuildable, reach};

/// Items in the order that they were reached, which is the same in every build.
pub type Items<T> = IndexMap<Symbol, T, FxBuildHasher>;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Root {
    /// The whole program, from this function.
    Entry(Symbol),
    /// One function with unknown callers, and only as much around it as inlining may want.
    Preview(Symbol),
}

pub struct Program {
    pub root: Root,
    pub functions: Items<Function>,
    pub(crate) classes: Items<Class>,
    pub(crate) globals: Items<Global>,
    pub(crate) objects: Items<Object>,
    pub(crate) shapes: Items<Shape>,
    /// The numbers that tables indexed by shape use. They start at 1.
    pub(crate) shape_ids: FxHashMap<Symbol, u32>,
    pub(crate) slot_kinds: crate::dynamic::SlotKinds,
    /// The one kind that each parameter of a function is predicted to have, where it has one.
    pub(crate) parameter_kinds: FxHashMap<Symbol, Vec<Option<ir::Kind>>>,
    pub(crate) hierarchy: Hierarchy,
    pub(crate) summaries: Summaries,
    pub(crate) cold_functions: FxHashSet<Symbol>,
    /// The class that each function with [`ir::Hints::wraps`] makes, for as long as calls of those are kept.
    pub(crate) wrappers: FxHashMap<Symbol, Symbol>,
    /// Those of a large program that are not worth growing.
    pub(crate) frugal_functions: FxHashSet<Symbol>,
    pub(crate) has_threads: bool,
    /// Whether anything can tell that a lock is held.
    pub(crate) has_locks: bool,
    remarks: Option<Mutex<Vec<Remark>>>,
}

/// Separates a function's name from the suffix of a copy or a thunk that the compiler makes of it.
pub(crate) const COPY_MARK: &str = " #";

pub(crate) fn derived_name(name: Symbol, suffix: impl std::fmt::Display) -> Symbol {
    format!("{name}{COPY_MARK}{suffix}").as_str().into()
}

/// The name of the function that `name` is a copy of, or `name` itself.
pub fn original_name(name: Symbol) -> Symbol {
    let copied = name.rsplit_once(COPY_MARK).filter(|(_, suffix)| suffix.parse::<u32>().is_ok());
    copied.map_or(name, |(original, _)| original.into())
}

impl Program {
    /// Asks `source` for everything that `root` reaches, as `hir`.
    pub fn load(source: &dyn Source, root: Root, is_cancelled: &dyn Fn() -> bool) -> Result<Program, Vec<Unbuildable>> {
        let mut program = Program::new(root);
        reach::load(&mut program, source, &mut |_, item| Arc::unwrap_or_clone(item), is_cancelled).map(|()| program)
    }

    pub(crate) fn new(root: Root) -> Program {
        Program {
            root,
            functions: Items::default(),
            classes: Items::default(),
            globals: Items::default(),
            objects: Items::default(),
            shapes: Items::default(),
            shape_ids: FxHashMap::default(),
            slot_kinds: FxHashMap::default(),
            parameter_kinds: FxHashMap::default(),
            hierarchy: Hierarchy::default(),
            summaries: Summaries::default(),
            cold_functions: FxHashSet::default(),
            wrappers: FxHashMap::default(),
            frugal_functions: FxHashSet::default(),
            has_threads: false,
            has_locks: false,
            remarks: None,
        }
    }

    pub(crate) fn insert(&mut self, name: Symbol, item: Item) {
        match item {
            Item::Function(function) => {
                self.cold_functions.extend((function.hints.inlining == ir::Inlining::Cold).then_some(name));
                let made =
                    |inst: Value| if let Op::New(class) = function[inst].op { Some((name, class)) } else { None };
                self.wrappers.extend(function.insts().take_while(|_| function.hints.wraps).find_map(made));
                self.functions.insert(name, Function { name, ..function });
            }
            Item::Class(class) => drop(self.classes.insert(name, class)),
            Item::Global(global) => drop(self.globals.insert(name, global)),
            Item::Object(object) => drop(self.objects.insert(name, object)),
            Item::Shape(shape) => {
                let id = self.shape_ids.len() as u32 + 1;
                self.shape_ids.insert(name, id);
                self.shapes.insert(name, shape);
            }
        }
    }

    pub(crate) fn slot_kind(&self, shape: Symbol, index: usize) -> Option<ir::Kind> {
        *self.slot_kinds.get(&shape)?.get(index)?
    }

    /// The class of the object that an operation wraps its operand in.
    pub(crate) fn wrapper_class(&self, op: Op) -> Option<Symbol> {
        if let Op::Call(callee) = op { self.wrappers.get(&callee).copied() } else { None }
    }

    /// Whether every class and caller is known.
    pub(crate) fn is_closed(&self) -> bool {
        matches!(self.root, Root::Entry(_))
    }

    /// A class, and then its parents from the nearest.
    pub(crate) fn ancestors(&self, class: Symbol) -> impl Iterator<Item = &Class> {
        std::iter::successors(self.classes.get(&class), |class| self.classes.get(&class.parent?))
    }

    /// Whether a class has no parent. An array of such a class may hold any reference.
    pub(crate) fn is_root_class(&self, class: Symbol) -> bool {
        let is_root = |class: &Class| class.parent.is_none() && class.kind == ir::ClassKind::Class;
        self.classes.get(&class).is_some_and(is_root)
    }

    /// The constants in globals and static objects.
    pub(crate) fn static_constants(&self) -> impl Iterator<Item = Constant> + '_ {
        let in_objects = self
            .objects
            .values()
            .flat_map(|object| object.fields.iter().map(|(_, value)| value).chain(&object.elements));
        in_objects.chain(self.globals.values().map(|global| &global.initial)).copied()
    }

    /// The class of a constant reference.
    pub(crate) fn class_of(&self, constant: Constant) -> Option<Symbol> {
        match constant {
            Constant::Object(name) => self.objects.get(&name).map(|object| object.class),
            Constant::String(text) => Some(crate::layout::string_class(&text.units()).into()),
            Constant::Shape(..) => Some(ir::dynamic::SHAPE.into()),
            _ => None,
        }
    }

    /// Makes the passes record their [`Remark`]s.
    pub fn collect_remarks(&mut self) {
        self.remarks = Some(Mutex::default());
    }

    /// The remarks so far, in source order.
    pub fn take_remarks(&mut self) -> Vec<Remark> {
        let mut remarks = self.remarks.take().and_then(|remarks| remarks.into_inner().ok()).unwrap_or_default();
        remarks.sort_by(|a, b| a.order().cmp(&b.order()));
        remarks.dedup_by(|a, b| a.order() == b.order());
        // A call that was turned down at first may have been inlined once more was known.
        let inlined: FxHashSet<_> = remarks
            .iter()
            .filter(|remark| remark.pass == "inline" && !remark.missed)
            .map(|remark| remark.position)
            .collect();
        remarks.retain(|remark| !(remark.pass == "inline" && remark.missed && inlined.contains(&remark.position)));
        remarks
    }

    pub(crate) fn wants_remarks(&self) -> bool {
        self.remarks.is_some()
    }

    /// Records a remark on an instruction, unless that was inlined from elsewhere.
    pub(crate) fn remark(&self, function: &Function, inst: Value, note: impl FnOnce() -> crate::report::Note) {
        let (Some(remarks), Some(pos)) = (&self.remarks, function[inst].pos) else { return };
        let position = function.positions[pos];
        if position.caller.is_none()
            && let Ok(mut remarks) = remarks.lock()
        {
            remarks.push(note().at(position));
        }
    }
}
