//! The few questions that editor features ask of a language. Everything built on them is written once.

mod edits;
mod java;
mod typescript;

use std::path::Path;

use base_db::{Db, Diagnostic, Edit, FileRange, Fix, Language, SourceFile, TextRange, TextSize};
use rowan::{GreenNode, SyntaxKind};

use crate::front_end::{FrontEnd, Java, TypeScript, install_libraries};
use crate::{Completion, InlayHint, SignatureHelp};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SymbolKind {
    Namespace,
    Class,
    Interface,
    Enum,
    Record,
    TypeAlias,
    TypeParameter,
    Function,
    Method,
    Constructor,
    Field,
    EnumMember,
    Variable,
    Parameter,
}

impl SymbolKind {
    pub fn is_type(self) -> bool {
        matches!(self, Self::Class | Self::Interface | Self::Enum | Self::Record | Self::TypeAlias)
    }

    pub fn is_callable(self) -> bool {
        matches!(self, Self::Function | Self::Method | Self::Constructor)
    }
}

/// What a name stands for. An imported name stands for what it imports, unless the import renames it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symbol {
    pub kind: SymbolKind,
    /// The names in its declarations. Two symbols are the same if they share one.
    pub declarations: Vec<FileRange>,
    pub is_static: bool,
    pub is_readonly: bool,
    /// No other file can refer to it.
    pub is_local: bool,
}

/// What a name does where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Declaration,
    Read,
    Write,
    Call,
    Import,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Occurrence {
    pub range: TextRange,
    pub symbol: Symbol,
    pub role: Role,
    /// Where one name does two jobs, as in `{ total }`, the text to put before and after a new name.
    pub rename_affixes: (String, String),
}

/// A type, a function or a member, as the syntax alone gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Declaration {
    pub name: String,
    pub kind: SymbolKind,
    pub name_range: TextRange,
    pub range: TextRange,
    /// A function's parameters, or a field's type.
    pub detail: String,
    /// It is a function with code.
    pub has_body: bool,
    pub is_static: bool,
    pub children: Vec<Declaration>,
}

/// What a token or a node is to the features that look only at syntax.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SyntaxClass {
    Whitespace,
    Comment,
    Import,
    OpeningBracket,
    ClosingBracket,
    Other,
}

/// A declaration in another file that an import would bring into scope.
#[derive(Clone, Debug)]
pub(crate) struct Importable {
    pub name: String,
    pub kind: SymbolKind,
    /// The package or the module, as the import would spell it.
    pub origin: String,
}

/// Every file passed in is readable and in the language.
pub(crate) trait Semantics: FrontEnd {
    fn tree(&self, db: &dyn Db, file: SourceFile) -> GreenNode;

    fn classify(&self, kind: SyntaxKind) -> SyntaxClass;

    fn declarations(&self, db: &dyn Db, file: SourceFile) -> Vec<Declaration>;

    /// The resolved names in `within`, in order. With `spelled`, only those that have that text.
    fn occurrences(&self, db: &dyn Db, file: SourceFile, within: TextRange, spelled: Option<&str>) -> Vec<Occurrence>;

    /// The names of the declarations of the type of what is at `offset`.
    fn type_definition(&self, db: &dyn Db, file: SourceFile, offset: TextSize) -> Vec<FileRange>;

    /// The names of the direct supertypes of the type whose declaration has the name `declaration`.
    fn supertypes(&self, db: &dyn Db, declaration: FileRange) -> Vec<FileRange>;

    /// Whether two members of one name, in types of which one extends the other, override each other.
    fn overrides(&self, db: &dyn Db, member: FileRange, inherited: FileRange) -> bool;

    /// Members after a dot, and otherwise what is in scope and the keywords. None in a comment or a string.
    /// The flag tells whether a name that is not imported yet could stand here.
    fn completions(&self, db: &dyn Db, file: SourceFile, offset: TextSize) -> (Vec<Completion>, bool);

    fn signature_help(&self, db: &dyn Db, file: SourceFile, offset: TextSize) -> Option<SignatureHelp>;

    fn inlay_hints(&self, db: &dyn Db, file: SourceFile, within: TextRange) -> Vec<InlayHint>;

    /// What the project's other files and the library declare under names that `is_wanted` accepts.
    fn importables(&self, db: &dyn Db, file: SourceFile, is_wanted: &dyn Fn(&str) -> bool) -> Vec<Importable>;

    fn import_edit(&self, db: &dyn Db, file: SourceFile, importable: &Importable) -> Edit;

    /// Whether a diagnostic says that the name at its place is not in scope.
    fn is_unresolved_name(&self, diagnostic: &Diagnostic) -> bool;

    /// The fixes that write code: missing members, and missing cases.
    fn generating_fixes(&self, db: &dyn Db, diagnostic: &Diagnostic) -> Vec<Fix>;

    /// Hints on unused and unreachable code, marked as unnecessary, with fixes that remove it.
    fn unnecessary_code(&self, db: &dyn Db, file: SourceFile) -> Vec<Diagnostic>;

    /// Sorts the imports, and drops the unused ones.
    fn organize_imports(&self, db: &dyn Db, file: SourceFile) -> Vec<Edit>;

    /// The edits that `file` needs once every path has become what `moved` gives for it.
    fn edits_for_move(
        &self,
        db: &dyn Db,
        file: SourceFile,
        moved: &dyn Fn(&Path) -> Option<std::path::PathBuf>,
    ) -> Vec<Edit>;

    fn is_valid_name(&self, name: &str) -> bool;

    /// Where the lenses that run and build the program go, if it can start in this file.
    fn entry_point(&self, db: &dyn Db, file: SourceFile) -> Option<TextRange>;
}

/// The one place where features branch on a file's language.
pub(crate) fn of(db: &dyn Db, file: SourceFile) -> Option<&'static dyn Semantics> {
    install_libraries();
    match file.language(db).filter(|_| file.read_error(db).is_none())? {
        Language::Java => Some(&Java),
        Language::TypeScript => Some(&TypeScript),
    }
}

/// Ties each use of something from the other language to its real declarations.
fn with_origins(db: &dyn Db, mut occurrences: Vec<Occurrence>) -> Vec<Occurrence> {
    for Occurrence { symbol, .. } in &mut occurrences {
        if symbol.declarations.iter().any(|name| name.file.is_generated(db)) {
            symbol.declarations = crate::navigation::origins(db, std::mem::take(&mut symbol.declarations));
        }
    }
    occurrences
}

pub(crate) fn whole(db: &dyn Db, file: SourceFile) -> TextRange {
    TextRange::up_to(TextSize::of(file.text(db) as &str))
}

/// The name that `offset` is in or just after.
pub(crate) fn occurrence_at(db: &dyn Db, file: SourceFile, offset: TextSize) -> Option<Occurrence> {
    let around = TextRange::new(offset.checked_sub(1.into()).unwrap_or(offset), offset + TextSize::from(1));
    of(db, file)?.occurrences(db, file, around, None).into_iter().rfind(|found| found.range.contains_inclusive(offset))
}

pub(crate) fn text_of(db: &dyn Db, place: FileRange) -> &str {
    &place.file.text(db)[place.range]
}
