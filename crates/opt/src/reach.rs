//! Finds what a program can reach, by rapid type analysis (Bacon and Sweeney, OOPSLA 1996).
//!
//! A method is reached once its selector is called and a class that runs it is instantiated. An
//! optional property of a static object is reached once its key is a constant somewhere. The same walk
//! loads a program from its source, and later prunes what the passes have made dead.

use std::collections::VecDeque;
use std::sync::Arc;

use ir::dynamic::{self, DynamicOp};
use ir::{
    ClassKind, Constant, Dynamic, Function, Item, Op, Place, Position, Source, Symbol, Unavailable, Value, names,
};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::builtin::{self, Builtin};
use crate::dynamic::{calls, generic};
use crate::hierarchy::Hierarchy;
use crate::program::{COPY_MARK, Program, Root};
use crate::report::Unbuildable;

/// How many calls away from a previewed function the program is loaded.
const PREVIEW_DEPTH: u32 = 3;

/// Gives what the program is to hold for an item of its source.
type Admit<'a> = &'a mut dyn FnMut(Symbol, Arc<Item>) -> Item;

/// Adds everything that the program's root reaches.
pub(crate) fn load(
    program: &mut Program,
    source: &dyn Source,
    admit: Admit<'_>,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<(), Vec<Unbuildable>> {
    let failures = Walk::run(program, Some((source, admit)), is_cancelled);
    if failures.is_empty() { Ok(()) } else { Err(failures) }
}

/// Removes everything that the program's root no longer reaches.
pub(crate) fn prune(program: &mut Program) {
    Walk::run(program, None, &|| false);
}

fn checked_item(source: &dyn Source, name: Symbol) -> Result<Arc<Item>, Unavailable> {
    let item = match source.shared_item(name) {
        Err(Unavailable::Unknown) => Builtin.shared_item(name),
        known => known,
    }?;
    if cfg!(debug_assertions)
        && let Item::Function(function) = &*item
    {
        ir::verify(function).map_err(|invalid| Unavailable::Unsupported(format!("{invalid}\n{function}")))?;
    }
    Ok(item)
}

/// How an item was first reached.
#[derive(Clone, Copy, Default)]
struct Link {
    from: Option<Symbol>,
    position: Option<Position>,
    depth: u32,
}

#[derive(Clone, Copy)]
enum Task {
    Scan(Symbol),
    Instantiate(Symbol),
}

struct Walk<'a> {
    program: &'a mut Program,
    source: Option<(&'a dyn Source, Admit<'a>)>,
    reached: FxHashMap<Symbol, Link>,
    tasks: VecDeque<(Task, Link)>,
    /// How the item that is being scanned leads on.
    link: Link,
    /// The selectors that are called on each class, and from where.
    calls: FxHashMap<Symbol, Vec<(Symbol, Link)>>,
    called: FxHashSet<(Symbol, Symbol)>,
    keys: FxHashSet<Dynamic>,
    /// The values of optional properties whose keys are not yet constants.
    waiting: FxHashMap<Dynamic, Vec<Dynamic>>,
    uses_mirrors: bool,
    /// The classes whose mirrors are needed if any are.
    mirrored: Vec<Symbol>,
    failures: Vec<Unbuildable>,
}

impl<'a> Walk<'a> {
    fn run(
        program: &'a mut Program,
        source: Option<(&'a dyn Source, Admit<'a>)>,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Vec<Unbuildable> {
        program.hierarchy = Hierarchy::default();
        (program.has_threads, program.has_locks) = (false, !program.is_closed());
        // A rebuild has made room for as many items as it had before.
        let expected = program.functions.capacity() + program.objects.capacity();
        let mut walk = Walk {
            program,
            source,
            reached: FxHashMap::with_capacity_and_hasher(expected, Default::default()),
            tasks: VecDeque::new(),
            link: Link::default(),
            calls: FxHashMap::default(),
            called: FxHashSet::default(),
            keys: FxHashSet::default(),
            waiting: FxHashMap::default(),
            uses_mirrors: false,
            mirrored: Vec::new(),
            failures: Vec::new(),
        };
        walk.roots();
        while let Some((task, link)) = walk.tasks.pop_front().filter(|_| !is_cancelled()) {
            walk.link = link;
            match task {
                Task::Scan(name) => walk.scan(name),
                Task::Instantiate(class) => walk.instantiate_now(class),
            }
        }
        walk.finish()
    }

    fn roots(&mut self) {
        let (Root::Entry(root) | Root::Preview(root)) = self.program.root;
        self.item(root);
        let helpers = [
            builtin::BUMP,
            builtin::ALLOCATE_PRESERVING,
            builtin::LOG_WRITE,
            builtin::AGE_ARRAY,
            builtin::STACK_OVERFLOW,
        ];
        helpers.into_iter().for_each(|helper| self.item(helper));
        if self.program.objects.contains_key(&Symbol::from(builtin::KEY_GROUPS)) {
            self.item(builtin::KEY_GROUPS);
        }
        let strings = [names::LATIN1_STRING, names::UTF16_STRING];
        let arrays = [names::BYTE_ARRAY, names::INT_ARRAY, names::REFERENCE_ARRAY, names::VALUE_ARRAY];
        strings.into_iter().chain(arrays).for_each(|class| self.instantiate(class));
    }

    fn finish(self) -> Vec<Unbuildable> {
        let Walk { program, reached, keys, uses_mirrors, .. } = self;
        program.functions.retain(|name, _| reached.contains_key(name));
        program.classes.retain(|name, _| reached.contains_key(name));
        program.globals.retain(|name, _| reached.contains_key(name));
        program.objects.retain(|name, _| reached.contains_key(name));
        program.shapes.retain(|name, _| reached.contains_key(name));
        for class in program.classes.values_mut() {
            class.mirror = class.mirror.filter(|mirror| uses_mirrors && reached.contains_key(mirror));
        }
        let properties =
            program.objects.values_mut().flat_map(|object| &mut object.properties).flat_map(|all| &mut all.own);
        properties.filter(|property| property.optional && !keys.contains(&property.key)).for_each(|left_out| {
            left_out.value = Dynamic::Hole;
        });
        program.hierarchy.add_array_covariance(&program.classes);
        program.has_locks |= program.has_threads;
        self.failures
    }

    fn item(&mut self, name: impl Into<Symbol>) {
        let name = name.into();
        if !self.reached.contains_key(&name) {
            self.reached.insert(name, self.link);
            self.tasks.push_back((Task::Scan(name), self.link));
        }
    }

    fn function(&mut self, name: impl Into<Symbol>) {
        if self.program.is_closed() || self.link.depth <= PREVIEW_DEPTH {
            self.item(name);
        }
    }

    fn instantiate(&mut self, class: impl Into<Symbol>) {
        let class = class.into();
        if !self.program.hierarchy.instantiated.contains(&class) {
            self.tasks.push_back((Task::Instantiate(class), self.link));
        }
    }

    /// Gets an item from the source, unless the program has it.
    fn fetch(&mut self, name: Symbol) {
        let program = &mut *self.program;
        let is_present = program.functions.contains_key(&name)
            || program.classes.contains_key(&name)
            || program.globals.contains_key(&name)
            || program.objects.contains_key(&name)
            || program.shapes.contains_key(&name);
        let Some(&(source, _)) = self.source.as_ref().filter(|_| !is_present) else { return };
        let fetched = match name.rsplit_once(COPY_MARK) {
            Some((callable, calls::ENTRY_SUFFIX)) => {
                self.fetch(callable.into());
                let Some(callable) = self.program.functions.get(&Symbol::from(callable)) else { return };
                Ok(Arc::new(Item::Function(calls::entry(callable))))
            }
            _ => ir::while_compiling(name, || checked_item(source, name)),
        };
        let (program, Some((_, admit))) = (&mut *self.program, &mut self.source) else { return };
        match fetched.map(|item| admit(name, item)) {
            Ok(mut item) => {
                if let Item::Class(class) = &mut item {
                    calls::add_call_method(class);
                }
                program.insert(name, item);
            }
            Err(_) if !program.is_closed() && program.root != Root::Preview(name) => {}
            Err(Unavailable::Unknown) => self.fail(format!("`{name}` is not available")),
            Err(Unavailable::Unsupported(reason)) => self.fail(reason),
        }
    }

    fn fail(&mut self, message: String) {
        let links = std::iter::successors(Some(self.link), |link| self.reached.get(&link.from?).copied());
        let in_library = |link: &Link| {
            link.from.and_then(|from| self.program.functions.get(&from)).is_none_or(|from| from.hints.library)
        };
        let chain = links.skip_while(in_library).filter_map(|link| link.position).collect();
        self.failures.push(Unbuildable { message, chain });
    }

    fn scan(&mut self, name: Symbol) {
        self.fetch(name);
        self.link = Link { from: Some(name), position: None, depth: self.link.depth };
        if let Some(function) = self.program.functions.get_mut(&name) {
            // The body is set aside while it is scanned, since scanning adds to the program.
            let hints = function.hints;
            let body = std::mem::replace(function, Function { hints, ..Function::new(name, &[], ir::Ty::Void) });
            self.link.depth += 1;
            self.scan_function(&body);
            self.program.functions[&name] = body;
        } else if let Some(global) = self.program.globals.get(&name) {
            self.constant(global.initial);
        } else if let Some(shape) = self.program.shapes.get(&name).cloned() {
            shape.prototype.into_iter().for_each(|prototype| self.item(prototype));
            shape.keys.iter().for_each(|&key| self.constant(key.into()));
            self.instantiate(dynamic::plain_class(shape.capacity));
            self.instantiate(dynamic::SHAPE);
        } else if let Some(object) = self.program.objects.get(&name).cloned() {
            self.scan_object(&object);
        }
    }

    fn scan_object(&mut self, object: &ir::Object) {
        self.instantiate(object.class);
        object.fields.iter().map(|(_, value)| value).chain(&object.elements).for_each(|&value| self.constant(value));
        let Some(properties) = &object.properties else { return };
        self.instantiate(dynamic::SHAPE);
        self.instantiate(dynamic::plain_class(0));
        properties.prototype.into_iter().for_each(|prototype| self.item(prototype));
        for property in &properties.own {
            if let Some(Constant::Object(symbol)) = property.key.payload() {
                self.item(symbol);
            }
            if property.optional && !self.keys.contains(&property.key) {
                self.waiting.entry(property.key).or_default().push(property.value);
            } else {
                self.constant(property.value.into());
            }
        }
    }

    fn scan_function(&mut self, function: &Function) {
        for block in ir::cfg::Cfg::new(function).order {
            for &inst in &function[block].insts {
                self.link.position = function[inst].pos.map(|pos| function.positions[pos]).or(self.link.position);
                self.scan_inst(function, inst);
                function[inst]
                    .args
                    .iter()
                    .filter_map(|&arg| function.as_constant(arg))
                    .for_each(|constant| self.constant(constant));
            }
            let values = function[block].terminator.values();
            values.filter_map(|value| function.as_constant(value)).for_each(|constant| self.constant(constant));
        }
    }

    fn scan_inst(&mut self, function: &Function, inst: Value) {
        match function[inst].op {
            Op::Call(callee) | Op::Check(callee) => self.function(callee),
            Op::CallVirtual { class, selector } => self.virtual_call(class, selector),
            Op::New(class) => self.instantiate(class),
            Op::IsInstance(class) => self.class(class),
            Op::Initialize(class) => {
                self.class(class);
                if let Some(initializer) = self.program.classes.get(&class).and_then(|class| class.initializer) {
                    self.function(initializer);
                    self.function(builtin::INITIALIZE);
                    self.item(builtin::initialization_state(class));
                    self.need_mirror(class);
                }
            }
            Op::Flatten => self.item(builtin::FLATTEN),
            Op::Mirror if !self.uses_mirrors => {
                self.uses_mirrors = true;
                std::mem::take(&mut self.mirrored).into_iter().for_each(|class| self.need_mirror(class));
            }
            Op::CallRuntime(name, _) if name.starts_with(names::START_THREAD_PREFIX) => {
                self.program.has_threads = true;
                self.item(builtin::SAFEPOINT);
            }
            Op::CallRuntime(name, _) => self.program.has_locks |= name.starts_with(names::MONITOR_PREFIX),
            Op::Dynamic(op) => self.dynamic(function, inst, op),
            op => match op.access().map(|access| access.place) {
                Some(Place::Field(field)) => self.class(field.class),
                Some(Place::Global(global)) => self.item(global),
                Some(Place::Slot(..)) => self.class(dynamic::OBJECT.into()),
                _ => {}
            },
        }
    }

    /// Reaches all that the operation may be expanded to.
    fn dynamic(&mut self, function: &Function, inst: Value, op: DynamicOp) {
        let args = &function[inst].args;
        let constant = |index: usize| args.get(index).and_then(|&arg| function.as_constant(arg));
        generic::helpers(function, inst).into_iter().flatten().for_each(|helper| self.function(helper));
        for &name in crate::dynamic::fast_path_items(op) {
            self.function(name);
        }
        match op {
            DynamicOp::NewArray => {
                self.instantiate(dynamic::ARRAY);
                self.item(dynamic::ARRAY_SHAPE);
                self.item(builtin::NO_VALUES);
            }
            DynamicOp::Get if constant(1).is_none() => {
                if let Some(Constant::Val(Dynamic::Object(object))) = constant(0) {
                    self.keep_all_properties(object);
                }
            }
            _ => {}
        }
    }

    fn keep_all_properties(&mut self, name: Symbol) {
        self.fetch(name);
        let properties = self.program.objects.get_mut(&name).and_then(|object| object.properties.as_mut());
        let optional =
            properties.into_iter().flat_map(|properties| &mut properties.own).filter(|property| property.optional);
        let values: Vec<Dynamic> = optional
            .map(|property| {
                property.optional = false;
                property.value
            })
            .collect();
        values.into_iter().for_each(|value| self.constant(value.into()));
    }

    fn constant(&mut self, constant: Constant) {
        match constant {
            Constant::Object(name) => {
                self.item(name);
                self.key(Dynamic::Symbol(name));
            }
            Constant::String(text) => self.key(Dynamic::String(text)),
            Constant::Shape(name, _) | Constant::Address(name) => self.item(name),
            Constant::Function(name) => self.function(name),
            Constant::Class(name) => {
                self.class(name);
                self.need_mirror(name);
                if self.program.classes.get(&name).is_some_and(|class| class.element.is_some()) {
                    self.instantiate(name);
                }
            }
            Constant::Val(value) => value.payload().into_iter().for_each(|payload| self.constant(payload)),
            _ => {}
        }
    }

    fn key(&mut self, key: Dynamic) {
        if self.keys.insert(key) {
            self.waiting.remove(&key).into_iter().flatten().for_each(|value| self.constant(value.into()));
        }
    }

    /// Loads a class and its supertypes at once, since the hierarchy needs them.
    fn class(&mut self, name: Symbol) {
        if self.program.hierarchy.contains(name) || self.reached.insert(name, self.link).is_some() {
            return;
        }
        self.fetch(name);
        let Some(class) = self.program.classes.get(&name) else { return };
        let (kind, element) = (class.kind, class.element.and_then(|element| element.class));
        let supertypes: Vec<Symbol> = class.parent.iter().chain(&class.interfaces).copied().collect();
        supertypes.into_iter().chain(element).for_each(|other| self.class(other));
        self.program.hierarchy.add(name, &self.program.classes[&name]);
        if kind == ClassKind::Struct {
            self.instantiate(name);
        }
    }

    fn instantiate_now(&mut self, class: Symbol) {
        self.class(class);
        if !self.program.hierarchy.contains(class) || !self.program.hierarchy.instantiate(class) {
            return;
        }
        self.need_mirror(class);
        let supertypes = self.program.hierarchy.supertypes(class).iter();
        let calls: Vec<(Symbol, Link)> =
            supertypes.filter_map(|supertype| self.calls.get(supertype)).flatten().copied().collect();
        let made_at = self.link;
        for (selector, link) in calls {
            // The user's own call, or else their `new`, explains best why a method is needed.
            let from_user =
                link.from.and_then(|from| self.program.functions.get(&from)).is_some_and(|from| !from.hints.library);
            self.link = if from_user { link } else { made_at };
            self.dispatch(class, selector);
        }
    }

    fn need_mirror(&mut self, class: Symbol) {
        if !self.uses_mirrors {
            return self.mirrored.push(class);
        }
        let mirror = self.program.ancestors(class).find_map(|class| class.mirror);
        if let Some(mirror) = mirror.filter(|_| self.program.is_closed()) {
            self.item(mirror);
        }
    }

    fn virtual_call(&mut self, class: Symbol, selector: Symbol) {
        self.class(class);
        if self.called.insert((class, selector)) {
            self.calls.entry(class).or_default().push((selector, self.link));
            self.program
                .hierarchy
                .instances(class)
                .to_vec()
                .into_iter()
                .for_each(|receiver| self.dispatch(receiver, selector));
        }
    }

    fn dispatch(&mut self, class: Symbol, selector: Symbol) {
        let hierarchy = &mut self.program.hierarchy;
        if hierarchy.dispatch(class, selector).is_none()
            && let Some(function) = hierarchy.resolve(&self.program.classes, class, selector)
        {
            hierarchy.set_dispatch(class, selector, function);
            self.function(function);
        }
    }
}
