//! Prints items. Values and blocks are renumbered in order, so equal functions print alike.

use std::fmt::{self, Display, Formatter, Write};

use cranelift_entity::SecondaryMap;

use super::{PLAIN_OPS, is_name_letter};
use crate::cfg::Cfg;
use crate::dynamic::Shape;
use crate::{
    Access, Block, Class, Constant, Dynamic, Edge, Function, Inlining, Item, Lanes, Module, Object, Op, Order, Place,
    Position, Symbol, Terminator, Text, Ty, Value,
};

/// Text whose lines are linked to the source.
#[derive(Clone, Default, Debug)]
pub struct Listing {
    pub text: String,
    /// Line numbers, from 0, with the position that each came from.
    pub links: Vec<(u32, Position)>,
    line_count: u32,
}

impl Listing {
    pub fn push_line(&mut self, line: impl Display, position: Option<Position>) {
        self.links.extend(position.map(|position| (self.line_count, position)));
        let start = self.text.len();
        writeln!(self.text, "{line}").expect("writing to a string cannot fail");
        self.line_count += self.text[start..].matches('\n').count() as u32;
    }

    pub fn push_function(&mut self, function: &Function) {
        let printer = FunctionPrinter::new(function);
        self.push_line(format_args!("{} {{", printer.signature()), None);
        for (variable, ty) in function.variables.iter() {
            self.push_line(format_args!("    var {variable}: {ty}"), None);
        }
        for &block in &printer.cfg.order {
            self.push_line(printer.label(block), None);
            for &inst in &function[block].insts {
                let position = function[inst].pos.map(|pos| function.positions[pos]);
                self.push_line(format_args!("    {}", printer.inst(inst)), position);
            }
            self.push_line(format_args!("    {}", printer.terminator(block)), None);
        }
        self.push_line("}", None);
    }
}

pub(super) struct FunctionPrinter<'a> {
    function: &'a Function,
    pub(super) cfg: Cfg,
    numbers: SecondaryMap<Value, Option<usize>>,
}

fn list<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

impl FunctionPrinter<'_> {
    pub(super) fn new(function: &Function) -> FunctionPrinter<'_> {
        let cfg = Cfg::new(function);
        let mut numbers = SecondaryMap::new();
        let values = cfg.order.iter().flat_map(|&block| function[block].params.iter().chain(&function[block].insts));
        for (number, &value) in values.filter(|&&value| function[value].ty != Ty::Void).enumerate() {
            numbers[value] = Some(number);
        }
        FunctionPrinter { function, cfg, numbers }
    }

    fn value(&self, value: Value) -> String {
        match (self.function.as_constant(value), self.numbers[value]) {
            (Some(constant), _) => constant.to_string(),
            (None, Some(number)) => format!("v{number}"),
            (None, None) => format!("undefined_{value}"),
        }
    }

    fn values(&self, values: &[Value]) -> String {
        list(values.iter().map(|&value| self.value(value)))
    }

    fn params(&self, block: Block) -> String {
        list(
            self.function[block]
                .params
                .iter()
                .map(|&param| format!("{}: {}", self.value(param), self.function[param].ty)),
        )
    }

    pub(super) fn signature(&self) -> String {
        let Function { name, level, result, hints, .. } = self.function;
        let mut text = format!("{level} {}({}) -> {result}", Name(*name), self.params(Function::ENTRY));
        let inlining = (hints.inlining != Inlining::Auto, hints.inlining.word());
        let others = [
            (hints.library, "library"),
            (hints.constructor, "constructor"),
            (hints.lenient, "lenient"),
            (hints.wraps, "wraps"),
        ];
        for (holds, word) in [inlining].into_iter().chain(others) {
            text.extend(holds.then(|| format!(" {word}")));
        }
        text
    }

    pub(super) fn label(&self, block: Block) -> String {
        let data = &self.function[block];
        let mut text = format!("b{}", self.cfg.rank(block));
        text.extend((block != Function::ENTRY && !data.params.is_empty()).then(|| format!("({})", self.params(block))));
        text.extend(data.cold.then_some(" cold"));
        text.extend(data.handler.map(|handler| format!(" catch b{}", self.cfg.rank(handler))));
        text + ":"
    }

    pub(super) fn inst(&self, value: Value) -> String {
        let inst = &self.function[value];
        let result = if inst.ty == Ty::Void { String::new() } else { format!("{}: {} = ", self.value(value), inst.ty) };
        format!("{result}{} {}", inst.op, self.values(&inst.args)).trim_end().to_owned()
    }

    fn edge(&self, edge: &Edge) -> String {
        let args = if edge.args.is_empty() { String::new() } else { format!("({})", self.values(&edge.args)) };
        format!("b{}{args}", self.cfg.rank(edge.block))
    }

    pub(super) fn terminator(&self, block: Block) -> String {
        let terminator = &self.function[block].terminator;
        let mut edges: Vec<String> = terminator.edges().iter().map(|edge| self.edge(edge)).collect();
        let word = match terminator {
            Terminator::Unreachable => "unreachable",
            Terminator::Return(_) => "return",
            Terminator::Jump(_) => "jump",
            Terminator::Branch(..) => "branch",
            Terminator::Guard(..) => "guard",
            Terminator::Try(_) => "try",
            Terminator::Switch(_, cases, _) => {
                edges.iter_mut().zip(cases).for_each(|(edge, case)| *edge = format!("{case}: {edge}"));
                "switch"
            }
        };
        let operand = terminator.operand().map(|value| self.value(value));
        format!("{word} {}", list(operand.into_iter().chain(edges))).trim_end().to_owned()
    }
}

/// An item's name as the text form writes it.
pub struct Name(pub Symbol);

impl Display for Name {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if !self.0.is_empty() && self.0.chars().all(is_name_letter) {
            write!(f, "@{}", self.0)
        } else {
            write!(f, "@{}", Text::new(&self.0))
        }
    }
}

impl Display for Text {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        for decoded in char::decode_utf16(self.units()) {
            match decoded {
                Ok(letter @ ('"' | '\\')) => write!(f, "\\{letter}")?,
                Ok('\n') => f.write_str("\\n")?,
                Ok(letter) if letter.is_control() => write!(f, "\\u{:04x}", u32::from(letter))?,
                Ok(letter) => f.write_char(letter)?,
                Err(error) => write!(f, "\\u{:04x}", error.unpaired_surrogate())?,
            }
        }
        f.write_char('"')
    }
}

impl Display for Constant {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Constant::Bool(value) => write!(f, "{value}"),
            Constant::I32(value) => write!(f, "{value}"),
            Constant::I64(value) => write!(f, "{value}L"),
            Constant::F32(bits) => write!(f, "{:?}F", f32::from_bits(bits)),
            Constant::F64(bits) => write!(f, "{:?}", f64::from_bits(bits)),
            Constant::Null => f.write_str("null"),
            Constant::String(text) => text.fmt(f),
            Constant::Object(name) => Name(name).fmt(f),
            Constant::Shape(name, count) => write!(f, "shape {} {count}", Name(name)),
            Constant::Function(name) => write!(f, "function {}", Name(name)),
            Constant::Class(name) => write!(f, "class {}", Name(name)),
            Constant::Address(name) => write!(f, "address {}", Name(name)),
            Constant::Val(value) => value.fmt(f),
        }
    }
}

impl Display for Dynamic {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match (self, self.payload()) {
            (_, None) => write!(f, "#{}", self.kind()),
            (Dynamic::Symbol(_) | Dynamic::BigInt(_) | Dynamic::Foreign(_), Some(name)) => {
                write!(f, "#{} {name}", self.kind())
            }
            (_, Some(payload)) => write!(f, "#{payload}"),
        }
    }
}

impl Display for Access {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.order != Order::Plain {
            write!(f, "{} ", self.order)?;
        }
        write!(f, "{} ", self.storage)?;
        match self.place {
            Place::Field(field) => write!(f, "field {} {}", Name(field.class), Name(field.name)),
            Place::Element => f.write_str("element"),
            Place::Global(name) => write!(f, "global {}", Name(name)),
            Place::Slot(key, index) => write!(f, "slot {} {index}", Name(key)),
            Place::Raw(offset) => write!(f, "raw {offset}"),
        }
    }
}

impl Display for Op {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Op::Const(constant) => constant.fmt(f),
            Op::Param => f.write_str("param"),
            Op::Get(variable) => write!(f, "get {variable}"),
            Op::Set(variable) => write!(f, "set {variable}"),
            Op::Unary(op) => op.fmt(f),
            Op::Binary(op) => op.fmt(f),
            Op::Compare(op) => op.fmt(f),
            Op::Vector(Lanes::Splat, lane) => write!(f, "vector {lane} splat"),
            Op::Vector(Lanes::Extract(index), lane) => write!(f, "vector {lane} extract {index}"),
            Op::Vector(Lanes::Binary(op), lane) => write!(f, "vector {lane} {op}"),
            Op::Vector(Lanes::Sqrt, lane) => write!(f, "vector {lane} sqrt"),
            Op::Vector(Lanes::Mask(compare), lane) => write!(f, "vector {lane} mask {compare}"),
            Op::Vector(Lanes::Total, lane) => write!(f, "vector {lane} total"),
            Op::Vector(Lanes::Ordered, lane) => write!(f, "vector {lane} ordered"),
            Op::Is(kind) => write!(f, "is {kind}"),
            Op::Box(kind) => write!(f, "box {kind}"),
            Op::Unbox(kind) => write!(f, "unbox {kind}"),
            Op::Dynamic(op) => write!(f, "dynamic {op}"),
            Op::Check(failure) => write!(f, "check {}", Name(failure)),
            Op::Initialize(class) => write!(f, "initialize {}", Name(class)),
            Op::New(class) => write!(f, "new {}", Name(class)),
            Op::Load(access) => write!(f, "load {access}"),
            Op::Store(access) => write!(f, "store {access}"),
            Op::CompareSwap(access) => write!(f, "compare_swap {access}"),
            Op::FetchAdd(access) => write!(f, "fetch_add {access}"),
            Op::AddressOf(access) => write!(f, "address_of {access}"),
            Op::CopyElements(storage) => write!(f, "copy_elements {storage}"),
            Op::IsInstance(class) => write!(f, "is_instance {}", Name(class)),
            Op::Call(function) => write!(f, "call {}", Name(function)),
            Op::CallVirtual { class, selector } => write!(f, "call_virtual {} {}", Name(class), Name(selector)),
            Op::CallRuntime(name, effects) => write!(f, "call_runtime {effects} {}", Name(name)),
            Op::CallPreserving(name) => write!(f, "call_preserving {}", Name(name)),
            Op::StackArea(size) => write!(f, "stack_area {size}"),
            _ => f.write_str(PLAIN_OPS.iter().find(|(_, op)| op == self).ok_or(fmt::Error)?.0),
        }
    }
}

impl Display for Function {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut listing = Listing::default();
        listing.push_function(self);
        f.write_str(&listing.text)
    }
}

fn optional(f: &mut Formatter<'_>, word: &str, names: impl IntoIterator<Item = Symbol>) -> fmt::Result {
    names.into_iter().try_for_each(|name| writeln!(f, "    {word} {}", Name(name)))
}

impl Display for Class {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {} {{", self.kind, Name(self.name))?;
        optional(f, "parent", self.parent)?;
        optional(f, "implements", self.interfaces.iter().copied())?;
        for field in &self.fields {
            writeln!(f, "    {} {} {}", if field.weak { "weak" } else { "field" }, Name(field.name), field.storage)?;
        }
        for &(selector, function) in &self.methods {
            writeln!(f, "    method {} {}", Name(selector), Name(function))?;
        }
        if let Some(element) = self.element {
            let class = element.class.map_or(String::new(), |class| format!(" {}", Name(class)));
            writeln!(f, "    element {}{class}", element.storage)?;
        }
        optional(f, "initializer", self.initializer)?;
        optional(f, "mirror", self.mirror)?;
        optional(f, "callable", self.callable)?;
        writeln!(f, "}}")
    }
}

impl Display for Object {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "object {} {} {{", Name(self.name), Name(self.class))?;
        self.fields.iter().try_for_each(|&(name, value)| writeln!(f, "    field {} {value}", Name(name)))?;
        if !self.elements.is_empty() {
            writeln!(f, "    elements {}", list(&self.elements))?;
        }
        if let Some(properties) = &self.properties {
            writeln!(f, "    prototype {}", properties.prototype.map_or(Constant::Null, Constant::Object))?;
            for property in &properties.own {
                let word = if property.optional { "optional" } else { "property" };
                writeln!(f, "    {word} {} {} {}", property.key, property.attributes, property.value)?;
            }
        }
        writeln!(f, "}}")
    }
}

impl Display for Shape {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let prototype = self.prototype.map_or(Constant::Null, Constant::Object);
        writeln!(f, "shape {} {prototype} {} ({})", Name(self.name), self.capacity, list(&self.keys))
    }
}

impl Display for Item {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Item::Function(function) => function.fmt(f),
            Item::Class(class) => class.fmt(f),
            Item::Global(global) => writeln!(f, "global {} {} {}", Name(global.name), global.storage, global.initial),
            Item::Object(object) => object.fmt(f),
            Item::Shape(shape) => shape.fmt(f),
        }
    }
}

impl Display for Module {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.items.values().map(Item::to_string).collect::<Vec<_>>().join("\n"))
    }
}
