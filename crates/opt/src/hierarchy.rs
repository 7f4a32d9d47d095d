//! Subtypes, instantiated classes and the targets of virtual calls.

use indexmap::IndexSet;
use ir::{Binary, Class, Compare, Constant, Symbol, Value};
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::edit::Cursor;
use crate::program::Items;

#[derive(Default)]
pub(crate) struct Hierarchy {
    /// For each class: itself, its ancestors from the nearest, and then its interfaces.
    supertypes: FxHashMap<Symbol, Vec<Symbol>>,
    pub instantiated: IndexSet<Symbol, FxBuildHasher>,
    instances: FxHashMap<Symbol, Vec<Symbol>>,
    /// The function for an instantiated class and a selector that is called on it.
    dispatch: FxHashMap<(Symbol, Symbol), Symbol>,
}

/// A function that a virtual call can reach, and the classes that lead to it.
pub(crate) struct Target {
    pub function: Symbol,
    pub receivers: Vec<Symbol>,
}

impl Hierarchy {
    /// Adds a class whose supertypes have been added.
    pub fn add(&mut self, name: Symbol, class: &Class) {
        let mut all = vec![name];
        for &direct in class.parent.iter().chain(&class.interfaces) {
            let new: Vec<Symbol> =
                self.supertypes(direct).iter().copied().filter(|known| !all.contains(known)).collect();
            all.extend(new);
        }
        self.supertypes.insert(name, all);
    }

    /// Gives false if the class was instantiated already.
    pub fn instantiate(&mut self, class: Symbol) -> bool {
        let is_new = self.instantiated.insert(class);
        for &supertype in self.supertypes.get(&class).into_iter().flatten().filter(|_| is_new) {
            self.instances.entry(supertype).or_default().push(class);
        }
        is_new
    }

    /// Makes each array of references a subtype of the arrays of its element's supertypes.
    pub fn add_array_covariance(&mut self, classes: &Items<Class>) {
        let element_class = |name: Symbol| classes.get(&name)?.element?.class;
        let mut arrays: Vec<(Symbol, Symbol)> =
            classes.keys().filter_map(|&name| Some((name, element_class(name)?))).collect();
        // Fewer dimensions first, since those are the elements of the rest.
        arrays
            .sort_by_cached_key(|&(name, _)| std::iter::successors(Some(name), |&array| element_class(array)).count());
        let array_of: FxHashMap<Symbol, Symbol> = arrays.iter().map(|&(array, element)| (element, array)).collect();
        // An array with no element class holds anything, so every array of references is one.
        let holds_anything = |class: &Class| {
            class.parent.is_some() && class.element == Some(ir::Element { storage: ir::Storage::Ref, class: None })
        };
        let widest = classes.iter().find(|(_, class)| holds_anything(class)).map(|(&name, _)| name);
        for (array, element) in arrays {
            let wider: Vec<Symbol> =
                self.supertypes(element).iter().filter_map(|wider| array_of.get(wider).copied()).collect();
            for wider in wider.into_iter().chain(widest) {
                if !self.is_subtype(array, wider) {
                    self.supertypes.entry(array).or_default().push(wider);
                    self.instances.entry(wider).or_default().extend(self.instantiated.get(&array));
                }
            }
        }
    }

    pub fn contains(&self, class: Symbol) -> bool {
        self.supertypes.contains_key(&class)
    }

    pub fn supertypes(&self, class: Symbol) -> &[Symbol] {
        self.supertypes.get(&class).map_or(&[], Vec::as_slice)
    }

    pub fn is_subtype(&self, class: Symbol, supertype: Symbol) -> bool {
        class == supertype || self.supertypes(class).contains(&supertype)
    }

    /// The instantiated classes that are `class` or its subtypes.
    pub fn instances(&self, class: Symbol) -> &[Symbol] {
        self.instances.get(&class).map_or(&[], Vec::as_slice)
    }

    /// The function that instances of `class` run for `selector`: the nearest ancestor's, or else that
    /// of the most specific interface.
    pub fn resolve(&self, classes: &Items<Class>, class: Symbol, selector: Symbol) -> Option<Symbol> {
        let declared = |name: Symbol| {
            let method = classes.get(&name)?.methods.iter().find(|&&(declared, _)| declared == selector);
            method.map(|&(_, function)| function)
        };
        let mut ancestors = std::iter::successors(Some(class), |name| classes.get(name)?.parent);
        ancestors.find_map(declared).or_else(|| {
            let defaults = self.supertypes(class).iter().filter_map(|&name| Some((name, declared(name)?)));
            defaults
                .reduce(|best, next| if self.is_subtype(next.0, best.0) { next } else { best })
                .map(|(_, function)| function)
        })
    }

    pub fn set_dispatch(&mut self, class: Symbol, selector: Symbol, function: Symbol) {
        self.dispatch.insert((class, selector), function);
    }

    pub fn dispatch(&self, class: Symbol, selector: Symbol) -> Option<Symbol> {
        self.dispatch.get(&(class, selector)).copied()
    }

    /// Each receiver's class with its function.
    pub fn receivers(&self, class: Symbol, selector: Symbol) -> impl Iterator<Item = (Symbol, Symbol)> + '_ {
        self.instances(class).iter().filter_map(move |&receiver| Some((receiver, self.dispatch(receiver, selector)?)))
    }

    /// The distinct targets of a call, unless there are more than `most`.
    pub fn targets(&self, class: Symbol, selector: Symbol, most: usize) -> Option<Vec<Target>> {
        Target::group(self.receivers(class, selector), most)
    }

    /// The functions that virtual calls can reach.
    pub fn dispatched(&self) -> impl Iterator<Item = Symbol> + '_ {
        self.dispatch.values().copied()
    }
}

impl Target {
    /// Groups classes by their functions, unless there are more than `most` of those.
    pub fn group(receivers: impl Iterator<Item = (Symbol, Symbol)>, most: usize) -> Option<Vec<Target>> {
        let mut targets: Vec<Target> = Vec::new();
        for (receiver, function) in receivers {
            match targets.iter().position(|target| target.function == function) {
                Some(index) => targets[index].receivers.push(receiver),
                None if targets.len() == most => return None,
                None => targets.push(Target { function, receivers: vec![receiver] }),
            }
        }
        Some(targets)
    }

    /// Emits the test of whether a class handle is one of the receivers'.
    pub fn is_receiver(&self, cursor: &mut Cursor<'_>, handle: Value) -> Value {
        let none = cursor.constant(false);
        self.receivers.iter().fold(none, |any, &receiver| {
            let is_this = cursor.compare_with(Compare::Eq, handle, Constant::Class(receiver));
            cursor.binary(Binary::Or, any, is_this)
        })
    }
}
