//! Which queries run again after an edit.

use super::*;

const PROJECT: &str = "
import { size } from './sizes.ts';
export const total: number = size();
//- sizes.ts
export function size(): number { return 1; }
//- other.ts
export const unrelated = 1;";

/// Whether `main.ts` is checked again after `name` becomes `text`.
fn is_rechecked(name: &str, text: &str) -> bool {
    let mut fixture = fixture(PROJECT);
    errors(&fixture);
    fixture.write(name, text);
    fixture.take_executed_queries();
    errors(&fixture);
    fixture.take_executed_queries().iter().any(|query| query.contains("check_file"))
}

#[test]
fn typing_in_a_body_leaves_importers_cached() {
    assert!(!is_rechecked("sizes.ts", "export function size(): number { const more = 2; return more; }\n"));
}

#[test]
fn a_changed_signature_rechecks_only_its_users() {
    assert!(is_rechecked("sizes.ts", "export function size(): string { return ''; }\n"));
    assert!(!is_rechecked("other.ts", "export const unrelated = '';\n"));
}

#[test]
fn a_body_that_implies_its_return_type_is_part_of_the_outline() {
    let mut fixture = fixture(&PROJECT.replace("(): number", "()"));
    assert_eq!(errors(&fixture), []);
    fixture.write("sizes.ts", "export function size() { return ''; }\n");
    assert_eq!(errors(&fixture).len(), 1);
}

#[test]
fn creating_a_file_mends_its_import() {
    let mut fixture = fixture("export { a } from './later.ts';");
    assert_eq!(errors(&fixture).len(), 1);
    fixture.write("later.ts", "export const a = 1;");
    assert_eq!(errors(&fixture), []);
}
