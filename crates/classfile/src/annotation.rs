//! Annotations and their values (JVMS 4.7.16).

use crate::Value;
use crate::class::Parser;

const MAX_DEPTH: u32 = 16;

#[derive(Clone, Debug, PartialEq)]
pub struct Annotation {
    pub descriptor: String,
    pub values: Vec<(String, Element)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Element {
    Constant(Value),
    /// The name of an enum constant.
    Enum(String),
    /// A descriptor.
    Class(String),
    Array(Vec<Element>),
    Annotation(Annotation),
}

impl Annotation {
    /// The enum constants among its values.
    pub fn enum_constants(&self) -> impl Iterator<Item = &str> {
        let values = self.values.iter().flat_map(|(_, value)| match value {
            Element::Array(elements) => elements,
            single => std::slice::from_ref(single),
        });
        values.filter_map(|value| if let Element::Enum(name) = value { Some(name.as_str()) } else { None })
    }
}

impl Parser<'_> {
    pub(crate) fn annotations(&mut self) -> Option<Vec<Annotation>> {
        self.list(|parser| parser.annotation(0))
    }

    fn annotation(&mut self, depth: u32) -> Option<Annotation> {
        let descriptor = self.text()?;
        Some(Annotation { descriptor, values: self.list(|parser| Some((parser.text()?, parser.element(depth)?)))? })
    }

    pub(crate) fn element(&mut self, depth: u32) -> Option<Element> {
        Some(match self.input.take(1).filter(|_| depth < MAX_DEPTH)? {
            b"e" => Element::Enum(self.index().and_then(|_| self.text())?),
            b"c" => Element::Class(self.text()?),
            b"[" => Element::Array(self.list(|parser| parser.element(depth + 1))?),
            b"@" => Element::Annotation(self.annotation(depth + 1)?),
            _ => Element::Constant(self.index().and_then(|index| self.value(index))?),
        })
    }
}
