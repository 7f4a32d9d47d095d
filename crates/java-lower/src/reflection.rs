//! What reflection knows about a class, as the overrides in its mirror's own subclass of `Class`.
//!
//! Each kind of knowledge costs nothing unless some reachable code asks for that kind. The overrides
//! are lowered when the build asks for them, apart from a local class's, which need the code around it.

mod access;
mod annotations;
mod descriptions;
mod exposure;
mod proxies;

use base_db::LineIndex;
use ir::{Constant, Item, Op, Symbol, Value};
use itertools::Itertools;
use java_sema::{Body, ClassId, ClassKind, Env, Flags, Name, Ty, known};

use self::exposure::Exposure;
pub(crate) use self::exposure::Mentions;
use crate::emitter::{Context, Emitter, Part, Prototype};
use crate::names;

type Emit = for<'a, 'cx> fn(&mut Emitter<'a, 'cx>, &Exposure, &[Value]) -> Value;
type Applies = fn(&java_sema::Shape) -> bool;

const ALWAYS: Applies = |_| true;

/// The methods of `Class` that a mirror overrides, and for which classes.
const OVERRIDES: [(&str, Applies, Emit); 15] = [
    (
        "enumConstants",
        |shape| shape.kind == ClassKind::Enum,
        |this, _, _| {
            this.force_initialization();
            this.b.call(names::member(this.class.name(), "values()"), ir::Ty::Ref, &[])
        },
    ),
    ("interfaces", ALWAYS, |this, _, _| this.mirrors(&this.env.header(this.class).interfaces)),
    ("describe", ALWAYS, |this, exposure, _| this.describe(exposure)),
    (
        "enclosingClass",
        |shape| shape.outer.is_some(),
        |this, _, _| {
            let outer = this.env.shape(this.class).outer.unwrap_or(this.class);
            this.mirror_of(Ty::raw(outer))
        },
    ),
    ("newArray", ALWAYS, |this, _, args| this.b.new_array(names::class_symbol(Ty::raw(this.class).array()), args[0])),
    ("newMatrix", ALWAYS, |this, _, args| {
        this.b.new_array(names::class_symbol(Ty::raw(this.class).array().array()), args[0])
    }),
    (
        "permittedSubclasses",
        |shape| shape.flags.contains(Flags::SEALED),
        |this, _, _| this.mirrors(&this.env.permitted_subclasses(this.class).into_iter().map(Ty::raw).collect_vec()),
    ),
    ("initialize", ALWAYS, |this, exposure, _| match exposure.is_named {
        true => this.force_initialization(),
        false => this.b.constant(Constant::Null),
    }),
    (
        "allocate",
        |shape| !shape.is_interface() && !shape.flags.is_abstract(),
        |this, exposure, _| this.allocate(exposure),
    ),
    ("readField", ALWAYS, |this, exposure, args| this.access_field(exposure, args)),
    ("writeField", ALWAYS, |this, exposure, args| this.access_field(exposure, args)),
    ("exchangeField", ALWAYS, |this, exposure, args| this.access_field(exposure, args)),
    ("invoke", ALWAYS, |this, exposure, args| this.invoke_by_index(exposure, args[0], args[1], args[2])),
    (
        "newProxy",
        |shape| shape.kind == ClassKind::Interface,
        |this, exposure, args| this.choose_proxy(exposure, args[0], args[1]),
    ),
    (
        "newAnnotation",
        |shape| shape.kind == ClassKind::Annotation,
        |this, _, args| this.new_proxy(&[this.class], 0, args[0]),
    ),
];

fn override_name(class: ClassId, name: &str) -> Symbol {
    names::member(class.name(), &format!("<{name}>"))
}

/// The items of the override that is called `wanted`, if that is what it names.
pub(crate) fn lower<'m>(
    env: &Env<'_>,
    mentions: impl FnOnce() -> &'m Mentions,
    class: ClassId,
    wanted: Symbol,
) -> Option<Vec<Item>> {
    let name = wanted.split_once("::<")?.1.strip_suffix('>')?;
    let &(name, _, emit) = OVERRIDES.iter().find(|it| it.0 == name)?;
    let (body, lines) = (Body::default(), LineIndex::new(""));
    let part = Part { body: &body, code: &body.code, offset: 0.into(), prefix: wanted };
    let mut cx = Context::new(env, "".into(), &lines);
    cx.is_library = true;
    let needs_members = !matches!(name, "enumConstants" | "interfaces" | "enclosingClass" | "newArray" | "newMatrix");
    let exposure = if needs_members { mentions().exposure(env, class) } else { Exposure::default() };
    cx.reflective_method((class, part), name, &exposure, emit);
    Some(cx.items)
}

impl<'a> Context<'a> {
    /// The method table of a class's mirror.
    pub(crate) fn reflective_methods(&mut self, site: (ClassId, Part<'a>)) -> Vec<(Symbol, Symbol)> {
        let (env, class) = (self.env, site.0);
        let (shape, base) = (env.shape(class), env.members(ClassId::new(names::CLASS)));
        let local = env.origin(class).is_none().then(|| match self.is_library {
            true => Exposure::default(),
            false => Exposure::everything(env, class),
        });
        let mut table = Vec::new();
        for &(name, _, emit) in OVERRIDES.iter().filter(|it| it.1(&shape)) {
            let Some(method) = base.methods_named(Name::new(name)).next() else { continue };
            local.iter().for_each(|exposure| self.reflective_method(site, name, exposure, emit));
            table.push((names::selector(env, method), override_name(class, name)));
        }
        table
    }

    fn reflective_method(&mut self, site: (ClassId, Part<'a>), name: &str, exposure: &Exposure, emit: Emit) {
        let base = self.env.members(ClassId::new(names::CLASS));
        let method = base.methods_named(Name::new(name)).next().expect("the library has it");
        let name = override_name(site.0, name);
        let prototype = Prototype { name, has_receiver: true, params: &method.params, result: method.result };
        self.function(site, "", prototype, |this, args| {
            this.this = None;
            let value = emit(this, exposure, args);
            this.b.ret((method.result != Ty::VOID).then_some(value));
        });
    }
}

/// Whether `ty` is unknown, or is named by a class file but supplied by nothing.
fn is_absent(env: &Env<'_>, ty: Ty) -> bool {
    let is_local = |class: ClassId| class.name().contains('-');
    let class = || names::innermost(env.erasure(ty)).class_id();
    ty.has_error() || class().is_some_and(|class| !is_local(class) && env.origin(class).is_none())
}

fn mirror(env: &Env<'_>, ty: Ty) -> Constant {
    Constant::Object(names::mirror(if is_absent(env, ty) { known().object } else { env.erasure(ty) }))
}

impl Emitter<'_, '_> {
    fn force_initialization(&mut self) -> Value {
        if self.env.needs_initializing(self.class) {
            self.b.emit(Op::Initialize(self.class.name().into()), ir::Ty::Void, &[]);
        }
        self.b.constant(Constant::Null)
    }

    fn not_reflective(&mut self) -> Value {
        let class = self.mirror_of(Ty::raw(self.class));
        self.b.call(names::support("Checks::notReflective(java.lang.Class)"), ir::Ty::Void, &[class]);
        class
    }

    fn mirror_of(&mut self, ty: Ty) -> Value {
        self.b.constant(mirror(self.env, ty))
    }

    fn mirrors(&mut self, types: &[Ty]) -> Value {
        self.array_of(known().class, types.len(), |this, index| this.mirror_of(types[index]))
    }
}
