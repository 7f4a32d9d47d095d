//! Functions: blocks of ordered instructions, in dense maps.

use std::ops::{Index, IndexMut};

use cranelift_entity::{PrimaryMap, entity_impl};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::{Constant, Op, Symbol, Ty, keyword_enum};

macro_rules! entity {
    ($($(#[$meta:meta])* $name:ident = $prefix:literal,)*) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(u32);
        entity_impl!($name, $prefix);
    )*};
}

entity! {
    /// An instruction and its result, a block parameter or a constant.
    Value = "v",
    Block = "b",
    /// A mutable local of `hir`.
    Variable = "x",
    /// An index into [`Function::positions`].
    Pos = "p",
}

pub type Args = SmallVec<[Value; 4]>;

keyword_enum! {
    Level {
        /// What front ends make: variables, and a handler on each block.
        Hir = "hir",
        /// SSA, with exceptions as edges.
        Mir = "mir",
        /// Loads, stores and calls, with fixed layouts.
        Lir = "lir",
    }
}

#[derive(Clone, PartialEq, Eq, Hash, Debug, Serialize, Deserialize)]
pub struct Function {
    pub name: Symbol,
    pub level: Level,
    pub result: Ty,
    pub hints: Hints,
    /// The first block is the entry. Its parameters are the function's, and no edge leads to it.
    pub blocks: PrimaryMap<Block, BlockData>,
    pub values: PrimaryMap<Value, Inst>,
    pub variables: PrimaryMap<Variable, Ty>,
    pub positions: PrimaryMap<Pos, Position>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug, Serialize, Deserialize)]
pub struct Hints {
    pub inlining: Inlining,
    /// Part of a class library: shared by many callers, so worth a copy for each.
    pub library: bool,
    /// A dynamic function whose receiver is still being given its properties.
    pub constructor: bool,
    /// Its dynamic `set`s ignore a refusal, as JavaScript outside strict mode does.
    pub lenient: bool,
    /// It gives an object, which may be a shared one, whose one field holds its argument. It has no other effect.
    pub wraps: bool,
}

keyword_enum! {
    #[derive(Default)]
    Inlining {
        #[default]
        Auto = "auto",
        Always = "inline",
        Never = "noinline",
        /// Rarely called: never inlined, and the block that calls it is cold.
        Cold = "cold",
        /// As `cold`, and it saves every register, so that a slow path costs its caller's fast path nothing.
        Preserving = "preserving",
    }
}

#[derive(Clone, PartialEq, Eq, Hash, Debug, Serialize, Deserialize)]
pub struct Inst {
    pub op: Op,
    pub ty: Ty,
    pub args: Args,
    pub pos: Option<Pos>,
}

/// Where an instruction came from.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Serialize, Deserialize)]
pub struct Position {
    /// The function's name as a stack trace shows it. Traces leave out frames where this is empty.
    pub scope: Symbol,
    /// The path of the source file. Traces show only its last part.
    pub file: Symbol,
    /// Counted from 1.
    pub line: u32,
    /// Byte offsets in the file.
    pub start: u32,
    pub end: u32,
    /// The call that this was inlined through.
    pub caller: Option<Pos>,
}

#[derive(Clone, Default, PartialEq, Eq, Hash, Debug, Serialize, Deserialize)]
pub struct BlockData {
    pub params: Vec<Value>,
    pub insts: Vec<Value>,
    pub terminator: Terminator,
    /// `hir`: where an exception from any of the instructions goes. That block has no parameters.
    pub handler: Option<Block>,
    /// Rarely reached, so laid out apart and not worth inlining into.
    pub cold: bool,
}

#[derive(Clone, PartialEq, Eq, Hash, Debug, Serialize, Deserialize)]
pub struct Edge {
    pub block: Block,
    pub args: Args,
}

impl Edge {
    pub fn new(block: Block, args: &[Value]) -> Edge {
        Edge { block, args: Args::from_slice(args) }
    }
}

impl From<Block> for Edge {
    fn from(block: Block) -> Edge {
        Edge::new(block, &[])
    }
}

#[derive(Clone, Default, PartialEq, Eq, Hash, Debug, Serialize, Deserialize)]
pub enum Terminator {
    #[default]
    Unreachable,
    Return(Option<Value>),
    Jump(Edge),
    /// Takes the first edge if the condition holds, and else the second.
    Branch(Value, [Edge; 2]),
    /// A branch whose second edge is correct whatever the condition, and expected never to be taken.
    /// The optimiser keeps what follows a failure apart from what follows success.
    Guard(Value, [Edge; 2]),
    /// Takes the edge of the case that equals an `i32`. The last edge is the default.
    Switch(Value, Vec<i32>, Vec<Edge>),
    /// Takes the second edge if the block's last instruction throws, and else the first. No other
    /// instruction in the block may throw.
    Try([Edge; 2]),
}

impl Terminator {
    #[inline]
    pub fn edges(&self) -> &[Edge] {
        match self {
            Terminator::Unreachable | Terminator::Return(_) => &[],
            Terminator::Jump(edge) => std::slice::from_ref(edge),
            Terminator::Branch(_, edges) | Terminator::Guard(_, edges) | Terminator::Try(edges) => edges,
            Terminator::Switch(_, _, edges) => edges,
        }
    }

    #[inline]
    pub fn edges_mut(&mut self) -> &mut [Edge] {
        self.parts_mut().1
    }

    /// The value that it tests or returns.
    #[inline]
    pub fn operand(&self) -> Option<Value> {
        match *self {
            Terminator::Return(value) => value,
            Terminator::Branch(value, _) | Terminator::Guard(value, _) | Terminator::Switch(value, ..) => Some(value),
            _ => None,
        }
    }

    /// The operand and the arguments of every edge.
    #[inline]
    pub fn values(&self) -> impl Iterator<Item = Value> + '_ {
        self.operand().into_iter().chain(self.edges().iter().flat_map(|edge| edge.args.iter().copied()))
    }

    #[inline]
    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut Value> {
        let (operand, edges) = self.parts_mut();
        operand.into_iter().chain(edges.iter_mut().flat_map(|edge| &mut edge.args))
    }

    #[inline]
    fn parts_mut(&mut self) -> (Option<&mut Value>, &mut [Edge]) {
        match self {
            Terminator::Unreachable => (None, &mut []),
            Terminator::Return(value) => (value.as_mut(), &mut []),
            Terminator::Jump(edge) => (None, std::slice::from_mut(edge)),
            Terminator::Branch(value, edges) | Terminator::Guard(value, edges) => (Some(value), edges),
            Terminator::Switch(value, _, edges) => (Some(value), edges),
            Terminator::Try(edges) => (None, edges),
        }
    }
}

impl Function {
    pub const ENTRY: Block = Block(0);

    /// A `hir` function with an empty entry block.
    pub fn new(name: impl Into<Symbol>, params: &[Ty], result: Ty) -> Function {
        let mut function = Function {
            name: name.into(),
            level: Level::Hir,
            result,
            hints: Hints::default(),
            blocks: PrimaryMap::new(),
            values: PrimaryMap::new(),
            variables: PrimaryMap::new(),
            positions: PrimaryMap::new(),
        };
        let entry = function.add_block();
        for &ty in params {
            function.add_param(entry, ty);
        }
        function
    }

    pub fn params(&self) -> &[Value] {
        &self[Function::ENTRY].params
    }

    pub fn param_types(&self) -> Vec<Ty> {
        self.params().iter().map(|&param| self[param].ty).collect()
    }

    pub fn add_block(&mut self) -> Block {
        self.blocks.push(BlockData::default())
    }

    pub fn add_param(&mut self, block: Block, ty: Ty) -> Value {
        let param = self.add_inst(Op::Param, ty, &[], None);
        self[block].params.push(param);
        param
    }

    /// Makes an instruction that is in no block yet.
    #[inline]
    pub fn add_inst(&mut self, op: Op, ty: Ty, args: &[Value], pos: Option<Pos>) -> Value {
        self.values.push(Inst { op, ty, args: Args::from_slice(args), pos })
    }

    pub fn constant(&mut self, constant: impl Into<Constant>) -> Value {
        let constant = constant.into();
        self.add_inst(Op::Const(constant), constant.ty(), &[], None)
    }

    #[inline]
    pub fn as_constant(&self, value: Value) -> Option<Constant> {
        match self[value].op {
            Op::Const(constant) => Some(constant),
            _ => None,
        }
    }

    #[inline]
    pub fn as_int(&self, value: Value) -> Option<i64> {
        self.as_constant(value)?.as_int()
    }

    /// The blocks that control can pass to from `block`, its handler included.
    #[inline]
    pub fn successors(&self, block: Block) -> impl Iterator<Item = Block> + '_ {
        self[block].terminator.edges().iter().map(|edge| edge.block).chain(self[block].handler)
    }

    /// Every instruction that is in a block.
    pub fn insts(&self) -> impl Iterator<Item = Value> + '_ {
        self.blocks.values().flat_map(|block| block.insts.iter().copied())
    }

    /// Every value that `block` uses, once for each use.
    #[inline]
    pub fn uses_in(&self, block: Block) -> impl Iterator<Item = Value> + '_ {
        let args = self[block].insts.iter().flat_map(|&inst| self[inst].args.iter().copied());
        args.chain(self[block].terminator.values())
    }

    /// Replaces every use of a value in `block` by what `replace` gives for it.
    pub fn map_uses_in(&mut self, block: Block, mut replace: impl FnMut(Value) -> Value) {
        let data = &mut self.blocks[block];
        for &inst in &data.insts {
            self.values[inst].args.iter_mut().for_each(|arg| *arg = replace(*arg));
        }
        data.terminator.values_mut().for_each(|value| *value = replace(*value));
    }

    pub fn map_uses(&mut self, mut replace: impl FnMut(Value) -> Value) {
        for block in self.blocks.keys() {
            self.map_uses_in(block, &mut replace);
        }
    }

    /// Moves the instructions from `index` on, and the terminator, to a new block. `block` is left
    /// ending in `unreachable`.
    pub fn split_block(&mut self, block: Block, index: usize) -> Block {
        let data = &mut self[block];
        let rest = BlockData {
            params: Vec::new(),
            insts: data.insts.split_off(index),
            terminator: std::mem::take(&mut data.terminator),
            handler: data.handler,
            cold: data.cold,
        };
        self.blocks.push(rest)
    }

    /// Puts a new block on the `index`th edge out of `block`.
    pub fn split_edge(&mut self, block: Block, index: usize) -> Block {
        let middle = self.add_block();
        let edge = std::mem::replace(&mut self[block].terminator.edges_mut()[index], middle.into());
        self[middle].cold = self[block].cold || self[edge.block].cold;
        self[middle].terminator = Terminator::Jump(edge);
        middle
    }
}

macro_rules! index_by {
    ($($key:ty => $field:ident: $output:ty,)*) => {$(
        impl Index<$key> for Function {
            type Output = $output;

            #[inline]
            fn index(&self, key: $key) -> &$output {
                &self.$field[key]
            }
        }

        impl IndexMut<$key> for Function {
            #[inline]
            fn index_mut(&mut self, key: $key) -> &mut $output {
                &mut self.$field[key]
            }
        }
    )*};
}

index_by! {
    Value => values: Inst,
    Block => blocks: BlockData,
}
