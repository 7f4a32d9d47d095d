//! Finds the run-time annotations of a declaration, in one form for sources and class files.

use std::sync::Arc;

use classfile::{ClassFile, Element, Member};
use ir::{Constant, Text};
use java_sema::{Body, ClassId, Env, ExprId, ExprKind, Field, Flags, Method, Name, Origin, Symbol, Ty, Unit};

use crate::bytecode::{signature, type_of};
use crate::names;

pub(super) enum Annotated {
    /// A number or a string. An enum constant is its name.
    Constant(Constant),
    Class(Ty),
    Array(Vec<Annotated>),
    Annotation(Ty, Vec<(Name, Annotated)>),
}

/// What is written on one declaration.
#[derive(Default)]
pub(super) struct Annotations {
    pub(super) own: Vec<Annotated>,
    /// For a record's field, those of its component.
    pub(super) parameters: Vec<Vec<Annotated>>,
    pub(super) default: Option<Annotated>,
}

fn from_source(body: &Body, id: ExprId) -> Annotated {
    match (&body[id].constant, &body[id].kind) {
        (Some(constant), _) => Annotated::Constant(names::constant(constant)),
        (_, ExprKind::ClassLiteral(ty)) => Annotated::Class(*ty),
        (_, ExprKind::Field { field, .. }) => Annotated::Constant(Text::new(&field.name).into()),
        (_, ExprKind::ArrayInit(values)) => Annotated::Array(values.iter().map(|&it| from_source(body, it)).collect()),
        (_, ExprKind::Annotation(values)) => {
            Annotated::Annotation(body[id].ty, values.iter().map(|it| (it.0.name, from_source(body, it.1))).collect())
        }
        _ => Annotated::Constant(Constant::Null),
    }
}

fn from_element(element: &Element) -> Annotated {
    match element {
        Element::Constant(value) => Annotated::Constant(crate::bytecode::constant(value)),
        Element::Enum(name) => Annotated::Constant(Text::new(name).into()),
        Element::Class(descriptor) => Annotated::Class(type_of(descriptor).unwrap_or(Ty::ERROR)),
        Element::Array(values) => Annotated::Array(values.iter().map(from_element).collect()),
        Element::Annotation(annotation) => from_class_file(annotation),
    }
}

fn from_class_file(annotation: &classfile::Annotation) -> Annotated {
    let values = annotation.values.iter().map(|(name, value)| (Name::new(name), from_element(value)));
    Annotated::Annotation(type_of(&annotation.descriptor).unwrap_or(Ty::ERROR), values.collect())
}

fn member_of<'f>(env: &Env<'_>, file: &'f ClassFile, symbol: &Symbol) -> Option<&'f Member> {
    match symbol {
        Symbol::Field(field) => file.fields.iter().find(|it| it.name == *field.name),
        Symbol::Method(method) => {
            let params: Vec<_> = method.params.iter().map(|&ty| env.erasure(ty)).collect();
            let is_same = |it: &&Member| signature(&it.descriptor).is_some_and(|it| it.0 == params);
            file.methods.iter().filter(|it| it.name == *method.name && !it.is_synthetic()).find(is_same)
        }
        _ => Some(&file.own),
    }
}

/// Where the annotations of one class and its members are.
pub(super) struct Finder<'a> {
    pub(super) env: &'a Env<'a>,
    pub(super) class: ClassId,
    /// The code around the class, if it is local.
    pub(super) around: &'a Body,
}

impl<'a> Finder<'a> {
    pub(super) fn of(&self, symbol: &Symbol) -> Annotations {
        if let Some(file) = self.env.class_file(self.class) {
            let Some(member) = member_of(self.env, file, symbol) else { return Annotations::default() };
            let all = |list: &Vec<_>| list.iter().map(from_class_file).collect();
            let component =
                file.own.components.iter().find(|it| it.name == member.name && it.descriptor == member.descriptor);
            return Annotations {
                own: all(&member.annotations),
                parameters: component
                    .map(|it| &it.annotations)
                    .into_iter()
                    .chain(&member.parameter_annotations)
                    .map(all)
                    .collect(),
                default: member.default.as_ref().map(from_element),
            };
        }
        let declarations = self.declarations();
        let default = declarations.element_defaults.iter().find(|it| it.0 == *symbol);
        let default = default.map(|it| from_source(declarations, it.1));
        let (own, parameters) = match symbol {
            Symbol::Field(field) if self.components().contains(field) => {
                (self.passed_on(field, "FIELD"), vec![self.passed_on(field, "RECORD_COMPONENT")])
            }
            Symbol::Method(method) if method.flags.contains(Flags::IMPLICIT) && !method.is_constructor() => {
                let component = self.components().into_iter().find(|it| it.name == method.name);
                (component.map(|it| self.passed_on(&it, "METHOD")).unwrap_or_default(), Vec::new())
            }
            Symbol::Method(method) => (written(declarations, symbol), self.on_parameters(method)),
            _ => (written(declarations, symbol), Vec::new()),
        };
        Annotations { own, parameters, default }
    }

    fn declarations(&self) -> &'a Body {
        match self.env.origin(self.class) {
            Some(Origin::Source(file)) => java_sema::declarations(self.env.db, file, self.env.unit.platform),
            _ => self.around,
        }
    }

    fn components(&self) -> Vec<Arc<Field>> {
        let is_record = self.env.shape(self.class).kind == java_sema::ClassKind::Record;
        self.env.members(self.class).instance_fields().filter(|_| is_record).cloned().collect()
    }

    /// The annotations of a record's component that pass on to a declaration of the kind `target`.
    fn passed_on(&self, field: &Arc<Field>, target: &str) -> Vec<Annotated> {
        let applies = |annotation: &Annotated| {
            let Annotated::Annotation(ty, _) = annotation else { return false };
            let targets = ty.class_id().and_then(|class| self.env.shape(class).targets.clone());
            targets.is_none_or(|targets| targets.contains(&Name::new(target)))
        };
        written(self.declarations(), &Symbol::Field(Arc::clone(field))).into_iter().filter(applies).collect()
    }

    fn on_parameters(&self, method: &Arc<Method>) -> Vec<Vec<Annotated>> {
        if method.flags.contains(Flags::CANONICAL) && method.flags.intersects(Flags::IMPLICIT | Flags::COMPACT) {
            return self.components().iter().map(|field| self.passed_on(field, "PARAMETER")).collect();
        }
        let body = match self.env.origin(self.class) {
            Some(Origin::Source(file)) => {
                java_sema::member_body(self.env.db, Unit { file, ..self.env.unit }, self.class, method.member)
            }
            _ => self.around,
        };
        let locals = body.parameters.iter().filter(|it| it.0 == *method).flat_map(|it| &it.1);
        locals.map(|&local| written(body, &Symbol::Local(local))).collect()
    }
}

fn written(body: &Body, symbol: &Symbol) -> Vec<Annotated> {
    let is_on_symbol = |owner: &Symbol| match (owner, symbol) {
        // The fields of one declaration share its annotations.
        (Symbol::Field(first), Symbol::Field(field)) if field.member.is_some() => {
            (first.class, first.member) == (field.class, field.member)
        }
        _ => owner == symbol,
    };
    body.annotations.iter().filter(|it| is_on_symbol(&it.0)).map(|it| from_source(body, it.1)).collect()
}
