//! Hover, go to definition and scopes.

use base_db::TextRange;
use java_sema::{Symbol, editor};

use crate::fixture;

/// The signature of the name at the cursor, and the file and text of its declaration.
fn describe(text: &str) -> String {
    let fixture = fixture(text);
    let (db, (file, offset)) = (&fixture.db, fixture.cursor.unwrap());
    let name = editor::occurrence_at(db, file, offset).unwrap();
    let place = name.region.declaration(db, &name.symbol).unwrap();
    let home = place.file.path(db).file_name().unwrap().display().to_string();
    format!("{} @ {home} {}", name.region.signature(db, &name.symbol), &place.file.text(db)[place.range])
}

fn type_of(expression: &str) -> String {
    let text = format!(
        "import java.util.*; import java.util.stream.*; class Main {{ void f() {{ var value = {expression}; }} }}"
    );
    let fixture = fixture(&text);
    let range = TextRange::at((text.find(expression).unwrap() as u32).into(), (expression.len() as u32).into());
    assert_eq!(java_sema::check_file(&fixture.db, fixture.main()), []);
    editor::expression_at(&fixture.db, fixture.main(), range).unwrap().2.to_string()
}

#[test]
fn names_lead_to_their_declarations() {
    assert_eq!(
        describe("class Main { void f() { var words = new String[0]; Object o = wor$0ds; } }"),
        "String[] words @ Main.java words"
    );
    assert_eq!(
        describe("class Main { int n = \"\".index$0Of('c', 1); }"),
        "public int String.indexOf(int codePoint, int start) @ String.java indexOf"
    );
    assert_eq!(
        describe("record Main(int size) { int f() { return si$0ze(); } }"),
        "public int Main.size() @ Main.java size"
    );
}

#[test]
fn type_arguments_are_inferred_through_lambdas_and_nested_calls() {
    assert_eq!(type_of("Stream.of(\"a\").map(String::length).toList()"), "List<Integer>");
    assert_eq!(
        type_of("Stream.of(1).collect(Collectors.groupingBy(n -> n > 0, Collectors.counting()))"),
        "Map<Boolean, Long>"
    );
    assert_eq!(type_of("new HashMap<>(Map.of('k', List.of(1.5)))"), "HashMap<Character, List<Double>>");
}

#[test]
fn a_scope_holds_only_the_variables_around_it() {
    let fixture = fixture(
        "class Main { void f(int a) { { int gone; } int b = 0; Runnable r = () -> { int c; $0 }; int later; } }",
    );
    let (file, offset) = fixture.cursor.unwrap();
    let scope = editor::scope_at(&fixture.db, file, offset);
    let name =
        |symbol: &Symbol| if let Symbol::Local(local) = symbol { Some(scope.body[*local].name.as_str()) } else { None };
    assert_eq!(scope.symbols.iter().filter_map(name).collect::<Vec<_>>(), ["c", "r", "b", "a"]);
}

#[test]
fn a_jars_member_leads_to_its_source_or_else_to_an_outline() {
    let jars =
        std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../test-fixtures/jars").canonicalize().unwrap();
    let declared = |code: &str, name: &str| {
        let (mut db, path) = (base_db::Database::on_disk(), jars.join("Main.java"));
        db.set_class_path(vec![jars.join("greeter.jar")]);
        db.set_buffer(&path, code);
        let offset = (code.find(name).unwrap() as u32).into();
        let found = editor::occurrence_at(&db, base_db::file_at(&db, &path).unwrap(), offset).unwrap();
        let place = found.region.declaration(&db, &found.symbol).unwrap();
        place.file.text(&db)[place.range.start().into()..].lines().next().unwrap().to_owned()
    };
    fixture("");
    assert_eq!(
        declared("class Main { String text = new greet.Polite().greet(null); }", "greet("),
        "greet(String name) {"
    );
    assert_eq!(
        declared("class Main { void f() throws Exception { greet.App.main(null); } }", "main("),
        "main(String[] arg0) throws Exception { }"
    );
}
