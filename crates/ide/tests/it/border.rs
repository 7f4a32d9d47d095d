//! Checking and editing across the border between TypeScript and Java.

use base_db::fixture::Fixture;

use crate::assistance::check_offers;
use crate::{cursor, edited, java, lines, typescript};

const ITEM: &str = "
//- shop/Item.java
package shop;
public record Item(String name) {
/** In euros. */
public double price() { return 1; }
void hidden() {}
public interface Sink { void take(Item item); } }";

const SLUG: &str = "
//- text/slug.ts
/** For a URL. */
export function slugify(title: string) { return title; }
function hidden() {}
export class Registry { claim(): void {} }";

fn calling_java(code: &str) -> Fixture {
    typescript(&format!("import {{ Item }} from 'java:shop';\n{code}{ITEM}"))
}

fn calling_typescript(code: &str) -> Fixture {
    java(&format!("import ts.text.slug;\nclass Main {{ void f() {{ {code} }} }}{SLUG}"))
}

#[test]
fn completes_the_other_languages_members() {
    check_offers(calling_java("new Item('a').$0"), "name price hashCode !hidden");
    check_offers(typescript(&format!("import {{ $0 }} from 'java:shop';{ITEM}")), "Item");
    check_offers(calling_typescript("slug.$0"), "slugify Registry !hidden");
    check_offers(calling_typescript("new slug.Registry().$0"), "claim");
}

#[test]
fn hovers_and_goes_to_the_real_declaration() {
    for (fixture, place, documentation) in [
        (calling_java("new Item('a').pri$0ce();"), "Item.java:4", "In euros."),
        (calling_typescript("slug.slug$0ify(\"\");"), "slug.ts:2", "For a URL."),
    ] {
        let (db, file, offset) = cursor(&fixture);
        assert_eq!(lines(&fixture, ide::definition(db, file, offset)), [place]);
        assert_eq!(ide::hover(db, file, offset).unwrap().documentation.as_deref(), Some(documentation));
    }
}

#[test]
fn a_rename_changes_both_languages() {
    for (fixture, files, old) in [
        (calling_java("new Item('a').na$0me();"), ["main.ts", "shop/Item.java"], "name"),
        (calling_java("const item: Item = new It$0em('a');"), ["main.ts", "shop/Item.java"], "Item"),
        (calling_java("class Mine implements Item.Sink { ta$0ke() {} }"), ["main.ts", "shop/Item.java"], "take"),
        (calling_typescript("slug.slug$0ify(\"\");"), ["Main.java", "text/slug.ts"], "slugify"),
        (calling_typescript("slug.Reg$0istry r = new slug.Registry();"), ["Main.java", "text/slug.ts"], "Registry"),
    ] {
        let (db, file, offset) = cursor(&fixture);
        let edits = ide::rename(db, file, offset, "next").unwrap().edits;
        for name in files {
            assert_eq!(edited(&fixture, name, &edits), fixture.file(name).text(db).replace(old, "next"));
        }
    }
}

#[test]
fn references_start_from_either_side() {
    let fixture = java(&format!(
        "import ts.text.slug;\nclass Main {{ Object f = slug.slugify(\"\"); }}{}",
        SLUG.replace("slugify", "slu$0gify")
    ));
    let (db, file, offset) = cursor(&fixture);
    assert_eq!(lines(&fixture, ide::references(db, file, offset, false)), ["Main.java:2"]);
}

#[test]
fn an_edit_in_one_language_updates_the_others_diagnostics() {
    for (mut fixture, user, changed, old, new) in [
        (calling_java("const n: number = new Item('a').price();"), "main.ts", "shop/Item.java", "double", "long"),
        (calling_typescript("String s = slug.slugify(\"\");"), "Main.java", "text/slug.ts", "return title", "return 1"),
    ] {
        let (user, changed) = (fixture.file(user), fixture.file(changed));
        let count_errors =
            |db: &base_db::Database| ide::file_problems(db, user).iter().filter(|it| it.is_error()).count();
        assert_eq!(count_errors(&fixture.db), 0);
        let (path, text) = (changed.path(&fixture.db).to_owned(), changed.text(&fixture.db).replace(old, new));
        fixture.db.set_buffer(&path, &text);
        assert_eq!(count_errors(&fixture.db), 1);
    }
}
