//! A `declare module` may add to a name that the module only re-exports. It then merges with the original.

use super::*;

const MAX_HOPS: usize = 32;

pub(super) type Part<'a> = (&'a File<'a>, SymbolId);

impl<'a> Checker<'a> {
    /// Pairs each such addition with the declaration that it belongs to.
    pub(super) fn redirect_augmentations(&mut self) {
        for (&target, additions) in &self.program.augmentations {
            for (source, module) in additions {
                let (file, target) = (self.load(*source), self.load(target));
                let addition = file.module.exports(GLOBALS)[module];
                if let Some(namespace) = assigned_namespace(target) {
                    self.redirects.push(((file, addition), (target, namespace)));
                    continue;
                }
                for (name, &id) in file.module.exports(addition) {
                    let is_direct = |origin: &Part<'a>| {
                        target.module.exports(FILE).get(name) == Some(&origin.1) && origin.0.source == target.source
                    };
                    let origin = self.origin(target, name, MAX_HOPS).filter(|origin| !is_direct(origin));
                    self.redirects.extend(origin.map(|origin| ((file, id), origin)));
                }
            }
        }
    }

    /// The declaration that `file` exports as `name`, found without merging anything.
    fn origin(&mut self, file: &'a File<'a>, name: &str, hops: usize) -> Option<Part<'a>> {
        let (module, hops) = (file.module, hops.checked_sub(1)?);
        let Some(&(mut id)) = module.exports(FILE).get(name) else {
            let stars = module.tree.root().all(EXPORT_DECL).filter(|export| export.has(Flags::STAR));
            return stars.into_iter().find_map(|export| self.origin_through(export, name, hops / 2));
        };
        let declaration = |id: SymbolId| module.tree.node(module.symbols[id as usize].declarations[0]);
        if declaration(id).is(EXPORT_SPECIFIER) && declaration(id).parent().child(MODULE_SOURCE).is_none() {
            let local = declaration(id).nth(0).text();
            id = *module.locals(module.tree.root()).get(local).or(module.exports(FILE).get(local))?;
        }
        match declaration(id) {
            node if matches!(node.kind(), IMPORT_SPECIFIER | EXPORT_SPECIFIER) => {
                self.origin_through(node.parent(), node.nth(0).text(), hops)
            }
            _ => Some((file, id)),
        }
    }

    fn origin_through(&mut self, statement: Node<'a>, name: &str, hops: usize) -> Option<Part<'a>> {
        let imports = &file_header(self.db, self.file_of(statement).source).imports;
        let Resolved::File(source) = imports.get(&*statement.child(MODULE_SOURCE)?.spelling())? else { return None };
        let file = self.load(*source);
        self.origin(file, name, hops)
    }

    /// Where a declaration merges, if it is such an addition.
    pub(super) fn redirect_of(&self, part: Part<'a>) -> Option<Part<'a>> {
        self.redirects.iter().find(|redirect| is_same(redirect.0, part)).map(|redirect| redirect.1)
    }

    pub(super) fn additions_to(&self, part: Part<'a>) -> impl Iterator<Item = Part<'a>> {
        self.redirects.iter().filter(move |redirect| is_same(redirect.1, part)).map(|redirect| redirect.0)
    }
}

fn is_same(left: Part<'_>, right: Part<'_>) -> bool {
    left.1 == right.1 && left.0.source == right.0.source
}

/// What a module's `export =` names, which then takes the additions in the module's place.
fn assigned_namespace(file: &File<'_>) -> Option<SymbolId> {
    let (module, root) = (file.module, file.module.tree.root());
    let name = root.all(EXPORT_ASSIGNMENT).find(|export| export.operator() == EQ)?.nth(0).text();
    module.locals(root).get(name).or(module.exports(FILE).get(name)).copied()
}
