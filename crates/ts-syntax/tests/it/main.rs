//! The parser's tests.

use ts_syntax::{Dialect, Node, SyntaxKind, SyntaxNode, Tree, value};

fn parse(name: &str, text: &str) -> Tree {
    let tree = ts_syntax::parse(text, Dialect::from_file_name(name));
    assert_eq!(SyntaxNode::new_root(tree.green()).text(), text);
    tree
}

/// The source of a node, with brackets around every part that has parts.
fn outline(node: Node<'_>) -> String {
    match node.children().len() {
        0 => node.text().to_owned(),
        _ => format!("{:?}[{}]", node.kind(), node.children().map(outline).collect::<Vec<_>>().join(" ")),
    }
}

#[track_caller]
fn check_expr(name: &str, text: &str, expected: &str) {
    let tree = parse(name, text);
    assert_eq!(tree.errors(), []);
    assert_eq!(outline(tree.root().nth(0).nth(0)), expected);
}

#[test]
fn operators_group_by_precedence() {
    check_expr("a.ts", "a - b - c ** d ** e", "BINARY_EXPR[BINARY_EXPR[a b] BINARY_EXPR[c BINARY_EXPR[d e]]]");
    check_expr("a.ts", "a >>= b >> /c/g", "ASSIGN_EXPR[a BINARY_EXPR[b /c/g]]");
    check_expr("a.ts", "new a.b(c)(d)", "CALL_EXPR[NEW_EXPR[MEMBER_EXPR[a b] ARG_LIST[c]] ARG_LIST[d]]");
}

#[test]
fn angle_brackets_depend_on_the_dialect() {
    check_expr("a.ts", "f<T>(x)", "CALL_EXPR[f TYPE_ARG_LIST[TYPE_REF[T]] ARG_LIST[x]]");
    check_expr("a.js", "f<T>(x)", "BINARY_EXPR[BINARY_EXPR[f T] PAREN_EXPR[x]]");
    check_expr("a.ts", "a < b >= c", "BINARY_EXPR[BINARY_EXPR[a b] c]");
    check_expr("a.ts", "<T>x", "TYPE_ASSERTION[TYPE_REF[T] x]");
    check_expr("a.tsx", "<T>it's</T>", "JSX_ELEMENT[JSX_OPENING[T] it's JSX_CLOSING[T]]");
}

#[test]
fn a_colon_in_a_conditional_is_a_return_type_only_if_another_follows() {
    check_expr("a.ts", "a ? (b) : c => d", "CONDITIONAL_EXPR[a PAREN_EXPR[b] ARROW_FUNCTION[PARAM_LIST[PARAM[c]] d]]");
    check_expr(
        "a.ts",
        "a ? (b): c => d : e",
        "CONDITIONAL_EXPR[a ARROW_FUNCTION[PARAM_LIST[PARAM[b]] TYPE_REF[c] d] e]",
    );
}

const TOUR: &str = include_str!("tour.ts");

#[test]
fn the_tour_of_the_grammar_has_no_errors() {
    assert_eq!(parse("tour.ts", TOUR).errors(), []);
    assert_eq!(parse("tour.ts", &TOUR.replace('\n', "\r\n")).errors(), []);
}

#[test]
fn every_prefix_and_suffix_of_the_tour_keeps_its_text() {
    for (offset, _) in TOUR.char_indices() {
        parse("tour.ts", &TOUR[..offset]);
        parse("tour.tsx", &TOUR[offset..]);
    }
}

#[test]
fn half_typed_code_leaves_the_next_statement_whole() {
    for broken in ["a.", "f(1, ", "let x = ", "let y: ", "[1, 2", "a ? b"] {
        let tree = parse("a.ts", &format!("{broken}\nconst next = 1;"));
        assert_eq!(tree.errors().len(), 1, "{broken}");
        assert_eq!(tree.root().last().kind(), SyntaxKind::VAR_STMT, "{broken}");
    }
}

#[test]
fn runaway_nesting_is_one_error() {
    let refuse = || {
        for piece in ["(", "!", "a + ", "[", "{", "a.", "(a = ", "f<", "a ? (b) : ", "`${", "x => ", "new ", "@"] {
            let tree = parse("a.ts", &piece.repeat(200_000));
            assert!(matches!(tree.errors(), [error] if error.message.contains("too deeply")), "{piece}");
        }
    };
    std::thread::Builder::new().stack_size(64 << 20).spawn(refuse).unwrap().join().unwrap();
}

#[test]
fn literals_have_their_values() {
    assert_eq!(value::string_value(r#""a\n\x41\u{1F600}\ud800\101""#), [97, 10, 65, 0xd83d, 0xde00, 0xd800, 65]);
    assert_eq!(value::template_cooked("`a\r\nb${"), Some(vec![97, 10, 98]));
    assert_eq!(value::template_cooked(r"`\u{`"), None);
    assert_eq!(["1_0.5e1", "0xff", "017", "019", ".5"].map(value::number_value), [105.0, 255.0, 15.0, 19.0, 0.5]);
    assert_eq!(value::bigint_value("0xffff_ffff_ffff_ffffn"), u64::MAX.to_string());
    assert_eq!([1e21, 1e-7, 0.5].map(value::number_to_string), ["1e+21", "1e-7", "0.5"]);
}
