//! The prototypes of Java's objects, and the objects that stand for its classes.

use ir::dynamic::{self, Properties, Property, Shape, attribute};
use ir::{Class, Constant, Dynamic, Item, Kind, Symbol, Unavailable};
use itertools::Itertools;
use java_lower::names;
use java_sema::{ClassId, Env, Origin, Signature, Ty, known};

use super::dispatch::{Receiver, arity_of};
use super::glue::{Arity, HIDDEN, plain_object, property, string};
use super::type_arguments::bound_variables;
use super::{JAVA_EXPORT, Linker, Made};
use crate::locate::JavaModule;
use crate::members;

pub(super) const WRAPPER: &str = "js.JavaObject";
const FUNCTION_WRAPPER: &str = "js.JavaFunction";

/// What TypeScript can see of a class: itself if it is public, and otherwise its nearest public supertypes.
#[derive(Clone, PartialEq)]
pub(super) struct View {
    pub classes: Vec<ClassId>,
    /// It has no more to it than a functional interface, so it is a function.
    is_function: bool,
}

impl View {
    fn of(class: ClassId) -> View {
        View { classes: vec![class], is_function: false }
    }

    pub fn name(&self) -> String {
        let function = if self.is_function { "()" } else { "" };
        format!("border.view:{}{function}", self.classes.iter().map(|class| class.name()).join("&"))
    }

    /// The library's class for its wrappers.
    pub fn base(&self) -> &'static str {
        if self.is_function { FUNCTION_WRAPPER } else { WRAPPER }
    }

    pub fn variables(&self, env: &Env<'_>) -> Vec<Option<Ty>> {
        bound_variables(env, &self.classes)
    }

    fn receiver(&self, env: &Env<'_>, class: ClassId) -> Receiver {
        Receiver { class, variables: self.variables(env) }
    }

    fn call(&self, env: &Env<'_>) -> Option<(ClassId, Signature)> {
        self.classes.iter().filter_map(|&class| Some((class, members::call_of(env, class)?))).exactly_one().ok()
    }
}

impl<'db> Linker<'db> {
    pub(super) fn view_of(&self, class: Symbol) -> View {
        let (env, all) = (&self.env, self.visible_supertypes(class));
        let is_implied = |wider: ClassId| all.iter().any(|&other| other != wider && env.is_subclass(other, wider));
        let classes = all.iter().copied().filter(|&it| !is_implied(it)).unique().collect_vec();
        let is_function = matches!(classes[..], [only] if members::function_of(env, only).is_some());
        View { classes, is_function }
    }

    fn visible_supertypes(&self, class: Symbol) -> Vec<ClassId> {
        if members::is_visible(&self.env, ClassId::new(&class)) {
            return vec![ClassId::new(&class)];
        }
        // Lambdas and local classes are known only as items.
        let Ok(Item::Class(item)) = self.java_item(class) else { return vec![ClassId::new(names::OBJECT)] };
        item.parent.into_iter().chain(item.interfaces).flat_map(|it| self.visible_supertypes(it)).collect()
    }

    /// The view whose prototype is next in the chain, or else the library's object that is.
    fn parent_of(&self, view: &View) -> Result<View, &'static str> {
        let class = view.classes.iter().copied().find(|&it| !self.env.shape(it).is_interface());
        match class.filter(|_| view.classes.len() == 1) {
            _ if view.is_function => Err("javaFunctionPrototype"),
            Some(only) if Ty::raw(only) == known().object => Err("javaObjectPrototype"),
            Some(only) if Ty::raw(only) == known().throwable => Err("javaErrorPrototype"),
            Some(only) => {
                let superclass = self.env.header(only).superclass.and_then(Ty::class_id);
                Ok(self.view_of(superclass.map_or(names::OBJECT, ClassId::name).into()))
            }
            None => Ok(View::of(class.unwrap_or(ClassId::new(names::OBJECT)))),
        }
    }

    pub(super) fn wrapper_class(&self, view: &View) -> Symbol {
        let Some((class, function)) = view.call(&self.env) else { return view.base().into() };
        let (name, receiver) = (view.name(), view.receiver(&self.env, class));
        let callable = self.define_callable(format!("{name}$call"), arity_of([&function]), move |glue, call| {
            let this = glue.b.boxed(Kind::Object, call.callee);
            glue.call_method(&receiver, this, std::slice::from_ref(&function), call)
        });
        let (name, parent) = (format!("{name}$wrapper").as_str().into(), Some(view.base().into()));
        self.define_item(Item::Class(Class { name, parent, callable: Some(callable), ..Class::default() }))
    }

    pub(super) fn shape_of(&self, view: &View) -> Symbol {
        let (name, prototype) = (format!("{}$shape", view.name()).as_str().into(), Some(self.prototype_of(view)));
        self.define_item(Item::Shape(Shape { name, prototype, keys: Vec::new(), capacity: 0 }))
    }

    fn prototype_of(&self, view: &View) -> Symbol {
        let view = view.clone();
        self.define(format!("{}$prototype", view.name()), move |linker, name| {
            let parent = linker.parent_of(&view);
            let mut own = view
                .classes
                .iter()
                .flat_map(|&class| linker.instance_members(&view, class, parent.as_ref().ok()))
                .collect_vec();
            if let [class] = view.classes[..] {
                own.push(Property { optional: true, ..property(string("constructor"), class_object(class), HIDDEN) });
            }
            let parent =
                parent.map_or_else(|object| linker.library_object(object), |parent| linker.prototype_of(&parent));
            plain_object(name, Some(parent), own.into_iter().unique_by(|it| it.key).collect())
        })
    }

    /// The members that `class` brings to the view, apart from those that `parent` has in the same form.
    fn instance_members(&self, view: &View, class: ClassId, parent: Option<&View>) -> Vec<Property> {
        let (env, receiver) = (&self.env, view.receiver(&self.env, class));
        let inherited =
            parent.iter().flat_map(|it| &it.classes).map(|&it| members::methods(env, it, false)).collect_vec();
        let is_same = |(a, b): (&Signature, &Signature)| a.params == b.params && a.result == b.result;
        let mut own = Vec::new();
        for (name, overloads) in members::methods(env, class, false) {
            let earlier = inherited.iter().find_map(|methods| methods.get(&name));
            if !earlier.is_some_and(|it| it.len() == overloads.len() && it.iter().zip(&overloads).all(is_same)) {
                let receiver = receiver.clone();
                own.extend(self.member(class, &name, HIDDEN, || {
                    self.define_method(
                        &format!("{}.{name}", view.name()),
                        &name,
                        arity_of(&overloads),
                        move |glue, call| glue.call_method(&receiver, call.this, &overloads, call),
                    )
                }));
            }
        }
        for field in members::fields(env, class, false) {
            let (name, receiver) = (field.name, Some(receiver.clone()));
            own.extend(self.member(class, &name, attribute::ACCESSOR | attribute::CONFIGURABLE, || {
                self.accessor(&view.name(), receiver, field)
            }));
        }
        own.extend(self.protocols(view, &receiver));
        own
    }

    /// A member that no code names has a hole if it is the program's own, so that a computed key throws.
    fn member(&self, class: ClassId, name: &str, attributes: u8, value: impl FnOnce() -> Dynamic) -> Option<Property> {
        let value = match self.is_named(name) {
            true => value(),
            false if matches!(self.env.origin(class), Some(Origin::Source(_))) => Dynamic::Hole,
            false => return None,
        };
        Some(property(string(name), value, attributes))
    }

    /// What `for…of` and `using` call.
    fn protocols(&self, view: &View, receiver: &Receiver) -> Vec<Property> {
        let site = self.env.shape(receiver.class).this_type();
        let supertype = |ty: Ty| self.env.as_super(site, ty.class_id()?);
        let mut own = Vec::new();
        if let Some(iterable) = supertype(known().iterable) {
            let (name, receiver) = (format!("{}$iterator", view.name()), receiver.clone());
            let method = self.define_method(&name, "[Symbol.iterator]", Arity::default(), move |glue, call| {
                let (target, bindings) = glue.receive(&receiver, call.this);
                let iterator = glue.call_virtual(receiver.class.name(), "iterator()", ir::Ty::Ref, &[target]);
                let is_present = glue.is_present(iterator);
                glue.b.check(is_present, names::support("Checks::nullPointer()"), &[]);
                let element =
                    glue.type_arguments(iterable.args().first().copied().unwrap_or(known().object), &bindings);
                glue.helper("newJavaIterator", ir::Ty::Val, &[iterator, element])
            });
            own.push(property(self.script().library_value("iteratorSymbol"), method, HIDDEN));
        }
        if supertype(known().auto_closeable).is_some() {
            let (name, receiver) = (format!("{}$dispose", view.name()), receiver.clone());
            let method = self.define_method(&name, "[Symbol.dispose]", Arity::default(), move |glue, call| {
                let (target, _) = glue.receive(&receiver, call.this);
                glue.call_virtual(receiver.class.name(), "close()", ir::Ty::Void, &[target]);
                glue.undefined()
            });
            own.push(Property {
                optional: true,
                ..property(self.script().library_value("disposeSymbol"), method, HIDDEN)
            });
        }
        own
    }

    /// A class, or after `*` a package's namespace.
    pub(super) fn java_export(&self, name: Symbol, exported: &str) -> Made {
        if !self.is_mixed() {
            return Err(Unavailable::Unsupported("only a TypeScript file can import Java, by a literal name".into()));
        } else if let Some(package) = exported.strip_suffix('*') {
            let module =
                JavaModule { root: Default::default(), package: package.trim_end_matches('.').into(), class: None };
            let member = |class: ClassId| {
                self.member(class, class.without_package(), attribute::ENUMERABLE, || class_object(class))
            };
            return plain_object(name, None, module.classes(&self.env).filter_map(member).collect());
        }
        let class = ClassId::new(exported);
        match members::is_visible(&self.env, class) {
            true => Ok(Item::Object(self.class_object(name, class))),
            false => Err(Unavailable::Unsupported(format!(
                "the Java class `{exported}` is not under this program's source root"
            ))),
        }
    }

    /// A class that no code names is only some prototype's `constructor`, and gets no members.
    fn class_object(&self, name: Symbol, class: ClassId) -> ir::Object {
        let (shape, view) = (self.env.shape(class), View::of(class));
        let is_named = self.is_named(&shape.name);
        let constructors = if is_named { members::constructors(&self.env, class) } else { Vec::new() };
        let arity = arity_of(&constructors);
        let callable = self.define_callable(format!("{name}$code"), arity, move |glue, call| {
            glue.construct(class, &constructors, call)
        });
        let mut object = self.script().foreign_function(name, &shape.name, arity.named, callable, true);
        let mut own = if is_named { self.static_members(name, class) } else { Vec::new() };
        own.push(property(string("name"), string(&shape.name), attribute::CONFIGURABLE));
        if shape.is_interface() {
            own.push(property(Dynamic::Symbol(dynamic::HAS_INSTANCE.into()), self.instance_test(name, class), 0));
        } else {
            own.push(property(string("prototype"), Dynamic::Object(self.prototype_of(&view)), 0));
            object.fields.push((dynamic::INSTANCE_SHAPE.into(), Constant::Shape(self.shape_of(&view), 0)));
        }
        let own = own.into_iter().unique_by(|it| it.key).collect();
        object.properties = Some(Properties { prototype: Some("js.function_prototype".into()), own });
        object
    }

    fn static_members(&self, owner: Symbol, class: ClassId) -> Vec<Property> {
        let (env, mut own) = (&self.env, Vec::new());
        for (name, overloads) in members::methods(env, class, true) {
            own.extend(self.member(class, &name, HIDDEN, || {
                self.define_method(&format!("{owner}::{name}"), &name, arity_of(&overloads), move |glue, call| {
                    glue.call_static(&overloads, call)
                })
            }));
        }
        for field in members::fields(env, class, true) {
            let name = field.name;
            own.extend(self.member(class, &name, attribute::ACCESSOR | attribute::ENUMERABLE, || {
                self.accessor(&owner, None, field)
            }));
        }
        let nested = members::member_classes(env, class).into_iter();
        own.extend(nested.filter_map(|it| self.member(class, &env.shape(it).name, 0, || class_object(it))));
        own
    }

    /// `instanceof` for an interface, which a TypeScript class that implements it passes too.
    fn instance_test(&self, owner: Symbol, class: ClassId) -> Dynamic {
        let arity = Arity { named: 1, has_rest: false };
        self.define_method(&format!("{owner}$test"), "[Symbol.hasInstance]", arity, move |glue, call| {
            let target = glue.helper("javaTargetOf", ir::Ty::Ref, &[call.arguments[0]]);
            let is_java = glue.is_present(target);
            let holds = glue.choose(
                is_java,
                false,
                |glue| glue.b.is_instance(class.name(), target),
                |glue| {
                    let args = [call.arguments[0], glue.class_handle(class.name())];
                    glue.helper("implementsInterface", ir::Ty::Bool, &args)
                },
            );
            glue.b.boxed(Kind::Bool, holds)
        })
    }
}

fn class_object(class: ClassId) -> Dynamic {
    Dynamic::Object(format!("{JAVA_EXPORT}{}", class.name()).as_str().into())
}
