//! The buffers that the editor has open.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use base_db::{Encoding, LineIndex};
use tower_lsp::lsp_types::{TextDocumentContentChangeEvent, TextDocumentItem, Url};

use super::convert;

/// The folder that buffers with no file appear to be in.
const UNSAVED_ROOT: &str = "/<unsaved>";

#[derive(Clone, Debug)]
pub struct Document {
    /// As the client spelled it, which is how it expects to see it again.
    pub uri: Url,
    pub version: i32,
    pub text: Arc<str>,
}

/// Keyed by path, since clients spell one URI in several ways.
#[derive(Clone, Debug, Default)]
pub struct Documents(HashMap<PathBuf, Document>);

impl Documents {
    /// The path that the database knows `uri` by.
    pub fn path_of(&self, uri: &Url) -> Option<PathBuf> {
        convert::disk_path(uri).or_else(|| Some(self.iter().find(|(_, open)| open.uri == *uri)?.0.to_owned()))
    }

    pub fn get(&self, path: &Path) -> Option<&Document> {
        self.0.get(path)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Path, &Document)> {
        self.0.iter().map(|(path, document)| (path.as_path(), document))
    }

    pub fn open(&mut self, item: TextDocumentItem) -> PathBuf {
        let path = self.path_of(&item.uri).unwrap_or_else(|| unsaved_path(&item));
        self.0.insert(path.clone(), Document { uri: item.uri, version: item.version, text: item.text.into() });
        path
    }

    /// Applies `changes` in order. A document that is not open has no text to change.
    pub fn change(
        &mut self,
        uri: &Url,
        version: i32,
        changes: Vec<TextDocumentContentChangeEvent>,
        encoding: Encoding,
    ) -> Option<PathBuf> {
        let path = self.path_of(uri)?;
        let document = self.0.get_mut(&path)?;
        document.text = apply_changes(&document.text, changes, encoding).into();
        document.version = version;
        Some(path)
    }

    pub fn close(&mut self, uri: &Url) -> Option<PathBuf> {
        self.path_of(uri).filter(|path| self.0.remove(path).is_some())
    }
}

fn unsaved_path(item: &TextDocumentItem) -> PathBuf {
    let extension = match item.language_id.as_str() {
        "java" => "java",
        "typescript" => "ts",
        "typescriptreact" => "tsx",
        "javascript" => "js",
        "javascriptreact" => "jsx",
        _ => "txt",
    };
    let folder = item.uri.as_str().replace('/', "%2F");
    Path::new(UNSAVED_ROOT).join(folder).join("Main").with_extension(extension)
}

fn apply_changes(old: &str, changes: Vec<TextDocumentContentChangeEvent>, encoding: Encoding) -> String {
    let mut text = old.to_owned();
    // Editors send the edits of many cursors from the bottom up, and one index serves all of those.
    let mut index = None;
    let mut first_stale_line = 0;
    for change in changes {
        let Some(range) = change.range else {
            (text, index) = (change.text, None);
            continue;
        };
        let (start, end) = (range.start.min(range.end), range.start.max(range.end));
        let is_current = end.line < first_stale_line;
        let lines = index.take().filter(|_| is_current).unwrap_or_else(|| LineIndex::new(&text));
        let [start, end] = [start, end].map(|position| lines.offset(convert::line_and_column(position), encoding));
        text.replace_range(usize::from(start)..usize::from(end), &change.text);
        first_stale_line = lines.line(start);
        index = Some(lines);
    }
    text
}

#[cfg(test)]
mod tests {
    use tower_lsp::lsp_types::{Position, Range};

    use super::*;

    fn edited(text: &str, edits: &[([u32; 4], &str)]) -> String {
        let change =
            |&([line, column, end_line, end_column], text): &([u32; 4], &str)| TextDocumentContentChangeEvent {
                range: Some(Range::new(Position::new(line, column), Position::new(end_line, end_column))),
                range_length: None,
                text: text.to_owned(),
            };
        apply_changes(text, edits.iter().map(change).collect(), Encoding::Utf16)
    }

    #[test]
    fn each_edit_sees_the_ones_before() {
        assert_eq!(
            edited("😀a\r\nb\rc", &[([2, 0, 2, 1], "C"), ([0, 2, 0, 3], "\n"), ([2, 0, 2, 1], "B")]),
            "😀\n\r\nB\rC"
        );
    }

    #[test]
    fn ranges_are_clamped_and_may_be_backwards() {
        assert_eq!(edited("ab\ncd", &[([0, 9, 0, 1], "-"), ([7, 7, 9, 9], "!")]), "a-\ncd!");
    }
}
