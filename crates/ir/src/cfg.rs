//! The shape of a function's control flow: order, predecessors, dominators and loops.

use cranelift_entity::SecondaryMap;
use smallvec::SmallVec;

use crate::{Block, Function};

const UNREACHED: u32 = u32::MAX;

/// The reachable blocks and the edges between them.
pub struct Cfg {
    /// Reverse postorder: each block comes before its successors, except along back edges.
    pub order: Vec<Block>,
    /// One entry for each edge.
    pub predecessors: SecondaryMap<Block, SmallVec<[Block; 4]>>,
    rank: SecondaryMap<Block, u32>,
}

impl Cfg {
    pub fn new(function: &Function) -> Cfg {
        let mut rank = SecondaryMap::with_default(UNREACHED);
        rank.resize(function.blocks.len());
        let mut order = Vec::with_capacity(function.blocks.len());
        let mut stack = Vec::with_capacity(2 * function.blocks.len());
        stack.push((Function::ENTRY, false));
        while let Some((block, finished)) = stack.pop() {
            if finished {
                order.push(block);
            } else if std::mem::replace(&mut rank[block], 0) == UNREACHED {
                stack.push((block, true));
                // The last successor is visited first, which puts the first one first in the result.
                function.successors(block).for_each(|successor| stack.push((successor, false)));
            }
        }
        order.reverse();
        let mut predecessors: SecondaryMap<Block, SmallVec<_>> = SecondaryMap::new();
        predecessors.resize(function.blocks.len());
        for (index, &block) in order.iter().enumerate() {
            rank[block] = index as u32;
            function.successors(block).for_each(|successor| predecessors[successor].push(block));
        }
        Cfg { order, predecessors, rank }
    }

    #[inline]
    pub fn is_reachable(&self, block: Block) -> bool {
        self.rank[block] != UNREACHED
    }

    /// The block's index in [`Cfg::order`].
    #[inline]
    pub fn rank(&self, block: Block) -> usize {
        self.rank[block] as usize
    }

    /// Whether the edge goes against the order. Every cycle has such an edge.
    #[inline]
    pub fn is_retreating(&self, from: Block, to: Block) -> bool {
        self.rank[to] <= self.rank[from]
    }
}

/// The dominator tree, by Cooper, Harvey and Kennedy's iteration.
pub struct Dominators {
    parent: SecondaryMap<Block, Option<Block>>,
    /// Each block's children, in the graph's order.
    pub children: SecondaryMap<Block, SmallVec<[Block; 4]>>,
    /// The block's number in a preorder walk, and how many blocks it dominates.
    span: SecondaryMap<Block, (u32, u32)>,
}

impl Dominators {
    pub fn new(cfg: &Cfg) -> Dominators {
        let mut parents = vec![usize::MAX; cfg.order.len()];
        parents[0] = 0;
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for (rank, &block) in cfg.order.iter().enumerate().skip(1) {
                let known = cfg.predecessors[block].iter().map(|&from| cfg.rank(from));
                let common = known.filter(|&from| parents[from] != usize::MAX).reduce(|mut a, mut b| {
                    while a != b {
                        if a > b { a = parents[a] } else { b = parents[b] }
                    }
                    a
                });
                let common = common.expect("a predecessor comes earlier in the order");
                changed |= std::mem::replace(&mut parents[rank], common) != common;
            }
        }

        let mut sizes = vec![1; parents.len()];
        (1..parents.len()).rev().for_each(|rank| sizes[parents[rank]] += sizes[rank]);
        let count = cfg.rank.iter().len();
        let mut tree =
            Dominators { parent: SecondaryMap::new(), children: SecondaryMap::new(), span: SecondaryMap::new() };
        tree.parent.resize(count);
        tree.children.resize(count);
        tree.span.resize(count);
        tree.span[Function::ENTRY] = (0, sizes[0]);
        let mut next_number = vec![1; parents.len()];
        for (rank, &block) in cfg.order.iter().enumerate().skip(1) {
            let (parent, number) = (cfg.order[parents[rank]], next_number[parents[rank]]);
            next_number[parents[rank]] += sizes[rank];
            next_number[rank] = number + 1;
            tree.parent[block] = Some(parent);
            tree.children[parent].push(block);
            tree.span[block] = (number, sizes[rank]);
        }
        tree
    }

    #[inline]
    pub fn parent(&self, block: Block) -> Option<Block> {
        self.parent[block]
    }

    /// Whether every path to `block` passes `ancestor`. A block dominates itself.
    #[inline]
    pub fn dominates(&self, ancestor: Block, block: Block) -> bool {
        let (first, count) = self.span[ancestor];
        self.span[block].0.wrapping_sub(first) < count
    }

    /// A depth-first walk of the tree. A block comes after all its predecessors, back edges aside.
    pub fn walk(&self) -> impl Iterator<Item = Visit> + '_ {
        let mut stack = vec![Visit::Enter(Function::ENTRY)];
        std::iter::from_fn(move || {
            let visit = stack.pop()?;
            if let Visit::Enter(block) = visit {
                stack.push(Visit::Leave(block));
                stack.extend(self.children[block].iter().rev().map(|&child| Visit::Enter(child)));
            }
            Some(visit)
        })
    }
}

#[derive(Clone, Copy)]
pub enum Visit {
    Enter(Block),
    Leave(Block),
}

/// A natural loop.
pub struct Loop {
    pub header: Block,
    /// In the graph's order, with those of inner loops.
    pub blocks: Vec<Block>,
    /// An index into [`Loops::all`].
    pub parent: Option<usize>,
    pub is_innermost: bool,
}

pub struct Loops {
    /// Outer loops come before the loops in them.
    pub all: Vec<Loop>,
    innermost: SecondaryMap<Block, Option<usize>>,
}

impl Loops {
    pub fn new(cfg: &Cfg, dominators: &Dominators) -> Loops {
        let mut loops = Loops { all: Vec::new(), innermost: SecondaryMap::new() };
        for &header in &cfg.order {
            let latches = cfg.predecessors[header].iter().filter(|&&from| dominators.dominates(header, from));
            let mut pending: Vec<Block> = latches.copied().collect();
            if pending.is_empty() {
                continue;
            }
            let index = Some(loops.all.len());
            let parent = std::mem::replace(&mut loops.innermost[header], index);
            let mut blocks = vec![header];
            while let Some(block) = pending.pop() {
                if std::mem::replace(&mut loops.innermost[block], index) != index {
                    blocks.push(block);
                    pending.extend(&cfg.predecessors[block]);
                }
            }
            blocks.sort_unstable_by_key(|&block| cfg.rank(block));
            if let Some(parent) = parent {
                loops.all[parent].is_innermost = false;
            }
            loops.all.push(Loop { header, blocks, parent, is_innermost: true });
        }
        loops
    }

    /// The indexes of the loops around `block`, from the inside out.
    pub fn around(&self, block: Block) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(self.innermost[block], |&index| self.all[index].parent)
    }

    pub fn contains(&self, index: usize, block: Block) -> bool {
        self.around(block).any(|around| around == index)
    }

    pub fn depth(&self, block: Block) -> usize {
        self.around(block).count()
    }
}

pub fn analyze(function: &Function) -> (Cfg, Dominators, Loops) {
    let cfg = Cfg::new(function);
    let dominators = Dominators::new(&cfg);
    let loops = Loops::new(&cfg, &dominators);
    (cfg, dominators, loops)
}
