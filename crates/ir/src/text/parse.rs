//! Reads the text form, one line at a time. Values, blocks and variables may have any names.

use std::fmt;
use std::str::FromStr;

use rustc_hash::FxHashMap;

use super::PLAIN_OPS;
use super::lex::{Token, tokens};
use crate::dynamic::{DynamicOp, Properties, Property, Shape};
use crate::{
    Access, Binary, Block, Class, ClassKind, Compare, Constant, Dynamic, Edge, Effects, Element, Field, FieldRef,
    Function, Global, Inlining, Inst, Item, Kind, Lanes, Level, Module, Object, Op, Order, Place, Storage, Symbol,
    Terminator, Ty, Unary, Value, Variable,
};

#[derive(Clone, PartialEq, Eq, Debug)]
pub struct ParseError {
    /// Counted from 1.
    pub line: usize,
    pub message: String,
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}

impl std::error::Error for ParseError {}

type Parsed<T> = Result<T, String>;

pub fn parse(text: &str) -> Result<Module, ParseError> {
    let mut parser = Parser { lines: text.lines(), line: 0, tokens: Vec::new() };
    parser.module().map_err(|message| ParseError { line: parser.line, message })
}

struct Parser<'a> {
    lines: std::str::Lines<'a>,
    line: usize,
    /// The rest of the current line, last token first.
    tokens: Vec<Token<'a>>,
}

impl<'a> Parser<'a> {
    /// Moves to the next line that has tokens. Gives false at the end of the text.
    fn next_line(&mut self) -> Parsed<bool> {
        if !self.tokens.is_empty() {
            return self.expected("the end of the line");
        }
        while self.tokens.is_empty() {
            let Some(line) = self.lines.next() else { return Ok(false) };
            self.line += 1;
            self.tokens = tokens(line)?;
            self.tokens.reverse();
        }
        Ok(true)
    }

    /// Moves to the next line between braces. Gives false at the closing one.
    fn next_in_braces(&mut self) -> Parsed<bool> {
        if self.next_line()? { Ok(!self.eat('}')) } else { self.expected("`}`") }
    }

    fn expected<T>(&self, what: &str) -> Parsed<T> {
        Err(format!("expected {what}"))
    }

    fn take<T>(&mut self, read: impl FnOnce(Token<'a>) -> Option<T>) -> Option<T> {
        let found = read(*self.tokens.last()?)?;
        self.tokens.pop();
        Some(found)
    }

    fn eat(&mut self, mark: char) -> bool {
        self.take(|token| (token == Token::Mark(mark)).then_some(())).is_some()
    }

    fn mark(&mut self, mark: char) -> Parsed<()> {
        if self.eat(mark) { Ok(()) } else { self.expected(&format!("`{mark}`")) }
    }

    fn maybe<T>(&mut self, read: impl FnOnce(&'a str) -> Option<T>) -> Option<T> {
        self.take(|token| if let Token::Word(word) = token { read(word) } else { None })
    }

    fn eat_word(&mut self, wanted: &str) -> bool {
        self.maybe(|word| (word == wanted).then_some(())).is_some()
    }

    fn word<T>(&mut self, what: &str, read: impl FnOnce(&'a str) -> Option<T>) -> Parsed<T> {
        self.maybe(read).map_or_else(|| self.expected(what), Ok)
    }

    fn number<T: FromStr>(&mut self) -> Parsed<T> {
        self.word("a number", |word| word.parse().ok())
    }

    fn storage(&mut self) -> Parsed<Storage> {
        self.word("a storage type", Storage::from_word)
    }

    fn name(&mut self) -> Parsed<Symbol> {
        let name = self.take(|token| if let Token::Name(name) = token { Some(name) } else { None });
        name.map_or_else(|| self.expected("a name that starts with `@`"), Ok)
    }

    fn name_or_null(&mut self) -> Parsed<Option<Symbol>> {
        if self.eat_word("null") { Ok(None) } else { self.name().map(Some) }
    }

    /// Items between commas, up to a `)` or the end of the line.
    fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = Vec::new();
        while !matches!(self.tokens.last(), None | Some(Token::Mark(')'))) && (items.is_empty() || self.eat(',')) {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// A list in parentheses, which may be left out.
    fn parenthesized<T>(&mut self, item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        if !self.eat('(') {
            return Ok(Vec::new());
        }
        let items = self.list(item)?;
        self.mark(')').map(|()| items)
    }

    fn module(&mut self) -> Parsed<Module> {
        let mut module = Module::default();
        while self.next_line()? {
            let item = self.item()?;
            if let Some(earlier) = module.items.insert(item.name(), item) {
                return Err(format!("`{}` is defined twice", earlier.name()));
            }
        }
        Ok(module)
    }

    fn item(&mut self) -> Parsed<Item> {
        if let Some(level) = self.maybe(Level::from_word) {
            return FunctionParser::parse(self, level).map(Item::Function);
        }
        if let Some(kind) = self.maybe(ClassKind::from_word) {
            return self.class(kind).map(Item::Class);
        }
        Ok(match self.word("an item", Some)? {
            "global" => {
                Item::Global(Global { name: self.name()?, storage: self.storage()?, initial: self.constant()? })
            }
            "object" => Item::Object(self.object()?),
            "shape" => Item::Shape(Shape {
                name: self.name()?,
                prototype: self.name_or_null()?,
                capacity: self.number()?,
                keys: self.parenthesized(Self::dynamic)?,
            }),
            _ => return self.expected("an item"),
        })
    }

    fn class(&mut self, kind: ClassKind) -> Parsed<Class> {
        let mut class = Class { name: self.name()?, kind, ..Class::default() };
        self.mark('{')?;
        while self.next_in_braces()? {
            match self.word("a member", Some)? {
                "parent" => class.parent = Some(self.name()?),
                "implements" => class.interfaces.push(self.name()?),
                word @ ("field" | "weak") => {
                    class.fields.push(Field { name: self.name()?, storage: self.storage()?, weak: word == "weak" });
                }
                "method" => class.methods.push((self.name()?, self.name()?)),
                "element" => class.element = Some(Element { storage: self.storage()?, class: self.name().ok() }),
                "initializer" => class.initializer = Some(self.name()?),
                "mirror" => class.mirror = Some(self.name()?),
                "callable" => class.callable = Some(self.name()?),
                _ => return self.expected("a member"),
            }
        }
        Ok(class)
    }

    fn object(&mut self) -> Parsed<Object> {
        let mut object = Object { name: self.name()?, class: self.name()?, ..Object::default() };
        self.mark('{')?;
        while self.next_in_braces()? {
            match self.word("a member", Some)? {
                "field" => object.fields.push((self.name()?, self.constant()?)),
                "elements" => object.elements.extend(self.list(Self::constant)?),
                "prototype" => {
                    object.properties = Some(Properties { prototype: self.name_or_null()?, own: Vec::new() })
                }
                word @ ("property" | "optional") => object.properties.get_or_insert_default().own.push(Property {
                    key: self.dynamic()?,
                    attributes: self.number()?,
                    value: self.dynamic()?,
                    optional: word == "optional",
                }),
                _ => return self.expected("a member"),
            }
        }
        Ok(object)
    }

    fn constant(&mut self) -> Parsed<Constant> {
        self.maybe_constant()?.map_or_else(|| self.expected("a constant"), Ok)
    }

    fn maybe_constant(&mut self) -> Parsed<Option<Constant>> {
        Ok(Some(if self.tokens.last() == Some(&Token::Mark('#')) {
            Constant::Val(self.dynamic()?)
        } else if !matches!(self.tokens[..], [.., Token::Name(_), Token::Word(_)]) {
            return Ok(self.take(literal));
        } else if self.eat_word("shape") {
            Constant::Shape(self.name()?, self.number()?)
        } else if self.eat_word("function") {
            Constant::Function(self.name()?)
        } else if self.eat_word("class") {
            Constant::Class(self.name()?)
        } else if self.eat_word("address") {
            Constant::Address(self.name()?)
        } else {
            return self.expected("a constant");
        }))
    }

    fn dynamic(&mut self) -> Parsed<Dynamic> {
        self.mark('#')?;
        Ok(match (self.maybe(Kind::from_word), self.take(literal)) {
            (Some(kind @ (Kind::Undefined | Kind::Null | Kind::Hole)), None) => match kind {
                Kind::Undefined => Dynamic::Undefined,
                Kind::Null => Dynamic::Null,
                _ => Dynamic::Hole,
            },
            (Some(Kind::Symbol), Some(Constant::Object(name))) => Dynamic::Symbol(name),
            (Some(Kind::BigInt), Some(Constant::Object(name))) => Dynamic::BigInt(name),
            (Some(Kind::Foreign), Some(Constant::Object(name))) => Dynamic::Foreign(name),
            (None, Some(Constant::Object(name))) => Dynamic::Object(name),
            (None, Some(Constant::String(text))) => Dynamic::String(text),
            (None, Some(Constant::Bool(value))) => Dynamic::Bool(value),
            (None, Some(Constant::I32(value))) => Dynamic::Int(value),
            (None, Some(Constant::F64(bits))) => Dynamic::Double(bits),
            _ => return self.expected("a dynamic constant"),
        })
    }

    fn access(&mut self) -> Parsed<Access> {
        let (order, storage) = (self.maybe(Order::from_word).unwrap_or(Order::Plain), self.storage()?);
        let place = match self.word("a place", Some)? {
            "field" => Place::Field(FieldRef { class: self.name()?, name: self.name()? }),
            "element" => Place::Element,
            "global" => Place::Global(self.name()?),
            "slot" => Place::Slot(self.name()?, self.number()?),
            "raw" => Place::Raw(self.number()?),
            _ => return self.expected("a place"),
        };
        Ok(Access { place, storage, order })
    }
}

fn literal(token: Token<'_>) -> Option<Constant> {
    match token {
        Token::Name(name) => Some(Constant::Object(name)),
        Token::Text(text) => Some(Constant::String(text)),
        Token::Mark(_) => None,
        Token::Word("null") => Some(Constant::Null),
        Token::Word(word) => None
            .or_else(|| word.parse::<bool>().ok().map(Constant::from))
            .or_else(|| word.parse::<i32>().ok().map(Constant::from))
            .or_else(|| word.strip_suffix('L')?.parse::<i64>().ok().map(Constant::from))
            .or_else(|| word.strip_suffix('F')?.parse::<f32>().ok().map(Constant::from))
            .or_else(|| word.parse::<f64>().ok().filter(|_| word.parse::<i128>().is_err()).map(Constant::from)),
    }
}

struct FunctionParser<'a> {
    function: Function,
    /// Each name's entity, and whether it has been defined or only used.
    values: FxHashMap<&'a str, (Value, bool)>,
    blocks: FxHashMap<&'a str, (Block, bool)>,
    variables: FxHashMap<&'a str, Variable>,
}

impl<'a> FunctionParser<'a> {
    fn parse(p: &mut Parser<'a>, level: Level) -> Parsed<Function> {
        let function = Function { level, ..Function::new(p.name()?, &[], Ty::Void) };
        let mut this =
            FunctionParser { function, values: <_>::default(), blocks: <_>::default(), variables: <_>::default() };
        this.params(p, Function::ENTRY)?;
        if p.eat_word("->") {
            this.function.result = p.word("a type", Ty::from_word)?;
        }
        this.function.hints.inlining = p.maybe(Inlining::from_word).unwrap_or_default();
        this.function.hints.library = p.eat_word("library");
        this.function.hints.constructor = p.eat_word("constructor");
        this.function.hints.lenient = p.eat_word("lenient");
        this.function.hints.wraps = p.eat_word("wraps");
        p.mark('{')?;

        let mut open = None;
        while p.next_in_braces()? {
            if let Some(block) = open {
                open = this.statement(p, block)?.then_some(block);
            } else if p.eat_word("var") {
                let name = p.word("a variable", Some)?;
                p.mark(':')?;
                this.variables.insert(name, this.function.variables.push(p.word("a type", Ty::from_word)?));
            } else {
                open = Some(this.label(p)?);
            }
        }
        let values = this.values.iter().map(|(name, &(_, defined))| (name, defined));
        let names = values.chain(this.blocks.iter().map(|(name, &(_, defined))| (name, defined)));
        match names.filter(|&(_, defined)| !defined).min() {
            Some((name, _)) => Err(format!("`{name}` is never defined")),
            None if open.is_some() => p.expected("a terminator"),
            None => Ok(this.function),
        }
    }

    fn value(&mut self, name: &'a str) -> &mut (Value, bool) {
        self.values.entry(name).or_insert_with(|| (self.function.add_inst(Op::Param, Ty::Void, &[], None), false))
    }

    /// Reads `name: type`.
    fn definition(&mut self, p: &mut Parser<'a>) -> Parsed<Value> {
        let name = p.word("a value's name", Some)?;
        p.mark(':')?;
        let (value, defined) = self.value(name);
        let value = *value;
        if std::mem::replace(defined, true) {
            return Err(format!("`{name}` is defined twice"));
        }
        self.function[value].ty = p.word("a type", Ty::from_word)?;
        Ok(value)
    }

    fn params(&mut self, p: &mut Parser<'a>, block: Block) -> Parsed<()> {
        let params = p.parenthesized(|p| self.definition(p))?;
        self.function[block].params.extend(params);
        Ok(())
    }

    fn operand(&mut self, p: &mut Parser<'a>) -> Parsed<Value> {
        match p.maybe_constant()? {
            Some(constant) => Ok(self.function.constant(constant)),
            None => Ok(self.value(p.word("a value", Some)?).0),
        }
    }

    fn block(&mut self, p: &mut Parser<'a>) -> Parsed<&mut (Block, bool)> {
        let is_first = self.blocks.is_empty();
        let entry = self.blocks.entry(p.word("a block", Some)?);
        Ok(entry.or_insert_with(|| (if is_first { Function::ENTRY } else { self.function.add_block() }, false)))
    }

    fn label(&mut self, p: &mut Parser<'a>) -> Parsed<Block> {
        let (block, defined) = self.block(p)?;
        let block = *block;
        if std::mem::replace(defined, true) {
            return Err("the block is defined twice".into());
        }
        self.params(p, block)?;
        self.function[block].cold = p.eat_word("cold");
        if p.eat_word("catch") {
            self.function[block].handler = Some(self.block(p)?.0);
        }
        p.mark(':').map(|()| block)
    }

    fn edge(&mut self, p: &mut Parser<'a>) -> Parsed<Edge> {
        Ok(Edge { block: self.block(p)?.0, args: p.parenthesized(|p| self.operand(p))?.into() })
    }

    fn two_edges(&mut self, p: &mut Parser<'a>) -> Parsed<[Edge; 2]> {
        p.list(|p| self.edge(p))?.try_into().or_else(|_| p.expected("two edges"))
    }

    fn tested(&mut self, p: &mut Parser<'a>) -> Parsed<Value> {
        let value = self.operand(p)?;
        p.mark(',').map(|()| value)
    }

    /// Reads an instruction or a terminator. Gives whether the block goes on.
    fn statement(&mut self, p: &mut Parser<'a>, block: Block) -> Parsed<bool> {
        let has_result = p.tokens.iter().rev().nth(1) == Some(&Token::Mark(':'));
        let result = if has_result { Some(self.definition(p)?) } else { None };
        if has_result {
            p.mark('=')?;
        }
        self.function[block].terminator = match p.word("an instruction", Some)? {
            word if has_result => return self.inst(p, block, word, result),
            "unreachable" => Terminator::Unreachable,
            "return" => Terminator::Return(if p.tokens.is_empty() { None } else { Some(self.operand(p)?) }),
            "jump" => Terminator::Jump(self.edge(p)?),
            "branch" => Terminator::Branch(self.tested(p)?, self.two_edges(p)?),
            "guard" => Terminator::Guard(self.tested(p)?, self.two_edges(p)?),
            "try" => Terminator::Try(self.two_edges(p)?),
            "switch" => {
                let (value, mut cases) = (self.tested(p)?, Vec::new());
                let edges = p.list(|p| {
                    if let Ok(case) = p.number::<i32>() {
                        cases.push(case);
                        p.mark(':')?;
                    }
                    self.edge(p)
                })?;
                Terminator::Switch(value, cases, edges)
            }
            word => return self.inst(p, block, word, None),
        };
        Ok(false)
    }

    fn inst(&mut self, p: &mut Parser<'a>, block: Block, word: &str, result: Option<Value>) -> Parsed<bool> {
        let op = self.op(p, word)?;
        let args = p.list(|p| self.operand(p))?.into();
        let value = result.unwrap_or_else(|| self.function.add_inst(op, Ty::Void, &[], None));
        self.function[value] = Inst { op, args, ty: self.function[value].ty, pos: None };
        self.function[block].insts.push(value);
        Ok(true)
    }

    fn op(&self, p: &mut Parser<'a>, word: &str) -> Parsed<Op> {
        let variable = |p: &mut Parser<'a>| p.word("a declared variable", |name| self.variables.get(name).copied());
        let kind = |p: &mut Parser<'a>| p.word("a kind of value", Kind::from_word);
        Ok(match word {
            "get" => Op::Get(variable(p)?),
            "set" => Op::Set(variable(p)?),
            "vector" => {
                let lane = p.storage()?;
                let lanes = match p.word("an operation on lanes", Some)? {
                    "splat" => Lanes::Splat,
                    "extract" => Lanes::Extract(p.number()?),
                    "sqrt" => Lanes::Sqrt,
                    "ordered" => Lanes::Ordered,
                    "total" => Lanes::Total,
                    "mask" => Lanes::Mask(p.word("a comparison", Compare::from_word)?),
                    word => Lanes::Binary(Binary::from_word(word).ok_or("expected an operation on lanes")?),
                };
                Op::Vector(lanes, lane)
            }
            "is" => Op::Is(kind(p)?),
            "box" => Op::Box(kind(p)?),
            "unbox" => Op::Unbox(kind(p)?),
            "dynamic" => Op::Dynamic(p.word("a dynamic operation", DynamicOp::from_word)?),
            "check" => Op::Check(p.name()?),
            "initialize" => Op::Initialize(p.name()?),
            "new" => Op::New(p.name()?),
            "load" => Op::Load(p.access()?),
            "store" => Op::Store(p.access()?),
            "compare_swap" => Op::CompareSwap(p.access()?),
            "fetch_add" => Op::FetchAdd(p.access()?),
            "address_of" => Op::AddressOf(p.access()?),
            "copy_elements" => Op::CopyElements(p.storage()?),
            "is_instance" => Op::IsInstance(p.name()?),
            "call" => Op::Call(p.name()?),
            "call_virtual" => Op::CallVirtual { class: p.name()?, selector: p.name()? },
            "call_runtime" => {
                let effects = p.word("effects", Effects::from_word)?;
                Op::CallRuntime(p.name()?, effects)
            }
            "call_preserving" => Op::CallPreserving(p.name()?),
            "stack_area" => Op::StackArea(p.number()?),
            _ => None
                .or_else(|| Unary::from_word(word).map(Op::Unary))
                .or_else(|| Binary::from_word(word).map(Op::Binary))
                .or_else(|| Compare::from_word(word).map(Op::Compare))
                .or_else(|| PLAIN_OPS.iter().find(|&&(plain, _)| plain == word).map(|&(_, op)| op))
                .ok_or_else(|| format!("`{word}` is no instruction"))?,
        })
    }
}
