//! How much of a program is lowered again after an edit.

use base_db::fixture::Fixture;

use crate::java;

fn count_lowered_classes(fixture: &Fixture) -> usize {
    assert!(ide::ir_source(&fixture.db, fixture.main(), false).is_ok());
    fixture.take_executed_queries().iter().filter(|name| name.contains("class_items")).count()
}

#[test]
fn a_body_edit_lowers_its_class_and_a_signature_edit_its_users_too() {
    let mut fixture = java(
        "class Main { void main() { Scale.weigh(); Other.rest(); } }
//- Scale.java
class Scale { static int weigh() { return 1; } }
//- Other.java
class Other { static void rest() {} }",
    );
    assert_eq!(count_lowered_classes(&fixture), 3);
    assert_eq!(count_lowered_classes(&fixture), 0);
    fixture.write("Scale.java", "class Scale { static int weigh() { return 1 + 20; } }");
    assert_eq!(count_lowered_classes(&fixture), 1);
    fixture.write("Scale.java", "class Scale { static long weigh() { return 21; } }");
    assert_eq!(count_lowered_classes(&fixture), 2);
}
