//! Diagnostics as data, rendered by both the terminal and the editor.

use crate::{SourceFile, TextRange, TextSize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FileRange {
    pub file: SourceFile,
    pub range: TextRange,
}

impl FileRange {
    pub fn new(file: SourceFile, range: TextRange) -> FileRange {
        FileRange { file, range }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Severity {
    Error,
    Warning,
    /// Shown only in editors, as for faded unused code.
    Hint,
}

impl Severity {
    pub fn name(self) -> &'static str {
        match self {
            Severity::Error => "error",
            Severity::Warning => "warning",
            Severity::Hint => "hint",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Label {
    pub place: FileRange,
    /// May be empty.
    pub message: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Edit {
    pub place: FileRange,
    pub text: String,
}

/// A change that resolves a diagnostic: a `help:` line in the terminal, a quick fix in the editor.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fix {
    pub title: String,
    pub edits: Vec<Edit>,
}

impl Fix {
    /// Puts `text` in `place`. An empty range inserts, and an empty text deletes.
    pub fn new(title: impl Into<String>, place: FileRange, text: impl Into<String>) -> Fix {
        Fix { title: title.into(), edits: Vec::new() }.and(place, text)
    }

    pub fn replace(place: FileRange, text: impl AsRef<str>) -> Fix {
        Fix::new(format!("replace it with `{}`", text.as_ref()), place, text.as_ref())
    }

    #[must_use]
    pub fn and(mut self, place: FileRange, text: impl Into<String>) -> Fix {
        self.edits.push(Edit { place, text: text.into() });
        self
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Diagnostic {
    pub severity: Severity,
    /// In kebab case, such as `unknown-property`.
    pub code: &'static str,
    /// The number that `tsc` gives the same error.
    pub tsc_number: Option<u32>,
    pub message: String,
    /// The first is where the problem is; the others are related places.
    pub labels: Vec<Label>,
    pub help: Vec<String>,
    pub fixes: Vec<Fix>,
    /// The code is unused or unreachable, and editors fade it.
    pub is_unnecessary: bool,
}

impl Diagnostic {
    pub fn new(severity: Severity, code: &'static str, message: impl Into<String>) -> Diagnostic {
        Diagnostic {
            severity,
            code,
            tsc_number: None,
            message: message.into(),
            labels: Vec::new(),
            help: Vec::new(),
            fixes: Vec::new(),
            is_unnecessary: false,
        }
    }

    pub fn error(code: &'static str, message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(Severity::Error, code, message)
    }

    /// The same diagnostic after its code has moved: each offset in it becomes what `place_of` gives.
    pub fn moved(mut self, place_of: impl Fn(TextSize) -> TextSize) -> Diagnostic {
        let edits = self.fixes.iter_mut().flat_map(|fix| &mut fix.edits).map(|edit| &mut edit.place);
        for FileRange { range, .. } in self.labels.iter_mut().map(|label| &mut label.place).chain(edits) {
            *range = TextRange::new(place_of(range.start()), place_of(range.end()));
        }
        self
    }

    pub fn warning(code: &'static str, message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(Severity::Warning, code, message)
    }

    pub fn hint(code: &'static str, message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(Severity::Hint, code, message)
    }

    pub fn label(mut self, place: FileRange, message: impl Into<String>) -> Diagnostic {
        self.labels.push(Label { place, message: message.into() });
        self
    }

    /// Adds a label without words.
    pub fn at(self, place: FileRange) -> Diagnostic {
        self.label(place, "")
    }

    pub fn tsc(mut self, number: u32) -> Diagnostic {
        self.tsc_number = Some(number);
        self
    }

    pub fn help(mut self, text: impl Into<String>) -> Diagnostic {
        self.help.push(text.into());
        self
    }

    /// Adds a `Fix` or an `Option<Fix>`.
    pub fn fix(mut self, fix: impl Into<Option<Fix>>) -> Diagnostic {
        self.fixes.extend(fix.into());
        self
    }

    pub fn unnecessary(mut self) -> Diagnostic {
        self.is_unnecessary = true;
        self
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// Where the problem is, unless it concerns the whole program.
    pub fn place(&self) -> Option<FileRange> {
        self.labels.first().map(|label| label.place)
    }
}
