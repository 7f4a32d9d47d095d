//! The declarations in a class file (JVMS 4).

use crate::{Annotation, Code, Element, Operand, Reader};

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Int(i32),
    Long(i64),
    Float(f32),
    Double(f64),
    String(Vec<u16>),
}

/// Class names are binary names with dots.
#[derive(Debug, Default)]
pub struct ClassFile {
    /// The class itself, whose descriptor is empty.
    pub own: Member,
    pub superclass: Option<String>,
    pub interfaces: Vec<String>,
    pub fields: Vec<Member>,
    pub methods: Vec<Member>,
}

/// A class, a field or a method, with whichever attributes it has.
#[derive(Debug, Default)]
pub struct Member {
    pub flags: u16,
    pub name: String,
    pub descriptor: String,
    pub signature: Option<String>,
    pub constant: Option<Value>,
    pub default: Option<Element>,
    pub exceptions: Vec<String>,
    pub permitted_subclasses: Vec<String>,
    pub inner_classes: Vec<InnerClass>,
    /// The class whose code holds this local or anonymous one.
    pub enclosing_class: Option<String>,
    /// A record's.
    pub components: Vec<Member>,
    pub annotations: Vec<Annotation>,
    pub parameter_annotations: Vec<Vec<Annotation>>,
    pub module: Option<Module>,
    pub source_file: Option<String>,
    /// This and `bootstraps` are read only by [`ClassFile::parse_with_code`].
    pub code: Option<Code>,
    /// Each bootstrap method, followed by its arguments.
    pub bootstraps: Vec<Vec<Operand>>,
}

#[derive(Debug)]
pub struct InnerClass {
    pub class: String,
    /// Absent for a local or anonymous class.
    pub outer: Option<String>,
    /// Absent for an anonymous class.
    pub name: Option<String>,
    pub flags: u16,
}

#[derive(Debug, Default)]
pub struct Module {
    /// The modules that it requires transitively.
    pub passes_on: Vec<String>,
    /// The packages that it exports to everyone.
    pub exports: Vec<String>,
}

const MAGIC: usize = 0xcafe_babe;
const TRANSITIVE: usize = 0x20;
const SYNTHETIC: u16 = 0x1000;

pub(crate) struct Parser<'a> {
    reads_code: bool,
    pub(crate) input: Reader<'a>,
    /// The tag and the bytes of each constant.
    pool: Vec<(usize, Reader<'a>)>,
}

impl Member {
    pub fn is_synthetic(&self) -> bool {
        self.flags & SYNTHETIC != 0
    }
}

impl ClassFile {
    pub fn parse(bytes: &[u8]) -> Option<ClassFile> {
        Self::read(bytes, false)
    }

    pub fn parse_with_code(bytes: &[u8]) -> Option<ClassFile> {
        Self::read(bytes, true)
    }

    fn read(bytes: &[u8], reads_code: bool) -> Option<ClassFile> {
        let mut parser = Parser { reads_code, input: Reader(bytes), pool: vec![(0, Reader(&[]))] };
        (parser.input.big_endian(4)? == MAGIC).then_some(())?;
        parser.input.take(4)?;
        parser.constant_pool()?;
        let (flags, name) = (parser.index()? as u16, parser.name()?);
        let mut class = ClassFile {
            own: Member { flags, name, ..Member::default() },
            superclass: parser.name(),
            ..Self::default()
        };
        class.interfaces = parser.list(Parser::name)?;
        (class.fields, class.methods) = (parser.list(Parser::member)?, parser.list(Parser::member)?);
        parser.list(|parser| parser.attribute(&mut class.own))?;
        Some(class)
    }
}

impl Parser<'_> {
    pub(crate) fn index(&mut self) -> Option<usize> {
        self.input.big_endian(2)
    }

    pub(crate) fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        (0..self.index()?).map(|_| item(self)).collect()
    }

    fn constant_pool(&mut self) -> Option<()> {
        let count = self.index()?;
        while self.pool.len() < count {
            let tag = self.input.big_endian(1)?;
            let length = match tag {
                1 => self.index()?,
                7 | 8 | 16 | 19 | 20 => 2,
                15 => 3,
                3 | 4 | 9..=12 | 17 | 18 => 4,
                5 | 6 => 8,
                _ => return None,
            };
            let entry = (tag, Reader(self.input.take(length)?));
            self.pool.extend(std::iter::repeat_n(entry, if matches!(tag, 5 | 6) { 2 } else { 1 }));
        }
        Some(())
    }

    /// Decodes the modified UTF-8 at `index`, or that which the constant there refers to.
    fn units(&self, index: usize) -> Option<Vec<u16>> {
        let (tag, mut bytes) = *self.pool.get(index)?;
        if tag != 1 {
            bytes = self.pool.get(bytes.big_endian(2)?).filter(|entry| entry.0 == 1)?.1;
        }
        let mut units = Vec::with_capacity(bytes.0.len());
        while let Some(&[first]) = bytes.take(1) {
            let rest = bytes.take((first.leading_ones() as usize).saturating_sub(1))?;
            let high = u16::from(first & (0x7f >> first.leading_ones().min(7)));
            units.push(rest.iter().fold(high, |unit, &byte| unit << 6 | u16::from(byte & 0x3f)));
        }
        Some(units)
    }

    pub(crate) fn text(&mut self) -> Option<String> {
        let index = self.index()?;
        Some(String::from_utf16_lossy(&self.units(index)?))
    }

    fn name(&mut self) -> Option<String> {
        Some(self.text()?.replace('/', "."))
    }

    pub(crate) fn value(&self, index: usize) -> Option<Value> {
        let (tag, mut bytes) = *self.pool.get(index)?;
        let bits = bytes.big_endian(bytes.0.len())? as u64;
        Some(match tag {
            3 => Value::Int(bits as i32),
            4 => Value::Float(f32::from_bits(bits as u32)),
            5 => Value::Long(bits as i64),
            6 => Value::Double(f64::from_bits(bits)),
            _ => Value::String(self.units(index)?),
        })
    }

    fn member(&mut self) -> Option<Member> {
        self.index().and_then(|flags| self.member_with(flags as u16))
    }

    fn member_with(&mut self, flags: u16) -> Option<Member> {
        let mut member = Member {
            flags,
            name: self.text()?,
            descriptor: self.text().filter(|it| !it.is_empty())?,
            ..Member::default()
        };
        self.list(|parser| parser.attribute(&mut member))?;
        Some(member)
    }

    /// Reads from the bytes of the constant at `index`, whose tag `read` is given.
    pub(crate) fn within_constant<T>(
        &mut self,
        index: usize,
        read: impl FnOnce(&mut Self, usize) -> Option<T>,
    ) -> Option<T> {
        let (tag, contents) = *self.pool.get(index)?;
        let rest = std::mem::replace(&mut self.input, contents);
        let result = read(self, tag);
        self.input = rest;
        result
    }

    /// Reads from the bytes of the next attribute, whose name `read` is given.
    pub(crate) fn within_attribute(&mut self, read: impl FnOnce(&mut Self, &str) -> Option<()>) -> Option<()> {
        let (name, length) = (self.text()?, self.input.big_endian(4)?);
        let contents = Reader(self.input.take(length)?);
        let rest = std::mem::replace(&mut self.input, contents);
        read(self, &name)?;
        self.input = rest;
        Some(())
    }

    fn bootstrap(&mut self) -> Option<Vec<Operand>> {
        let method = self.operand(2)?;
        Some([method].into_iter().chain(self.list(|parser| parser.operand(2))?).collect())
    }

    fn attribute(&mut self, owner: &mut Member) -> Option<()> {
        self.within_attribute(|parser, name| parser.attribute_named(name, owner))
    }

    fn attribute_named(&mut self, name: &str, owner: &mut Member) -> Option<()> {
        match name {
            "Code" if self.reads_code => owner.code = Some(self.code()?),
            "BootstrapMethods" if self.reads_code => owner.bootstraps = self.list(Parser::bootstrap)?,
            "SourceFile" => owner.source_file = self.text(),
            "Signature" => owner.signature = self.text(),
            "ConstantValue" => owner.constant = self.index().and_then(|index| self.value(index)),
            "AnnotationDefault" => owner.default = self.element(0),
            "EnclosingMethod" => owner.enclosing_class = self.name(),
            "Exceptions" => owner.exceptions = self.list(Parser::name)?,
            "PermittedSubclasses" => owner.permitted_subclasses = self.list(Parser::name)?,
            "InnerClasses" => owner.inner_classes = self.list(Parser::inner_class)?,
            "RuntimeVisibleAnnotations" => owner.annotations = self.annotations()?,
            "RuntimeVisibleParameterAnnotations" => {
                owner.parameter_annotations =
                    (0..self.input.big_endian(1)?).map(|_| self.annotations()).collect::<Option<_>>()?;
            }
            "Record" if owner.descriptor.is_empty() => owner.components = self.list(|parser| parser.member_with(0))?,
            "Module" => owner.module = self.module(),
            _ => {}
        }
        Some(())
    }

    fn inner_class(&mut self) -> Option<InnerClass> {
        Some(InnerClass { class: self.name()?, outer: self.name(), name: self.text(), flags: self.index()? as u16 })
    }

    fn module(&mut self) -> Option<Module> {
        self.input.take(6)?;
        let requires = self.list(|parser| Some((parser.name()?, parser.index()?, parser.index()?)))?;
        let exports = self.list(|parser| Some((parser.name()?, parser.index()?, parser.list(Parser::index)?)))?;
        Some(Module {
            passes_on: requires.into_iter().filter(|it| it.1 & TRANSITIVE != 0).map(|it| it.0).collect(),
            exports: exports.into_iter().filter(|it| it.2.is_empty()).map(|it| it.0).collect(),
        })
    }
}
