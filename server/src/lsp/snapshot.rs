//! What a request sees: one revision of the database, and how to speak of it to the client.

use std::collections::HashMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use base_db::{Database, Db, Edit, FileRange, LIBRARY_ROOT, SourceFile, TextRange, TextSize, file_at, line_index};
use tower_lsp::lsp_types::{
    Documentation, Location, MarkupContent, MarkupKind, Position, Range, TextDocumentPositionParams, TextEdit, Url,
    WorkspaceEdit,
};

use super::capabilities::ClientFeatures;
use super::convert;
use super::documents::{Document, Documents};
use super::settings::Settings;
use crate::compile::Compilation;

#[derive(Clone)]
pub struct Snapshot {
    pub db: Database,
    pub documents: Arc<Documents>,
    pub features: ClientFeatures,
    pub cache: Arc<Path>,
    pub settings: Arc<Settings>,
}

impl Snapshot {
    pub fn compilation<'a>(
        &'a self,
        cancelled: &'a AtomicBool,
        on_phase: &'a (dyn Fn(&str) + Sync),
    ) -> Compilation<'a> {
        Compilation { db: &self.db, cancelled, on_phase, cache: &self.cache }
    }

    /// Embedded library files are copied here when the editor is sent to one.
    fn library_copies(&self) -> PathBuf {
        self.cache.join(concat!("library-", env!("CARGO_PKG_VERSION")))
    }

    pub fn file(&self, uri: &Url) -> Option<SourceFile> {
        let path = self.documents.path_of(uri)?;
        match path.strip_prefix(self.library_copies()) {
            Ok(name) => self.db.files().loaded_library_file(name),
            Err(_) => file_at(&self.db, &path),
        }
    }

    pub fn document(&self, file: SourceFile) -> Option<&Document> {
        self.documents.get(file.path(&self.db))
    }

    /// The file and offset that a request points at.
    pub fn cursor(&self, params: &TextDocumentPositionParams) -> Option<(SourceFile, TextSize)> {
        let file = self.file(&params.text_document.uri)?;
        Some((file, self.offset(file, params.position)))
    }

    pub fn offset(&self, file: SourceFile, position: Position) -> TextSize {
        let mut position = convert::line_and_column(position);
        position.column = position.column.saturating_sub(self.hidden_columns(file, position.line));
        line_index(&self.db, file).offset(position, self.features.encoding)
    }

    pub fn place(&self, uri: &Url, range: Range) -> Option<FileRange> {
        let file = self.file(uri)?;
        let [start, end] = [range.start, range.end].map(|position| self.offset(file, position));
        Some(FileRange::new(file, TextRange::empty(start).cover_offset(end)))
    }

    pub fn text_edit(&self, edit: Edit) -> TextEdit {
        TextEdit::new(self.range(edit.place), edit.text)
    }

    pub fn workspace_edit(&self, edits: Vec<Edit>) -> WorkspaceEdit {
        let mut changes: HashMap<Url, Vec<TextEdit>> = HashMap::new();
        for (uri, edit) in edits.into_iter().filter_map(|edit| Some((self.uri(edit.place.file)?, edit))) {
            changes.entry(uri).or_default().push(self.text_edit(edit));
        }
        WorkspaceEdit::new(changes)
    }

    pub fn documentation(&self, value: String) -> Documentation {
        let kind = if self.features.hovers_in_markdown { MarkupKind::Markdown } else { MarkupKind::PlainText };
        Documentation::MarkupContent(MarkupContent { kind, value })
    }

    pub fn range(&self, place: FileRange) -> Range {
        let position = |offset| {
            let position = line_index(&self.db, place.file).position(offset, self.features.encoding);
            Position::new(position.line, position.column + self.hidden_columns(place.file, position.line))
        };
        Range::new(position(place.range.start()), position(place.range.end()))
    }

    /// The width of a byte order mark that the editor counts and the database has dropped.
    fn hidden_columns(&self, file: SourceFile, line: u32) -> u32 {
        const MARK: char = '\u{feff}';
        let has_mark = line == 0 && self.document(file).is_some_and(|document| document.text.starts_with(MARK));
        if has_mark { self.features.encoding.width(MARK) } else { 0 }
    }

    pub fn location(&self, place: FileRange) -> Option<Location> {
        Some(Location::new(self.uri(place.file)?, self.range(place)))
    }

    pub fn uri(&self, file: SourceFile) -> Option<Url> {
        if let Some(document) = self.document(file) {
            return Some(document.uri.clone());
        }
        let path = file.path(&self.db);
        match path.strip_prefix(LIBRARY_ROOT) {
            Ok(name) => Url::from_file_path(self.copy_library_file(name, file.text(&self.db)).ok()?).ok(),
            Err(_) => Url::from_file_path(path).ok(),
        }
    }

    fn copy_library_file(&self, name: &Path, text: &str) -> std::io::Result<PathBuf> {
        let path = self.library_copies().join(name);
        if !fs::read(&path).is_ok_and(|copy| copy == text.as_bytes()) {
            let folder = path.parent().unwrap_or(&self.cache);
            fs::create_dir_all(folder)?;
            let mut copy = tempfile::NamedTempFile::new_in(folder)?;
            copy.write_all(text.as_bytes())?;
            copy.persist(&path)?;
        }
        Ok(path)
    }
}
