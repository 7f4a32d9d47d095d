//! The state of lowering one class, and of one function in it.

use base_db::{LineIndex, TextRange, TextSize};
use ir::{Block, Builder, Compare, Constant, Inlining, Item, Position, Symbol, Value, Variable};
use java_sema::{Body, ClassId, Code, Env, LocalId, Target, Ty};
use rustc_hash::FxHashMap;

use crate::captures::Capture;
use crate::names::{self, value_type};
use crate::null_messages::Slots;
use crate::statements::Cleanup;

/// A call of a name that starts with this cannot be built, for the reason that follows.
pub(crate) const UNSUPPORTED: &str = "unsupported: ";

/// What is shared by the functions of a top-level or member class and of the classes local to it.
pub(crate) struct Context<'a> {
    pub(crate) env: &'a Env<'a>,
    pub(crate) file: Symbol,
    pub(crate) lines: &'a LineIndex,
    pub(crate) is_library: bool,
    pub(crate) items: Vec<Item>,
    /// What each local class and lambda captures, once it has been lowered.
    pub(crate) captures: FxHashMap<ClassId, Vec<Capture>>,
    /// The names that programs see for local classes.
    pub(crate) local_names: FxHashMap<ClassId, String>,
    /// The classes that have instance initializers.
    pub(crate) has_field_code: Vec<ClassId>,
    /// The classes and members that bytecode uses but nothing supplies.
    pub(crate) lacking: Vec<String>,
}

/// A member's checked code, and where it is in the file.
#[derive(Clone, Copy)]
pub(crate) struct Part<'a> {
    pub(crate) body: &'a Body,
    pub(crate) code: &'a Code,
    pub(crate) offset: TextSize,
    /// Starts the names of the member's lambdas.
    pub(crate) prefix: Symbol,
}

/// A place that `break`, `continue` or `yield` can go to.
#[derive(Clone, Copy)]
pub(crate) struct Exit {
    pub(crate) target: Target,
    pub(crate) after: Block,
    pub(crate) next_iteration: Option<Block>,
    pub(crate) result: Option<(Variable, Ty)>,
    pub(crate) cleanups: usize,
}

pub(crate) struct Emitter<'a, 'cx> {
    pub(crate) cx: &'cx mut Context<'a>,
    pub(crate) env: &'a Env<'a>,
    pub(crate) b: Builder,
    pub(crate) part: Part<'a>,
    /// The class whose source holds this code.
    pub(crate) class: ClassId,
    /// The instance of `class`, in its own methods. A lambda has `captured` instead.
    pub(crate) this: Option<Value>,
    pub(crate) captured: FxHashMap<Capture, Value>,
    pub(crate) variables: FxHashMap<LocalId, Variable>,
    pub(crate) result: Ty,
    pub(crate) exits: Vec<Exit>,
    pub(crate) cleanups: Vec<Cleanup<'a>>,
    /// The method's name in stack traces.
    pub(crate) method_name: &'a str,
    /// Present where a failed null check says what was null.
    pub(crate) slots: Option<Slots>,
    pub(crate) last_checked: Option<(Block, Value)>,
    scope: Symbol,
}

/// What a function takes and gives.
pub(crate) struct Prototype<'p> {
    pub(crate) name: Symbol,
    pub(crate) has_receiver: bool,
    pub(crate) params: &'p [Ty],
    pub(crate) result: Ty,
}

impl<'a> Context<'a> {
    pub(crate) fn new(env: &'a Env<'a>, file: Symbol, lines: &'a LineIndex) -> Self {
        let (items, captures, local_names, has_field_code, lacking) = Default::default();
        Context { env, file, lines, is_library: false, items, captures, local_names, has_field_code, lacking }
    }

    pub(crate) fn visible_name(&self, class: ClassId) -> &str {
        self.local_names.get(&class).map_or(class.name(), String::as_str)
    }

    /// Adds a function. If it has an empty `method_name`, stack traces leave it out.
    pub(crate) fn function(
        &mut self,
        (class, part): (ClassId, Part<'a>),
        method_name: &'a str,
        prototype: Prototype<'_>,
        emit: impl FnOnce(&mut Emitter<'a, '_>, &[Value]),
    ) -> Symbol {
        let Prototype { name, has_receiver, params, result } = prototype;
        let types = has_receiver.then_some(ir::Ty::Ref).into_iter().chain(params.iter().map(|&ty| value_type(ty)));
        let b = Builder::new(name, &types.collect::<Vec<_>>(), value_type(result));
        let (this, args) = (has_receiver.then(|| b.param(0)), b.function().params()[has_receiver.into()..].to_vec());
        let is_hidden = method_name.is_empty() || class.package() == "ark.internal";
        let scope = if is_hidden { String::new() } else { format!("{}.{method_name}", self.visible_name(class)) };
        let mut emitter = Emitter {
            env: self.env,
            cx: self,
            b,
            part,
            class,
            this,
            captured: FxHashMap::default(),
            variables: FxHashMap::default(),
            result: Ty::VOID,
            exits: Vec::new(),
            cleanups: Vec::new(),
            method_name,
            slots: None,
            last_checked: None,
            scope: scope.as_str().into(),
        };
        emitter.result = emitter.env.erasure(result);
        emitter.at(TextRange::default());
        emit(&mut emitter, &args);
        if result == Ty::VOID {
            emitter.b.ret(None);
        }
        let mut function = emitter.b.finish();
        function.hints.library = self.is_library;
        if ["ark.internal.Checks", "ark.internal.Flooding"].contains(&class.name()) {
            function.hints.inlining = Inlining::Cold;
        }
        self.items.push(Item::Function(function));
        name
    }
}

impl Emitter<'_, '_> {
    /// Attributes the instructions that follow to `range`.
    pub(crate) fn at(&mut self, range: TextRange) {
        let range = range + self.part.offset;
        let (line, start, end) = (self.cx.lines.line(range.start()) + 1, range.start().into(), range.end().into());
        self.b.set_position(Position { scope: self.scope, file: self.cx.file, line, start, end, caller: None });
    }

    /// As [`at`](Self::at), for code that has no source.
    pub(crate) fn at_line(&mut self, line: u32) {
        self.b.set_position(Position { scope: self.scope, file: self.cx.file, line, start: 0, end: 0, caller: None });
    }

    /// What a `synchronized` method locks.
    pub(crate) fn class_lock(&mut self) -> Value {
        self.this.unwrap_or_else(|| self.b.constant(Constant::Object(names::mirror(Ty::raw(self.class)))))
    }

    /// Makes reaching this place a build error.
    pub(crate) fn unsupported(&mut self, reason: &str) {
        self.b.call(format!("{UNSUPPORTED}{reason}").as_str(), ir::Ty::Void, &[]);
        self.b.unreachable();
    }

    /// Whether the current member can be lowered. If not, its first error is put in its place.
    pub(crate) fn is_sound(&mut self) -> bool {
        let body = self.part.body;
        let reported = body.diagnostics.iter().find(|diagnostic| diagnostic.is_error());
        let reported =
            reported.map(|it| (it.place().map(|place| place.range).unwrap_or_default(), it.message.as_str()));
        let inherited = || {
            let range = body.exprs.iter().find(|expr| expr.ty.is_error())?.range;
            let declared =
                &java_sema::declarations(self.env.db, self.env.unit.file, self.env.unit.platform).diagnostics;
            Some((
                range,
                declared.iter().find(|it| it.is_error()).map_or("its type is unknown", |it| it.message.as_str()),
            ))
        };
        let Some((range, message)) = reported.or_else(inherited) else { return true };
        self.at(range);
        self.unsupported(&format!("this needs more of Java's class library than ark-lsp has: {message}"));
        false
    }

    pub(crate) fn int(&mut self, value: usize) -> Value {
        self.b.constant(value as i32)
    }

    pub(crate) fn text(&mut self, text: &str) -> Value {
        self.b.constant(ir::Text::new(text))
    }

    pub(crate) fn is_not_null(&mut self, value: Value) -> Value {
        self.b.compare_with(Compare::Ne, value, Constant::Null)
    }

    pub(crate) fn may_be_null(&self, value: Value) -> bool {
        let inst = &self.b.function()[value];
        !matches!(inst.op, ir::Op::New(_) | ir::Op::NewArray | ir::Op::Const(Constant::String(_)))
            && Some(value) != self.this
    }

    pub(crate) fn check_not_null(&mut self, value: Value) {
        if self.may_be_null(value) && self.last_checked != Some((self.b.current_block(), value)) {
            let holds = self.is_not_null(value);
            self.b.check(holds, names::support("Checks::nullPointer()"), &[]);
        }
    }

    pub(crate) fn when(&mut self, condition: Value, emit: impl FnOnce(&mut Self)) {
        let after = self.b.new_block();
        self.b.require(condition, after);
        emit(self);
        self.b.switch_to(after);
    }

    /// Emits `body` for each index below `count`.
    pub(crate) fn count_up(&mut self, count: Value, body: impl FnOnce(&mut Self, Value, [Block; 2])) {
        let (counter, zero) = (self.b.variable(ir::Ty::I32), self.int(0));
        let [head, next, after] = [(); 3].map(|()| self.b.new_block());
        self.b.set(counter, zero);
        self.b.switch_to(head);
        let index = self.b.get(counter);
        let has_more = self.b.compare(Compare::Lt, index, count);
        self.b.require(has_more, after);
        body(self, index, [next, after]);
        self.b.switch_to(next);
        let index = self.b.binary_with(ir::Binary::Add, index, 1);
        self.b.set(counter, index);
        self.b.jump(head);
        self.b.switch_to(after);
    }

    pub(crate) fn variable(&mut self, local: LocalId) -> Variable {
        *self.variables.entry(local).or_insert_with(|| self.b.variable(value_type(self.part.body[local].ty)))
    }

    pub(crate) fn define(&mut self, local: LocalId, value: Value) {
        let variable = self.variable(local);
        self.b.set(variable, value);
    }
}
