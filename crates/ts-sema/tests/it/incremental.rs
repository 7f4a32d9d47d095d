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

const FUNCTIONS: &str = "
import { size } from './sizes.ts';
const limit = 3;
let name: string | undefined = 'a';
export function first(count: number): number { return count + limit; }
export function second() { const wrong: string = size(); }
export const third = (): number => name.length;
export class Box {
    private held = 1;
    read(): number { return this.held; }
    later(): string { }
}
name = 'b';
export const last = (): number => name.length;";

fn with_functions(text: &str) -> Fixture {
    fixture(&format!("{text}\n//- sizes.ts\nexport function size(): number {{ return 1; }}"))
}

/// For each edit in turn, how many whole files and how many single bodies are checked after it.
///
/// Every diagnostic must be what a first check of the new text gives.
fn checks_after(edits: &[(&str, &str)]) -> Vec<(usize, usize)> {
    let mut fixture = with_functions(FUNCTIONS);
    let mut text = fixture.main().text(&fixture.db).to_owned();
    let describe = |it: &Fixture| format!("{:#?}", ts_sema::check_file(&it.db, it.main()));
    describe(&fixture);
    let count_checks = |&(old, new): &(&str, &str)| {
        assert!(text.contains(old), "{old}");
        text = text.replacen(old, new, 1);
        fixture.write("main.ts", &text);
        fixture.take_executed_queries();
        assert_eq!(describe(&fixture), describe(&with_functions(text.trim_end())));
        let queries = fixture.take_executed_queries();
        let count = |name: &str| queries.iter().filter(|query| query.contains(name)).count();
        (count("whole_check"), count("body_check"))
    };
    edits.iter().map(count_checks).collect()
}

#[test]
fn a_body_edit_checks_that_body_alone() {
    let edits = [
        ("return count + limit;", "\n\nreturn count.absent;"),
        ("const wrong: string", "const right: number"),
        ("return this.held;", "return 2;"),
        ("string { }", "string { return `${limit}`; }"),
        ("return count.absent;", "if (count) return 1;"),
        ("=> name.length", "=> name?."),
    ];
    assert_eq!(checks_after(&edits[..5]), [(0, 1); 5]);
    checks_after(&edits);
}

#[test]
fn undoing_an_edit_checks_nothing() {
    assert_eq!(checks_after(&[("+ limit", "+ 1000"), ("+ 1000", "+ limit")]), [(0, 1), (0, 0)]);
}

#[test]
fn an_edit_that_other_bodies_can_notice_checks_the_file() {
    for edit in [("count: number", "count: string"), ("size(); }", "size(); return 1; }"), ("size();", "name = '';")] {
        assert_eq!(checks_after(&[edit]), [(1, 0)], "{edit:?}");
    }
}

#[test]
fn a_function_that_returns_nothing_needs_no_annotation_to_keep_importers_cached() {
    let mut fixture = fixture("import { log } from './log.ts';\nlog();\n//- log.ts\nexport function log() {}");
    errors(&fixture);
    fixture.write("log.ts", "export function log() { return; }");
    fixture.take_executed_queries();
    errors(&fixture);
    assert!(!fixture.take_executed_queries().iter().any(|query| query.contains("check")));
}

#[test]
fn a_module_that_nothing_leads_to_is_not_parsed_in_full() {
    let count_parses = |other: &str| {
        let fixture = fixture(&format!("export {{}};\n//- tsconfig.json\n{{}}\n//- other.ts\n{other}"));
        errors(&fixture);
        fixture.take_executed_queries().iter().filter(|query| query.contains("parse")).count()
    };
    assert_eq!(count_parses("export const a = 1;") + 1, count_parses("const a = 1;"));
}

#[test]
fn imports_and_globals_count_wherever_they_are() {
    let padding = "var filler = 0;".repeat(20);
    let late = ["export * from './a.ts';", "type A = typeof import('./a.ts');", "declare global { var shared: 1; }"];
    for (before, after) in [(&*padding, ""), ("", &*padding)] {
        for line in late {
            check(&format!(
                "import './other.ts';\nshared;\n//- other.ts\nexport {{}};{before}\n{line}\n{after}\n\
                //- a.ts\ndeclare global {{ var shared: 1; }}"
            ));
        }
    }
}
