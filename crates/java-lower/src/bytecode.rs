//! Lowers the classes on the class path, a method at a time, with the same names and layouts as sources get.
//!
//! Libraries probe for features and hold paths that never run. So a class or member that the
//! platform lacks is no build error here: using it throws a `LinkageError`, as it does on a JVM.

mod dynamic;
mod frame;
mod linking;

use std::cell::RefCell;
use std::collections::BTreeMap;

use base_db::LineIndex;
use classfile::{ClassFile, Instruction, Member};
use ir::{Constant, Item, Symbol};
use itertools::Itertools;
use java_sema::{Body, ClassId, Env, Flags, Method, Name, Ty, known};
use rustc_hash::FxHashSet;

use self::frame::Frame;
use self::linking::{declared_method, declared_methods, field_of};
pub(crate) use self::linking::{signature, type_of};
use crate::emitter::{Context, Part};
use crate::mirrors;
use crate::names::{self, storage};

const BRIDGE: u16 = 0x40;
/// The class file's own `<clinit>`. The function of that name also initializes the supertypes.
const STATIC_CODE: &str = "<static>";

/// The classes that lowered bytecode names but nothing supplies.
#[derive(Default)]
pub(crate) struct Absent {
    classes: RefCell<FxHashSet<ClassId>>,
    /// The platform's classes and members whose use throws, each with the first class that uses it.
    lacking: RefCell<BTreeMap<String, ClassId>>,
}

impl Absent {
    /// Whether the class, or the element class, of `ty` is absent. If so, it is remembered.
    fn note(&self, env: &Env<'_>, ty: Ty) -> bool {
        names::innermost(ty)
            .class_id()
            .filter(|&it| !env.exists(it))
            .map(|it| self.classes.borrow_mut().insert(it))
            .is_some()
    }

    /// One sentence on all that reachable bytecode needs of the platform and does not get.
    pub(crate) fn summary(&self) -> Option<String> {
        const SHOWN: usize = 8;
        let lacking = self.lacking.borrow();
        let shown = if std::env::var_os("ARK_LIST_LACKING").is_some() { lacking.len() } else { SHOWN };
        let names = lacking.iter().take(shown).map(|(name, user)| format!("\n{name}, in {}", user.name())).join("");
        let rest = lacking.len().checked_sub(shown).filter(|&rest| rest > 0);
        let rest = rest.map(|rest| format!("\nand {rest} more, which ARK_LIST_LACKING=1 lists")).unwrap_or_default();
        (!lacking.is_empty()).then(|| {
            format!(
                "dependencies refer to API that ark-lsp lacks, and throw `LinkageError` if they use it:{names}{rest}"
            )
        })
    }

    /// An absent class stands as one with no members or instances, so that code can still mention it.
    pub(crate) fn items(&self, class: ClassId) -> Vec<Item> {
        let mirror = mirrors::synthetic(Ty::raw(class), class.name());
        let (name, parent) = (class.name().into(), Some(names::OBJECT.into()));
        let item = ir::Class { name, parent, mirror: Some(mirror.name), ..Default::default() };
        if self.classes.borrow().contains(&class) { vec![Item::Class(item), Item::Object(mirror)] } else { Vec::new() }
    }
}

/// A class file that is being lowered.
#[derive(Clone, Copy)]
struct Owner<'a> {
    class: ClassId,
    file: &'a ClassFile,
    absent: &'a Absent,
}

/// The method of `class` called `wanted` and its lambdas, or if there is none, the class's other items.
pub(crate) fn lower<'a>(
    env: &'a Env<'a>,
    absent: &'a Absent,
    class: ClassId,
    wanted: Symbol,
) -> Result<Vec<Item>, ir::Unavailable> {
    let Some(file) = env.class_file(class) else { return Ok(Vec::new()) };
    let (body, lines, owner) = (Body::default(), LineIndex::new(""), Owner { class, file, absent });
    let part = Part { body: &body, code: &body.code, offset: 0.into(), prefix: wanted };
    let mut cx = Context::new(env, file.own.source_file.as_deref().unwrap_or_default().into(), &lines);
    let name = wanted.split_once("::").and_then(|(_, member)| member.split_once('(')).map_or("", |it| it.0);
    let name = if name == STATIC_CODE { "<clinit>" } else { name };
    let mut named = file.methods.iter().filter(|it| it.name == name && !is_redundant(it));
    match named.find_map(|it| Some((it, declared_method(class, it).filter(|it| names::function(env, it) == wanted)?))) {
        Some((member, method)) => cx.compiled_method(owner, part, member, &method),
        None => cx.compiled_class(owner, part),
    }
    for name in cx.lacking {
        absent.lacking.borrow_mut().entry(name).or_insert(class);
    }
    // The optimiser trusts its input, and no checker has seen this code.
    if cx.items.iter().any(|item| matches!(item, Item::Function(function) if ir::verify(function).is_err())) {
        return Err(ir::Unavailable::Unsupported(format!("the bytecode of `{wanted}` is not valid")));
    }
    Ok(cx.items)
}

/// Results are no part of a function's name, so a bridge that changes only the result would be its own target.
fn is_redundant(member: &Member) -> bool {
    let params = |descriptor: &'_ str| descriptor.split(')').next().map(str::to_owned);
    let mut instructions = member.code.iter().flat_map(|code| &code.instructions);
    member.flags & BRIDGE != 0
        && instructions.any(|(_, instruction)| {
            matches!(instruction, Instruction::Invoke(_, it) if it.name == member.name && params(&it.descriptor) == params(&member.descriptor))
        })
}

pub(crate) fn constant(value: &classfile::Value) -> Constant {
    match *value {
        classfile::Value::Int(value) => value.into(),
        classfile::Value::Long(value) => value.into(),
        classfile::Value::Float(value) => Constant::F32(value.to_bits()),
        classfile::Value::Double(value) => Constant::F64(value.to_bits()),
        classfile::Value::String(ref units) => ir::Text::from_units(units.iter().copied()).into(),
    }
}

pub(crate) fn instance_fields(class: ClassId, file: &ClassFile) -> Vec<ir::Field> {
    let fields = file.fields.iter().filter_map(|it| field_of(class, it)).filter(|it| !it.flags.is_static());
    fields.map(|it| ir::Field::new(&*it.name, storage(it.ty))).collect()
}

impl<'a> Context<'a> {
    fn compiled_class(&mut self, Owner { class, file, absent }: Owner<'a>, part: Part<'a>) {
        let (env, site, header) = (self.env, (class, part), self.env.header(class));
        let has_code = file.methods.iter().any(|it| it.name == "<clinit>");
        let initializer = self.class_initializer(site, "", |this| {
            if has_code {
                this.b.call(names::member(class.name(), &format!("{STATIC_CODE}()")), ir::Ty::Void, &[]);
            }
        });
        let members = env.members(class);
        for field in file.fields.iter().filter_map(|it| field_of(class, it)).filter(|it| it.flags.is_static()) {
            let value = members.fields.iter().find(|it| it.name == field.name).and_then(|it| it.constant.as_ref());
            let (name, storage) = (names::global(&field), storage(field.ty));
            let initial = value.map_or(Constant::zero(storage.ty()), names::constant);
            self.items.push(Item::Global(ir::Global { name, storage, initial }));
        }
        header.superclass.into_iter().for_each(|ty| _ = absent.note(env, ty));
        let interfaces = header.interfaces.iter().filter(|&&ty| !absent.note(env, ty));
        let item = ir::Class {
            name: class.name().into(),
            kind: if env.shape(class).is_interface() { ir::ClassKind::Interface } else { ir::ClassKind::Class },
            parent: header.superclass.map(names::class_symbol),
            interfaces: interfaces.map(|&ty| names::class_symbol(ty)).collect(),
            fields: instance_fields(class, file),
            methods: method_table(env, class, file).into_iter().chain(self.shallow_copy(site)).collect(),
            initializer,
            mirror: Some(names::mirror(Ty::raw(class))),
            ..Default::default()
        };
        self.items.push(Item::Class(item));

        self.mirror(site);
    }

    fn compiled_method(&mut self, owner: Owner<'a>, part: Part<'a>, member: &'a Member, method: &Method) {
        let (site, is_locked) = ((owner.class, part), method.flags.contains(Flags::SYNCHRONIZED));
        let mut prototype = self.prototype(method);
        if is_locked {
            prototype.name = format!("{} locked", prototype.name).as_str().into();
        }
        let shown = if member.flags & BRIDGE == 0 { &member.name } else { "" };
        let inner = self.function(site, shown, prototype, |this, args| match &member.code {
            Some(code) => Frame::lower(this, owner, code, args),
            None => this.fail_to_link("UnsatisfiedLink", &format!("{}.{method}", owner.class.name())),
        });
        if is_locked {
            self.function(site, "", self.prototype(method), |this, args| {
                let lock = this.class_lock();
                let (args, ty) = ([this.this.as_slice(), args].concat(), names::value_type(method.result));
                let result = (method.result != Ty::VOID).then(|| this.b.variable(ty));
                this.locked(lock, |this| {
                    let value = this.b.call(inner, ty, &args);
                    result.into_iter().for_each(|result| this.b.set(result, value));
                });
                let value = result.map(|result| this.b.get(result));
                this.b.ret(value);
            });
        }
    }
}

/// Each method under its own selector, and those of the package-private methods that it overrides.
fn method_table(env: &Env<'_>, class: ClassId, file: &ClassFile) -> Vec<(Symbol, Symbol)> {
    let methods = file.methods.iter().filter(|it| !is_redundant(it)).filter_map(|it| declared_method(class, it));
    let is_neighbor = |it: &ClassId| *it != class && it.package() == class.package();
    let neighbors = env.ancestor_ids(class).filter(is_neighbor).collect_vec();
    let mut table = Vec::new();
    for method in methods.filter(crate::classes::is_virtual) {
        let inherited = neighbors.iter().flat_map(|&it| declared_methods(env, it, method.name));
        let overridden = inherited.filter(|it| it.params == method.params && !it.flags.contains(Flags::PRIVATE));
        let selectors = overridden.map(|it| names::selector(env, &it)).chain([names::selector(env, &method)]);
        table.extend(selectors.unique().map(|selector| (selector, names::function(env, &method))));
    }
    table
}

fn method_name(member: &Member) -> Name {
    match &*member.name {
        "<clinit>" => Name::new(STATIC_CODE),
        "<init>" => known().init,
        name => Name::new(name),
    }
}
