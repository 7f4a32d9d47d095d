//! A method's instructions (JVMS 6), with constants looked up and the short and wide forms merged.
//!
//! Types are descriptors, or a descriptor's first letter. Places in the code are byte offsets.

use crate::Value;
use crate::class::Parser;

#[derive(Debug, Default)]
pub struct Code {
    /// Each with its offset, in order.
    pub instructions: Vec<(usize, Instruction)>,
    /// In the order that they are tried.
    pub handlers: Vec<Handler>,
    /// The offset where each source line starts, and its number.
    pub lines: Vec<(usize, usize)>,
}

#[derive(Debug)]
pub struct Handler {
    pub range: std::ops::Range<usize>,
    pub target: usize,
    /// Absent if it catches everything.
    pub caught: Option<String>,
}

/// A field or a method.
#[derive(Debug)]
pub struct Reference {
    pub owner: String,
    pub name: String,
    pub descriptor: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dispatch {
    Virtual,
    Special,
    Static,
    /// Makes an object and calls its constructor. Only method handles do this.
    New,
}

#[derive(Debug)]
pub enum Operand {
    Null,
    Value(Value),
    Class(String),
    MethodType(String),
    Method(Dispatch, Reference),
    /// A constant that this bootstrap method computes.
    Computed(usize),
    /// A handle of a field.
    Other,
}

/// In the order of their opcodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Negate,
    ShiftLeft,
    ShiftRight,
    ShiftRightUnsigned,
    And,
    Or,
    Xor,
}

/// In the order of their opcodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    Equal,
    NotEqual,
    Less,
    GreaterOrEqual,
    Greater,
    LessOrEqual,
}

#[derive(Debug)]
pub enum Instruction {
    Nothing,
    Push(Operand),
    Load(char, usize),
    Store(usize),
    Increment(usize, i32),
    LoadElement(char),
    StoreElement(char),
    /// Here and in `Duplicate`, a `long` or a `double` is two words.
    Pop {
        words: usize,
    },
    Duplicate {
        words: usize,
        below: usize,
    },
    Swap,
    Operate(Operator),
    Convert(char),
    Compare {
        if_unordered: i32,
    },
    If {
        condition: Condition,
        with_zero: bool,
        target: usize,
    },
    Goto(usize),
    Switch {
        cases: Vec<(i32, usize)>,
        default: usize,
    },
    Return,
    Field {
        field: Reference,
        is_static: bool,
        is_store: bool,
    },
    Invoke(Dispatch, Reference),
    InvokeDynamic {
        bootstrap: usize,
        name: String,
        descriptor: String,
    },
    New(String),
    NewArray {
        ty: String,
        dimensions: usize,
    },
    Length,
    Throw,
    Cast(String),
    InstanceOf(String),
    Lock,
    Unlock,
    /// `jsr` or `ret`, which compilers have not written since Java 6.
    Subroutine,
}

impl Instruction {
    pub fn targets(&self) -> Vec<usize> {
        match self {
            Instruction::If { target, .. } | Instruction::Goto(target) => vec![*target],
            Instruction::Switch { cases, default } => cases.iter().map(|case| case.1).chain([*default]).collect(),
            _ => Vec::new(),
        }
    }
}

const TYPES: [char; 8] = ['I', 'J', 'F', 'D', 'L', 'B', 'C', 'S'];
const CONDITIONS: [Condition; 6] = {
    use Condition::*;
    [Equal, NotEqual, Less, GreaterOrEqual, Greater, LessOrEqual]
};
const OPERATORS: [Operator; 12] = {
    use Operator::*;
    [Add, Subtract, Multiply, Divide, Remainder, Negate, ShiftLeft, ShiftRight, ShiftRightUnsigned, And, Or, Xor]
};
const WIDE: usize = 196;

impl Parser<'_> {
    pub(crate) fn code(&mut self) -> Option<Code> {
        self.input.take(4)?;
        let length = self.input.big_endian(4)?;
        let (mut code, start) = (Code::default(), self.input.0.len());
        while let Some(offset) = Some(start - self.input.0.len()).filter(|&offset| offset < length) {
            code.instructions.push((offset, self.instruction(offset)?));
        }
        code.handlers = self.list(|parser| {
            let (range, target) = (parser.index()?..parser.index()?, parser.index()?);
            Some(Handler { range, target, caught: parser.class() })
        })?;
        self.list(|parser| {
            parser.within_attribute(|parser, name| {
                if name == "LineNumberTable" {
                    code.lines.extend(parser.list(|parser| Some((parser.index()?, parser.index()?)))?);
                }
                Some(())
            })
        })?;
        code.lines.sort_unstable();
        Some(code)
    }

    fn signed(&mut self, width: usize) -> Option<i32> {
        let unused = 32 - 8 * width;
        Some((self.input.big_endian(width)? as i32) << unused >> unused)
    }

    fn target(&mut self, offset: usize, width: usize) -> Option<usize> {
        offset.checked_add_signed(self.signed(width)? as isize)
    }

    /// The descriptor of a class constant.
    fn class(&mut self) -> Option<String> {
        self.text().map(class_descriptor)
    }

    fn name_and_type(&mut self) -> Option<(String, String)> {
        let index = self.index()?;
        self.within_constant(index, |parser, _| Some((parser.text()?, parser.text()?)))
    }

    fn reference(&mut self) -> Option<Reference> {
        let index = self.index()?;
        self.within_constant(index, |parser, _| {
            let (owner, (name, descriptor)) = (parser.class()?, parser.name_and_type()?);
            Some(Reference { owner, name, descriptor })
        })
    }

    pub(crate) fn operand(&mut self, width: usize) -> Option<Operand> {
        let index = self.input.big_endian(width)?;
        self.within_constant(index, |parser, tag| {
            Some(match tag {
                7 => Operand::Class(parser.class()?),
                15 => match parser.input.big_endian(1)? {
                    5 | 9 => Operand::Method(Dispatch::Virtual, parser.reference()?),
                    6 => Operand::Method(Dispatch::Static, parser.reference()?),
                    7 => Operand::Method(Dispatch::Special, parser.reference()?),
                    8 => Operand::Method(Dispatch::New, parser.reference()?),
                    _ => Operand::Other,
                },
                16 => Operand::MethodType(parser.text()?),
                17 => Operand::Computed(parser.index()?),
                _ => Operand::Value(parser.value(index)?),
            })
        })
    }

    fn switch(&mut self, offset: usize, is_table: bool) -> Option<Instruction> {
        self.input.take(3 - offset % 4)?;
        let (default, first) = (self.target(offset, 4)?, self.signed(4)?);
        let cases: Option<_> = match is_table {
            true => (first..=self.signed(4)?).map(|value| Some((value, self.target(offset, 4)?))).collect(),
            false => (0..first).map(|_| Some((self.signed(4)?, self.target(offset, 4)?))).collect(),
        };
        Some(Instruction::Switch { cases: cases?, default })
    }

    fn instruction(&mut self, offset: usize) -> Option<Instruction> {
        use Instruction::*;
        let first = self.input.big_endian(1)?;
        let (opcode, width) = if first == WIDE { (self.input.big_endian(1)?, 2) } else { (first, 1) };
        let number = |value| Push(Operand::Value(value));
        Some(match opcode {
            0 => Nothing,
            1 => Push(Operand::Null),
            2..=8 => number(Value::Int(opcode as i32 - 3)),
            9 | 10 => number(Value::Long(opcode as i64 - 9)),
            11..=13 => number(Value::Float(opcode as f32 - 11.0)),
            14 | 15 => number(Value::Double(opcode as f64 - 14.0)),
            16 | 17 => number(Value::Int(self.signed(opcode - 15)?)),
            18 => Push(self.operand(1)?),
            19 | 20 => Push(self.operand(2)?),
            21..=25 => Load(TYPES[opcode - 21], self.input.big_endian(width)?),
            26..=45 => Load(TYPES[(opcode - 26) / 4], (opcode - 26) % 4),
            46..=53 => LoadElement(TYPES[opcode - 46]),
            54..=58 => Store(self.input.big_endian(width)?),
            59..=78 => Store((opcode - 59) % 4),
            79..=86 => StoreElement(TYPES[opcode - 79]),
            87 | 88 => Pop { words: opcode - 86 },
            89..=94 => Duplicate { words: 1 + (opcode - 89) / 3, below: (opcode - 89) % 3 },
            95 => Swap,
            96..=119 => Operate(OPERATORS[(opcode - 96) / 4]),
            120..=131 => Operate(OPERATORS[6 + (opcode - 120) / 2]),
            132 => Increment(self.input.big_endian(width)?, self.signed(width)?),
            133..=147 => Convert("JFDIFDIJDIJFBCS".chars().nth(opcode - 133)?),
            148..=152 => Compare { if_unordered: if opcode % 2 == 0 { 1 } else { -1 } },
            153..=166 | 198 | 199 => If {
                condition: CONDITIONS[if opcode < 198 { (opcode - 153) % 6 } else { opcode - 198 }],
                with_zero: !(159..=166).contains(&opcode),
                target: self.target(offset, 2)?,
            },
            167 => Goto(self.target(offset, 2)?),
            168 => self.input.take(2).map(|_| Subroutine)?,
            169 => self.input.take(width).map(|_| Subroutine)?,
            170 | 171 => self.switch(offset, opcode == 170)?,
            172..=177 => Return,
            178..=181 => Field { field: self.reference()?, is_static: opcode < 180, is_store: opcode % 2 == 1 },
            182 => Invoke(Dispatch::Virtual, self.reference()?),
            183 => Invoke(Dispatch::Special, self.reference()?),
            184 => Invoke(Dispatch::Static, self.reference()?),
            185 => Invoke(Dispatch::Virtual, self.reference().filter(|_| self.input.take(2).is_some())?),
            186 => {
                let index = self.input.big_endian(4)? >> 16;
                let (bootstrap, (name, descriptor)) =
                    self.within_constant(index, |parser, _| Some((parser.index()?, parser.name_and_type()?)))?;
                InvokeDynamic { bootstrap, name, descriptor }
            }
            187 => New(self.class()?),
            188 => {
                let element = "ZCFDBSIJ".chars().nth(self.input.big_endian(1)?.checked_sub(4)?)?;
                NewArray { ty: format!("[{element}"), dimensions: 1 }
            }
            189 => NewArray { ty: format!("[{}", self.class()?), dimensions: 1 },
            190 => Length,
            191 => Throw,
            192 => Cast(self.class()?),
            193 => InstanceOf(self.class()?),
            194 => Lock,
            195 => Unlock,
            197 => NewArray { ty: self.class()?, dimensions: self.input.big_endian(1).filter(|&count| count > 0)? },
            200 => Goto(self.target(offset, 4)?),
            201 => self.input.take(4).map(|_| Subroutine)?,
            _ => return None,
        })
    }
}

fn class_descriptor(name: String) -> String {
    if name.starts_with('[') { name } else { format!("L{name};") }
}
