//! Finds the fields and methods that bytecode refers to (JVMS 5.4.3), and calls them.

use std::sync::Arc;

use classfile::{Dispatch, Member, Reference};
use ir::{Compare, Value};
use itertools::Itertools;
use java_sema::{ClassId, Env, Field, Flags, Method, Name, Prim, Ty, known};

use crate::conversions::Typed;
use crate::emitter::Emitter;
use crate::names::{self, value_type};

const PLATFORM_PACKAGES: [&str; 7] = ["java.", "javax.", "jdk.", "sun.", "com.sun.", "org.w3c.", "org.xml."];

/// Takes one type off the front of a descriptor.
fn next_type(text: &mut &str) -> Option<Ty> {
    let element = text.trim_start_matches('[');
    let (dimensions, letter) = (text.len() - element.len(), element.chars().next()?);
    let word;
    (word, *text) = element.split_at_checked(if letter == 'L' { element.find(';')? + 1 } else { 1 })?;
    let ty = match letter {
        'L' => Ty::raw(ClassId::new(&word[1..word.len() - 1].replace('/', "."))),
        'V' => Ty::VOID,
        _ => primitive(letter)?.ty(),
    };
    Some((0..dimensions).fold(ty, |ty, _| ty.array()))
}

pub(super) fn primitive(letter: char) -> Option<Prim> {
    Prim::ALL.into_iter().find(|prim| prim.letter() == letter)
}

pub(crate) fn type_of(mut descriptor: &str) -> Option<Ty> {
    next_type(&mut descriptor)
}

/// The parameters and the result in a method's descriptor.
pub(crate) fn signature(descriptor: &str) -> Option<(Vec<Ty>, Ty)> {
    let (mut params, result) = descriptor.strip_prefix('(')?.split_once(')')?;
    let params = std::iter::from_fn(|| (!params.is_empty()).then(|| next_type(&mut params)));
    Some((params.collect::<Option<_>>()?, type_of(result)?))
}

pub(super) fn field_of(class: ClassId, member: &Member) -> Option<Field> {
    let (name, flags) = (Name::new(&member.name), Flags::of_compiled_field(member.flags));
    Some(Field { class, name, flags, ty: type_of(&member.descriptor)?, member: None, constant: None })
}

pub(super) fn erased_method(class: ClassId, name: Name, flags: Flags, descriptor: &str) -> Option<Method> {
    let (params, result) = signature(descriptor)?;
    let (type_params, param_names, throws) = Default::default();
    Some(Method { class, name, flags, type_params, params: params.into(), param_names, result, throws, member: None })
}

pub(super) fn declared_method(class: ClassId, member: &Member) -> Option<Method> {
    erased_method(class, super::method_name(member), Flags::of_compiled_method(member.flags), &member.descriptor)
}

/// The erasures of the methods that `class` itself declares, with those that only a compiler may call.
pub(super) fn declared_methods(env: &Env<'_>, class: ClassId, name: Name) -> Vec<Method> {
    if let Some(file) = env.class_file(class) {
        let named = file.methods.iter().filter(|it| it.name == *name && !super::is_redundant(it));
        return named.filter_map(|it| declared_method(class, it)).collect();
    }
    let erase = |it: &Arc<Method>| Method {
        params: it.params.iter().map(|&ty| env.erasure(ty)).collect(),
        ..Method::clone(it)
    };
    env.members(class).methods_named(name).map(erase).collect()
}

pub(super) fn find_field(env: &Env<'_>, wanted: &Reference) -> Option<Field> {
    let ty = type_of(&wanted.descriptor)?;
    let declared = |class| match env.class_file(class) {
        Some(file) => field_of(class, file.fields.iter().find(|it| it.name == wanted.name)?),
        None => env.members(class).fields.iter().find(|it| *it.name == wanted.name).map(|it| Field::clone(it)),
    };
    let found = env.ancestor_ids(type_of(&wanted.owner)?.class_id()?).find_map(declared);
    found.filter(|it| names::storage(it.ty) == names::storage(ty))
}

/// The JDK has many overloads that only save time, where the library has one wider or variable-arity method.
fn find_method(env: &Env<'_>, wanted: &Method) -> Option<Method> {
    let owners = env.ancestor_ids(wanted.class).take(if wanted.is_constructor() { 1 } else { usize::MAX });
    let is_superinterface = |it: ClassId| it != wanted.class && env.shape(it).is_interface();
    let owners = owners
        .filter(|&it| !(wanted.flags.is_static() && is_superinterface(it)))
        .sorted_by_key(|&it| is_superinterface(it));
    let is_alike = |it: &Method| {
        it.flags.is_static() == wanted.flags.is_static() && value_type(it.result) == value_type(wanted.result)
    };
    let found = owners.flat_map(|it| declared_methods(env, it, wanted.name)).filter(is_alike).collect_vec();
    let fits = |given: Ty, param: Ty| given == param || (given.is_reference() && env.is_subtype(given, param));
    let is_wider = |it: &&Method| {
        it.params.len() == wanted.params.len() && wanted.params.iter().zip(&it.params).all(|(&a, &b)| fits(a, b))
    };
    let takes_all = |it: &&Method| match &it.params[..] {
        [fixed @ .., array] if it.flags.contains(Flags::VARARGS) && fixed.len() <= wanted.params.len() => {
            let params = fixed.iter().copied().chain(array.element().into_iter().cycle());
            wanted.params.iter().zip(params).all(|(&given, param)| fits(given, param))
        }
        _ => false,
    };
    // The library's dates and amounts of time take their own classes, where the JDK's take an interface.
    let is_narrower = |it: &&Method| match (&wanted.params[..], &it.params[..]) {
        ([given], [param]) => {
            wanted.class.package() == "java.time" && given.is_reference() && param.class_id() == Some(it.class)
        }
        _ => false,
    };
    let offered = || found.iter().filter(|it| it.flags.contains(Flags::PUBLIC));
    let exact = found.iter().find(|it| it.params == wanted.params);
    exact
        .or_else(|| offered().find(is_wider))
        .or_else(|| offered().find(takes_all))
        .or_else(|| offered().find(is_narrower))
        .cloned()
}

impl Emitter<'_, '_> {
    /// Throws the `LinkageError` whose name is `kind` followed by `Error`.
    pub(super) fn fail_to_link(&mut self, kind: &str, what: &str) {
        if let Some(damage) = (kind == "NoClassDefFound").then(|| self.env.damage(ClassId::new(what))).flatten() {
            return self.unsupported(&damage);
        } else if kind == "Linkage" || PLATFORM_PACKAGES.iter().any(|it| what.starts_with(it)) {
            self.cx.lacking.push(what.to_owned());
        }
        let (class, message) = (format!("java.lang.{kind}Error"), self.text(what));
        let error = self.b.new_object(class.as_str());
        self.b.call(names::member(&class, "<init>(java.lang.String)"), ir::Ty::Void, &[error, message]);
        self.b.throw(error);
    }

    pub(super) fn fail_to_find(&mut self, kind: &str, member: &Reference) {
        let owner = type_of(&member.owner).and_then(Ty::class_id);
        match owner.map_or("", |it| it.name()) {
            name if owner.is_some_and(|it| !self.env.exists(it)) => self.fail_to_link("NoClassDefFound", name),
            name => {
                let params = signature(&member.descriptor).map(|it| format!("({})", it.0.iter().format(", ")));
                self.fail_to_link(kind, &format!("{name}.{}{}", member.name, params.unwrap_or_default()));
            }
        }
    }

    /// Bytecode holds a `boolean` as an `int`.
    pub(super) fn narrow(&mut self, value: Value, ty: Ty) -> Value {
        let is_wide = ty == Ty::BOOLEAN && self.b.ty(value) != ir::Ty::Bool;
        if is_wide { self.b.compare_with(Compare::Ne, value, 0) } else { value }
    }

    /// Calls `target`, with its receiver first in `operands`. If that cannot be linked, it throws and gives nothing.
    pub(super) fn call_compiled(
        &mut self,
        dispatch: Dispatch,
        target: &Reference,
        operands: &[Value],
    ) -> Option<Value> {
        let linked = self.try_call(dispatch, target, operands);
        if linked.is_none() {
            self.fail_to_find("NoSuchMethod", target);
        }
        linked
    }

    /// A handle's methods take whatever types the call has (JVMS 2.9.3). The library's take and give boxes.
    fn call_polymorphic(&mut self, handle: Typed, wanted: &Method, given: &[Value]) -> Option<Value> {
        matches!(wanted.class.name(), "java.lang.invoke.VarHandle" | "java.lang.invoke.MethodHandle").then_some(())?;
        let is_polymorphic =
            |it: &Method| it.params[..] == [known().object.array()] && &*it.name != "invokeWithArguments";
        let method = declared_methods(self.env, wanted.class, wanted.name).into_iter().find(is_polymorphic)?;
        let args = self.array_of(known().object, given.len(), |this, index| {
            let value = this.narrow(given[index], wanted.params[index]);
            this.boxed(value, wanted.params[index])
        });
        let value = self.invoke(&method, Some(handle), &[args], false);
        Some(if method.result.is_reference() && wanted.result != Ty::VOID {
            self.unboxed(value, wanted.result)
        } else {
            value
        })
    }

    fn try_call(&mut self, dispatch: Dispatch, target: &Reference, operands: &[Value]) -> Option<Value> {
        let (ty, has_receiver) = (type_of(&target.owner)?, matches!(dispatch, Dispatch::Virtual | Dispatch::Special));
        let (receiver, given) = operands.split_at_checked(has_receiver.into())?;
        let receiver = receiver.first().map(|&value| Typed { value, ty });
        if let Some(array) = receiver.filter(|_| ty.element().is_some() && target.name == "clone") {
            self.check_not_null(array.value);
            return Some(self.clone_array(array));
        }
        if let (Some(constant), "<init>", &[name, ordinal]) = (receiver, &*target.name, given)
            && ty == known().enum_base
        {
            self.name_enum_constant(constant.value, name, ordinal);
            return Some(constant.value);
        }
        let flags = if dispatch == Dispatch::Static { Flags::STATIC } else { Flags::empty() };
        let class = ty.class_id().or(known().object.class_id())?;
        let wanted = erased_method(class, Name::new(&target.name), flags, &target.descriptor)?;
        if let Some(object) =
            receiver.filter(|_| wanted.is_constructor() && [known().object, known().record_base].contains(&ty))
        {
            return Some(object.value);
        }
        if let Some(value) = receiver.and_then(|receiver| self.call_polymorphic(receiver, &wanted, given)) {
            return Some(value);
        }
        let method =
            find_method(self.env, &wanted).filter(|it| dispatch == Dispatch::Virtual || !it.flags.is_abstract())?;
        let mut args = given.iter().zip(&wanted.params).map(|(&value, &ty)| self.narrow(value, ty)).collect_vec();
        if let Some(element) = method.params.last().and_then(|ty| ty.element())
            && (method.params.len() != args.len() || wanted.params.last()?.element().is_none())
        {
            let rest = args.split_off(method.params.len() - 1);
            args.push(self.array_of(element, rest.len(), |_, index| rest[index]));
        }
        if let ([arg], [given], [param]) = (&args[..], &wanted.params[..], &method.params[..])
            && param.class_id().is_some()
            && class.package() == "java.time"
        {
            self.cast(Typed { value: *arg, ty: *given }, *param);
        }
        if names::is_string_factory(&method) {
            return Some(self.b.call(names::function(self.env, &method), ir::Ty::Ref, &args));
        }
        if dispatch == Dispatch::New {
            self.initialize(class);
            let object = self.b.new_object(class.name());
            self.construct(&method, &[&[object], &args[..]].concat());
            return Some(object);
        }
        Some(self.invoke(&method, receiver, &args, dispatch != Dispatch::Virtual))
    }
}
