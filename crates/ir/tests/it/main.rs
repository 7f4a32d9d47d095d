//! The text and binary forms, and the verifier.

use std::fs;
use std::path::Path;

use ir::archive::{self, Archive};
use ir::text::parse;
use ir::{Item, Source, Text};

fn fixtures() -> Vec<String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../test-fixtures/ir");
    let files = ["", "run", "passes"].into_iter().flat_map(|folder| fs::read_dir(root.join(folder)).unwrap());
    let texts: Vec<String> = files.filter_map(|entry| fs::read_to_string(entry.unwrap().path()).ok()).collect();
    assert!(!texts.is_empty());
    texts
}

#[test]
fn printed_text_parses_to_the_same_text() {
    for text in fixtures() {
        let printed = parse(&text).unwrap().to_string();
        assert_eq!(parse(&printed).unwrap().to_string(), printed);
    }
}

#[test]
fn an_archive_gives_back_each_item() {
    for text in fixtures() {
        let module = parse(&text).unwrap();
        let bytes = archive::write(&module.items);
        for (&name, item) in &module.items {
            assert_eq!(Archive::new(&bytes).item(name).as_ref(), Ok(item));
        }
        assert!(!Archive::new(&bytes).contains("absent"));
    }
}

#[test]
fn text_keeps_lone_surrogates() {
    let units = [0xD800, u16::from(b'"'), 0xFDD0, 0xD83D, 0xDE00, 0, 0xDC00];
    let text = Text::from_units(units);
    assert_eq!(text.units(), units);
    let Item::Global(global) = &parse(&format!("global @g ref {text}")).unwrap().items[0] else { panic!("a global") };
    assert_eq!(global.initial, text.into());
}

#[test]
fn truncated_text_is_an_error_or_a_module_and_never_a_panic() {
    let text = fixtures().into_iter().max_by_key(String::len).unwrap();
    let failures = (0..text.len()).step_by(7).filter(|&end| parse(&text[..end]).is_err()).count();
    assert!(failures > 0);
}

#[test]
fn a_parse_error_names_its_line() {
    let error = parse("mir @f() {\nb0:\n    frobnicate 1\n}").unwrap_err();
    assert_eq!(error.to_string(), "line 3: `frobnicate` is no instruction");
}

#[test]
fn the_verifier_names_what_is_wrong() {
    for (body, message) in [
        ("b0:\n v: i32 = add 1, 2L\n return v", "cannot take [I32, I64]"),
        ("b0:\n branch c, b1, b2\nb1:\n v: i32 = add 1, 2\n jump b2\nb2:\n return v", "is not defined on every path"),
        ("b0:\n jump b1\nb1(v: i32):\n return v", "takes [I32] and is given []"),
        ("b0:\n return c", "the terminator takes i32 and is given bool"),
        ("b0:\n call @a\n call @b\n try b1, b1\nb1:\n return 0", "only the last instruction"),
        ("var x: i32\nb0:\n v: i32 = get x\n return v", "is not mir"),
    ] {
        let module = parse(&format!("mir @f(c: bool) -> i32 {{\n{body}\n}}")).unwrap();
        let Item::Function(function) = &module.items[0] else { panic!("a function") };
        let found = ir::verify(function).unwrap_err().message;
        assert!(found.contains(message), "{found}");
    }
}
