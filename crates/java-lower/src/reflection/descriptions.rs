//! A class's members, generic types and annotations, as static instances of classes in `ark.internal`.

use std::sync::Arc;

use ir::{Constant, Item, Object, Text, Value};
use itertools::Itertools;
use java_sema::{ClassId, Env, Flags, Method, Name, Symbol, Ty, TyKind, known};
use rustc_hash::FxHashMap;

use super::annotations::{Annotated, Finder};
use super::{Exposure, is_absent, mirror};
use crate::emitter::Emitter;
use crate::names;

const MODIFIER_BITS: u32 = 0xfff;
const OTHER_MODIFIERS: [(Flags, u32); 2] = [(Flags::VARARGS, 0x80), (Flags::ENUM_CONSTANT, 0x4000)];
const DESCRIPTION: &str = "ark.internal.Description";
const TYPE: &str = "java.lang.reflect.Type";

type Fields = Vec<(&'static str, Constant)>;

struct Describer<'a> {
    env: &'a Env<'a>,
    class: ClassId,
    annotations: Finder<'a>,
    objects: Vec<Object>,
    /// A type variable's bound may lead back to it.
    types: FxHashMap<Ty, Constant>,
    arrays: FxHashMap<(&'static str, Vec<Constant>), Constant>,
}

impl Emitter<'_, '_> {
    pub(super) fn describe(&mut self, exposure: &Exposure) -> Value {
        let (env, class, (objects, types, arrays)) = (self.env, self.class, Default::default());
        let annotations = Finder { env, class, around: self.part.body };
        let mut describer = Describer { env, class, annotations, objects, types, arrays };
        let description = describer.class(exposure);
        self.cx.items.extend(describer.objects.into_iter().map(Item::Object));
        self.b.constant(description)
    }
}

fn text(text: &str) -> Constant {
    Text::new(text).into()
}

impl Describer<'_> {
    /// Adds an object with nothing in it yet, and gives its index.
    fn reserve(&mut self, class: &str) -> usize {
        let name = names::member(self.class.name(), &format!("<describe> {}", self.objects.len()));
        self.objects.push(Object { name, class: class.into(), ..Default::default() });
        self.objects.len() - 1
    }

    fn fill(&mut self, index: usize, fields: Fields) -> Constant {
        self.objects[index].fields = fields.into_iter().map(|(name, value)| (name.into(), value)).collect();
        Constant::Object(self.objects[index].name)
    }

    fn object(&mut self, class: &str, fields: Fields) -> Constant {
        let index = self.reserve(class);
        self.fill(index, fields)
    }

    fn array<T>(
        &mut self,
        element: &'static str,
        items: impl IntoIterator<Item = T>,
        mut describe: impl FnMut(&mut Self, T) -> Constant,
    ) -> Constant {
        let key = (element, items.into_iter().map(|item| describe(self, item)).collect_vec());
        if let Some(&known) = self.arrays.get(&key) {
            return known;
        }
        let index = self.reserve(&format!("{element}[]"));
        self.objects[index].elements.clone_from(&key.1);
        *self.arrays.entry(key).or_insert(Constant::Object(self.objects[index].name))
    }

    fn mirrors(&mut self, types: &[Ty]) -> Constant {
        self.array(names::CLASS, types, |this, &ty| mirror(this.env, ty))
    }

    fn generic_types(&mut self, types: &[Ty]) -> Constant {
        self.array(TYPE, types, |this, &ty| this.generic_type(ty))
    }

    fn generic_type(&mut self, ty: Ty) -> Constant {
        if let Some(&known) = self.types.get(&ty) {
            return known;
        }
        let erased = mirror(self.env, ty);
        let (class, parts, mut fields): (_, Vec<Ty>, Fields) = match ty.kind() {
            TyKind::Class(class, args) if !args.is_empty() && !is_absent(self.env, ty) => {
                let own = args.get(self.env.shape(*class).outer_type_vars..).unwrap_or_default();
                ("Parameterized", own.to_vec(), vec![("raw", erased)])
            }
            TyKind::Array(element) if !ty.is_reifiable() => ("GenericArray", vec![*element], Vec::new()),
            TyKind::Var(var) => {
                let owner = ("owner", mirror(self.env, Ty::raw(var.class)));
                let fields = vec![("name", text(&var.name)), owner, ("isOfMethod", var.method.is_some().into())];
                ("Variable", self.env.bound(var).parts().to_vec(), fields)
            }
            TyKind::Extends(bound) => ("Wildcard", vec![*bound], Vec::new()),
            TyKind::Super(bound) => ("Wildcard", vec![*bound], vec![("isLower", true.into())]),
            _ => return erased,
        };
        let index = self.reserve(&format!("ark.internal.GenericType${class}"));
        self.types.insert(ty, Constant::Object(self.objects[index].name));
        fields.push(("parts", self.generic_types(&parts)));
        self.fill(index, fields)
    }

    fn values(&mut self, values: &[Annotated]) -> Constant {
        let env = self.env;
        let is_present = |it: &&Annotated| !matches!(it, Annotated::Annotation(ty, _) if is_absent(env, *ty));
        self.array(names::OBJECT, values.iter().filter(is_present), Self::value)
    }

    /// The library converts a value to its element's type when the annotation is first asked for.
    fn value(&mut self, value: &Annotated) -> Constant {
        let (wrapper, number) = match *value {
            Annotated::Constant(number @ Constant::I64(_)) => ("Long", number),
            Annotated::Constant(number @ Constant::I32(_)) => ("Integer", number),
            Annotated::Constant(number @ Constant::F32(_)) => ("Float", number),
            Annotated::Constant(number @ Constant::F64(_)) => ("Double", number),
            Annotated::Constant(truth) if truth.ty() == ir::Ty::Bool => ("Boolean", truth),
            Annotated::Constant(text) => return text,
            Annotated::Class(ty) => return mirror(self.env, ty),
            Annotated::Array(ref values) => return self.values(values),
            Annotated::Annotation(ty, ref values) => {
                let fields = vec![
                    ("type", mirror(self.env, ty)),
                    ("names", self.array("java.lang.String", values, |_, it| text(&it.0))),
                    ("values", self.array(names::OBJECT, values, |this, it| this.value(&it.1))),
                ];
                return self.object("ark.internal.WrittenAnnotation", fields);
            }
        };
        self.object(&format!("java.lang.{wrapper}"), vec![("value", number)])
    }

    fn member(&mut self, symbol: &Symbol, name: Name, flags: Flags, types: &[Ty]) -> Fields {
        let others = OTHER_MODIFIERS.into_iter().filter(|it| flags.contains(it.0));
        let modifiers = others.fold(flags.bits() & MODIFIER_BITS, |bits, (_, bit)| bits | bit);
        let annotations = self.annotations.of(symbol);
        let mut fields = vec![
            ("name", text(&name)),
            ("modifiers", Constant::I32(modifiers as i32)),
            ("types", self.mirrors(types)),
            ("genericTypes", self.generic_types(types)),
            ("written", self.values(&annotations.own)),
        ];
        if annotations.parameters.iter().any(|it| !it.is_empty()) {
            let written = self.array(names::OBJECT, &annotations.parameters, |this, it| this.values(it));
            fields.push(("writtenOnParameters", written));
        }
        fields.extend(annotations.default.map(|it| ("writtenDefault", self.value(&it))));
        fields
    }

    fn method(&mut self, method: &Arc<Method>) -> Constant {
        let types = [&[method.result], &method.params[..], &method.throws].concat();
        let mut fields = self.member(&Symbol::Method(Arc::clone(method)), method.name, method.flags, &types);
        let variables = method.type_params.iter().map(|it| it.var).collect_vec();
        fields.push(("variables", self.generic_types(&variables)));
        fields.push(("parameterCount", Constant::I32(method.params.len() as i32)));
        // `javac` keeps other parameters' names only when asked to.
        if method.flags.contains(Flags::CANONICAL) {
            fields.push(("parameterNames", self.array("java.lang.String", &method.param_names, |_, it| text(it))));
        }
        self.object(DESCRIPTION, fields)
    }

    fn class(&mut self, exposure: &Exposure) -> Constant {
        let (class, shape, header) = (self.class, self.env.shape(self.class), self.env.header(self.class));
        let supertypes = [&[header.superclass.unwrap_or(known().object)], &header.interfaces[..]].concat();
        let mut fields = self.member(&Symbol::Class(class), shape.name, shape.flags, &supertypes);
        let described_fields = self.array(DESCRIPTION, &exposure.fields, |this, (field, _)| {
            let fields = this.member(&Symbol::Field(Arc::clone(field)), field.name, field.flags, &[field.ty]);
            this.object(DESCRIPTION, fields)
        });
        let member_classes = shape.member_classes.iter().map(|&name| Ty::raw(class.member(name)));
        fields.extend([
            ("variables", self.generic_types(shape.own_type_vars())),
            ("fields", described_fields),
            ("methods", self.array(DESCRIPTION, &exposure.methods, |this, it| this.method(&it.0))),
            ("classes", self.mirrors(&member_classes.filter(|_| exposure.is_named).collect_vec())),
        ]);
        self.object(DESCRIPTION, fields)
    }
}
