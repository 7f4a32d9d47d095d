//! Small in-memory projects for tests.
//!
//! ```text
//! //- main.ts
//! import { area } from "./shapes.ts";
//! ar$0ea("wide"); // error
//! //- shapes.ts
//! export function area(side: number) { return side * side; }
//! ```
//!
//! `//- name` starts a file, `$0` marks the cursor, and `// error` marks a line that must have an error.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::Path;
use std::sync::{Arc, Mutex};

use salsa::Database as _;

use crate::system::System;
use crate::{Database, Db, Diagnostic, Encoding, Files, SourceFile, TextSize, file_at, line_index};

/// The folder that a fixture's files are in.
pub const ROOT: &str = "/project";
const CURSOR: &str = "$0";

pub struct Fixture {
    pub db: Database,
    /// In the order written.
    pub files: Vec<SourceFile>,
    pub cursor: Option<(SourceFile, TextSize)>,
    executed: Arc<Mutex<Vec<salsa::IngredientIndex>>>,
}

impl Fixture {
    /// Text before the first `//-` line becomes the file `default_name`.
    pub fn new(default_name: &str, text: &str) -> Fixture {
        let executed: Arc<Mutex<Vec<_>>> = Arc::default();
        let log = Arc::clone(&executed);
        let storage = salsa::Storage::new(Some(Box::new(move |event: salsa::Event| {
            if let salsa::EventKind::WillExecute { database_key } = event.kind {
                log.lock().unwrap().push(database_key.ingredient_index());
            }
        })));
        let mut db = Database::new(storage, Files::new(System::new(false), false));
        db.set_roots(vec![ROOT.into()]);
        let mut fixture = Fixture { db, files: Vec::new(), cursor: None, executed };
        for (name, text) in split_files(default_name, text) {
            fixture.write(name, &text);
        }
        fixture
    }

    /// The first file.
    pub fn main(&self) -> SourceFile {
        self.files[0]
    }

    pub fn file(&self, name: &str) -> SourceFile {
        file_at(&self.db, &Path::new(ROOT).join(name)).unwrap_or_else(|| panic!("the fixture has no file {name}"))
    }

    /// Creates or replaces a file.
    pub fn write(&mut self, name: &str, text: &str) -> SourceFile {
        self.db.set_buffer(&Path::new(ROOT).join(name), &text.replacen(CURSOR, "", 1));
        let file = self.file(name);
        if let Some(offset) = text.find(CURSOR) {
            self.cursor = Some((file, TextSize::of(&text[..offset])));
        }
        if !self.files.contains(&file) {
            self.files.push(file);
        }
        file
    }

    pub fn delete(&mut self, name: &str) {
        let file = self.file(name);
        self.files.retain(|&other| other != file);
        self.db.close_buffer(&Path::new(ROOT).join(name));
    }

    /// The names of the queries that ran since the last call, in order.
    pub fn take_executed_queries(&self) -> Vec<String> {
        let executed = std::mem::take(&mut *self.executed.lock().unwrap());
        executed.into_iter().map(|query| self.db.ingredient_debug_name(query).into_owned()).collect()
    }

    /// One `name:line:column: severity[code]: message` line for each diagnostic.
    pub fn render<'a>(&self, diagnostics: impl IntoIterator<Item = &'a Diagnostic>) -> String {
        let mut text = String::new();
        for diagnostic in diagnostics {
            if let Some(place) = diagnostic.place() {
                let position = line_index(&self.db, place.file).position(place.range.start(), Encoding::Utf32);
                _ = write!(text, "{}:{}:{}: ", self.name(place.file), position.line + 1, position.column + 1);
            }
            _ = writeln!(text, "{}[{}]: {}", diagnostic.severity.name(), diagnostic.code, diagnostic.message);
        }
        text
    }

    /// Asserts that `check` finds errors on exactly the lines marked `// error`, in all files.
    #[track_caller]
    pub fn assert_marked_errors(&self, check: impl Fn(&dyn Db, SourceFile) -> Vec<Diagnostic>) {
        let db = &self.db;
        let errors: Vec<_> = self.files.iter().flat_map(|&file| check(db, file)).filter(Diagnostic::is_error).collect();
        let reported: BTreeSet<_> = (errors.iter().filter_map(Diagnostic::place))
            .map(|place| (self.name(place.file), line_index(db, place.file).line(place.range.start()) as usize + 1))
            .collect();
        let marked: BTreeSet<_> = (self.files.iter())
            .flat_map(|&file| marked_lines(file.text(db)).map(move |line| (self.name(file), line)))
            .collect();
        assert_eq!(reported, marked, "reported (left) and marked (right) lines differ:\n{}", self.render(&errors));
    }

    fn name(&self, file: SourceFile) -> String {
        let path = file.path(&self.db);
        path.strip_prefix(ROOT).unwrap_or(path).display().to_string()
    }
}

/// The lines, counted from one, that end in `// error` or `// error: why`.
pub fn marked_lines(text: &str) -> impl Iterator<Item = usize> {
    (1..)
        .zip(text.lines())
        .filter(|(_, line)| line.trim_end().ends_with("// error") || line.contains("// error:"))
        .map(|(number, _)| number)
}

fn split_files<'a>(default_name: &'a str, text: &'a str) -> Vec<(&'a str, String)> {
    let mut files = Vec::new();
    let mut current = (default_name, String::new());
    for line in text.strip_prefix('\n').unwrap_or(text).split_inclusive('\n') {
        match line.trim().strip_prefix("//- ") {
            Some(name) => files.push(std::mem::replace(&mut current, (name.trim_start_matches('/'), String::new()))),
            None => current.1.push_str(line),
        }
    }
    if files.first().is_some_and(|(_, preamble)| preamble.trim().is_empty()) {
        files.remove(0);
    }
    files.push(current);
    files
}
