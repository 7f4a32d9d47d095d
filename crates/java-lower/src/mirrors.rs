//! `Class` objects, array classes and the caches of boxed values, all of which are static data.
//!
//! A mirror holds only what is cheap. The rest is in methods of a subclass of `Class` made for that
//! one mirror, so it is compiled only for programs that call those methods (see `reflection`).

use ir::{Constant, Item, Object, Symbol, Text};
use java_sema::{ClassId, ClassKind, Flags, Nesting, Prim, Ty};

use crate::emitter::{Context, Part};
use crate::names::{self, class_symbol, storage, type_name};

/// The bits of `Class.modifiers` beyond those that the source writes.
const INTERFACE: u32 = 0x200;
const SYNTHETIC: u32 = 0x1000;
const ANNOTATION: u32 = 0x2000;
const ENUM: u32 = 0x4000;
const RECORD: u32 = 1 << 16;
const SEALED: u32 = 1 << 17;
const NESTING_SHIFT: u32 = 18;

fn plain(ty: Ty, name: &str, modifiers: u32, superclass: Option<Ty>) -> Object {
    let mut fields =
        vec![("name".into(), Text::new(name).into()), ("modifiers".into(), Constant::I32(modifiers as i32))];
    fields.extend(ty.is_reference().then(|| ("handle".into(), Constant::Class(class_symbol(ty)))));
    fields.extend(superclass.map(|ty| ("superclass".into(), Constant::Object(names::mirror(ty)))));
    fields.extend(ty.element().map(|ty| ("componentType".into(), Constant::Object(names::mirror(ty)))));
    Object { name: names::mirror(ty), class: names::CLASS.into(), fields, ..Default::default() }
}

pub(crate) fn synthetic(ty: Ty, name: &str) -> Object {
    synthetic_subclass(ty, name, java_sema::known().object)
}

pub(crate) fn synthetic_subclass(ty: Ty, name: &str, superclass: Ty) -> Object {
    plain(ty, name, Flags::FINAL.bits() | SYNTHETIC, Some(superclass))
}

/// The mirror of a primitive type, `void` or an array.
pub(crate) fn structural(ty: Ty) -> Object {
    fn descriptor(ty: Ty) -> String {
        match (ty.element(), ty.prim()) {
            (Some(element), _) => format!("[{}", descriptor(element)),
            (_, Some(prim)) => prim.letter().into(),
            _ => format!("L{};", type_name(ty)),
        }
    }
    let name = if ty.is_reference() { descriptor(ty) } else { ty.to_string() };
    plain(
        ty,
        &name,
        (Flags::PUBLIC | Flags::FINAL | Flags::ABSTRACT).bits(),
        ty.element().map(|_| java_sema::known().object),
    )
}

pub(crate) fn array_class(element: Ty) -> ir::Class {
    let class = (element.is_reference() && element != java_sema::known().object).then(|| class_symbol(element));
    ir::Class {
        name: class_symbol(element.array()),
        parent: Some(names::OBJECT.into()),
        interfaces: vec!["java.lang.Cloneable".into(), "java.io.Serializable".into()],
        element: Some(ir::Element { storage: storage(element), class }),
        mirror: Some(names::mirror(element.array())),
        ..Default::default()
    }
}

/// The array of the boxes for -128 to 127, or for `Character` 0 to 127.
pub(crate) fn box_cache(wrapper: Ty) -> Symbol {
    names::member(&type_name(wrapper), "<boxes>")
}

fn box_cache_items(prim: Prim) -> impl Iterator<Item = Item> {
    let (class, cache) = (class_symbol(prim.boxed()), box_cache(prim.boxed()));
    let make = move |value| {
        let fields = vec![("value".into(), Constant::int(names::value_type(prim.ty()), value))];
        Object { name: format!("{cache}{value}").as_str().into(), class, fields, ..Default::default() }
    };
    let values = match prim {
        Prim::Boolean => 0..2,
        Prim::Char => 0..128,
        _ => -128..128,
    };
    let elements = values.clone().map(|value| Constant::Object(make(value).name)).collect();
    let array = Object { name: cache, class: class_symbol(prim.boxed().array()), elements, ..Default::default() };
    values.map(make).chain([array]).map(Item::Object)
}

impl<'a> Context<'a> {
    pub(crate) fn mirror(&mut self, site: (ClassId, Part<'a>)) {
        let (shape, ty) = (self.env.shape(site.0), Ty::raw(site.0));
        let kind = match shape.kind {
            ClassKind::Class => 0,
            ClassKind::Interface => INTERFACE,
            ClassKind::Annotation => INTERFACE | ANNOTATION,
            ClassKind::Enum => ENUM,
            ClassKind::Record => RECORD,
        };
        let sealed = if shape.flags.contains(Flags::SEALED) { SEALED } else { 0 };
        let modifiers = shape.flags.bits() & 0x7ff | kind | sealed | (shape.nesting as u32) << NESTING_SHIFT;
        let superclass = self.env.header(site.0).superclass.and_then(Ty::class_id).map(Ty::raw);
        let mut mirror = plain(ty, self.visible_name(site.0), modifiers, superclass);
        if shape.nesting == Nesting::TopLevel {
            self.items.extend(ty.wrapped().filter(|prim| *prim < Prim::Float).into_iter().flat_map(box_cache_items));
        }
        let methods = self.reflective_methods(site);
        mirror.class = names::member(site.0.name(), "<mirror>");
        let own_mirror = Some(names::mirror(java_sema::known().class));
        let class = ir::Class {
            name: mirror.class,
            parent: Some(names::CLASS.into()),
            methods,
            mirror: own_mirror,
            ..Default::default()
        };
        self.items.push(Item::Class(class));
        self.items.push(Item::Object(mirror));
    }
}
