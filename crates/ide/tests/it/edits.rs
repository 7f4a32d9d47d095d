//! Renames, quick fixes and imports.

use base_db::fixture::Fixture;
use base_db::{TextRange, TextSize};

use crate::{cursor, edited, java, typescript};

fn renamed(fixture: Fixture, name: &str) -> Result<String, String> {
    let (db, file, offset) = cursor(&fixture);
    Ok(edited(&fixture, name, &ide::rename(db, file, offset, "next")?.edits))
}

#[test]
fn a_rename_spells_out_shorthands() {
    let variable = typescript("const su$0m = 1; const o = { sum }; o.sum;");
    assert_eq!(renamed(variable, "main.ts").unwrap(), "const next = 1; const o = { sum: next }; o.sum;");
    let property = typescript("function f(o: { su$0m: number }) { const { sum } = o; f({ sum }); }");
    assert_eq!(
        renamed(property, "main.ts").unwrap(),
        "function f(o: { next: number }) { const { next: sum } = o; f({ next: sum }); }"
    );
}

#[test]
fn a_class_is_renamed_with_its_constructors() {
    let fixture = java("class Bo$0x { Box() { this(1); } Box(int n) {} Box copy() { return new Box(); } }");
    assert_eq!(
        renamed(fixture, "Main.java").unwrap(),
        "class next { next() { this(1); } next(int n) {} next copy() { return new next(); } }"
    );
}

#[test]
fn a_rename_reaches_all_that_must_keep_the_name() {
    for fixture in [
        typescript("type A = { ol$0d: 1 } | { old: 2 }; const a: A = { old: 1 }; (b: A) => b.old;"),
        typescript("const a: { ol$0d: 1 } | { other: 2 } = { old: 1 };"),
        typescript("const test = (ol$0d: unknown): old is number => true;"),
        java("enum Main { A { void old() {} }; abstract void ol$0d(); }"),
        java("interface Main { void old(); Main ONE = new Main() { public void ol$0d() {} }; }"),
    ] {
        let name = fixture.main().path(&fixture.db).file_name().unwrap().to_string_lossy().into_owned();
        let expected = fixture.main().text(&fixture.db).replace("old", "next");
        assert_eq!(renamed(fixture, &name).unwrap(), expected);
    }
}

#[test]
fn library_names_are_not_renamed() {
    assert!(renamed(typescript("(a: { len$0gth: 1 } | string) => a.length;"), "main.ts").is_err());
    assert!(renamed(typescript("Math.ab$0s(1);"), "main.ts").is_err());
    assert!(renamed(java("class Main { public String toStr$0ing() { return null; } }"), "Main.java").is_err());
}

/// Makes the fix with this title, which must leave no error, and gives the first file's new text.
#[track_caller]
fn fixed(mut fixture: Fixture, title: &str) -> String {
    let (db, file) = (&fixture.db, fixture.main());
    let name = file.path(db).file_name().unwrap().to_string_lossy().into_owned();
    let diagnostics = ide::quick_fixes(db, file, TextRange::up_to(TextSize::of(file.text(db) as &str)));
    let fix = diagnostics.iter().flat_map(|it| &it.fixes).find(|fix| fix.title.starts_with(title));
    let text = edited(&fixture, &name, &fix.unwrap_or_else(|| panic!("no such fix in {diagnostics:?}")).edits);
    fixture.write(&name, &text);
    fixture.assert_marked_errors(ide::file_problems);
    text
}

#[test]
fn implements_missing_members() {
    let text = fixed(typescript("interface A<T> { get(at: number): T }\nclass B implements A<string> {}"), "implement");
    assert!(
        text.ends_with("{\n    get(at: number): string {\n        throw new Error(\"not implemented\");\n    }\n}"),
        "{text}"
    );
    let text = fixed(java("class Main implements Comparable<String> {\n}"), "implement");
    assert!(text.contains("    public int compareTo(String "), "{text}");
    fixed(java("class Main { Runnable task = new Runnable() {}; }"), "implement");
}

#[test]
fn adds_missing_cases() {
    let text =
        fixed(typescript("function f(k: 'a' | 'b'): number { switch (k) { case 'a': return 1; } }"), "add the missing");
    assert!(text.contains("case \"b\":") && !text.contains("case \"a\":"), "{text}");
    fixed(java("enum E { A, B, C; int f() { return switch (this) { case A -> 1; }; } }"), "add the missing");
    let sealed = "sealed interface S { record A() implements S {} record B() implements S {}
        default int f() { return switch (this) { case A a -> 1; }; } }";
    assert!(fixed(java(sealed), "add the missing").contains("case S.B _ ->"));
}

#[test]
fn removes_what_is_unused_but_keeps_its_effects() {
    assert_eq!(
        fixed(typescript("export function f(): void { const a = f(); }"), "remove"),
        "export function f(): void { f(); }"
    );
    assert_eq!(
        fixed(java("class Main { int f() { int a = f(); return 1; } }"), "remove"),
        "class Main { int f() { f(); return 1; } }"
    );
    assert_eq!(fixed(typescript("export let n = 0; const a = ++n;"), "remove"), "export let n = 0; ++n;");
    assert_eq!(
        fixed(java("class Main { void f(int n) { int a = --n; } }"), "remove"),
        "class Main { void f(int n) { --n; } }"
    );
    assert_eq!(fixed(java("import java.util.List;\r\nclass Main {}"), "remove"), "class Main {}");
}

#[test]
fn organizes_imports() {
    let organized =
        |fixture: Fixture, name| edited(&fixture, name, &ide::organize_imports(&fixture.db, fixture.main()));
    let text = "import { b } from './b.ts';\nimport { a, c } from './a.ts';\na + b;\n//- a.ts\nexport const a = 1, c = 2;\n//- b.ts\nexport const b = 1;";
    assert_eq!(
        organized(typescript(text), "main.ts"),
        "import { a } from './a.ts';\nimport { b } from './b.ts';\na + b;\n"
    );
    let text = "import java.util.Set;\nimport java.util.Map;\nimport java.util.List;\nclass Main { Set<List<?>> all; }";
    assert_eq!(
        organized(java(text), "Main.java"),
        "import java.util.List;\nimport java.util.Set;\nclass Main { Set<List<?>> all; }"
    );
}

#[test]
fn imports_follow_a_moved_file() {
    let moved = |fixture: &Fixture, old: &str, new: &str| {
        let root = std::path::Path::new(base_db::fixture::ROOT);
        ide::edits_for_moves(&fixture.db, &[(root.join(old), root.join(new))])
    };
    let fixture = typescript("import './a.js';\n//- a.ts\nimport './main.ts';");
    let edits = moved(&fixture, "a.ts", "lib/b.ts");
    assert_eq!(edited(&fixture, "main.ts", &edits), "import './lib/b.js';\n");
    assert_eq!(edited(&fixture, "a.ts", &edits), "import '../main.ts';");
    let fixture = java(
        "import a.Box;\nclass Main { Box box; }\n//- a/Box.java\npackage a;\npublic class Box { Lid lid; }\n//- a/Lid.java\npackage a;\npublic class Lid {}",
    );
    let edits = moved(&fixture, "a/Box.java", "b/Box.java");
    assert_eq!(edited(&fixture, "Main.java", &edits), "import b.Box;\nclass Main { Box box; }\n");
    assert_eq!(edited(&fixture, "a/Box.java", &edits), "package b;\n\nimport a.Lid;\npublic class Box { Lid lid; }\n");
}
