//! The checker's tests. In a fixture, exactly the lines that end in `// error` must have errors.

mod editor;
mod incremental;
mod projects;

use base_db::{Diagnostic, fixture::Fixture};

fn fixture(text: &str) -> Fixture {
    Fixture::new("main.ts", text)
}

#[track_caller]
fn check(text: &str) {
    fixture(text).assert_marked_errors(|db, file| ts_sema::check_file(db, file).to_vec());
}

fn errors(fixture: &Fixture) -> Vec<Diagnostic> {
    ts_sema::check_file(&fixture.db, fixture.main()).iter().filter(|it| it.is_error()).cloned().collect()
}

#[test]
fn a_nested_mismatch_is_explained_by_its_path() {
    let found =
        errors(&fixture("declare const a: { b: { c: string[] } };\nexport const d: { b: { c: number[] } } = a;"));
    assert_eq!(found[0].tsc_number, Some(2322));
    assert_eq!(found[0].help, ["in `b.c[]`, `string` is not assignable to `number`"]);
}

#[test]
fn a_misspelt_property_comes_with_a_fix() {
    let found = errors(&fixture("const order = { total: 1 };\norder.totl;"));
    assert_eq!(found[0].fixes[0].edits[0].text, "total");
}

#[test]
fn one_mistake_gives_one_error() {
    check(
        "const list = missing(); // error
        list.map((item) => item.size).length;
        for (const [key, value] of list) key + value;",
    );
}

#[test]
fn runaway_instantiation_is_an_error() {
    let run = || check("type Grow<T> = T extends never ? 0 : Grow<[T]> | 1; // error");
    std::thread::Builder::new().stack_size(base_db::ANALYSIS_STACK_BYTES).spawn(run).unwrap().join().unwrap();
}

#[test]
fn early_errors_apply_to_javascript_and_type_errors_do_not() {
    check(
        "//- main.mjs
        let a = 1; // error
        let a = 2; // error
        break; // error
        'text'.absent();",
    );
}

#[test]
fn the_library_declarations_are_themselves_free_of_errors() {
    let modules = "assert assert/strict buffer child_process events fs fs/promises http net os path perf_hooks process \
        readline readline/promises stream stream/promises timers timers/promises url util";
    let imports: String = modules.split_whitespace().map(|name| format!("import \"node:{name}\";\n")).collect();
    let fixture = fixture(&imports);
    assert_eq!(fixture.render(&ts_sema::check_library(&fixture.db, fixture.main())), "");
}

#[test]
fn a_constraint_inside_an_intersection_gives_parameters_their_types() {
    check(
        "declare function slice<R extends Record<string, (state: number) => void>>(all: { [K in keyof R]: {} } & R): void;
        slice({ add: (state) => state.toFixed() });
        slice({ add: (state) => state.trim() }); // error",
    );
}

#[test]
fn an_augmentation_reaches_a_re_exported_interface() {
    check(
        "import type { Settings } from './index.ts';
        declare module './index.ts' { interface Settings { extra: number } }
        export const whole: Settings = { base: 1, extra: 2 };
        export const part: Settings = { base: 1 }; // error
//- index.ts
export * from './settings.ts';
//- settings.ts
interface Settings { base: number }
export type { Settings };",
    );
}

#[test]
fn definitions_that_depend_on_themselves_come_to_an_end() {
    check(
        "type Loop = { [K in keyof Loop]: Loop[K] };
        export function f(list: string[] | undefined) {
          if (ready) list?.length; // error
          const ready = list?.includes('');
        }",
    );
}

#[test]
fn an_alias_may_contain_itself_through_a_default_type_argument() {
    check(
        "type Tree = string | Branch;
        interface Branch<Child = Tree> { children: Child[] }
        export const tree: Tree = { children: ['leaf', { children: [] }] };
        export const wrong: Tree = { children: [1] }; // error",
    );
}

#[test]
fn a_key_in_a_type_may_come_from_a_type_only_import() {
    check(
        "import type * as keys from './keys.ts';
        export interface Tagged { [keys.tag]: 1 }
        keys.tag; // error
//- keys.ts
export const tag = Symbol();",
    );
}

#[test]
fn a_generic_signature_is_read_at_its_constraints() {
    check(
        "type Pluck = <A, B, K extends keyof A & keyof B>(box: { take(a: A, b: B): void }, key: K) => void;
        export const count: Parameters<Pluck>['length'] = 2;",
    );
}

#[test]
fn a_generic_member_that_is_known_to_be_present_has_its_properties() {
    check(
        "export function add<E, K extends keyof E>(lists: { [P in keyof E]?: E[P][] }, key: K, item: E[K]) {
            (lists[key] ??= []).push(item);
            lists[key]!.absent(); // error
        }",
    );
}

#[test]
fn an_empty_array_needs_no_type_where_it_only_grows_or_meets_another() {
    check(
        "export function f(rows: any[], isReady: boolean) {
            const seen = [];
            rows.forEach((row) => seen.push(row));
            let found;
            if (isReady) found = rows; else found = [];
            const read = []; // error
            return [found.at(0), () => read]; // error
        }",
    );
}

#[test]
fn an_async_function_that_is_called_at_once_runs_later() {
    check(
        "const task: Promise<unknown> = (async () => [await 1, task])();
        export class Job extends EventTarget {
            constructor() { super(); (async () => [await 1, this])(); }
        }",
    );
}

#[test]
fn built_in_classes_are_properties_of_the_global_object() {
    check("export const kinds = [globalThis.URL, globalThis.DisposableStack];");
}

#[test]
fn a_dictionary_that_is_tested_for_a_function_can_be_called() {
    check("export const read = (given: Record<string, any> | (() => 1)) => typeof given == 'function' && given();");
}

#[test]
fn javascript_has_its_own_early_errors() {
    check(
        "//- main.mjs
        class A { #a; #a; m() { return this.#b; } } // error
        function* g(yield) {} // error
        (1 + 2)++; // error
        /(?<a>.)(?<a>.)/; // error
        export { absent }; // error
        { var v; var v; function f() {} [v, A.b = 1] = []; }",
    );
    check(
        "//- main.cjs
        var yield = 010; if (yield) function f(a, a) {}
        function strict() { 'use strict'; delete f; } // error
        return;",
    );
}

#[test]
fn a_pattern_reads_narrowed_properties() {
    check(
        "export function f(o: { a?: number; in: { b?: string } }, a: number, b: string) {
            ({ a } = o); // error
            if (!o.a || !o.in.b) return;
            ({ a, in: { b } } = o);
            const { in: { b: c } } = o;
            return c.length;
        }",
    );
}
