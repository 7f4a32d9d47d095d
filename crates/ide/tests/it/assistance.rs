//! Completion, signature help and inlay hints.

use base_db::fixture::Fixture;
use base_db::{TextRange, TextSize};

use crate::{cursor, edited, java, typescript};

/// Each word of `expected` must be offered, or with a `!` before it must not be.
#[track_caller]
pub fn check_offers(fixture: Fixture, expected: &str) {
    let (db, file, offset) = cursor(&fixture);
    let labels: Vec<_> = ide::completions(db, file, offset).unwrap().items.into_iter().map(|it| it.label).collect();
    for word in expected.split(' ') {
        let is_offered = labels.iter().any(|label| label == word.trim_start_matches('!'));
        assert_eq!(is_offered, !word.starts_with('!'), "{word} among {labels:?}");
    }
}

#[test]
fn completes_typescript() {
    check_offers(typescript("class A { private hidden = 1; shown() {} }\nnew A().$0"), "shown !hidden !if");
    check_offers(typescript("function f(width: number) { const half = 1; $0 }"), "width half f Map return");
    check_offers(typescript("const p: { x: number; y: number } = { x: 1, $0 };"), "y !x !toString");
    check_offers(
        typescript("import { $0 } from './a.ts';\n//- a.ts\nexport const one = 1; const two = 2;"),
        "one !two",
    );
    check_offers(typescript("enum Color { Red }\nColor.$0"), "Red");
    check_offers(typescript("const one = 1; // on$0"), "!one");
    check_offers(typescript("const one = 'on$0';"), "!one");
}

#[test]
fn completes_java() {
    check_offers(java("class Main { void f(String s) { s.$0 } }"), "length charAt !valueOf !if");
    check_offers(java("class Main { void f(String s) { s.$0\n String t = s; } }"), "length");
    check_offers(java("class Main { void f() { Math.$0 } }"), "abs PI !hashCode");
    check_offers(java("class Main { void f() { System.out.pr$0 } }"), "println");
    check_offers(java("class Main { void f(int[] all) { all.$0 } }"), "length");
    check_offers(
        java("class Main { int size; void f(int a) { int b = 1; $0; int c; } }"),
        "a b !c size f String while",
    );
    check_offers(java("import java.util.$0"), "List");
    check_offers(java("class Main { int size; /* si$0 */ }"), "!size");
}

#[test]
fn a_completion_brings_its_import() {
    let imported = |fixture: Fixture, label: &str, name: &str| {
        let (db, file, offset) = cursor(&fixture);
        let item = ide::completions(db, file, offset).unwrap().items.into_iter().find(|it| it.label == label);
        edited(&fixture, name, &[item.unwrap().import.unwrap()])
    };
    assert_eq!(
        imported(
            typescript("import { a } from './lib';\nbet$0\n//- lib.ts\nexport const a = 1, beta = 2;"),
            "beta",
            "main.ts"
        ),
        "import { a, beta } from './lib';\nbet\n"
    );
    assert_eq!(
        imported(java("class Main { ArrayLi$0 }"), "ArrayList", "Main.java"),
        "import java.util.ArrayList;\n\nclass Main { ArrayLi }"
    );
}

#[test]
fn shows_the_parameter_being_written() {
    let active = |fixture: Fixture| {
        let (db, file, offset) = cursor(&fixture);
        let help = ide::signature_help(db, file, offset)?;
        let signature = &help.signatures[help.active_signature];
        Some(signature.label[signature.parameters[help.active_parameter]].to_owned())
    };
    assert_eq!(active(typescript("function f(a: number, b: string) {}\nf(1, $0")).unwrap(), "b: string");
    assert_eq!(active(typescript("function f(a: number) {}\nf(1)$0")), None);
    assert_eq!(active(java("class Main { void f(int a) {} void f(int a, long b) { f(1, $0) } }")).unwrap(), "long b");
    assert_eq!(active(java("record P(int x, int y) { static P p = new P($0); }")).unwrap(), "int x");
}

#[test]
fn hints_at_inferred_types_and_parameter_names() {
    let hints = |fixture: Fixture| {
        let whole = TextRange::up_to(TextSize::of(fixture.main().text(&fixture.db) as &str));
        ide::inlay_hints(&fixture.db, fixture.main(), whole).into_iter().map(|hint| hint.text).collect::<Vec<_>>()
    };
    assert_eq!(
        hints(typescript("function f(side: number) { return [side]; }\nconst all = f(2);")),
        ["number[]", "side"]
    );
    assert_eq!(hints(java("class Main { long f(int side) { var area = f(2); return area; } }")), ["long", "side"]);
}
