//! Turns a class file's descriptors and generic signatures (JVMS 4.7.9.1) into a class's outline.

use std::sync::Arc;

use classfile::{ClassFile, Member, Value};

use crate::library::CompiledClass;
use crate::{
    ClassId, ClassKind, Constant, Field, Flags, Header, Members, Method, Name, Nesting, Prim, Shape, Ty, TyKind,
    TypeParam, TypeVar, Types, known,
};

const VARARGS: u16 = 0x80;
const INTERFACE: u16 = 0x200;
const ANNOTATION: u16 = 0x2000;
const ENUM: u16 = 0x4000;
/// The JVM allows 255 array dimensions; nothing real nests deeper than that in any way.
const MAX_TYPE_DEPTH: u32 = 300;

type Lookup<'a> = &'a dyn Fn(ClassId) -> Option<Arc<CompiledClass>>;

struct Parser<'a> {
    text: &'a str,
    /// Innermost last.
    scope: Vec<Ty>,
    depth: u32,
}

impl<'a> Parser<'a> {
    fn eat(&mut self, prefix: char) -> bool {
        self.text.strip_prefix(prefix).map(|rest| self.text = rest).is_some()
    }

    fn word(&mut self) -> Option<&'a str> {
        let word;
        (word, self.text) = self.text.split_at(self.text.find([';', '<', '.', ':'])?);
        Some(word)
    }

    fn types_until(&mut self, end: char) -> Option<Types> {
        std::iter::from_fn(|| (!self.eat(end)).then(|| self.ty())).collect()
    }

    fn ty(&mut self) -> Option<Ty> {
        let letter = self.text.chars().next().filter(|_| self.depth < MAX_TYPE_DEPTH)?;
        self.eat(letter);
        self.depth += 1;
        let ty = match letter {
            'V' => Ty::VOID,
            '*' => known().wildcard,
            '+' => Ty::new(TyKind::Extends(self.ty()?)),
            '-' => Ty::new(TyKind::Super(self.ty()?)),
            '[' => self.ty()?.array(),
            'L' => self.class_type()?,
            'T' => {
                let name = self.word().filter(|_| self.eat(';'))?;
                let is_named = |var: &&Ty| matches!(var.kind(), TyKind::Var(var) if &*var.name == name);
                self.scope.iter().rfind(is_named).copied().unwrap_or(known().object)
            }
            _ => Prim::ALL.into_iter().find(|prim| prim.letter() == letter)?.ty(),
        };
        self.depth -= 1;
        Some(ty)
    }

    fn class_type(&mut self) -> Option<Ty> {
        let (mut name, mut args) = (self.word()?.replace('/', "."), Types::new());
        while !self.eat(';') {
            if self.eat('<') {
                args.extend(self.types_until('>')?);
            } else {
                self.eat('.').then_some(())?;
                name = format!("{name}${}", self.word()?);
            }
        }
        Some(Ty::class(ClassId::new(&name), args))
    }

    /// Reads the list twice, since a bound may name a later parameter.
    fn type_params(&mut self, class: ClassId, method: Option<u32>) -> Option<Vec<TypeParam>> {
        let (start, mut params) = (self.text, Vec::new());
        for _ in 0..2 {
            (self.text, params) = (start, Vec::new());
            if !self.eat('<') {
                break;
            }
            while !self.eat('>') {
                let var = Ty::new(TyKind::Var(TypeVar { name: Name::new(self.word()?), class, method }));
                let mut bounds = Types::new();
                self.text.starts_with(':').then_some(())?;
                while self.eat(':') {
                    bounds.extend(if self.text.starts_with(':') { None } else { Some(self.ty()?) });
                }
                self.scope.push(var);
                params.push(TypeParam { var, bound: Ty::intersection(bounds) });
            }
        }
        Some(params)
    }
}

fn parser<'a>(member: &'a Member, scope: &[Ty]) -> Parser<'a> {
    Parser { text: member.signature.as_ref().unwrap_or(&member.descriptor), scope: scope.to_vec(), depth: 0 }
}

fn raw(name: &str) -> Ty {
    Ty::raw(ClassId::new(name))
}

pub(crate) fn read(id: ClassId, bytes: &[u8], lookup: Lookup<'_>) -> Option<Arc<CompiledClass>> {
    let file = ClassFile::parse(bytes).filter(|file| file.own.name == id.name())?;
    let (mut shape, mut header) = (shape(id, &file), Header::default());
    let outer = shape.outer_instance().filter(|outer| outer.name().len() < id.name().len()).and_then(lookup);
    shape.type_vars = outer.map(|outer| outer.shape.type_vars.clone()).unwrap_or_default();
    shape.outer_type_vars = shape.type_vars.len();
    let mut supertypes: Vec<_> = file.superclass.iter().chain(&file.interfaces).map(|name| raw(name)).collect();
    if file.own.signature.is_some() {
        let mut parser = parser(&file.own, &shape.type_vars);
        header.type_params = parser.type_params(id, None)?;
        shape.type_vars.extend(header.type_params.iter().map(|param| param.var));
        supertypes = supertypes.iter().map(|_| parser.ty()).collect::<Option<_>>()?;
    }
    header.interfaces = supertypes.split_off(supertypes.len().min(1));
    header.superclass = supertypes.pop().filter(|_| !shape.is_interface());
    header.permits = file.own.permitted_subclasses.iter().map(|name| ClassId::new(name)).collect();
    let is_declared = |member: &&Member| !member.is_synthetic() && member.name != "<clinit>";
    let fields = file.fields.iter().filter(is_declared).map(|it| field(&shape, it)).collect::<Option<_>>()?;
    let methods = (0..).zip(file.methods.iter().filter(is_declared)).map(|(index, it)| method(&shape, it, index));
    let mut members = Members { fields, methods: methods.collect::<Option<_>>()? };
    let (names, types): (Vec<_>, Types) = members.instance_fields().map(|it| (it.name, it.ty)).unzip();
    let is_canonical =
        |it: &&mut Arc<Method>| shape.kind == ClassKind::Record && it.is_constructor() && it.params == types;
    if let Some(constructor) = members.methods.iter_mut().find(is_canonical).map(Arc::make_mut) {
        constructor.flags |= Flags::CANONICAL;
        constructor.param_names = names;
    }
    Some(Arc::new(CompiledClass { shape: Arc::new(shape), header: Arc::new(header), members: Arc::new(members) }))
}

fn shape(id: ClassId, file: &ClassFile) -> Shape {
    let (own, mut shape) = (&file.own, Shape::plain(id));
    let nested = own.inner_classes.iter().find(|inner| inner.class == own.name);
    let bits = nested.map_or(own.flags, |nested| nested.flags);
    shape.flags = Flags::of_compiled_class(bits);
    shape.flags.set(Flags::STATIC_CODE, file.methods.iter().any(|it| it.name == "<clinit>"));
    shape.flags.set(Flags::SEALED, !own.permitted_subclasses.is_empty());
    shape.kind = match file.superclass.as_deref() {
        _ if bits & ANNOTATION != 0 => ClassKind::Annotation,
        _ if bits & INTERFACE != 0 => ClassKind::Interface,
        Some("java.lang.Enum") => ClassKind::Enum,
        Some("java.lang.Record") => ClassKind::Record,
        _ => ClassKind::Class,
    };
    if let Some(nested) = nested {
        shape.nesting = match (&nested.outer, &nested.name) {
            (Some(_), _) => Nesting::Member,
            (None, Some(_)) => Nesting::Local,
            (None, None) => Nesting::Anonymous,
        };
        shape.name = Name::new(nested.name.as_deref().unwrap_or_default());
        shape.outer = nested.outer.as_ref().or(own.enclosing_class.as_ref()).map(|outer| ClassId::new(outer));
    }
    let member_classes = own.inner_classes.iter().filter(|it| it.outer.as_ref() == Some(&own.name));
    shape.member_classes = member_classes.filter_map(|it| it.name.as_deref()).map(Name::new).collect();
    for annotation in &own.annotations {
        let mut constants = annotation.enum_constants();
        match annotation.descriptor.strip_prefix("Ljava/lang/annotation/") {
            Some("Target;") => shape.targets = Some(constants.map(Name::new).collect()),
            Some("Retention;") if constants.any(|it| it == "RUNTIME") => shape.flags |= Flags::RUNTIME_VISIBLE,
            Some("Repeatable;") => shape.flags |= Flags::REPEATABLE,
            _ => {}
        }
    }
    shape
}

fn field(shape: &Shape, member: &Member) -> Option<Arc<Field>> {
    let ty = parser(member, &shape.type_vars).ty()?;
    let constant = member.constant.as_ref().map(|value| match *value {
        Value::Int(value) if ty == Ty::BOOLEAN => Constant::Boolean(value != 0),
        Value::Int(value) => Constant::Int(value),
        Value::Long(value) => Constant::Long(value),
        Value::Float(value) => Constant::Float(value.to_bits()),
        Value::Double(value) => Constant::Double(value.to_bits()),
        Value::String(ref units) => Constant::String(units[..].into()),
    });
    let mut flags = Flags::of_compiled_field(member.flags) | Flags::HAS_VALUE;
    flags.set(Flags::ENUM_CONSTANT, member.flags & ENUM != 0);
    Some(Arc::new(Field { class: shape.id, name: Name::new(&member.name), flags, ty, member: None, constant }))
}

fn method(shape: &Shape, member: &Member, index: u32) -> Option<Arc<Method>> {
    let (mut parser, name) = (parser(member, &shape.type_vars), Name::new(&member.name));
    let type_params = parser.type_params(shape.id, Some(index))?;
    let mut params = parser.eat('(').then(|| parser.types_until(')'))??;
    if name == known().init && shape.outer_instance().is_some() && member.signature.is_none() && !params.is_empty() {
        params.remove(0);
    }
    let result = parser.ty()?;
    let mut throws: Types = std::iter::from_fn(|| parser.eat('^').then(|| parser.ty())).collect::<Option<_>>()?;
    if throws.is_empty() {
        throws.extend(member.exceptions.iter().map(|name| raw(name)));
    }
    let mut flags = Flags::of_compiled_method(member.flags);
    flags
        .set(Flags::VARARGS, member.flags & VARARGS != 0 && params.last().is_some_and(|last| last.element().is_some()));
    flags.set(Flags::HAS_VALUE, member.default.is_some());
    flags.set(
        Flags::DEFAULT,
        shape.is_interface() && !flags.intersects(Flags::ABSTRACT | Flags::STATIC | Flags::PRIVATE),
    );
    let param_names = (0..params.len()).map(|position| Name::new(&format!("arg{position}"))).collect();
    Some(Arc::new(Method {
        class: shape.id,
        name,
        flags,
        type_params,
        params,
        param_names,
        result,
        throws,
        member: None,
    }))
}
