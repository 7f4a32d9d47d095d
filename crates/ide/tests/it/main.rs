//! The editor features, on small projects. `$0` marks the cursor.

mod assistance;
mod border;
mod edits;
mod half_typed;
mod navigation;
mod rebuilding;

use base_db::fixture::Fixture;
use base_db::{Database, Edit, FileRange, SourceFile, TextSize};

fn typescript(text: &str) -> Fixture {
    Fixture::new("main.ts", text)
}

fn java(text: &str) -> Fixture {
    Fixture::new("Main.java", text)
}

fn cursor(fixture: &Fixture) -> (&Database, SourceFile, TextSize) {
    let (file, offset) = fixture.cursor.expect("the fixture has a cursor");
    (&fixture.db, file, offset)
}

/// Each place as `file:line`.
fn lines(fixture: &Fixture, places: impl IntoIterator<Item = FileRange>) -> Vec<String> {
    let line = |FileRange { file, range }| {
        let name = file.path(&fixture.db).file_name().unwrap().to_string_lossy();
        format!("{name}:{}", base_db::line_index(&fixture.db, file).line(range.start()) + 1)
    };
    places.into_iter().map(line).collect()
}

/// The text of a file once those of `edits` that are in it are made.
fn edited(fixture: &Fixture, name: &str, edits: &[Edit]) -> String {
    let file = fixture.file(name);
    let mut edits: Vec<_> = edits.iter().filter(|edit| edit.place.file == file).collect();
    edits.sort_by_key(|edit| edit.place.range.start());
    let mut text = file.text(&fixture.db).to_string();
    for edit in edits.into_iter().rev() {
        text.replace_range(std::ops::Range::<usize>::from(edit.place.range), &edit.text);
    }
    text
}
