//! `dev` builds, which keep their work for the next build in the same process.
//!
//! The whole-program steps see only [`digest`]s, and are skipped if those are as they were. A function's body is
//! looked at again only if it has changed, or if something that its lowering depends on has. A first build goes the
//! same way, so both give the same bytes.

mod answers;
mod digest;
mod kept;

use std::sync::Arc;

use ir::{Function, Item, Source, Symbol, Target, names};
use rayon::prelude::*;

use self::answers::{Answer, Answers};
use self::kept::Kept;
use crate::program::Items;
use crate::{Layout, Lowering, Profile, Program, Root, Unbuildable, reach};

/// A build calls `load`, `optimize` and `generate` in turn, and may stop after any. `Code` is what the caller makes of
/// a function's `lir`.
pub struct Rebuilder<Code> {
    functions: Items<Kept<Code>>,
    answers: Vec<(Symbol, Answer)>,
    /// What was loaded from those answers, with digests for its functions.
    program: Program,
    /// It is there once the program has been optimised.
    layout: Option<Layout>,
}

/// Each function of a program as `hir`, with its code.
pub type Generated<'a, Code> = Vec<(Symbol, &'a Function, &'a Code)>;

fn root() -> Root {
    Root::Entry(names::MAIN.into())
}

impl<Code> Default for Rebuilder<Code> {
    fn default() -> Self {
        Rebuilder { functions: Items::default(), answers: Vec::new(), program: Program::new(root()), layout: None }
    }
}

impl<Code: Send + Sync> Rebuilder<Code> {
    /// The program as the last step left it.
    pub fn program(&self) -> &Program {
        &self.program
    }

    pub fn load(&mut self, source: &dyn Source, is_cancelled: &dyn Fn() -> bool) -> Result<(), Vec<Unbuildable>> {
        let (answers, earlier) = (Answers::of(source), std::mem::take(&mut self.answers));
        self.layout = self.layout.take().filter(|_| {
            earlier.iter().all(|(name, before)| {
                let answer = answers.shared_item(*name);
                !is_cancelled() && (answer == *before || answer.is_ok_and(|item| self.swap_if_alike(*name, &item)))
            })
        });
        if self.layout.is_none() {
            answers.rewind();
            self.load_anew(&answers, is_cancelled)?;
        }
        self.answers = answers.into_log();
        Ok(())
    }

    /// Puts a changed function in the place of the last build's, if the whole-program steps cannot tell them apart.
    fn swap_if_alike(&mut self, name: Symbol, item: &Arc<Item>) -> bool {
        let (Some(old), Some(mut new)) = (self.functions.get_mut(&name), Kept::new(name, item)) else { return false };
        if !digest::are_alike(&old.digest, &new.digest) {
            return false;
        }
        if self.program.functions.contains_key(&name) {
            new.optimize(&self.program);
            let [before, after] = [&*old, &new].map(Kept::for_layout);
            if before.1 != after.1 || !digest::are_alike(before.0, after.0) {
                return false;
            }
            self.program.functions[&name] = after.0.clone();
        }
        *old = new;
        true
    }

    fn load_anew(&mut self, source: &dyn Source, is_cancelled: &dyn Fn() -> bool) -> Result<(), Vec<Unbuildable>> {
        let mut outdated = std::mem::replace(&mut self.program, Program::new(root()));
        self.program.functions.reserve(outdated.functions.len());
        self.program.objects.reserve(outdated.objects.len());
        let mut admit = |name: Symbol, item: Arc<Item>| {
            if let Some(kept) = self.functions.get(&name).filter(|kept| kept.item == item) {
                // The last program's copy serves, unless the passes have put another in its place.
                let copy = outdated.functions.swap_remove(&name).filter(|_| !kept.is_expanded());
                return Item::Function(copy.unwrap_or_else(|| kept.digest.clone()));
            }
            let Some(kept) = Kept::new(name, &item) else { return Arc::unwrap_or_clone(item) };
            let digest = kept.digest.clone();
            self.functions.insert(name, kept);
            Item::Function(digest)
        };
        let loaded = reach::load(&mut self.program, source, &mut admit, is_cancelled);
        std::thread::spawn(move || drop(outdated));
        loaded
    }

    /// Runs the passes on the functions that need them, and lays the program out.
    pub fn optimize(&mut self) {
        let Rebuilder { functions, program, layout: layout @ None, .. } = self else { return };
        functions.retain(|name, _| program.functions.contains_key(name));
        functions.par_values_mut().for_each(|kept| kept.optimize(program));
        let expanded: Vec<&Function> =
            functions.values().filter_map(|kept| kept.optimized.as_ref()?.digest.as_ref()).collect();
        if !expanded.is_empty() {
            program.functions.extend(expanded.into_iter().map(|digest| (digest.name, digest.clone())));
            reach::prune(program);
        }
        let on_clear_stack = functions.iter().filter(|(_, kept)| kept.for_layout().1).map(|(&name, _)| name);
        layout.insert(Layout::new(program)).needs_clear_stack = on_clear_stack.collect();
    }

    /// Whether most functions have code from an earlier build.
    pub fn is_warm(&self) -> bool {
        2 * self.functions.values().filter(|kept| kept.code.is_some()).count() > self.functions.len()
    }

    /// `compile` is given the `lir` of each function that needs new code.
    pub fn generate<Error: Send>(
        &mut self,
        target: Target,
        compile: impl Fn(&Function) -> Result<Code, Error> + Sync,
    ) -> Result<(Generated<'_, Code>, &Layout), Error> {
        let layout = self.layout.as_ref().expect("the program has been optimised");
        let lowering = Lowering { program: &self.program, layout, profile: Profile::Dev, target };
        self.functions.par_values_mut().try_for_each(|kept| kept.generate(lowering, &compile))?;
        let finished = self.program.functions.keys().map(|&name| (name, &self.functions[&name]));
        Ok((finished.filter_map(|(name, kept)| Some((name, kept.hir(), &kept.code.as_ref()?.1))).collect(), layout))
    }
}
