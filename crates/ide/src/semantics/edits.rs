//! Edits of whole lines, which keep a file's indentation and line ends.

use base_db::{Db, Edit, FileRange, Fix, SourceFile, TextRange, TextSize};

const BLANKS: [char; 2] = [' ', '\t'];

pub(super) fn replace(file: SourceFile, range: TextRange, text: impl Into<String>) -> Edit {
    Edit { place: FileRange::new(file, range), text: text.into() }
}

/// Inserts `text`, with its line ends written as the file's are.
pub(super) fn insert(db: &dyn Db, file: SourceFile, offset: TextSize, text: &str) -> Edit {
    let line_end = if file.text(db).contains("\r\n") { "\r\n" } else { "\n" };
    replace(file, TextRange::empty(offset), text.replace('\n', line_end))
}

/// Deletes `range`, and its lines if nothing else is on them.
pub(super) fn delete(db: &dyn Db, file: SourceFile, range: TextRange) -> Edit {
    let text: &str = file.text(db);
    let before = text[TextRange::up_to(range.start())].trim_end_matches(BLANKS);
    let after = text[range.end().into()..].trim_start_matches(BLANKS);
    let next_line = after.strip_prefix("\r\n").or(after.strip_prefix('\n'));
    let lines = next_line
        .filter(|_| before.is_empty() || before.ends_with('\n'))
        .map(|rest| TextRange::new(TextSize::of(before), TextSize::of(text) - TextSize::of(rest)));
    replace(file, lines.unwrap_or(range), "")
}

pub(super) fn removal(db: &dyn Db, name: &str, whole: FileRange) -> Fix {
    Fix { title: format!("remove `{name}`"), edits: vec![delete(db, whole.file, whole.range)] }
}

/// Adds lines before `next`, which is a block's closing brace or its last part. A tab stands for one level.
pub(super) fn add_lines(db: &dyn Db, block: FileRange, next: TextSize, title: &str, lines: &str) -> Option<Fix> {
    let text: &str = block.file.text(db);
    let indentation = |line: &'_ str| line[..line.len() - line.trim_start_matches(BLANKS).len()].to_owned();
    let outer = indentation(text[TextRange::up_to(block.range.start())].rsplit('\n').next()?);
    let step =
        text.lines().filter(|line| !line.trim_start().starts_with('*')).map(indentation).find(|it| !it.is_empty());
    let step = step.unwrap_or_else(|| "    ".to_owned());
    let before = &text[TextRange::up_to(next)];
    let end = TextSize::of(before.trim_end());
    let mut added = String::new();
    for line in lines.lines() {
        added +=
            &if line.is_empty() { "\n".to_owned() } else { format!("\n{outer}{step}{}", line.replace('\t', &step)) };
    }
    if !before[end.into()..].contains('\n') {
        added += &format!("\n{outer}");
    }
    (!lines.is_empty()).then(|| Fix { title: title.to_owned(), edits: vec![insert(db, block.file, end, &added)] })
}

/// Writes `texts` into the first of `places`, and deletes the others. Comments between them stay.
pub(super) fn refill(db: &dyn Db, file: SourceFile, places: &[TextRange], texts: Vec<String>) -> Vec<Edit> {
    let mut texts = texts.into_iter();
    let edit = |&place: &TextRange| match texts.next() {
        Some(text) => (text != file.text(db)[place]).then(|| replace(file, place, text)),
        None => Some(delete(db, file, place)),
    };
    places.iter().filter_map(edit).collect()
}
