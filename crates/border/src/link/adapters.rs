//! The Java classes whose instances hold TypeScript's functions and objects.

use ir::dynamic::DynamicOp;
use ir::{Access, Class, Dynamic, Item, Kind, Object, Order, Storage, Symbol, Value};
use itertools::Itertools;
use java_lower::names;
use java_sema::{ClassId, Name, Signature, Ty, known};
use ts_sema::{Checker, Entity};
use ts_syntax::SyntaxKind::{CLASS_DECL, IMPLEMENTS_CLAUSE};

use super::glue::{Glue, reference_field};
use super::to_script::SCRIPT_LIST;
use super::type_arguments::{Bindings, CONVERT, bound_variables};
use super::{Linker, path_of};
use crate::members::{self, is_open_interface};
use crate::stubs::{SCRIPT_OBJECT, java_class_of};

pub(super) const ADAPTED_VALUE: &str = "value";
const SCRIPT_ITERABLE: &str = "ark.internal.ScriptIterable";

pub(super) fn adapted_value() -> Access {
    Access::field(SCRIPT_OBJECT, ADAPTED_VALUE, Storage::Val)
}

/// Which of TypeScript's own values can be an instance of a Java type.
#[derive(Default)]
pub(super) struct Adaptation {
    pub function_adapter: Option<Symbol>,
    pub takes_objects: bool,
}

impl Adaptation {
    pub fn of(linker: &Linker<'_>, class: ClassId) -> Adaptation {
        let is_function = members::function_of(&linker.env, class).is_some();
        Adaptation {
            function_adapter: is_function.then(|| linker.function_adapter(class)),
            takes_objects: Ty::raw(class) == known().object
                || is_open_interface(&linker.env, class)
                || linker.stubs.contains_key(&class),
        }
    }
}

/// What an adapter's method calls.
#[derive(Clone, Copy, PartialEq)]
enum Callee {
    Value,
    Method,
}

fn adapter_class(name: Symbol, parent: &str, interfaces: &[ClassId], methods: Vec<(Symbol, Symbol)>) -> Item {
    let interfaces = interfaces.iter().map(|it| it.name().into()).collect();
    Item::Class(Class { name, parent: Some(parent.into()), interfaces, methods, ..Class::default() })
}

impl Linker<'_> {
    fn function_adapter(&self, interface: ClassId) -> Symbol {
        self.define(format!("border.function:{}", interface.name()), move |linker, name| {
            let function = members::function_of(&linker.env, interface).expect("it is a functional interface");
            let methods = linker.implement(name, &[interface], interface, &function, Callee::Value);
            Ok(adapter_class(name, SCRIPT_OBJECT, &[interface], methods))
        })
    }

    fn object_adapter(&self, parent: &'static str, interfaces: Vec<ClassId>) -> Symbol {
        let name = format!("border.object:{parent}&{}", interfaces.iter().map(|it| it.name()).join("&"));
        self.define(name, move |linker, name| {
            Ok(adapter_class(name, parent, &interfaces, linker.interface_methods(name, &interfaces)))
        })
    }

    /// The method table of the adapter class `owner`. A default method is replaced only if TypeScript has its name.
    pub(super) fn interface_methods(&self, owner: Symbol, interfaces: &[ClassId]) -> Vec<(Symbol, Symbol)> {
        let is_wanted = |it: &Signature| {
            !self.env.is_object_method(&it.method) && (it.method.flags.is_abstract() || self.is_named(&it.method.name))
        };
        let of_interface = |&interface: &ClassId| {
            let methods = members::methods(&self.env, interface, false).into_values().flatten().filter(is_wanted);
            methods.flat_map(move |it| self.implement(owner, interfaces, interface, &it, Callee::Method))
        };
        interfaces.iter().flat_map(of_interface).unique_by(|(selector, _)| *selector).collect()
    }

    /// A function for the method's own selector, and one for that of each method that it overrides.
    fn implement(
        &self,
        owner: Symbol,
        all: &[ClassId],
        interface: ClassId,
        signature: &Signature,
        callee: Callee,
    ) -> Vec<(Symbol, Symbol)> {
        let methods = [signature.method.clone()].into_iter().chain(self.env.overridden(interface, &signature.method));
        let entry = |declared: std::sync::Arc<java_sema::Method>| {
            let (selector, signature, variables) =
                (names::selector(&self.env, &declared), signature.clone(), bound_variables(&self.env, all));
            let params =
                [ir::Ty::Ref].into_iter().chain(declared.params.iter().map(|&ty| names::value_type(ty))).collect_vec();
            let function = self.define_function(
                format!("border.method:{owner}::{selector}"),
                &params,
                names::value_type(declared.result),
                move |glue| {
                    glue.forward(&signature, &declared, callee, &variables);
                },
            );
            (selector, function)
        };
        methods.unique_by(|it| names::selector(&self.env, it)).map(entry).collect()
    }

    /// Gives each TypeScript class that Java knows, as a stub or by its interfaces, one class of adapters.
    pub(super) fn find_adapted_classes(&mut self) {
        let (db, mut found) = (self.db, Vec::new());
        for &file in self.parts.files.iter().filter(|file| file.language(db) == Some(base_db::Language::TypeScript)) {
            let root = ts_sema::parse(db, file).compact().root();
            let has_stub = |name: &str| {
                self.stubs.values().any(|it| it.script == file && it.stub.id.name().ends_with(&format!("${name}")))
            };
            let candidates = root.all(CLASS_DECL).filter_map(|class| Some((class, class.name()?)));
            let candidates =
                candidates.filter(|(class, name)| class.child(IMPLEMENTS_CLAUSE).is_some() || has_stub(name.text()));
            for (_, name) in candidates {
                let adapter = ts_sema::with_checker(db, file, |checker| {
                    let own = checker.name_at(file, name.range().start())?;
                    let Entity::Symbol(class) = checker.entity_at(own)? else { return None };
                    self.adapter_of_class(checker, class)
                });
                found.extend(self.script().prototype_of(path_of(db, file), name.text()).zip(adapter));
            }
        }
        self.adapter_classes.extend(found);
    }

    fn stub_of<'a>(&self, checker: &Checker<'a>, symbol: ts_sema::Symbol<'a>) -> Option<ClassId> {
        let (declaration, ending) = (symbol.declarations.first()?, format!("${}", symbol.name));
        let is_it = |it: &&super::script_calls::ScriptClass| {
            it.script == checker.source_file(*declaration) && it.stub.id.name().ends_with(&ending)
        };
        self.stubs.values().find(is_it).map(|it| it.stub.id)
    }

    fn adapter_of_class<'a>(&self, checker: &mut Checker<'a>, class: ts_sema::Symbol<'a>) -> Option<Symbol> {
        let (mut supertypes, mut known, mut next) = (vec![class], Vec::new(), 0);
        while let Some(&symbol) = supertypes.get(next) {
            known.extend(java_class_of(symbol).or_else(|| self.stub_of(checker, symbol)));
            let new = checker.supertypes(symbol).into_iter().filter(|it| !supertypes.contains(it)).collect_vec();
            supertypes.extend(new);
            next += 1;
        }
        let parent =
            known.iter().copied().find(|&it| self.stubs.contains_key(&it) && !self.env.shape(it).is_interface());
        let is_added = |&it: &ClassId| {
            is_open_interface(&self.env, it) && parent.is_none_or(|parent| !self.env.is_subclass(parent, it))
        };
        let interfaces = known.into_iter().filter(is_added).collect_vec();
        match interfaces.is_empty() {
            true => parent.map(|parent| parent.name().into()),
            false => Some(self.object_adapter(parent.map_or(SCRIPT_OBJECT, ClassId::name), interfaces)),
        }
    }

    /// The `JavaType` that makes an empty adapter of the class `adapter`.
    pub(super) fn adapter_factory(&self, adapter: Symbol) -> Dynamic {
        let name = format!("border.factory:{adapter}");
        let make =
            self.define_function(format!("{name}$make"), &[ir::Ty::Ref, ir::Ty::Val], ir::Ty::Ref, move |glue| {
                let made = glue.b.new_object(adapter);
                glue.b.ret(Some(made));
            });
        let class = self.java_type_class(&format!("{name}$class"), vec![(CONVERT.into(), make)]);
        Dynamic::Foreign(self.define_item(Item::Object(Object {
            name: name.as_str().into(),
            class,
            ..Object::default()
        })))
    }
}

impl Glue<'_, '_> {
    /// The body of an adapter's method, whose parameters are those of `declared`.
    fn forward(
        &mut self,
        signature: &Signature,
        declared: &java_sema::Method,
        callee: Callee,
        variables: &[Option<Ty>],
    ) {
        let (params, method) = (self.params(), &signature.method);
        self.require_thread();
        let value = self.b.load(adapted_value().with(Order::Stable), &params[..1]);
        let java_type =
            (!variables.is_empty()).then(|| self.b.load(reference_field(SCRIPT_OBJECT, "type"), &params[..1]));
        let bindings = Bindings { variables: variables.to_vec(), value: java_type };
        let mut operands = match callee {
            Callee::Value => vec![value, self.undefined()],
            Callee::Method => vec![self.get(value, &method.name), value],
        };
        if !method.flags.is_abstract() {
            let is_absent = self.b.is(Kind::Undefined, operands[0]);
            self.when(is_absent, |glue| {
                let narrowed = params[1..].iter().zip(&declared.params).zip(&method.params);
                for ((&arg, &wide), &narrow) in narrowed.filter(|((_, wide), narrow)| wide != narrow) {
                    let (is_present, shown) =
                        (glue.is_present(arg), glue.script_value(arg, wide, &Bindings::default()));
                    glue.when(is_present, |glue| glue.require_instance(arg, glue.env.erasure(narrow), shown));
                }
                let result = glue.b.call(names::function(glue.env, method), names::value_type(method.result), &params);
                glue.b.ret((method.result != Ty::VOID).then_some(result));
            });
        }
        for ((&arg, &certain), &ty) in params[1..].iter().zip(&declared.params).zip(&signature.params) {
            operands.push(self.erased_to_script(arg, self.env.erasure(certain), ty, &bindings));
        }
        let result = self.b.dynamic(DynamicOp::Call, &operands);
        let result = match signature.result {
            ty if ty == Ty::VOID => None,
            ty if ty == known().void => Some(self.null()),
            ty => Some(self.argument(result, ty, declared.result, &bindings)),
        };
        self.b.ret(result);
    }

    pub fn adapt_function(&mut self, adapter: Symbol, function: Value, java_type: Value) -> Value {
        let handle = self.class_handle(adapter);
        let known = self.helper("findFunctionAdapter", ir::Ty::Ref, &[function, handle, java_type]);
        let is_known = self.is_present(known);
        let make = |glue: &mut Self| {
            let made = glue.b.new_object(adapter);
            glue.helper("attachToFunction", ir::Ty::Void, &[made, function, java_type]);
            made
        };
        self.choose(is_known, false, |_| known, make)
    }

    pub fn attach(&mut self, adapter: Value, value: Value, java_type: Value, is_nominal: bool) {
        let is_nominal = self.b.constant(is_nominal);
        self.helper("attachAdapter", ir::Ty::Void, &[adapter, value, java_type, is_nominal]);
    }

    fn known_adapter(&mut self, class: Symbol, value: Value, java_type: Value) -> Value {
        let handle = self.class_handle(class);
        self.helper("findAdapter", ir::Ty::Ref, &[value, handle, java_type])
    }

    /// The value's adapter of the class `adapter`, which is made if there is none.
    fn adapter_for(&mut self, adapter: Symbol, value: Value, java_type: Value) -> Value {
        let known = self.known_adapter(adapter, value, java_type);
        let is_known = self.is_present(known);
        self.choose(is_known, false, |_| known, |glue| glue.new_adapter(adapter, value, java_type, false))
    }

    fn new_adapter(&mut self, adapter: Symbol, value: Value, java_type: Value, is_nominal: bool) -> Value {
        let made = self.b.new_object(adapter);
        self.attach(made, value, java_type, is_nominal);
        made
    }

    /// A `java.util.List` that shows a TypeScript array.
    pub fn view_as_list(&mut self, array: Value, java_type: Value) -> Value {
        let adapter = self.adapter_for(SCRIPT_ITERABLE.into(), array, java_type);
        self.b.call(names::member(SCRIPT_LIST, &format!("of({SCRIPT_OBJECT})")), ir::Ty::Ref, &[adapter])
    }

    /// Whether an object with no adapter yet has what `class` needs.
    fn has_shape_of(&mut self, class: ClassId, value: Value) -> Value {
        if let Some(stub) = self.linker.stubs.get(&class).filter(|_| !self.env.shape(class).is_interface()) {
            let Some(export) = &stub.stub.export else { return self.b.is(Kind::Object, value) };
            let constructor = self.read_export(stub.script, export);
            return self.b.dynamic(DynamicOp::InstanceOf, &[value, constructor]);
        }
        let methods = self.env.abstract_methods(class).into_iter().filter(|it| !self.env.is_object_method(it));
        let names: Vec<Name> = methods.map(|method| method.name).unique().collect();
        let is_object = self.b.is(Kind::Object, value);
        names.iter().fold(is_object, |so_far, name| {
            self.and(so_far, |glue| {
                let name = glue.text(name);
                glue.helper("hasMethod", ir::Ty::Bool, &[value, name])
            })
        })
    }

    /// Ends the function with an adapter for `value` that is an instance of `class`.
    pub fn adapt_object(&mut self, class: ClassId, value: Value, java_type: Value) {
        let ty = Ty::raw(class);
        let known = self.known_adapter(class.name().into(), value, java_type);
        let is_known = self.is_present(known);
        self.return_when(is_known, |_| known);
        if ty == java_sema::known().object {
            let made = self.new_adapter(SCRIPT_OBJECT.into(), value, java_type, false);
            return self.b.ret(Some(made));
        } else if ty == java_sema::known().iterable {
            let is_iterable = self.helper("isScriptIterable", ir::Ty::Bool, &[value]);
            self.return_when(is_iterable, |glue| glue.new_adapter(SCRIPT_ITERABLE.into(), value, java_type, false));
        }
        let fits = self.has_shape_of(class, value);
        self.require_type(fits, value, &ty.to_string());
        let is_interface = self.env.shape(class).is_interface();
        let adapter =
            if is_interface { self.linker.object_adapter(SCRIPT_OBJECT, vec![class]) } else { class.name().into() };
        let made = self.new_adapter(adapter, value, java_type, !is_interface);
        self.b.ret(Some(made));
    }

    /// Whether one of TypeScript's own values can be an instance of `class`. It may end the function.
    pub fn can_adapt(&mut self, class: ClassId, value: Value) -> Value {
        if let Some(function) = members::function_of(self.env, class) {
            let is_function = self.helper("isScriptFunction", ir::Ty::Bool, &[value]);
            self.return_when(is_function, |glue| {
                let count = glue.int(function.params.len());
                glue.helper("takesAtMost", ir::Ty::Bool, &[value, count])
            });
        }
        if Ty::raw(class) == known().iterable {
            let is_iterable = self.helper("isScriptIterable", ir::Ty::Bool, &[value]);
            self.return_when(is_iterable, |_| is_iterable);
        }
        if Adaptation::of(self.linker, class).takes_objects {
            self.has_shape_of(class, value)
        } else {
            self.b.constant(false)
        }
    }
}
