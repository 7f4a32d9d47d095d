use expect_test::{Expect, expect};
use java_syntax::literal::{self, Number};
use java_syntax::{SyntaxKind, SyntaxNode};

/// Parses `body` inside a method, and shows its statements and errors.
fn check(body: &str, expected: Expect) {
    let text = format!("class A {{ void f() {{ {body} }} }}");
    let parse = java_syntax::parse(&text);
    assert_eq!(parse.green.to_string(), text);
    let block = SyntaxNode::new_root(parse.green).descendants().find(|node| node.kind() == SyntaxKind::BLOCK).unwrap();
    let statements = block.children().map(|node| syntax::debug_tree(&node));
    let lines: Vec<_> = statements.chain(parse.errors.into_iter().map(|error| error.message)).collect();
    expected.assert_eq(&lines.join("\n"));
}

#[test]
fn generics_casts_and_shifts_are_told_apart() {
    check(
        "Map<A, List<B>> m; x = a < b >> c; x = (a) - (B) c; x >>>= 1;",
        expect![[r#"
        LOCAL_DECL[CLASS_TYPE[Map TYPE_ARGS[< CLASS_TYPE[A] , CLASS_TYPE[List TYPE_ARGS[< CLASS_TYPE[B] >]] >]] DECLARATOR[m] ;]
        EXPR_STMT[ASSIGN_EXPR[NAME_EXPR[x] = BINARY_EXPR[NAME_EXPR[a] < BINARY_EXPR[NAME_EXPR[b] >> NAME_EXPR[c]]]] ;]
        EXPR_STMT[ASSIGN_EXPR[NAME_EXPR[x] = BINARY_EXPR[PAREN_EXPR[( NAME_EXPR[a] )] - CAST_EXPR[( CLASS_TYPE[B] ) NAME_EXPR[c]]]] ;]
        EXPR_STMT[ASSIGN_EXPR[NAME_EXPR[x] >>>= LITERAL[1]] ;]"#]],
    );
}

#[test]
fn an_arrow_in_a_case_is_not_a_lambda() {
    check(
        "switch (o) { case P(var a, _) when b -> f(c -> d); case null, default -> {} }",
        expect![
            "SWITCH_STMT[switch ( NAME_EXPR[o] ) { SWITCH_CASE[case RECORD_PATTERN[CLASS_TYPE[P] ( TYPE_PATTERN[CLASS_TYPE[var] a] , TYPE_PATTERN[_] )] GUARD[when NAME_EXPR[b]] -> EXPR_STMT[CALL_EXPR[f ARG_LIST[( LAMBDA_EXPR[PARAM_LIST[PARAM[c]] -> NAME_EXPR[d]] )]] ;]] SWITCH_CASE[case LITERAL[null] , default -> BLOCK[{ }]] }]"
        ],
    );
}

#[test]
fn half_typed_code_keeps_the_next_statement() {
    check(
        "a.\nString s = f(1, ; int n;",
        expect![[r#"
        LOCAL_DECL[CLASS_TYPE[CLASS_TYPE[a] . String] DECLARATOR[s = CALL_EXPR[f ARG_LIST[( LITERAL[1] ,]]] ;]
        LOCAL_DECL[PRIMITIVE_TYPE[int] DECLARATOR[n] ;]
        expected an expression"#]],
    );
}

#[test]
fn every_prefix_of_a_file_gives_a_lossless_tree() {
    let text = r#"package p; import static a.B.*; import module m.n;
        @A(x = {1, @B}) sealed interface I<T extends U & V> permits R { default <X> int[] f(X... x) { return null; } }
        record R(int a) implements I<R> { R { l: for (var s : "é\n".split('c')) try (var r = new C<>() {}) {} } }
        enum E { A(1.5e3f) {}, B; static { int i = switch (0x1p3) { default: yield (int) i >> 2; }; f(int[]::new); } }"#;
    assert_eq!(java_syntax::parse(text).errors, []);
    for (end, _) in text.char_indices() {
        for piece in [&text[..end], &text[end..]] {
            assert_eq!(java_syntax::parse(piece).green.to_string(), piece);
        }
    }
}

#[test]
fn runaway_nesting_is_one_error() {
    for unit in ["(", "!", "a + ", "a.", "new A() { int x = ", "{"] {
        let text = format!("class A {{ int x = {}", unit.repeat(200_000));
        let parsing = std::thread::Builder::new().stack_size(64 << 20).spawn(move || {
            let parse = java_syntax::parse(&text);
            assert_eq!(usize::from(parse.green.text_len()), text.len());
            parse.errors
        });
        let errors = parsing.unwrap().join().unwrap();
        assert!(matches!(&errors[..], [error] if error.message.contains("nested")), "{unit}: {errors:?}");
    }
}

#[test]
fn literals_have_their_values() {
    assert_eq!(literal::integer("0xFFFF_FFFF", false), Ok(Number::Int(-1)));
    assert_eq!(literal::integer("2147483648", true), Ok(Number::Int(i32::MIN)));
    assert!(literal::integer("2147483648", false).is_err());
    assert!(literal::integer("1_", false).is_err());
    assert_eq!(literal::floating("0x0.0000000000001P-1022"), Ok(Number::Double(5e-324)));
    assert_eq!(literal::floating("0x1.fffffeP+127f"), Ok(Number::Float(f32::MAX)));
    assert!(literal::floating("1e-50f").is_err());
    let block = literal::text_block("\"\"\"\r\n    a \r\n      b\\\n    c\\s\n    \"\"\"").unwrap();
    assert_eq!(String::from_utf16_lossy(&block), "a\n  bc \n");
    assert_eq!(literal::string(r#""\\u0041\u0041\101""#).map(|it| String::from_utf16_lossy(&it)).unwrap(), r"\u0041AA");
}
