//! Which bodies an edit makes the checker look at again.

use base_db::fixture::Fixture;

use crate::fixture;

const MAIN: &str = "class Main { int one() { return 1; } int two() { return Other.size(); } }";
const OTHER: &str = "class Other { static int size() { return 2; } }";

fn bodies_checked(fixture: &Fixture) -> usize {
    fixture.files.iter().for_each(|&file| assert_eq!(java_sema::check_file(&fixture.db, file), []));
    fixture.take_executed_queries().iter().filter(|query| query.contains("member_body")).count()
}

fn after_edit(file: &str, text: &str) -> usize {
    let mut fixture =
        fixture(&format!("//- Main.java\n{MAIN}\n//- Other.java\n{OTHER}\n//- Apart.java\nclass Apart {{ }}"));
    bodies_checked(&fixture);
    fixture.write(file, text);
    bodies_checked(&fixture)
}

#[test]
fn a_body_edit_checks_that_body_alone() {
    assert_eq!(after_edit("Main.java", &MAIN.replace("return 1;", "int n = 0;\n\n return n;")), 1);
    assert_eq!(after_edit("Other.java", &OTHER.replace('2', "3")), 1);
}

#[test]
fn moving_code_checks_nothing() {
    assert_eq!(after_edit("Main.java", &format!("// A comment.\n\n{MAIN}")), 0);
}

#[test]
fn a_signature_edit_checks_its_own_file_and_its_users() {
    // `size`, the constructor of `Other`, and `two`.
    assert_eq!(after_edit("Other.java", &OTHER.replace("int", "short")), 3);
}
