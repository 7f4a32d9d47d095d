//! Makes the items that are data: closures' classes, globals, literals and module records.

use ir::dynamic::{self, Properties, Property, Shape, attribute};
use ir::{Class, Constant, Dynamic, Field, Global, Item, Object, Storage, Symbol, names};
use ts_syntax::SyntaxKind::*;
use ts_syntax::{Flags, Node};

use super::classes::HIDDEN;
use super::constants::describe_key;
use super::{BindingRef, Definition, FunctionRef, ModuleId, Program};
use crate::layout::{self, function_kind};
use crate::scope::{self, BindingKind, MODULE_FUNCTION};
use crate::syntax::{member_name, name_of, string};
use crate::types::Type;

pub(super) fn object(name: Symbol, class: impl Into<Symbol>, fields: &[(&str, Constant)]) -> Item {
    let fields = fields.iter().map(|&(field, value)| (field.into(), value)).collect();
    Item::Object(Object { name, class: class.into(), fields, ..Object::default() })
}

impl<'a> Program<'a> {
    /// The shape of an object literal with these keys.
    pub(crate) fn literal_shape(&self, keys: &[Dynamic], capacity: u32) -> Constant {
        let listed: Vec<String> = keys.iter().copied().map(describe_key).collect();
        let name = format!("shape:{{{}}}{capacity}", listed.join(",")).as_str().into();
        let shape = Shape { name, prototype: Some(layout::OBJECT_PROTOTYPE.into()), keys: keys.to_vec(), capacity };
        Constant::Shape(self.define_item(Item::Shape(shape)), keys.len() as u32)
    }

    pub(crate) fn static_values(&self, name: &str, values: impl Iterator<Item = Dynamic>) -> Constant {
        let (name, elements) = (name.into(), values.map(Constant::Val).collect());
        let array = Object { name, class: names::VALUE_ARRAY.into(), elements, ..Object::default() };
        Constant::Object(self.define_item(Item::Object(array)))
    }

    /// The strings of one Latin-1 unit, by that unit.
    pub(crate) fn unit_strings(&self) -> Constant {
        let elements = (0..=u8::MAX).map(|unit| ir::Text::from_units([unit.into()]).into()).collect();
        let table = Object {
            name: "js.unit_strings".into(),
            class: names::REFERENCE_ARRAY.into(),
            elements,
            ..Object::default()
        };
        Constant::Object(self.define_item(Item::Object(table)))
    }

    pub(crate) fn function_kind(&self, function: FunctionRef) -> i32 {
        let node = self.function_node(function);
        let flag = |holds: bool, bit: i32| if holds { bit } else { 0 };
        let is_async = node.has(Flags::ASYNC) || node.kind() == SOURCE_FILE && self.modules[function.0].is_async;
        let is_ordinary = matches!(node.kind(), FUNCTION_DECL | FUNCTION_EXPR) && !node.has(Flags::ASYNC | Flags::STAR);
        let is_class = node.kind().is_class();
        flag(is_class || is_ordinary && !self.is_library(), function_kind::CONSTRUCTOR)
            | flag(is_class && self.pragma(node, "callable").is_none(), function_kind::CLASS)
            | flag(is_async, function_kind::ASYNC)
            | flag(node.has(Flags::STAR), function_kind::GENERATOR)
    }

    /// The shape that a function has until its own properties are looked at.
    pub(crate) fn function_shape(&self, function: FunctionRef) -> Constant {
        let kind = self.function_kind(function);
        self.library_object(match (kind & function_kind::ASYNC != 0, kind & function_kind::GENERATOR != 0) {
            (false, false) => "functionShape",
            (true, false) => "asyncFunctionShape",
            (false, true) => "generatorFunctionShape",
            (true, true) => "asyncGeneratorFunctionShape",
        })
    }

    fn library_object(&self, name: &str) -> Constant {
        self.library_constant(name).and_then(Dynamic::payload).unwrap_or_else(|| panic!("the library has no `{name}`"))
    }

    /// The type of a binding's value.
    pub(crate) fn binding_type(&self, binding: BindingRef) -> Type {
        let data = &self.scopes(binding.0).bindings[binding.1];
        if self.is_library() && data.storage == scope::Storage::Global && data.declaration.kind() == VAR_DECL {
            return self.annotated_type(data.declaration).unwrap_or(Type::VAL);
        }
        self.binding_types.borrow().get(&binding).copied().unwrap_or(Type::VAL)
    }

    /// The fields of a function's closures, each with the binding that it captures.
    pub(crate) fn captures(&self, FunctionRef(module, function): FunctionRef) -> Vec<(usize, Field)> {
        let scopes = self.scopes(module);
        let captures = scopes.functions[function].captures.iter().copied().enumerate();
        let needed = captures.filter(|&(_, id)| {
            scopes.bindings[id].is_checked || self.binding_constant(BindingRef(module, id)).is_none()
        });
        let field = |(index, id): (usize, usize)| {
            let is_cell = scopes.bindings[id].storage == scope::Storage::Cell;
            let storage = if is_cell { Storage::Ref } else { self.binding_type(BindingRef(module, id)).ty().storage() };
            (id, Field::new(format!("{}${index}", scopes.bindings[id].name).as_str(), storage))
        };
        needed.map(field).collect()
    }

    pub(super) fn make_closure_class(&self, name: Symbol, function: FunctionRef) -> Item {
        let is_constructor = self.function_kind(function) & function_kind::CONSTRUCTOR != 0;
        let is_class = self.function_node(function).kind().is_class();
        let info = format!("{}$info", self.function_name(function));
        Item::Class(Class {
            name,
            parent: Some(if is_constructor && is_class { layout::CONSTRUCTOR } else { layout::FUNCTION }.into()),
            fields: self.captures(function).into_iter().map(|(_, field)| field).collect(),
            mirror: Some(self.define(&info, || Definition::FunctionInfo(function))),
            callable: Some(self.callable(function)),
            ..Class::default()
        })
    }

    pub(super) fn make_function_info(&self, name: Symbol, function: FunctionRef) -> Item {
        let node = self.function_node(function);
        let mut fields = vec![
            ("name", self.display_name(node).into()),
            ("length", self.function_length(node).into()),
            ("kind", self.function_kind(function).into()),
        ];
        if self.reads_source(function.0) {
            let source = self.modules[function.0].source_text();
            let [start, end] = source.range_of(node);
            fields.extend([("source", source.text.into()), ("start", start.into()), ("end", end.into())]);
        } else if self.is_library() {
            fields.push(("isBuiltIn", true.into()));
        }
        object(name, layout::FUNCTION_INFO, &fields)
    }

    pub(super) fn make_function_object(&self, name: Symbol, function: FunctionRef) -> Item {
        object(name, self.closure_class(function), &[("shape", self.function_shape(function))])
    }

    pub(super) fn make_global(&self, name: Symbol, binding: BindingRef) -> Item {
        let data = &self.scopes(binding.0).bindings[binding.1];
        let ty = self.binding_type(binding);
        let initial = match (data.kind, data.function) {
            (BindingKind::Function, Some(function)) => self.function_object(FunctionRef(binding.0, function)).into(),
            _ if self.is_library() => match data.declaration.expr() {
                Some(value) => self.typed_value(binding.0, value, ty),
                None => Dynamic::Undefined.into(),
            },
            (BindingKind::Var, _) => Dynamic::Undefined.into(),
            _ => Dynamic::Hole.into(),
        };
        Item::Global(Global { name, storage: ty.ty().storage(), initial })
    }

    /// The value of part of the library's static data.
    pub(super) fn required_value(&self, module: ModuleId, node: Node<'a>, class: Option<Symbol>) -> Dynamic {
        self.static_value(module, node, class).unwrap_or_else(|| {
            self.unsupported(module, node, "this must be a constant");
            Dynamic::Undefined
        })
    }

    fn typed_value(&self, module: ModuleId, node: Node<'a>, ty: Type) -> Constant {
        let class = if let Type::Ref(reference) = ty { Some(reference.class) } else { None };
        crate::lower::constant_as(self.required_value(module, node, class), ty).unwrap_or_else(|| {
            self.unsupported(module, node, "this constant has the wrong type");
            Constant::zero(ty.ty())
        })
    }

    pub(super) fn make_literal(&self, name: Symbol, module: ModuleId, node: Node<'a>, class: Option<Symbol>) -> Item {
        if let Some(class) = class.and_then(|class| self.struct_named(class)) {
            let mut made = Object { name, class: class.item, ..Object::default() };
            for part in node.children() {
                if let Some((_, ty)) = class.element {
                    made.elements.push(self.typed_value(module, part, ty));
                } else {
                    let name = name_of(member_name(part));
                    let ty = self.field(&class, name).map_or(Type::VAL, |(_, ty)| ty);
                    made.fields.push((name, self.typed_value(module, part.last(), ty)));
                }
            }
            return Item::Object(made);
        }
        if node.kind() == ARRAY_EXPR {
            let values = node.children().map(|element| self.required_value(module, element, None));
            let fields = [
                ("shape", Constant::Shape(dynamic::ARRAY_SHAPE.into(), 0)),
                ("length", (node.children().len() as i32).into()),
                ("elements", self.static_values(&format!("{name}$elements"), values)),
            ];
            return object(name, dynamic::ARRAY, &fields);
        }
        let declaration =
            node.ancestors().find(|parent| parent.kind() == VAR_DECL).filter(|found| found.expr() == Some(node));
        let is_hidden = declaration.is_some_and(|declaration| self.pragma(declaration, "hidden").is_some());
        let mut own =
            self.static_properties(module, node.children(), if is_hidden { HIDDEN } else { attribute::DEFAULT });
        let parent =
            own.iter().position(|property| property.key == string("__proto__")).map(|index| own.remove(index).value);
        self.plain_object(name, parent, own)
    }

    fn plain_object(&self, name: Symbol, parent: Option<Dynamic>, own: Vec<Property>) -> Item {
        let prototype = match parent {
            Some(Dynamic::Object(parent)) => Some(parent),
            Some(_) => None,
            None => Some(layout::OBJECT_PROTOTYPE.into()),
        };
        let properties = Some(Properties { prototype, own });
        Item::Object(Object { name, class: dynamic::OBJECT.into(), properties, ..Object::default() })
    }

    pub(super) fn make_module_record(&self, name: Symbol, id: ModuleId) -> Item {
        let module = &self.modules[id];
        let imports = module.imports.iter().map(|&import| Dynamic::Foreign(self.module_record(import)));
        let fields = [
            ("body", self.function_object(FunctionRef(id, MODULE_FUNCTION)).into()),
            ("imports", self.static_values(&format!("{name}$imports"), imports)),
            ("path", string(&module.path).into()),
            ("isAsync", module.is_async.into()),
            ("isCommonJs", module.is_commonjs.into()),
            ("isMain", (id == 0).into()),
        ];
        object(name, layout::MODULE_RECORD, &fields)
    }

    pub(super) fn make_namespace(&self, name: Symbol, module: ModuleId) -> Item {
        let exports = self.exports(module);
        if self.is_library() {
            let property =
                |key: &str, value, attributes| Property { key: string(key), attributes, value, optional: true };
            let values = exports.iter().filter_map(|(key, referent)| Some((key, self.referent_constant(referent)?)));
            let mut own: Vec<Property> = values.map(|(key, value)| property(key, value, attribute::DEFAULT)).collect();
            if !exports.iter().any(|(key, _)| *key == "default") {
                own.push(property("default", Dynamic::Object(name), HIDDEN));
            }
            return self.plain_object(name, None, own);
        }
        let reader = self.define(&format!("{name}$read"), || Definition::NamespaceReader(module));
        let class = Class {
            name: format!("{name}$class").as_str().into(),
            parent: Some(layout::NAMESPACE.into()),
            methods: vec![("read".into(), reader)],
            ..Class::default()
        };
        let names = self.static_values(&format!("{name}$names"), exports.iter().map(|(key, _)| string(key)));
        object(
            name,
            self.define_item(Item::Class(class)),
            &[("shape", self.library_object("exoticShape")), ("names", names)],
        )
    }
}
