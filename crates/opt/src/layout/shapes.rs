//! Turns shapes, and the properties of static dynamic objects, into the objects that the library reads.

use ir::dynamic::{self, Property, Shape, attribute};
use ir::{Constant, Dynamic, Kind, Object, Symbol, names};

use crate::Program;
use crate::program::derived_name;

/// The name of the shape that has the first `count` keys of a plan.
pub(super) fn prefix_name(shape: Symbol, count: u32) -> Symbol {
    derived_name(shape, format_args!("keys{count}"))
}

pub(super) fn materialize(program: &mut Program) {
    let mut made: Vec<Object> = Vec::new();
    for shape in program.shapes.values() {
        chain(shape, program.shape_ids[&shape.name], program.slot_kinds.get(&shape.name), &mut made);
    }
    for (&name, object) in &mut program.objects {
        let Some(properties) = object.properties.take() else { continue };
        let (own, part) = (&properties.own, |suffix: &str| derived_name(name, suffix));
        let key =
            |property: &Property| property.key.payload().filter(|_| property.attributes & attribute::VARIABLE == 0);
        let keys = own.iter().map(|property| key(property).unwrap_or(Constant::Null));
        let keys = array(part("keys"), names::REFERENCE_ARRAY, keys, &mut made);
        let attributes = own.iter().map(|property| Constant::I32(property.attributes.into()));
        let attributes = array(part("attributes"), names::BYTE_ARRAY, attributes, &mut made);
        let values =
            array(part("values"), names::VALUE_ARRAY, own.iter().map(|property| property.value.into()), &mut made);
        let extra = [("attributes", attributes), ("flags", dynamic::WATCHED.into())];
        made.push(shape_object(part("shape"), properties.prototype, keys, own.len() as u32, 0, extra));
        object.fields.extend([("shape".into(), Constant::Object(part("shape"))), ("overflow".into(), values)]);
    }
    program.objects.extend(made.into_iter().map(|object| (object.name, object)));
}

/// The prefixes are adjacent and in order, so "has at least these keys" is a test of one range.
fn chain(shape: &Shape, id: u32, kinds: Option<&Vec<Option<Kind>>>, made: &mut Vec<Object>) {
    let keys = shape.keys.iter().copied().filter_map(Dynamic::payload);
    let keys = array(derived_name(shape.name, "keys"), names::REFERENCE_ARRAY, keys, made);
    let kinds = kinds.map(|kinds| {
        let code = |kind: Kind| kind.tag().map_or(dynamic::DOUBLE_SLOT, |tag| tag as u8);
        let codes = (0..shape.capacity as usize).map(|index| kinds.get(index).copied().flatten().map_or(0, code));
        (
            "kinds",
            array(derived_name(shape.name, "kinds"), names::BYTE_ARRAY, codes.map(|code| i32::from(code).into()), made),
        )
    });
    let all = shape.keys.len() as u32;
    for count in 0..=all {
        let extra = if count == all {
            ("id", Constant::I32(id as i32))
        } else {
            ("next", Constant::Shape(shape.name, count + 1))
        };
        made.push(shape_object(
            prefix_name(shape.name, count),
            shape.prototype,
            keys,
            count,
            shape.capacity,
            [extra].into_iter().chain(kinds),
        ));
    }
}

fn array(name: Symbol, class: &str, elements: impl Iterator<Item = Constant>, made: &mut Vec<Object>) -> Constant {
    made.push(Object { name, class: class.into(), elements: elements.collect(), ..Object::default() });
    Constant::Object(name)
}

fn shape_object(
    name: Symbol,
    prototype: Option<Symbol>,
    keys: Constant,
    count: u32,
    capacity: u32,
    extra: impl IntoIterator<Item = (&'static str, Constant)>,
) -> Object {
    let common = [
        ("prototype", prototype.map_or(Constant::Null, Constant::Object)),
        ("keys", keys),
        ("count", Constant::I32(count as i32)),
        ("capacity", Constant::I32(capacity as i32)),
        ("class", Constant::Class(dynamic::plain_class(capacity))),
    ];
    let fields = common.into_iter().chain(extra).map(|(field, value)| (field.into(), value)).collect();
    Object { name, class: dynamic::SHAPE.into(), fields, ..Object::default() }
}
