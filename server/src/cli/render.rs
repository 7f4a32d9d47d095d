//! Diagnostics as text, for people and for scripts.

use std::fmt::Write;
use std::path::Path;

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Snippet};
use base_db::{Db, Diagnostic, Encoding, FileRange, Label, SourceFile, TextRange, line_index};
use clap::ValueEnum;
use serde_json::{Value, json};

/// Nobody reads further, and quoting the source costs time. The other formats print everything.
const MOST_QUOTED: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum MessageFormat {
    /// With the source, a caret and a hint
    Human,
    /// `path:line:col: error[code]: message`
    Short,
    /// One object a line
    Json,
    /// Annotations for GitHub Actions
    Github,
}

pub struct Renderer<'a> {
    pub db: &'a dyn Db,
    /// Paths below this folder are shown relative to it.
    pub base: &'a Path,
}

/// Lines and columns count from one, and columns count characters.
#[derive(serde::Serialize)]
#[serde(rename_all = "camelCase")]
struct Span {
    path: String,
    line: u32,
    column: u32,
    end_line: u32,
    end_column: u32,
}

impl Renderer<'_> {
    /// The human format is coloured; print it through a stream that strips colours where they are unwanted.
    pub fn render(&self, diagnostics: &[Diagnostic], format: MessageFormat) -> String {
        let shown = if format == MessageFormat::Human { MOST_QUOTED } else { usize::MAX };
        let mut text = String::new();
        for diagnostic in diagnostics.iter().take(shown) {
            text += &match format {
                MessageFormat::Human => self.human(diagnostic) + "\n",
                MessageFormat::Short => self.short(diagnostic),
                MessageFormat::Json => self.json(diagnostic).to_string(),
                MessageFormat::Github => self.github(diagnostic),
            };
            text.push('\n');
        }
        if format == MessageFormat::Human && !diagnostics.is_empty() {
            text += &summary(diagnostics);
        }
        text
    }

    fn path(&self, file: SourceFile) -> String {
        let path = file.path(self.db);
        path.strip_prefix(self.base).unwrap_or(path).display().to_string()
    }

    fn span(&self, place: FileRange) -> Span {
        let lines = line_index(self.db, place.file);
        let [start, end] = [place.range.start(), place.range.end()].map(|at| lines.position(at, Encoding::Utf32));
        Span {
            path: self.path(place.file),
            line: start.line + 1,
            column: start.column + 1,
            end_line: end.line + 1,
            end_column: end.column + 1,
        }
    }

    fn human(&self, diagnostic: &Diagnostic) -> String {
        let level = if diagnostic.is_error() { Level::ERROR } else { Level::WARNING };
        let mut group = Group::with_title(level.primary_title(&diagnostic.message).id(diagnostic.code));
        for (index, labels) in diagnostic.labels.chunk_by(|left, right| left.place.file == right.place.file).enumerate()
        {
            group = group.element(self.snippet(labels, index == 0));
        }
        let help = diagnostic.help.iter().chain(diagnostic.fixes.iter().map(|fix| &fix.title));
        let group = group
            .elements(help.map(|text| Level::HELP.message(text)))
            .elements(diagnostic.tsc_number.map(|number| Level::NOTE.message(format!("tsc calls this TS{number}"))));
        annotate_snippets::Renderer::styled().render(&[group])
    }

    /// Quotes only the lines that `labels` span, all of which are in one file.
    fn snippet<'a>(&self, labels: &'a [Label], has_primary: bool) -> Snippet<'a, Annotation<'a>> {
        let file = labels[0].place.file;
        let lines = line_index(self.db, file);
        let covered = labels.iter().map(|label| label.place.range).fold(labels[0].place.range, TextRange::cover);
        let first_line = lines.line(covered.start());
        let quoted = lines.line_range(first_line).cover(lines.line_range(lines.line(covered.end()))).cover(covered);
        let annotations = labels.iter().enumerate().map(|(index, label)| {
            let kind = if has_primary && index == 0 { AnnotationKind::Primary } else { AnnotationKind::Context };
            let message = Some(label.message.as_str()).filter(|message| !message.is_empty());
            kind.span((label.place.range - quoted.start()).into()).label(message)
        });
        Snippet::source(without_lone_returns(&file.text(self.db)[quoted]))
            .line_start(first_line as usize + 1)
            .path(self.path(file))
            .annotations(annotations)
    }

    fn short(&self, diagnostic: &Diagnostic) -> String {
        let mut line = String::new();
        if let Some(span) = diagnostic.place().map(|place| self.span(place)) {
            _ = write!(line, "{}:{}:{}: ", span.path, span.line, span.column);
        }
        let message: Vec<&str> = diagnostic.message.split(['\n', '\r']).map(str::trim).collect();
        _ = write!(line, "{}[{}]: {}", diagnostic.severity.name(), diagnostic.code, message.join(" "));
        line
    }

    fn json(&self, diagnostic: &Diagnostic) -> Value {
        let label = |label: &Label| json!({ "span": self.span(label.place), "message": label.message });
        let edit = |edit: &base_db::Edit| json!({ "span": self.span(edit.place), "text": edit.text });
        let fix =
            |fix: &base_db::Fix| json!({ "title": fix.title, "edits": Value::from_iter(fix.edits.iter().map(edit)) });
        json!({
            "severity": diagnostic.severity.name(),
            "code": diagnostic.code,
            "tscNumber": diagnostic.tsc_number,
            "message": diagnostic.message,
            "span": diagnostic.place().map(|place| self.span(place)),
            "labels": Value::from_iter(diagnostic.labels.iter().map(label)),
            "help": diagnostic.help,
            "fixes": Value::from_iter(diagnostic.fixes.iter().map(fix)),
        })
    }

    fn github(&self, diagnostic: &Diagnostic) -> String {
        let escape = |text: &str| text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A");
        let mut line = format!("::{} title={}", diagnostic.severity.name(), diagnostic.code);
        if let Some(span) = diagnostic.place().map(|place| self.span(place)) {
            let file = escape(&span.path).replace(':', "%3A").replace(',', "%2C");
            _ = write!(line, ",file={file},line={},endLine={}", span.line, span.end_line);
            // GitHub takes columns only for an annotation within one line.
            if span.line == span.end_line {
                _ = write!(line, ",col={},endColumn={}", span.column, span.end_column);
            }
        }
        line + "::" + &escape(&diagnostic.message)
    }
}

/// annotate-snippets knows only LF and CRLF. Offsets stay as they are.
fn without_lone_returns(text: &str) -> String {
    let is_lone_return = |at: usize| text[at..].starts_with('\r') && !text[at..].starts_with("\r\n");
    text.char_indices().map(|(at, letter)| if is_lone_return(at) { '\n' } else { letter }).collect()
}

fn summary(diagnostics: &[Diagnostic]) -> String {
    let errors = diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).count();
    let counts: Vec<String> = [(errors, "error"), (diagnostics.len() - errors, "warning")]
        .into_iter()
        .filter(|&(count, _)| count > 0)
        .map(|(count, noun)| format!("{count} {noun}{}", if count == 1 { "" } else { "s" }))
        .collect();
    let mut text = format!("Found {}.\n", counts.join(" and "));
    if diagnostics.len() > MOST_QUOTED {
        _ = writeln!(text, "The first {MOST_QUOTED} are shown; `--message-format short` lists all.");
    }
    text
}

#[cfg(test)]
mod tests {
    use base_db::Fix;
    use base_db::fixture::{Fixture, ROOT};
    use expect_test::expect;

    use super::*;

    fn render(line_end: &str, format: MessageFormat) -> String {
        let fixture = Fixture::new("a,b.ts", &format!("let total;{line_end}\"é\" + totl;{line_end}"));
        let place = |word: &str| {
            let start = fixture.main().text(&fixture.db).find(word).unwrap() as u32;
            FileRange::new(fixture.main(), TextRange::at(start.into(), (word.len() as u32).into()))
        };
        let diagnostic = Diagnostic::error("unknown-name", "cannot find `totl`")
            .label(place("totl"), "not declared")
            .label(place("total"), "a similar name")
            .fix(Fix::replace(place("totl"), "total"));
        let text = Renderer { db: &fixture.db, base: Path::new(ROOT) }.render(&[diagnostic], format);
        anstream::adapter::strip_str(&text).to_string()
    }

    #[test]
    fn formats() {
        let all: String = MessageFormat::value_variants().iter().map(|&format| render("\n", format)).collect();
        expect![[r#"
            error[unknown-name]: cannot find `totl`
             --> a,b.ts:2:7
              |
            1 | let total;
              |     ----- a similar name
            2 | "é" + totl;
              |       ^^^^ not declared
              |
              = help: replace it with `total`

            Found 1 error.
            a,b.ts:2:7: error[unknown-name]: cannot find `totl`
            {"code":"unknown-name","fixes":[{"edits":[{"span":{"column":7,"endColumn":11,"endLine":2,"line":2,"path":"a,b.ts"},"text":"total"}],"title":"replace it with `total`"}],"help":[],"labels":[{"message":"not declared","span":{"column":7,"endColumn":11,"endLine":2,"line":2,"path":"a,b.ts"}},{"message":"a similar name","span":{"column":5,"endColumn":10,"endLine":1,"line":1,"path":"a,b.ts"}}],"message":"cannot find `totl`","severity":"error","span":{"column":7,"endColumn":11,"endLine":2,"line":2,"path":"a,b.ts"},"tscNumber":null}
            ::error title=unknown-name,file=a%2Cb.ts,line=2,endLine=2,col=7,endColumn=11::cannot find `totl`
        "#]].assert_eq(&all);
    }

    #[test]
    fn line_ends_change_nothing() {
        for &format in MessageFormat::value_variants() {
            assert_eq!(render("\r\n", format), render("\n", format));
            assert_eq!(render("\r", format), render("\n", format));
        }
    }
}
