//! The changes that each front end's items need in a mixed program, and the functions that the libraries expect.

use ir::{Class, ClassKind, Dynamic, Field, Function, Inlining, Item, Op, Storage, Symbol, Unavailable};
use java_lower::names::{self, OBJECT};
use java_sema::{ClassId, Ty, known};

use super::adapters::ADAPTED_VALUE;
use super::glue::{Glue, property};
use super::to_script::{TO_SCRIPT, peer};
use super::{Linker, Made};
use crate::stubs::SCRIPT_OBJECT;

/// What `new Object()` makes. `Object` itself can have no field, since arrays and strings extend it.
const PLAIN_OBJECT: &str = "border.Object";
const NUMBER: &str = "java.lang.Number";

pub(super) fn instantiated_class(class: Symbol) -> Symbol {
    if class == OBJECT { PLAIN_OBJECT.into() } else { class }
}

/// Passes what each handler catches through `convert`, since either language may have thrown it.
fn convert_exceptions(function: &mut Function, convert: &str) {
    for block in function.blocks.keys() {
        let Some(index) = function[block].insts.iter().position(|&inst| function[inst].op == Op::Caught) else {
            continue;
        };
        let used = function[block].insts[index];
        let caught = function.add_inst(Op::Caught, ir::Ty::Ref, &[], function[used].pos);
        (function[used].op, function[used].args) = (Op::Call(convert.into()), [caught][..].into());
        function[block].insts.insert(index, caught);
    }
}

impl Linker<'_> {
    pub(super) fn rewrite_script_item(&self, mut item: Item) -> Item {
        match &mut item {
            Item::Function(function) => {
                convert_exceptions(function, "js.exceptionForScript");
                // Java's shutdown hooks run however the program ends.
                for inst in function
                    .values
                    .values_mut()
                    .filter(|it| matches!(it.op, Op::CallRuntime(name, _) if name == "ark_exit"))
                {
                    inst.op = Op::Call(names::support("Launcher::exit(int)"));
                    inst.args.remove(0);
                }
            }
            Item::Class(class) if class.name == "js.Fn" => class.fields.push(Field::new("adapters", Storage::Ref)),
            Item::Object(object) => {
                if let Some((&adapter, properties)) =
                    self.adapter_classes.get(&object.name).zip(object.properties.as_mut())
                {
                    let key: Dynamic = self.script().library_value("adapterFactoryKey");
                    properties.own.push(property(key, self.adapter_factory(adapter), 0));
                }
            }
            _ => {}
        }
        item
    }

    pub(super) fn rewrite_java_item(&self, mut item: Item) -> Made {
        match &mut item {
            Item::Function(function) if self.is_mixed() => {
                convert_exceptions(function, "js.exceptionForJava");
                for inst in function.values.values_mut() {
                    if let Op::New(class) = &mut inst.op {
                        *class = instantiated_class(*class);
                    }
                }
            }
            Item::Class(class) if class.kind == ClassKind::Class && class.name != OBJECT => {
                if self.is_mixed() {
                    self.add_conversion(class)?;
                }
                let id = ClassId::new(&class.name);
                if self.c_structs.iter().any(|&seen| self.env.is_subclass(seen, id)) && !class.fields.is_empty() {
                    class.kind = ClassKind::Struct;
                }
            }
            _ => {}
        }
        Ok(item)
    }

    /// The boxes are never wrapped, so `Number` leaves the field to its other subclasses.
    fn holds_peer(class: &Class) -> bool {
        class.name != NUMBER
            && class.parent.is_some_and(|it| it == OBJECT || it == NUMBER)
            && !Self::is_unwrapped(class.name)
    }

    /// The class or superclass that declares the field for the peer.
    pub(super) fn peer_holder(&self, class: Symbol) -> Symbol {
        match self.java_item(class) {
            Ok(Item::Class(item)) if !Self::holds_peer(&item) => {
                item.parent.map_or(class, |parent| self.peer_holder(parent))
            }
            _ => class,
        }
    }

    fn add_conversion(&self, class: &mut Class) -> Result<(), Unavailable> {
        let (id, parent) = (ClassId::new(&class.name), class.parent.map(|it| ClassId::new(&it)));
        if self.stubs.contains_key(&id) {
            let interfaces: Vec<ClassId> =
                self.env.header(id).interfaces.iter().filter_map(|ty| ty.class_id()).collect();
            let added = self.interface_methods(class.name, &interfaces);
            class.methods.extend(
                added
                    .into_iter()
                    .filter(|it| it.0 != "iterator()" || !class.methods.iter().any(|own| own.0 == it.0))
                    .collect::<Vec<_>>(),
            );
            return Ok(());
        } else if let Some(parent) = parent.filter(|parent| self.stubs.contains_key(parent)) {
            return Err(Unavailable::Unsupported(format!(
                "a Java class cannot extend the TypeScript class `{parent}`"
            )));
        } else if class.name == NUMBER || parent.is_some_and(|parent| parent.name() == SCRIPT_OBJECT) {
            return Ok(());
        }
        class.fields.extend(Self::holds_peer(class).then(peer));
        class.fields.extend((class.name == SCRIPT_OBJECT).then(|| Field::new(ADAPTED_VALUE, Storage::Val)));
        let method = (TO_SCRIPT.into(), self.script_conversion(class.name));
        if class.methods.len() == 1 && !class.interfaces.is_empty() {
            // The optimiser takes a class with one method for a closure, so this one goes in a superclass.
            let name = format!("border.base:{}", class.name).as_str().into();
            let base = Class { name, parent: class.parent, methods: vec![method], ..Class::default() };
            class.parent = Some(self.define_item(Item::Class(base)));
        } else {
            class.methods.push(method);
        }
        Ok(())
    }

    pub(super) fn define_support(&self) {
        let methods = vec![(TO_SCRIPT.into(), self.script_conversion(PLAIN_OBJECT.into()))];
        let plain = Class {
            name: PLAIN_OBJECT.into(),
            parent: Some(OBJECT.into()),
            fields: vec![peer()],
            methods,
            ..Class::default()
        };
        self.define_item(Item::Class(plain));
        self.define_conversions();
        self.define_procedure("border.requireThread", &[], |glue| {
            glue.set_inlining(Inlining::Always);
            glue.require_thread();
        });
        self.define_procedure("program.finish", &[], |glue| {
            _ = glue.b.call(names::support("Script::awaitThreads()"), ir::Ty::Void, &[])
        });
        let main = self.define("border.javaMain", |linker, _| {
            linker.rewrite_java_item(linker.java_item(java_lower::USER_MAIN.into())?)
        });
        self.define_procedure(java_lower::USER_MAIN, &[], move |glue| {
            glue.b.call(main, ir::Ty::Void, &[]);
            glue.helper("runScriptEvents", ir::Ty::Void, &[]);
        });
        let threw =
            self.define("border.initializerThrew", |linker, _| linker.java_item(ir::names::INITIALIZER_THREW.into()));
        self.define_procedure(ir::names::INITIALIZER_THREW, &[ir::Ty::Ref], move |glue| {
            let throwable = glue.helper("exceptionForJava", ir::Ty::Ref, &[glue.b.param(0)]);
            glue.b.call(threw, ir::Ty::Void, &[throwable]);
        });
    }

    fn define_procedure(&self, name: &str, params: &[ir::Ty], body: impl Fn(&mut Glue<'_, '_>) + 'static) {
        self.define_function(name, params, ir::Ty::Void, move |glue| {
            body(glue);
            glue.b.ret(None);
        });
    }

    fn define_conversions(&self) {
        use ir::Ty::{Bool, I64, Ref, Val};
        let define = |name: &str, params: &[ir::Ty], result, body: fn(&mut Glue<'_, '_>, &[ir::Value]) -> ir::Value| {
            self.define_function(name, params, result, move |glue| {
                let result = body(glue, &glue.params());
                glue.b.ret(Some(result));
            });
        };
        define("border.toScript", &[Ref, Ref], Val, |glue, args| {
            glue.reference_to_script(args[0], known().object, args[1])
        });
        define("border.toJava", &[Val, Ref], Ref, |glue, args| glue.variable_to_java(args[0], known().object, args[1]));
        define("border.isSubclass", &[I64, I64], Bool, |glue, args| glue.b.emit(Op::IsSubclass, Bool, args));
        define("border.throwableToScript", &[Ref], Val, |glue, args| {
            let (throwable, none): (Ty, _) = (known().throwable, glue.null());
            glue.reference_to_script(args[0], throwable, none)
        });
        define("border.nextElement", &[Ref, Ref], Val, |glue, args| {
            const ITERATOR: &str = "java.util.Iterator";
            let has_next = glue.call_virtual(ITERATOR, "hasNext()", Bool, &args[..1]);
            let next = |glue: &mut Glue<'_, '_>| {
                let element = glue.call_virtual(ITERATOR, "next()", Ref, &args[..1]);
                glue.reference_to_script(element, known().object, args[1])
            };
            glue.choose(has_next, false, next, |glue| glue.b.constant(Dynamic::Hole))
        });
    }
}
