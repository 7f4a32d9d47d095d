//! Mutated sources: the tree holds every byte, no feature panics, and what has no errors lowers to valid IR.

use std::sync::LazyLock;

use base_db::fixture::Fixture;
use base_db::{Db, Diagnostic, SourceFile, TextSize};
use fastrand::Rng;
use opt::{Program, Root};
use ts_syntax::Dialect;

use crate::corpus::{self, Sample, pick};
use crate::{Case, edits, mutate};

/// Parsing is so much cheaper than checking that each checked text comes with this many that are only parsed.
const PARSED_ONLY: usize = 10;

static JAVA: LazyLock<Vec<Sample>> = LazyLock::new(|| corpus::samples(&corpus::root(), &["java"]));
static SCRIPTS: LazyLock<Vec<Sample>> = LazyLock::new(|| corpus::samples(&corpus::root(), &["ts", "js", "cjs"]));

pub fn java(case: &mut Case) {
    run(case, &JAVA, |_, text| assert!(java_syntax::parse(text).green.to_string() == text, "the tree lost text"));
}

pub fn typescript(case: &mut Case) {
    run(case, &SCRIPTS, |random, text| {
        let name = *pick(random, &["a.ts", "a.ts", "a.tsx", "a.d.ts", "a.js"]);
        let dialect = Dialect::from_file_name(name);
        assert!(ts_syntax::parse(text, dialect).green().to_string() == text, "the tree lost text");
    });
}

fn run(case: &mut Case, samples: &[Sample], parse: fn(&mut Rng, &str)) {
    let (sample, donor) = (pick(&mut case.random, samples), pick(&mut case.random, samples));
    let name = sample.path.file_name().unwrap_or_default().to_string_lossy();
    let mut fixture = Fixture::new(&name, "");
    for changes in [1, 1, 1, 2, 4, 20] {
        let mut text = sample.text.clone();
        for step in 0..changes + PARSED_ONLY {
            text = mutate::text(&mut case.random, &text, &donor.text);
            case.record(&name, &text);
            parse(&mut case.random, &text);
            if step + 1 == changes {
                let file = fixture.write(&name, &text);
                let same = sample.text.bytes().zip(text.bytes()).take_while(|(old, new)| old == new).count();
                analyse(&fixture.db, file, same);
            }
        }
    }
}

fn analyse(db: &dyn Db, file: SourceFile, near: usize) {
    let text = file.text(db);
    let offset = TextSize::of(&text[..text.floor_char_boundary(near)]);
    edits::answers(db, file, offset);
    let is_valid = !ide::file_problems(db, file).iter().any(Diagnostic::is_error);
    // The editor previews the function at the cursor even where there are errors.
    if let Some(function) = ide::function_at(db, file, offset) {
        lower(db, file, Root::Preview(function), is_valid);
    }
}

/// Lowers what `root` reaches, which may be refused but must not panic.
pub fn lower(db: &dyn Db, file: SourceFile, root: Root, must_verify: bool) {
    let Ok(source) = ide::ir_source(db, file, matches!(root, Root::Preview(_))) else { return };
    let Ok(program) = Program::load(&*source, root, &|| false) else { return };
    for function in program.functions.values().filter(|_| must_verify) {
        ir::verify(function).unwrap_or_else(|invalid| panic!("{invalid}"));
    }
}

#[test]
fn half_written_declarations_are_previewed() {
    for (name, text) in [
        ("Main.java", "record Pair(Unknown first) { static int $0f() { return new Pair(null).hashCode(); } }"),
        ("main.ts", "function $0f() { export const one = 1; return one; }"),
    ] {
        let fixture = Fixture::new(name, text);
        let (file, offset) = fixture.cursor.unwrap();
        assert!(ide::file_problems(&fixture.db, file).iter().any(Diagnostic::is_error));
        analyse(&fixture.db, file, offset.into());
    }
}
