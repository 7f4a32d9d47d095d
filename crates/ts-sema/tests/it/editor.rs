//! The questions that an editor asks, at the `$0` of a fixture.

use ts_sema::{Checker, Meaning};
use ts_syntax::Node;

use super::*;

fn ask<T>(text: &str, question: impl for<'a> FnOnce(&mut Checker<'a>, Node<'a>) -> T) -> T {
    let fixture = fixture(&text.replace("$0", ""));
    let offset = text.find("$0").unwrap() as u32;
    ts_sema::with_checker(&fixture.db, fixture.main(), |checker| {
        let name = checker.name_at(fixture.main(), offset.into()).unwrap();
        question(checker, name)
    })
}

fn describe(text: &str) -> String {
    ask(text, |checker, name| checker.entity_at(name).map(|entity| checker.describe(name, entity)).unwrap())
}

#[test]
fn a_name_is_described_with_the_type_that_it_has_there() {
    assert_eq!(describe("function f(a: string | null) { if (a) $0a; }"), "(parameter) a: string");
    assert_eq!(
        describe("[1].map((n) => { const $0pair = [n, `${n}`] as const; });"),
        "const pair: readonly [number, `${number}`]"
    );
    assert_eq!(describe("new Map<string, 1>().$0get('');"), "(method) get(key: string): 1 | undefined");
    assert_eq!(describe("type Box<T> = { value?: T }; let a: $0Box<1>;"), "type Box<T> = { value?: T }");
}

#[test]
fn members_after_a_dot_leave_out_private_ones() {
    let text = "class A { open = 1; private shut = 2; #hidden = 3; }\nnew A().$0;";
    let names = ask(text, |checker, name| {
        let ty = checker.type_at(name.parent().nth(0));
        checker.properties_at(ty, name).iter().map(|member| member.name().into_owned()).collect::<Vec<_>>()
    });
    assert_eq!(names, ["open"]);
}

#[test]
fn names_in_scope_come_innermost_first() {
    let names = ask("const outer = 1; function f(inner: 1) { $0x }", |checker, name| {
        checker.entities_in_scope(name, Meaning::VALUE).iter().map(|it| it.0.to_owned()).collect::<Vec<_>>()
    });
    assert_eq!(names[..3], ["inner", "outer", "f"]);
}

#[test]
fn a_call_tells_which_overload_it_uses() {
    let text = "declare function f(a: string): 1; declare function f(a: number): 2; $0f(0);";
    assert_eq!(ask(text, |checker, name| checker.signatures_of_call(name.parent()).1), 1);
}
