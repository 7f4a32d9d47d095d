//! What reflection knows about a class, as the overrides in its mirror's own subclass of `Class`.
//!
//! Library classes describe their supertypes, but not their members. The program's describe everything, and
//! each kind of description costs nothing unless some reachable code asks for that kind.

use std::sync::Arc;

use ir::{Access, Constant, Item, Op, Storage, Symbol, Value};
use itertools::Itertools;
use java_sema::{ClassId, ClassKind, ExprId, Flags, Method, Name, Ty, TyKind, known};

use crate::conversions::Typed;
use crate::emitter::{Context, Emitter, Part, Prototype};
use crate::names::{self, named_type};
use crate::places::field_access;

type Emit<'a> = fn(&mut Emitter<'a, '_>, &[Value]) -> Value;

const MODIFIER_BITS: u32 = 0xfff;
const DESCRIPTION: &str = "ark.internal.Description";

impl<'a> Context<'a> {
    pub(crate) fn reflective_methods(&mut self, site: (ClassId, Part<'a>)) -> Vec<(Symbol, Symbol)> {
        let shape = self.env.shape(site.0);
        let mut wanted: Vec<(&str, Emit<'a>)> = Vec::new();
        if shape.kind == ClassKind::Enum {
            wanted.push(("enumConstants", |this, _| {
                this.force_initialization();
                this.b.call(names::member(this.class.name(), "values()"), ir::Ty::Ref, &[])
            }));
        }
        if shape.flags.contains(Flags::PUBLIC) || !self.is_library {
            wanted.push(("interfaces", |this, _| this.mirrors(&this.env.header(this.class).interfaces)));
            wanted.push(("describe", |this, _| this.describe_class()));
            wanted.push(("enclosingClass", |this, _| {
                let outer = this.env.shape(this.class).outer;
                this.b.constant(outer.map_or(Constant::Null, |it| Constant::Object(names::mirror(Ty::raw(it)))))
            }));
            wanted.push(("newArray", |this, args| {
                this.b.new_array(names::class_symbol(Ty::raw(this.class).array()), args[0])
            }));
        }
        if !self.is_library {
            wanted.push(("permittedSubclasses", |this, _| {
                this.mirrors(&this.env.permitted_subclasses(this.class).into_iter().map(Ty::raw).collect_vec())
            }));

            wanted.push(("initialize", |this, _| this.force_initialization()));

            wanted.push(("newMatrix", |this, args| {
                this.b.new_array(names::class_symbol(Ty::raw(this.class).array().array()), args[0])
            }));
        }
        // Access by index reaches every member, which for a jar would be most of it.
        if !self.is_library && self.env.class_file(site.0).is_none() {
            wanted.push(("readField", |this, args| this.access_field(args[0], args[1], None)));
            wanted.push(("writeField", |this, args| this.access_field(args[0], args[1], Some(args[2]))));
            wanted.push(("invoke", |this, args| this.invoke_by_index(args[0], args[1], args[2])));
        }
        let is_simple = shape.kind == ClassKind::Annotation || self.env.functional_method(site.0).is_some();
        if shape.is_interface() && (!self.is_library || is_simple) {
            wanted.push(("newProxy", |this, args| this.new_proxy(args[0])));
        }
        let base = self.env.members(ClassId::new(names::CLASS));
        let emit = |(name, emit): (&str, Emit<'a>)| {
            let method = base.methods_named(Name::new(name)).next()?;
            let name = names::member(site.0.name(), &format!("<{name}>"));
            self.function(
                site,
                "",
                Prototype { name, has_receiver: true, params: &method.params, result: method.result },
                |this, args| {
                    this.this = None;
                    let value = emit(this, args);
                    this.b.ret((method.result != Ty::VOID).then_some(value));
                },
            );
            Some((names::selector(self.env, method), name))
        };
        wanted.into_iter().filter_map(emit).collect()
    }
}

impl<'a> Emitter<'a, '_> {
    fn force_initialization(&mut self) -> Value {
        if self.env.needs_initializing(self.class) {
            self.b.emit(Op::Initialize(self.class.name().into()), ir::Ty::Void, &[]);
        }
        self.b.constant(Constant::Null)
    }

    fn mirror_of(&mut self, ty: Ty) -> Value {
        let ty = if ty.has_error() { known().object } else { self.env.erasure(ty) };
        let innermost = names::innermost(ty).class_id();
        let is_absent = self.env.class_file(self.class).is_some() && innermost.is_some_and(|it| !self.env.exists(it));
        let ty = if is_absent { known().object } else { ty };
        self.b.constant(Constant::Object(names::mirror(ty)))
    }

    fn mirrors(&mut self, types: &[Ty]) -> Value {
        self.array_of(known().class, types.len(), |this, index| this.mirror_of(types[index]))
    }

    /// Calls the factory `name` of `ark.internal.Description`.
    fn describe(&mut self, name: &str, args: &[Value]) -> Value {
        let members = self.env.members(ClassId::new(DESCRIPTION));
        let method = members.methods_named(Name::new(name)).next().expect("the library has it");
        self.invoke(method, None, args, true)
    }

    fn generic_type(&mut self, ty: Ty) -> Value {
        let (factory, name, parts) = match ty.kind() {
            TyKind::Class(_, args) if !args.is_empty() => ("parameterized", String::new(), args.to_vec()),
            TyKind::Array(element) if !ty.is_reifiable() => ("array", String::new(), vec![*element]),
            TyKind::Var(var) => (
                "variable",
                var.name.to_string(),
                var.method.is_none().then(|| Ty::raw(var.class)).into_iter().collect(),
            ),
            TyKind::Extends(bound) => ("wildcard", "extends".to_owned(), vec![*bound]),
            TyKind::Super(bound) => ("wildcard", "super".to_owned(), vec![*bound]),
            _ => return self.mirror_of(ty),
        };
        let args = [self.mirror_of(ty), self.text(&name), self.generic_types(&parts)];
        self.describe(factory, &args)
    }

    fn generic_types(&mut self, types: &[Ty]) -> Value {
        self.array_of(named_type("java.lang.reflect.Type"), types.len(), |this, index| this.generic_type(types[index]))
    }

    /// The run-time annotations of `symbol`, and then the default value that it has as an element.
    fn annotations_of(&mut self, symbol: &java_sema::Symbol) -> [Value; 2] {
        let has_own_part =
            self.cx.is_library || !matches!(self.env.origin(self.class), Some(java_sema::Origin::Source(_)));
        let outer = self.part;
        if !has_own_part {
            let body = java_sema::declarations(self.env.db, self.env.unit.file, self.env.unit.platform);
            self.part = Part { body, offset: 0.into(), ..outer };
        }
        let body = self.part.body;
        let of = |list: &'a [(java_sema::Symbol, ExprId)]| {
            list.iter().filter(|it| it.0 == *symbol).map(|it| it.1).collect_vec()
        };
        let (found, default) = (of(&body.annotations), of(&body.element_defaults));
        let annotations = self.array_of(known().annotation, found.len(), |this, index| this.expr(found[index]).value);
        let default = match (default.first(), symbol) {
            (Some(&value), java_sema::Symbol::Method(element)) => self.element_value(value, element),
            _ => self.b.constant(Constant::Null),
        };
        self.part = outer;
        [annotations, default]
    }

    fn element_value(&mut self, value: ExprId, element: &Method) -> Value {
        let value = self.value(value, element.result);
        self.boxed(value, element.result)
    }

    fn boxed(&mut self, value: Value, ty: Ty) -> Value {
        if ty == Ty::VOID {
            self.b.constant(Constant::Null)
        } else {
            self.convert(self.typed(value, ty), ty, known().object)
        }
    }

    fn unboxed(&mut self, value: Value, ty: Ty) -> Value {
        self.convert(Typed { value, ty: known().object }, ty.boxed(), ty)
    }

    pub(crate) fn annotation(&mut self, ty: Ty, values: &[(Arc<Method>, ExprId)]) -> Value {
        let names = self.array_of(known().string, values.len(), |this, index| this.text(&values[index].0.name));
        let values = self.array_of(known().object, values.len(), |this, index| {
            this.element_value(values[index].1, &values[index].0)
        });
        let args = [self.mirror_of(ty), names, values];
        self.describe("annotation", &args)
    }

    fn describe_member(
        &mut self,
        symbol: java_sema::Symbol,
        (name, flags): (Name, Flags),
        types: &[Ty],
        names: &[Name],
    ) -> Value {
        let extra =
            [(Flags::VARARGS, 0x80), (Flags::ENUM_CONSTANT, 0x4000)].into_iter().filter(|it| flags.contains(it.0));
        let modifiers = extra.fold(flags.bits() & MODIFIER_BITS, |bits, (_, bit)| bits | bit);
        let [annotations, default] = self.annotations_of(&symbol);
        let names = self.array_of(known().string, names.len(), |this, index| this.text(&names[index]));
        let args = [
            self.text(&name),
            self.int(modifiers as usize),
            self.mirrors(types),
            self.generic_types(types),
            names,
            annotations,
            default,
        ];
        self.describe("member", &args)
    }

    /// A member's types are its own or its result, its parameters', and then those that it throws.
    fn describe_class(&mut self) -> Value {
        use java_sema::Symbol;
        let (class, description) = (self.class, named_type(DESCRIPTION));
        let (shape, header, members) = (self.env.shape(class), self.env.header(class), self.env.members(class));
        let supertypes =
            [header.superclass.unwrap_or(known().object)].into_iter().chain(header.interfaces.clone()).collect_vec();
        let variables = shape.own_type_vars().iter().map(|var| Name::new(&var.to_string())).collect_vec();
        let own = self.describe_member(Symbol::Class(class), (shape.name, shape.flags), &supertypes, &variables);
        if self.cx.is_library {
            return own;
        }
        let fields = self.array_of(description, members.fields.len(), |this, index| {
            let field = &members.fields[index];
            this.describe_member(Symbol::Field(Arc::clone(field)), (field.name, field.flags), &[field.ty], &[])
        });
        let methods = self.array_of(description, members.methods.len(), |this, index| {
            let method = &members.methods[index];
            let types = [&[method.result], &method.params[..], &method.throws].concat();
            this.describe_member(
                Symbol::Method(Arc::clone(method)),
                (method.name, method.flags),
                &types,
                &method.param_names,
            )
        });
        let classes = self.mirrors(&shape.member_classes.iter().map(|&name| Ty::raw(class.member(name))).collect_vec());
        self.describe("type", &[own, fields, methods, classes])
    }

    /// Returns what `case` gives for the value of `index`.
    fn by_index(&mut self, index: Value, count: usize, mut case: impl FnMut(&mut Self, usize) -> Value) -> Value {
        let (cases, otherwise) =
            ((0..count as i32).map(|it| (it, self.b.new_block())).collect_vec(), self.b.new_block());
        self.b.switch(index, &cases, otherwise);
        for (number, block) in cases {
            self.b.switch_to(block);
            let value = case(self, number as usize);
            self.b.ret((self.result != Ty::VOID).then_some(value));
        }
        self.b.switch_to(otherwise);
        self.b.constant(Constant::Null)
    }

    /// The library has checked the receiver and converted the value.
    fn access_field(&mut self, index: Value, object: Value, replacement: Option<Value>) -> Value {
        self.force_initialization();
        let members = self.env.members(self.class);
        self.by_index(index, members.fields.len(), |this, index| {
            let field = &members.fields[index];
            let operands = &[object][usize::from(field.flags.is_static())..];
            if let Some(value) = replacement.filter(|_| !field.ty.has_error()) {
                let value = this.unboxed(value, field.ty);
                this.b.store(field_access(field), operands, value);
                return object;
            }
            let value = this.b.load(field_access(field), operands);
            this.boxed(value, field.ty)
        })
    }

    /// In an interface, an index past the last method counts again from the first, for a call without dispatch.
    fn invoke_by_index(&mut self, index: Value, receiver: Value, args: Value) -> Value {
        self.force_initialization();
        let (shape, members) = (self.env.shape(self.class), self.env.members(self.class));
        let count = members.methods.len();
        self.by_index(index, count * if shape.is_interface() { 2 } else { 1 }, |this, index| {
            let (method, is_exact) = (&members.methods[index % count], index >= count);
            let can_instantiate =
                !shape.flags.is_abstract() && this.cx.own_fields(shape.id).len() == members.instance_fields().count();
            let is_broken = method.params.iter().any(|ty| ty.has_error()) || method.flags.contains(Flags::NATIVE);
            if is_broken || (is_exact && method.flags.is_abstract()) || (method.is_constructor() && !can_instantiate) {
                this.b.call(names::support("Checks::notReflective()"), ir::Ty::Void, &[]);
                return receiver;
            }
            let argument = |(position, &ty): (usize, &Ty)| {
                let position = this.int(position);
                let value = this.b.load(Access::element(Storage::Ref), &[args, position]);
                this.unboxed(value, ty)
            };
            let args = method.params.iter().enumerate().map(argument).collect_vec();
            if method.is_constructor() {
                let object = this.b.new_object(shape.id.name());
                this.construct(method, &[&[object], &args[..]].concat());
                return object;
            }
            let receiver = (!method.flags.is_static()).then_some(Typed { value: receiver, ty: Ty::raw(shape.id) });
            let value = this.invoke(method, receiver, &args, is_exact);
            this.boxed(value, method.result)
        })
    }

    /// Makes a subclass of `Proxy` that implements this interface, and an instance of it.
    fn new_proxy(&mut self, handler: Value) -> Value {
        const PROXY: &str = "java.lang.reflect.Proxy";
        let (env, interface) = (self.env, self.class);
        let class = ClassId::new(&format!("{}$0-proxy", interface.name()));
        let owners = env.ancestor_ids(interface).filter(|&it| env.shape(it).is_interface());
        let declared = owners
            .flat_map(|it| env.members(it).methods.clone())
            .filter(|it| !it.flags.intersects(Flags::STATIC | Flags::PRIVATE));
        let mut methods = Vec::new();
        for method in declared.filter(|it| !env.is_object_method(it)).unique_by(|it| names::selector(env, it)) {
            let selector = names::selector(env, &method);
            let prototype = Prototype { name: names::member(class.name(), &selector), ..self.cx.prototype(&method) };
            let function = self.cx.function((interface, self.part), "", prototype, |this, args| {
                let boxed = this
                    .array_of(known().object, args.len(), |this, index| this.boxed(args[index], method.params[index]));
                let types = [&[method.result], &method.params[..], &method.throws].concat();
                let args =
                    [this.mirror_of(Ty::raw(method.class)), this.text(&method.name), this.mirrors(&types), boxed];
                let proxy = Typed { value: this.this.unwrap_or(boxed), ty: named_type(PROXY) };
                let value = this.invoke_named(proxy, "dispatch", &args);
                let value = (method.result != Ty::VOID).then(|| this.unboxed(value, method.result));
                this.b.ret(value);
            });
            methods.push((selector, function));
        }
        let (name, mirror) = (
            class.name().into(),
            crate::mirrors::synthetic_subclass(Ty::raw(class), "jdk.proxy1.$Proxy0", named_type(PROXY)),
        );
        let interfaces = vec![interface.name().into()];
        let item = ir::Class {
            name,
            parent: Some(PROXY.into()),
            interfaces,
            methods,
            mirror: Some(mirror.name),
            ..Default::default()
        };
        self.cx.items.extend([Item::Class(item), Item::Object(mirror)]);
        let proxy = self.b.new_object(name);
        self.b.store(Access::field(PROXY, "h", Storage::Ref), &[proxy], handler);
        proxy
    }
}
