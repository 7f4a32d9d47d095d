//! Abstract objects, and what has been stored in them.

use cranelift_entity::PrimaryMap;
use ir::dynamic::{self, Shape};
use ir::{Constant, Dynamic, Symbol, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Flow, NodeId, Primitives, Solver, Thing};
use crate::Program;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Origin {
    Site(NodeId, Value),
    /// The list of extra arguments that a call makes.
    Rest(NodeId, Value),
    /// What an object spread makes of the objects with one shape.
    Copy(NodeId, Value, Thing),
    Static(Symbol),
    Shape(Symbol),
    Function(Symbol),
    Global(Symbol),
    /// A call's number of arguments.
    Count(usize),
    /// Stands for the arrays that come from code that is not followed.
    UnknownArray,
    /// Every `elements` that a dynamic array ever has.
    Backing(Thing),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Cell {
    Field(Symbol),
    Element,
    /// What an array literal has at an index, or with none at any, apart from what is stored later.
    Literal(Option<usize>),
    Property(Dynamic),
    /// What has been stored with a computed key.
    AnyProperty,
}

pub(crate) struct ThingData {
    origin: Origin,
    pub class: Option<Symbol>,
    /// It may leave its static shape.
    pub is_open: bool,
    /// A constructor made it.
    pub is_constructed: bool,
    /// Other code may see it before its constructor has added every key.
    pub is_seen_early: bool,
}

#[derive(Default)]
struct Contents {
    flow: Flow,
    readers: Vec<NodeId>,
}

#[derive(Default)]
pub(crate) struct Heap {
    things: PrimaryMap<Thing, ThingData>,
    by_origin: FxHashMap<Origin, Thing>,
    cells: FxHashMap<(Thing, Cell), Contents>,
    readers: FxHashSet<(Thing, Cell, NodeId)>,
    /// The keys that a constructor adds on every path.
    pub(super) always_added: FxHashSet<(Thing, Dynamic)>,
    pub(super) tags: FxHashMap<(Thing, Dynamic), Option<Dynamic>>,
}

impl std::ops::Index<Thing> for Heap {
    type Output = ThingData;

    fn index(&self, thing: Thing) -> &ThingData {
        &self.things[thing]
    }
}

impl std::ops::IndexMut<Thing> for Heap {
    fn index_mut(&mut self, thing: Thing) -> &mut ThingData {
        &mut self.things[thing]
    }
}

/// Gathers every property of an object, for reads with computed keys.
pub(super) fn all_properties() -> Cell {
    Cell::Field("*".into())
}

pub(super) fn shape_cell() -> Cell {
    Cell::Field("shape".into())
}

impl Heap {
    pub fn things(&self) -> impl Iterator<Item = Thing> + use<> {
        self.things.keys()
    }

    pub fn origin(&self, thing: Thing) -> Origin {
        self.things[thing].origin
    }

    pub fn find(&self, origin: Origin) -> Option<Thing> {
        self.by_origin.get(&origin).copied()
    }

    pub fn flow_of(&self, constant: Dynamic) -> Flow {
        let number = constant.as_number().unwrap_or_default();
        let is_whole = number.fract() == 0.0 && number != 0.0 && number.abs() < 2f64.powi(52);
        let sign = if number < 0.0 { Primitives::NEGATIVE } else { Primitives::empty() };
        Flow::from(match constant {
            Dynamic::Object(name) | Dynamic::Foreign(name) => {
                return self.find(Origin::Static(name)).map(Flow::from).unwrap_or_default();
            }
            Dynamic::Int(_) => Primitives::INT | sign,
            Dynamic::Double(_) => sign | if is_whole { Primitives::WHOLE } else { Primitives::DOUBLE },
            Dynamic::Bool(true) => Primitives::TRUE,
            Dynamic::Bool(false) => Primitives::FALSE,
            Dynamic::String(_) => Primitives::STATIC_STRING,
            Dynamic::Undefined => Primitives::UNDEFINED,
            _ => Primitives::of(constant.kind()),
        })
    }

    /// The distinct classes that a reference may have.
    pub fn classes_in(&self, flow: &Flow) -> impl Iterator<Item = Symbol> + use<> {
        let strings = [ir::names::LATIN1_STRING, ir::names::UTF16_STRING]
            .map(Symbol::from)
            .into_iter()
            .filter(|_| flow.has(Primitives::STRING));
        flow.things
            .iter()
            .filter_map(|&thing| self[thing].class)
            .chain(strings)
            .collect::<indexmap::IndexSet<_>>()
            .into_iter()
    }

    pub fn is_a(&self, thing: Thing, class: &str) -> bool {
        self.things[thing].class.is_some_and(|own| own == class)
    }

    pub fn is_dynamic_object(&self, program: &Program, thing: Thing) -> bool {
        self.things[thing].class.is_some_and(|class| program.hierarchy.is_subtype(class, dynamic::OBJECT.into()))
    }

    pub fn callable(&self, program: &Program, thing: Thing) -> Option<Symbol> {
        program.classes.get(&self.things[thing].class?)?.callable
    }

    /// Whether it is a function, or an object that is little but one method.
    pub fn is_closure(&self, program: &Program, thing: Thing) -> bool {
        let class = self.things[thing].class.and_then(|class| program.classes.get(&class));
        class
            .is_some_and(|class| class.callable.is_some() || (class.methods.len() == 1 && !class.interfaces.is_empty()))
    }

    pub fn contents(&self, thing: Thing, cell: Cell) -> Option<&Flow> {
        self.cells.get(&(thing, cell)).map(|contents| &contents.flow).filter(|flow| !flow.is_empty())
    }

    /// The plans of the static shapes in a flow.
    pub fn shapes_in<'a>(&self, program: &'a Program, flow: &Flow) -> Vec<&'a Shape> {
        let plan = |&thing: &Thing| {
            if let Origin::Shape(name) = self.origin(thing) { program.shapes.get(&name) } else { None }
        };
        flow.things.iter().filter_map(plan).collect()
    }

    /// The static shapes that an object is expected to have, unless it may have others.
    pub fn shapes_of<'a>(&self, program: &'a Program, thing: Thing) -> Option<Vec<&'a Shape>> {
        let flow = self.contents(thing, shape_cell()).filter(|flow| !flow.is_unknown() && !self[thing].is_open)?;
        self.first_shapes(program, thing).filter(|shapes| shapes.len() == flow.things.len())
    }

    /// The static shapes that an object starts with, which are a fair guess even if it may leave them.
    pub fn first_shapes<'a>(&self, program: &'a Program, thing: Thing) -> Option<Vec<&'a Shape>> {
        Some(self.shapes_in(program, self.contents(thing, shape_cell())?)).filter(|shapes| !shapes.is_empty())
    }

    /// Gives up on the shapes of instances whose constructors may skip a key.
    pub(super) fn open_unfinished(&mut self, program: &Program) {
        for thing in self.things() {
            let shapes = self.shapes_of(program, thing).filter(|_| self[thing].is_constructed).unwrap_or_default();
            let mut keys = shapes.iter().flat_map(|shape| &shape.keys);
            self.things[thing].is_open |= keys.any(|&key| !self.always_added.contains(&(thing, key)));
        }
    }
}

impl Solver<'_> {
    pub(super) fn thing(&mut self, origin: Origin, class: Option<Symbol>) -> Thing {
        if let Some(thing) = self.result.heap.find(origin) {
            return thing;
        }
        let heap = &mut self.result.heap;
        let thing =
            heap.things.push(ThingData { origin, class, is_open: false, is_constructed: false, is_seen_early: false });
        heap.by_origin.insert(origin, thing);
        thing
    }

    pub(super) fn constant(&mut self, constant: Constant) -> Flow {
        match constant {
            Constant::Object(name) | Constant::Val(Dynamic::Object(name) | Dynamic::Foreign(name)) => {
                self.thing(Origin::Static(name), self.program.class_of(Constant::Object(name))).into()
            }
            Constant::Shape(name, _) => self.thing(Origin::Shape(name), Some(dynamic::SHAPE.into())).into(),
            Constant::Function(name) => self.thing(Origin::Function(name), None).into(),
            Constant::Val(value) => self.result.heap.flow_of(value),
            Constant::Bool(value) => self.result.heap.flow_of(Dynamic::Bool(value)),
            Constant::String(_) => Primitives::STATIC_STRING.into(),
            Constant::Null => Primitives::NULL.into(),
            _ => Flow::default(),
        }
    }

    /// What a cell holds. The current node is evaluated again if that grows.
    pub(super) fn read(&mut self, thing: Thing, cell: Cell) -> Flow {
        let mut flow = self.read_exactly(thing, cell);
        if cell == Cell::Element && matches!(self.result.heap.origin(thing), Origin::Backing(_)) {
            flow.add(&self.read_exactly(thing, Cell::Literal(None)));
        }
        flow
    }

    pub(super) fn read_exactly(&mut self, thing: Thing, cell: Cell) -> Flow {
        let heap = &mut self.result.heap;
        let contents = heap.cells.entry((thing, cell)).or_default();
        if heap.readers.insert((thing, cell, self.current)) {
            contents.readers.push(self.current);
        }
        let mut flow = contents.flow.clone();
        self.steps += flow.cost();
        let program = self.program;
        let initial: Vec<Constant> = match (heap.origin(thing), cell) {
            (Origin::Backing(array), Cell::Element) if heap.origin(array) == Origin::UnknownArray => {
                return Primitives::UNKNOWN.into();
            }
            (Origin::Global(name), _) => program.globals.get(&name).map(|global| global.initial).into_iter().collect(),
            (Origin::Static(name), Cell::Field(field)) => {
                program.objects.get(&name).and_then(|object| object.field(&field)).into_iter().collect()
            }
            (Origin::Static(name), Cell::Element) => {
                program.objects.get(&name).map_or(Vec::new(), |object| object.elements.clone())
            }
            _ => Vec::new(),
        };
        for constant in initial {
            flow.add(&self.constant(constant));
        }
        flow
    }

    /// Whether it is many arrays of which one says nothing about another: an empty static one, which stands for those
    /// that are not allocated yet, or the storage of unknown ones.
    fn stands_for_strangers(&self, thing: Thing) -> bool {
        match self.result.heap.origin(thing) {
            Origin::Static(name) => self.program.objects.get(&name).is_some_and(|object| object.elements.is_empty()),
            Origin::Backing(array) => self.result.heap.origin(array) == Origin::UnknownArray,
            _ => false,
        }
    }

    pub(super) fn write(&mut self, thing: Thing, cell: Cell, flow: &Flow) {
        if cell == Cell::Element && self.stands_for_strangers(thing) {
            return;
        }
        self.steps += flow.cost();
        let contents = self.result.heap.cells.entry((thing, cell)).or_default();
        if contents.flow.add(flow) {
            contents.readers.clone().into_iter().for_each(|reader| self.enqueue(reader));
        }
    }

    pub(super) fn read_all(&mut self, objects: &Flow, cell: Cell) -> Flow {
        let mut flow = Flow::from(objects.primitives & Primitives::OPAQUE);
        for &thing in &objects.things {
            flow.add(&self.read(thing, cell));
        }
        flow
    }

    pub(super) fn write_all(&mut self, objects: &Flow, cell: Cell, flow: &Flow) {
        objects.things.iter().for_each(|&thing| self.write(thing, cell, flow));
    }

    /// An ordinary dynamic array.
    pub(super) fn array(&mut self, origin: Origin) -> Thing {
        let array = self.thing(origin, Some(dynamic::ARRAY.into()));
        let shape = self.constant(Constant::Shape(dynamic::ARRAY_SHAPE.into(), 0));
        self.write(array, shape_cell(), &shape);
        array
    }

    pub(super) fn backing(&mut self, array: Thing) -> Thing {
        self.thing(Origin::Backing(array), Some(ir::names::VALUE_ARRAY.into()))
    }
}
