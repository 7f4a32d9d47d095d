//! A class's items: its layout, method table, static fields, initializers and methods.

use std::sync::Arc;

use base_db::Db;
use ir::{Constant, Item, Symbol, Value};
use itertools::Itertools;
use java_sema::{
    Body, ClassId, Code, Env, ExprKind, Flags, Method, Nesting, Ty, Unit, known, member_body, member_places,
};

use crate::calls::field_initializer;
use crate::emitter::{Context, Emitter, Part, Prototype};
use crate::names::{self, storage};
use crate::places::field_access;

/// The items of the top-level or member class `class`, and of the classes and lambdas in its code.
pub fn lower_class(db: &dyn Db, unit: Unit, class: ClassId) -> Vec<Item> {
    let file = unit.file;
    let env = Env::new(db, unit);
    let part = |place: java_sema::MemberPlace| {
        let (body, prefix) =
            (member_body(db, unit, class, place.member), format!("{}${}", class.name(), place.member.unwrap_or(0)));
        env.enter(body);
        Part { body, code: &body.code, offset: place.range.start(), prefix: prefix.as_str().into() }
    };
    let parts = member_places(db, file, class).into_iter().map(part).collect_vec();
    let mut cx = Context::new(&env, file.path(db).to_string_lossy().as_ref().into(), base_db::line_index(db, file));
    cx.is_library = file.is_library(db);
    parts.iter().for_each(|part| cx.name_local_classes(part.body));
    if let Some(&header) = parts.last() {
        cx.class(class, header, &parts, None);
    }
    cx.items
}

/// Whether a method goes in its class's method table.
pub(crate) fn is_virtual(method: &Method) -> bool {
    !method.flags.intersects(Flags::STATIC | Flags::PRIVATE | Flags::ABSTRACT) && !method.is_constructor()
}

impl<'a> Context<'a> {
    /// The function that initializes a class's supertypes and then runs its `own_code`, if the class needs one.
    pub(crate) fn class_initializer(
        &mut self,
        site @ (class, _): (ClassId, Part<'a>),
        method_name: &'a str,
        own_code: impl FnOnce(&mut Emitter<'a, '_>),
    ) -> Option<Symbol> {
        let name = self.env.needs_initializing(class).then(|| names::member(class.name(), "<clinit>()"))?;
        let prototype = Prototype { name, has_receiver: false, params: &[], result: Ty::VOID };
        Some(self.function(site, method_name, prototype, |this, _| {
            for before in this.env.initialized_before(class) {
                this.b.emit(ir::Op::Initialize(before.name().into()), ir::Ty::Void, &[]);
            }
            own_code(this);
        }))
    }

    /// Numbers local classes as `javac` does: `Outer$1`, `Outer$1Named`.
    fn name_local_classes(&mut self, body: &Body) {
        for shape in body.classes.iter().map(|class| &class.shape) {
            let outer = shape.outer.map_or("", |outer| self.visible_name(outer));
            let simple = if shape.nesting == Nesting::Anonymous { "" } else { &shape.name };
            let mut numbered = (1..).map(|number| format!("{outer}${number}{simple}"));
            let name = match shape.nesting {
                Nesting::Member => format!("{outer}${simple}"),
                _ => numbered.find(|name| !self.local_names.values().contains(name)).unwrap_or_default(),
            };
            self.local_names.insert(shape.id, name);
        }
    }

    /// Code that the source does not show is attributed to `header`. An anonymous class has an `inherited` constructor.
    pub(crate) fn class(&mut self, class: ClassId, header: Part<'a>, parts: &[Part<'a>], inherited: Option<&Method>) {
        let (env, site) = (self.env, (class, header));
        let (shape, members) = (env.shape(class), env.members(class));
        let initializers = |is_static| {
            parts.iter().filter(move |it| {
                !it.code.roots().is_empty()
                    && !matches!(it.code, Code::Method { .. })
                    && it.code.is_static() == is_static
            })
        };
        if initializers(false).next().is_some() {
            self.has_field_code.push(class);
            let prototype =
                Prototype { name: field_initializer(class), has_receiver: true, params: &[], result: Ty::VOID };
            self.function(site, "<init>", prototype, |this, _| {
                initializers(false).for_each(|&part| this.initializer(part))
            });
        }
        let has_static_code = env.has_static_code(class);
        let superclass = env.header(class).superclass;
        let initializer = self.class_initializer(site, "<clinit>", |this| {
            initializers(true).filter(|_| has_static_code).for_each(|&part| this.initializer(part));
        });
        for field in members.fields.iter().filter(|field| field.flags.is_static()) {
            let value = if has_static_code { env.field_constant(field) } else { env.initial_value(field) };
            let initial = value.as_ref().map_or(Constant::zero(storage(field.ty).ty()), names::constant);
            self.items.push(Item::Global(ir::Global {
                name: names::global(field),
                storage: storage(field.ty),
                initial,
            }));
        }
        for method in members.methods.iter().filter(|method| !method.flags.is_abstract()) {
            let is_own = |part: &&Part<'a>| matches!(part.code, Code::Method { method: it, .. } if it.member == method.member && it.name == method.name);
            match parts.iter().find(is_own) {
                Some(&part) => self.method(class, part, method),
                None => self.implicit_method(site, method, inherited),
            }
        }
        let mut item = ir::Class {
            name: class.name().into(),
            kind: if shape.is_interface() { ir::ClassKind::Interface } else { ir::ClassKind::Class },
            parent: superclass.map(|ty| self.supertype_symbol(class, ty)),
            interfaces: env.header(class).interfaces.iter().map(|&ty| self.supertype_symbol(class, ty)).collect(),
            fields: self.own_fields(class),
            methods: self.method_table(site),
            initializer,
            mirror: Some(names::mirror(Ty::raw(class))),
            ..Default::default()
        };
        item.methods.extend(self.shallow_copy(site));
        self.items.push(Item::Class(item));
        self.mirror(site);
    }

    fn supertype_symbol(&self, class: ClassId, ty: Ty) -> Symbol {
        match ty.class_id() {
            Some(id) => id.name().into(),
            None => {
                format!("{}a supertype of `{class}` is not in ark-lsp's class library", crate::emitter::UNSUPPORTED)
                    .as_str()
                    .into()
            }
        }
    }

    pub(crate) fn own_fields(&self, class: ClassId) -> Vec<ir::Field> {
        if let Some(file) = self.env.class_file(class) {
            return crate::bytecode::instance_fields(class, file);
        }
        let is_weak = |name: &str| class.name() == "java.lang.ref.Reference" && name == "referent";
        let members = self.env.members(class);
        let declared = members
            .instance_fields()
            .map(|it| ir::Field { weak: is_weak(&it.name), ..ir::Field::new(&*it.name, storage(it.ty)) });
        let outer = self.env.shape(class).outer_instance().map(|_| ir::Field::new(names::OUTER, ir::Storage::Ref));
        declared.chain(outer).chain(self.captures.get(&class).into_iter().flatten().map(|it| it.field())).collect()
    }

    /// Each method under its own selector and those of the methods that it overrides here.
    fn method_table(&mut self, site: (ClassId, Part<'a>)) -> Vec<(Symbol, Symbol)> {
        let (env, class) = (self.env, site.0);

        let mut methods = env.members(class).methods.iter().filter(|it| is_virtual(it)).cloned().collect_vec();
        // A superclass's method can implement an interface that only this class names.
        if !env.shape(class).is_interface() && env.header(class).superclass != Some(known().object) {
            let interfaces = env.header(class).interfaces.iter().filter_map(|ty| ty.class_id()).collect_vec();
            for name in interfaces.into_iter().flat_map(|it| env.method_names(it, |it| !it.params.is_empty())).unique()
            {
                let is_inherited =
                    |it: &&Arc<Method>| it.class != class && is_virtual(it) && !env.shape(it.class).is_interface();
                methods.extend(env.methods_named(class, name).iter().filter(is_inherited).cloned());
            }
        }
        let mut table = Vec::new();
        for method in methods {
            let function = names::function(env, &method);
            table.extend((method.class == class).then(|| (names::selector(env, &method), function)));
            for other in env.overridden(class, &method) {
                let selector = names::selector(env, &other);
                if selector != names::selector(env, &method) && table.iter().all(|entry| entry.0 != selector) {
                    table.push((selector, self.bridge(site, &other, &method)));
                }
            }
        }
        table.into_iter().unique_by(|entry| entry.0).collect()
    }

    /// A function that takes the parameters of `overridden`, casts them, and calls `method`.
    fn bridge(&mut self, site: (ClassId, Part<'a>), overridden: &Method, method: &Method) -> Symbol {
        let name = names::member(site.0.name(), &format!("bridge {}", names::selector(self.env, overridden)));
        self.function(
            site,
            "",
            Prototype { name, has_receiver: true, params: &overridden.params, result: method.result },
            |this, args| {
                let types = overridden.params.iter().zip(&method.params);
                let args = args
                    .iter()
                    .zip(types)
                    .map(|(&arg, (&from, &to))| this.convert(this.typed(arg, from), from, to))
                    .collect_vec();
                let receiver = this.this.map(|value| this.typed(value, Ty::raw(site.0)));
                let value = this.invoke(method, receiver, &args, true);
                this.b.ret((method.result != Ty::VOID).then_some(value));
            },
        )
    }

    pub(crate) fn prototype<'m>(&self, method: &'m Method) -> Prototype<'m> {
        let is_factory = names::is_string_factory(method);
        Prototype {
            name: names::function(self.env, method),
            has_receiver: !method.flags.is_static() && !is_factory,
            params: &method.params,
            result: if is_factory { known().string } else { method.result },
        }
    }

    fn method(&mut self, class: ClassId, part: Part<'a>, method: &Method) {
        let Code::Method { params, block, .. } = part.code else { return };
        self.function((class, part), method.name.as_str(), self.prototype(method), |this, args| {
            if !this.is_sound() {
                return;
            }
            this.number_variables();
            params.iter().zip(args).for_each(|(&param, &value)| this.define(param, value));
            if method.flags.contains(Flags::SYNCHRONIZED) {
                let lock = this.class_lock();
                this.locked(lock, |this| this.stmt(block));
            } else {
                this.stmt(block);
            }
            let components = this.env.members(class);
            for (field, &param) in
                components.instance_fields().zip(params).filter(|_| method.flags.contains(Flags::COMPACT))
            {
                let variable = this.variable(param);
                let value = this.b.get(variable);
                this.b.store(field_access(field), this.this.as_slice(), value);
            }
        });
    }
}

impl<'a> Emitter<'a, '_> {
    fn initializer(&mut self, part: Part<'a>) {
        self.part = part;
        self.variables.clear();
        if !self.is_sound() {
            return;
        }
        self.number_variables();
        match part.code {
            Code::Initializer { block, .. } => self.stmt(block),
            Code::Fields(fields) => {
                for (field, value) in fields {
                    self.at(part.body[*value].range);
                    let ordinal = self.env.members(field.class).enum_constants().position(|it| it.name == field.name);
                    let value: Value = match (&part.body[*value].kind, ordinal) {
                        (ExprKind::New(call), Some(ordinal)) => self.instantiate(call, Some((field.name, ordinal))),
                        _ if field.flags.is_static() && self.env.field_constant(field).is_some() => continue,
                        _ => self.value(*value, field.ty),
                    };
                    self.b.store(field_access(field), self.this.as_slice(), value);
                }
            }
            Code::None | Code::Method { .. } => {}
        }
    }
}
