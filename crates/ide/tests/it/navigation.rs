//! References, hierarchies and outlines.

use base_db::fixture::Fixture;

use crate::{cursor, java, lines, typescript};

fn references(fixture: Fixture) -> Vec<String> {
    let (db, file, offset) = cursor(&fixture);
    lines(&fixture, ide::references(db, file, offset, true))
}

#[test]
fn references_follow_scopes_and_imports() {
    let shadowed = "import { one } from './a.ts';\non$0e;\n(one: number) => one;\n//- a.ts\nexport const one = 1;";
    assert_eq!(references(typescript(shadowed)), ["a.ts:1", "main.ts:1", "main.ts:2"]);
    let overloaded = "class Main {\nvoid f$0(int a) {}\nvoid f(long a) {\nf(1);\nf(1L); } }";
    assert_eq!(references(java(overloaded)), ["Main.java:2", "Main.java:4"]);
}

#[test]
fn finds_implementations_through_subclasses() {
    let implementations = |fixture: Fixture| {
        let (db, file, offset) = cursor(&fixture);
        lines(&fixture, ide::implementations(db, file, offset))
    };
    let text = "interface A { ru$0n(): void }\nabstract class B implements A { abstract other(): void }\nclass C extends B { run() {} }";
    assert_eq!(implementations(typescript(text)), ["main.ts:3"]);
    let text = "interface A { void ru$0n(); }\nabstract class B implements A { void run(int n) {} }\nclass C extends B { public void run() {} }";
    assert_eq!(implementations(java(text)), ["Main.java:3"]);
}

#[test]
fn outlines_nest_members() {
    let outline = |fixture: Fixture| {
        let class = &ide::document_symbols(&fixture.db, fixture.main())[0];
        class
            .children
            .iter()
            .map(|member| format!("{}.{} {:?}", class.name, member.name, member.kind))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        outline(typescript("class A { size = 1; grow() { const by = 2; } }")),
        ["A.size Field", "A.grow Method"]
    );
    assert_eq!(outline(java("record A(int size) { void grow() { int by; } }")), ["A.size Field", "A.grow Method"]);
}

#[test]
fn a_second_search_for_references_skips_files_that_use_only_namesakes() {
    let main = |body: &str| format!("export function weigh$0(): number {{ {body} }}\nweigh();\n");
    let others = "//- user.ts\nimport * as main from './main.ts';\nmain.weigh();\n\
        //- other.ts\nexport function weigh() {}\nweigh();\n";
    let mut fixture = typescript(&(main("return 1;") + others));
    let (_, file, offset) = cursor(&fixture);
    let search =
        |fixture: &base_db::fixture::Fixture| lines(fixture, ide::references(&fixture.db, file, offset, false));
    assert_eq!(search(&fixture), ["main.ts:2", "user.ts:2"]);

    fixture.write("main.ts", &main("\nreturn 2;").replace("$0", ""));
    fixture.take_executed_queries();
    assert_eq!(search(&fixture), ["main.ts:3", "user.ts:2"]);
    let files_read = || fixture.take_executed_queries().iter().filter(|name| name.contains("namesakes_in")).count();
    assert_eq!(files_read(), 2);
    search(&fixture);
    assert_eq!(files_read(), 0);
}
