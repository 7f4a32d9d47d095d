//! What a source has answered in one build, in the order that it was asked.
//!
//! Loading asks the same questions for as long as it gets answers with the same digests. So a build can try the last
//! one's questions first, and still start again without asking anything twice, or anything that it would not have.

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use ir::{Item, Source, Symbol, Unavailable};

pub(super) type Answer = Result<Arc<Item>, Unavailable>;

pub(super) struct Answers<'a> {
    source: &'a dyn Source,
    log: RefCell<Vec<(Symbol, Answer)>>,
    next: Cell<usize>,
}

impl Answers<'_> {
    pub fn of(source: &dyn Source) -> Answers<'_> {
        Answers { source, log: RefCell::default(), next: Cell::new(0) }
    }

    pub fn rewind(&self) {
        self.next.set(0);
    }

    pub fn into_log(self) -> Vec<(Symbol, Answer)> {
        self.log.into_inner()
    }
}

impl Source for Answers<'_> {
    fn item(&self, name: Symbol) -> Result<Item, Unavailable> {
        self.shared_item(name).map(Arc::unwrap_or_clone)
    }

    fn shared_item(&self, name: Symbol) -> Answer {
        let (index, mut log) = (self.next.replace(self.next.get() + 1), self.log.borrow_mut());
        if index == log.len() {
            log.push((name, ir::while_compiling(name, || self.source.shared_item(name))));
        }
        assert_eq!(log[index].0, name, "loading asks the same questions again");
        log[index].1.clone()
    }
}
