//! Runs class initialisers at build time, and puts what they make into the executable's data.
//!
//! An initialiser qualifies if nothing can tell when it ran: it writes only its own globals and objects,
//! reads only those and what never changes, and neither throws nor calls the runtime. Its class then needs
//! no initialisation check, and a global that is never stored again becomes a constant.

use cranelift_entity::SecondaryMap;
use indexmap::IndexMap;
use ir::{Access, Constant, FieldRef, Function, Object, Op, Order, Place, Symbol, Terminator, Ty, Value, names};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::Program;
use crate::program::derived_name;
use crate::simplify::{evaluate, narrowed};

const MOST_STEPS: usize = 200_000;
const DEEPEST_CALL: usize = 64;
/// Data that is mostly zeros is cheaper to make at run time than to store.
const MOST_CELLS: usize = 8 << 10;

pub(crate) fn run(program: &mut Program) {
    let mut writers: FxHashMap<Symbol, FxHashSet<Symbol>> = FxHashMap::default();
    for (&name, function) in &program.functions {
        for op in function.insts().map(|inst| function[inst].op).filter(|op| !matches!(op, Op::Load(_))) {
            if let Some(Place::Global(global)) = op.access().map(|access| access.place) {
                writers.entry(global).or_default().insert(name);
            }
        }
    }
    let is_needed =
        |class: &ir::Class| class.initializer.is_some_and(|initializer| program.functions.contains_key(&initializer));
    let classes: Vec<Symbol> = program
        .classes
        .iter()
        .filter(|(_, class)| is_needed(class) && program.is_closed())
        .map(|(&name, _)| name)
        .collect();
    let mut evaluator = Evaluator { program, writers, attempted: FxHashSet::default(), settled: FxHashSet::default() };
    for class in classes {
        evaluator.initialize(class);
    }
}

struct Evaluator<'a> {
    program: &'a mut Program,
    /// The functions that store to each global.
    writers: FxHashMap<Symbol, FxHashSet<Symbol>>,
    attempted: FxHashSet<Symbol>,
    /// The globals that only an initialiser which has been run stores to.
    settled: FxHashSet<Symbol>,
}

/// Why an evaluation stopped.
enum Stop {
    Unsuitable,
    /// It can be tried again once this class is initialised.
    Needs(Symbol),
}

type Outcome<T> = Result<T, Stop>;

fn or_stop<T>(known: Option<T>) -> Outcome<T> {
    known.ok_or(Stop::Unsuitable)
}

impl Evaluator<'_> {
    /// Gives whether the class needs no initialisation at run time.
    fn initialize(&mut self, class: Symbol) -> bool {
        let Some(initializer) = self.program.classes.get(&class).and_then(|class| class.initializer) else {
            return true;
        };
        let mut may_try = self.attempted.insert(class);
        while may_try {
            let (program, settled) = (&*self.program, &self.settled);
            let mut machine = Machine {
                program,
                settled,
                class,
                objects: IndexMap::new(),
                globals: IndexMap::new(),
                steps: 0,
                cells: 0,
            };
            match machine.call(initializer, &[], 0).and_then(|_| machine.finish()) {
                Ok((objects, globals)) => {
                    self.commit(class, initializer, objects, globals);
                    return true;
                }
                Err(Stop::Needs(other)) => may_try = self.initialize(other),
                Err(Stop::Unsuitable) => may_try = false,
            }
        }
        false
    }

    fn commit(
        &mut self,
        class: Symbol,
        initializer: Symbol,
        objects: Vec<Object>,
        globals: IndexMap<Symbol, Constant>,
    ) {
        self.program.objects.extend(objects.into_iter().map(|object| (object.name, object)));
        self.program.classes[&class].initializer = None;
        for (name, value) in globals {
            self.program.globals[&name].initial = value;
            self.settled.extend(self.writers[&name].iter().all(|&writer| writer == initializer).then_some(name));
        }
    }
}

struct Made {
    class: Symbol,
    fields: IndexMap<FieldRef, Constant>,
    elements: Vec<Constant>,
}

struct Machine<'a> {
    program: &'a Program,
    settled: &'a FxHashSet<Symbol>,
    class: Symbol,
    objects: IndexMap<Symbol, Made>,
    globals: IndexMap<Symbol, Constant>,
    steps: usize,
    cells: usize,
}

impl Machine<'_> {
    fn finish(self) -> Outcome<(Vec<Object>, IndexMap<Symbol, Constant>)> {
        let has_dynamic_code = self.program.classes.contains_key(&Symbol::from(ir::dynamic::OBJECT));
        let objects = self.objects.into_iter().map(|(name, Made { class, fields, elements })| {
            // Dynamic code relies on static strings being distinct, and a static object names a field without its class.
            let is_string = class == names::LATIN1_STRING || class == names::UTF16_STRING;
            let ancestors = || {
                std::iter::successors(self.program.classes.get(&class), |class| {
                    self.program.classes.get(&class.parent?)
                })
            };
            let is_hidden = |field: &FieldRef| {
                ancestors().flat_map(|class| &class.fields).filter(|other| other.name == field.name).count() > 1
            };
            let is_suitable = !(fields.keys().any(is_hidden) || (is_string && has_dynamic_code));
            let fields = fields.into_iter().map(|(field, value)| (field.name, value)).collect();
            or_stop(is_suitable.then_some(Object { name, class, fields, elements, properties: None }))
        });
        Ok((objects.collect::<Outcome<_>>()?, self.globals))
    }

    fn call(&mut self, name: Symbol, args: &[Constant], depth: usize) -> Outcome<Constant> {
        let function = or_stop(self.program.functions.get(&name).filter(|_| depth < DEEPEST_CALL))?;
        let mut values: SecondaryMap<Value, Option<Constant>> = SecondaryMap::new();
        let read = |values: &SecondaryMap<Value, Option<Constant>>, value: Value| {
            or_stop(function.as_constant(value).or(values[value]))
        };
        let (mut block, mut arriving) = (Function::ENTRY, args.to_vec());
        loop {
            self.steps += function[block].insts.len() + 1;
            or_stop((self.steps < MOST_STEPS).then_some(()))?;
            function[block].params.iter().zip(arriving).for_each(|(&param, value)| values[param] = Some(value));
            for &inst in &function[block].insts {
                let args = function[inst].args.iter().map(|&arg| read(&values, arg)).collect::<Outcome<Vec<_>>>()?;
                values[inst] = Some(self.execute(function[inst].op, function[inst].ty, &args, depth)?);
            }
            let terminator = &function[block].terminator;
            let operand = terminator.operand().map(|value| read(&values, value)).transpose()?.unwrap_or(Constant::Null);
            let index = match terminator {
                Terminator::Unreachable => return Err(Stop::Unsuitable),
                Terminator::Return(_) => return Ok(operand),
                Terminator::Jump(_) | Terminator::Try(_) => 0,
                Terminator::Branch(..) | Terminator::Guard(..) => usize::from(operand == Constant::Bool(false)),
                Terminator::Switch(_, cases, _) => {
                    cases.iter().position(|&case| operand == case.into()).unwrap_or(cases.len())
                }
            };
            let edge = &terminator.edges()[index];
            (block, arriving) = (edge.block, edge.args.iter().map(|&arg| read(&values, arg)).collect::<Outcome<_>>()?);
        }
    }

    fn execute(&mut self, op: Op, ty: Ty, args: &[Constant], depth: usize) -> Outcome<Constant> {
        let (program, nothing) = (self.program, Constant::Null);
        let class = |index: usize| match args[index] {
            Constant::Object(name) if self.is_made(args[index]) => Ok(self.objects[&name].class),
            Constant::Class(class) => Ok(class),
            other => or_stop(program.class_of(other)),
        };
        Ok(match op {
            Op::Select => args[if args[0] == true.into() { 1 } else { 2 }],
            Op::Check(_) if args[0] == true.into() => nothing,
            Op::Initialize(other)
                if other == self.class
                    || program.classes.get(&other).is_some_and(|other| other.initializer.is_none()) =>
            {
                nothing
            }
            Op::Initialize(other) => return Err(Stop::Needs(other)),
            Op::Lock if self.is_made(args[0]) => false.into(),
            Op::Unlock | Op::Fence => nothing,
            Op::New(class) => self.allocate(class, 0)?,
            Op::NewArray => self.allocate(class(0)?, index(args[1])?)?,
            Op::Length => (self.elements(args[0])?.len() as i32).into(),
            Op::Load(access) => self.load(access, args)?,
            Op::Store(access) => self.store(access, args)?,
            Op::CopyElements(_) if self.is_made(args[0]) || matches!(args[0], Constant::String(_)) => {
                let (from, to, count) = (index(args[1])?, index(args[3])?, index(args[4])?);
                let copied = or_stop(self.elements(args[0])?.get(from..from + count))?.to_vec();
                or_stop(or_stop(self.made(args[2]))?.elements.get_mut(to..to + count))?.copy_from_slice(&copied);
                nothing
            }
            Op::ClassOf => Constant::Class(class(0)?),
            Op::IsInstance(tested) => program.hierarchy.is_subtype(class(0)?, tested).into(),
            Op::IsSubclass => program.hierarchy.is_subtype(class(0)?, class(1)?).into(),
            Op::CanHold => match or_stop(program.classes[&class(0)?].element)?.class {
                Some(wanted) if args[1] != Constant::Null && !program.is_root_class(wanted) => {
                    program.hierarchy.is_subtype(class(1)?, wanted).into()
                }
                _ => true.into(),
            },
            Op::Call(callee) => self.call(callee, args, depth + 1)?,
            Op::CallVirtual { selector, .. } => {
                self.call(or_stop(program.hierarchy.dispatch(class(0)?, selector))?, args, depth + 1)?
            }
            _ => or_stop(evaluate(op, ty, args))?,
        })
    }

    fn allocate(&mut self, class: Symbol, length: usize) -> Outcome<Constant> {
        let definition = or_stop(self.program.classes.get(&class))?;
        self.cells += length + definition.fields.len() + 1;
        let ancestors =
            self.program.hierarchy.supertypes(class).iter().filter_map(|name| self.program.classes.get(name));
        or_stop(
            (self.cells <= MOST_CELLS && !ancestors.flat_map(|class| &class.fields).any(|field| field.weak))
                .then_some(()),
        )?;
        let name = derived_name(self.class, format_args!("object{}", self.objects.len()));
        let zero = Constant::zero(definition.element.map_or(Ty::Void, |element| element.storage.ty()));
        self.objects.insert(name, Made { class, fields: IndexMap::new(), elements: vec![zero; length] });
        Ok(Constant::Object(name))
    }

    fn is_made(&self, object: Constant) -> bool {
        matches!(object, Constant::Object(name) if self.objects.contains_key(&name))
    }

    fn made(&mut self, object: Constant) -> Option<&mut Made> {
        if let Constant::Object(name) = object { self.objects.get_mut(&name) } else { None }
    }

    fn elements(&self, array: Constant) -> Outcome<std::borrow::Cow<'_, [Constant]>> {
        match array {
            Constant::String(text) => Ok(text.units().into_iter().map(|unit| Constant::I32(unit.into())).collect()),
            Constant::Object(name) => {
                let elements = self.objects.get(&name).map(|made| &made.elements).or(self
                    .program
                    .objects
                    .get(&name)
                    .map(|object| &object.elements));
                Ok(or_stop(elements)?.into())
            }
            _ => Err(Stop::Unsuitable),
        }
    }

    fn owns(&self, global: Symbol) -> bool {
        global.strip_prefix(self.class.as_str()).is_some_and(|rest| rest.starts_with(names::MEMBER_MARK))
    }

    fn load(&self, access: Access, args: &[Constant]) -> Outcome<Constant> {
        let is_fixed = access.order == Order::Stable || args.first().is_some_and(|&object| self.is_made(object));
        let zero = Constant::zero(access.storage.ty());
        match (access.place, args.first()) {
            (Place::Global(name), _)
                if self.owns(name)
                    || self.settled.contains(&name)
                    || self.program.summaries.is_never_stored(access.place) =>
            {
                or_stop(
                    self.globals.get(&name).or(self.program.globals.get(&name).map(|global| &global.initial)).copied(),
                )
            }
            (Place::Field(field), Some(&Constant::Object(name))) if is_fixed => match self.objects.get(&name) {
                Some(made) => Ok(made.fields.get(&field).copied().unwrap_or(zero)),
                None => Ok(or_stop(self.program.objects.get(&name))?.field(&field.name).unwrap_or(zero)),
            },
            (Place::Element, Some(&array)) if is_fixed => {
                let element = or_stop(self.elements(array)?.get(index(args[1])?).copied())?;
                or_stop(Some(narrowed(element, access.storage)).filter(|element| element.ty() == access.storage.ty()))
            }
            _ => Err(Stop::Unsuitable),
        }
    }

    fn store(&mut self, access: Access, args: &[Constant]) -> Outcome<Constant> {
        let value = narrowed(args[args.len() - 1], access.storage);
        match access.place {
            Place::Global(name) if self.owns(name) => self.globals.extend([(name, value)]),
            Place::Field(field) => or_stop(self.made(args[0]))?.fields.extend([(field, value)]),
            Place::Element => *or_stop(or_stop(self.made(args[0]))?.elements.get_mut(index(args[1])?))? = value,
            _ => return Err(Stop::Unsuitable),
        }
        Ok(value)
    }
}

fn index(number: Constant) -> Outcome<usize> {
    or_stop(number.as_int().and_then(|number| usize::try_from(number).ok()))
}
