//! Quick fixes: the checkers' own, imports for unknown names, and generated code.

use base_db::{Db, Diagnostic, Edit, Fix, SourceFile, TextRange};

use crate::file_diagnostics;
use crate::semantics::{self, text_of};

/// The diagnostics that touch `range`, each with all its fixes, the likeliest first.
pub fn quick_fixes(db: &dyn Db, file: SourceFile, range: TextRange) -> Vec<Diagnostic> {
    let Some(language) = semantics::of(db, file) else { return Vec::new() };
    let mut diagnostics = file_diagnostics(db, file);
    diagnostics.retain(|diagnostic| diagnostic.place().is_some_and(|place| place.range.intersect(range).is_some()));
    for diagnostic in &mut diagnostics {
        let name =
            diagnostic.place().filter(|_| language.is_unresolved_name(diagnostic)).map(|place| text_of(db, place));
        let importables =
            name.map(|name| language.importables(db, file, &|declared| declared == name)).unwrap_or_default();
        let imports = importables.iter().map(|importable| Fix {
            title: format!("import `{}` from {}", importable.name, importable.origin),
            edits: vec![language.import_edit(db, file, importable)],
        });
        let added: Vec<Fix> = imports.chain(language.generating_fixes(db, diagnostic)).collect();
        diagnostic.fixes.splice(0..0, added);
    }
    diagnostics
}

pub fn organize_imports(db: &dyn Db, file: SourceFile) -> Vec<Edit> {
    semantics::of(db, file).map(|language| language.organize_imports(db, file)).unwrap_or_default()
}
