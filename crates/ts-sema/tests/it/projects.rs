//! `tsconfig.json` and module resolution.

use ts_sema::{Purpose, Resolved};

use super::*;

#[test]
fn options_come_through_extends_and_comments() {
    let fixture = fixture(
        r#"
export const first: number = [1][0];
export const loose = (value) => value;
//- tsconfig.json
{ "extends": "./base", /* Ours. */ "compilerOptions": { "noImplicitAny": false, }, }
//- base.json
{ "compilerOptions": { "noUncheckedIndexedAccess": true, "noImplicitAny": true } }"#,
    );
    assert_eq!(errors(&fixture).iter().map(|it| it.tsc_number).collect::<Vec<_>>(), [Some(2322)]);
}

#[test]
fn lib_and_types_decide_the_globals() {
    let config = r#"{ "compilerOptions": { "lib": ["es2020"], "types": ["tool"] } }"#;
    let types = "//- node_modules/@types/tool/index.d.ts\ndeclare const tool: 1;";
    let fixture = fixture(&format!("[tool].at(0);\nconsole.log();\n//- tsconfig.json\n{config}\n{types}"));
    assert_eq!(errors(&fixture).iter().map(|it| it.tsc_number).collect::<Vec<_>>(), [Some(2339), Some(2304)]);
}

#[test]
fn include_and_exclude_choose_the_files() {
    let config = r#"{ "include": ["src/**/*.ts"], "exclude": ["**/*.test.ts"] }"#;
    let fixture = fixture(&format!("//- tsconfig.json\n{config}\n//- src/a/b.ts\n\n//- src/b.test.ts\n\n//- c.ts\n"));
    assert_eq!(ts_sema::program_files(&fixture.db, fixture.main()), [fixture.file("src/a/b.ts")]);
}

#[test]
fn a_package_gives_declarations_for_types_and_code_for_running() {
    let fixture = fixture(
        r#"
//- src/main.ts
//- tsconfig.json
{ "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }
//- node_modules/kit/package.json
{ "exports": { "./*": { "import": "./esm/*.js", "require": "./cjs/*.js" } } }
//- node_modules/kit/esm/saw.js
//- node_modules/kit/esm/saw.d.ts
//- node_modules/kit/cjs/saw.js
"#,
    );
    let resolve =
        |specifier, purpose| ts_sema::resolve_module(&fixture.db, fixture.file("src/main.ts"), specifier, purpose);
    let file = |name| Some(Resolved::File(fixture.file(name)));
    assert_eq!(resolve("kit/saw", Purpose::Types), file("node_modules/kit/esm/saw.d.ts"));
    assert_eq!(resolve("kit/saw", Purpose::Import), file("node_modules/kit/esm/saw.js"));
    assert_eq!(resolve("kit/saw", Purpose::Require), file("node_modules/kit/cjs/saw.js"));
    assert_eq!(resolve("@/main.js", Purpose::Import), file("src/main.ts"));
    assert_eq!(resolve("kit", Purpose::Import), None);
    assert_eq!(resolve("fs", Purpose::Import), Some(Resolved::Builtin("fs".into())));
}

fn numbers(text: &str) -> Vec<u32> {
    errors(&fixture(text)).iter().filter_map(|it| it.tsc_number).collect()
}

#[test]
fn node_resolution_needs_extensions() {
    let rest = r#"
//- a.ts
export const a = 1;
//- package.json
{ "type": "module" }
//- tsconfig.json
{ "compilerOptions": { "module": "nodenext" } }"#;
    let imports = "export { a } from './a';\nexport { a as b } from './a.js';\nexport { a as c } from './a.ts';";
    assert_eq!(numbers(&format!("{imports}{rest}")), [2835, 5097]);
}

#[test]
fn types_versions_picks_the_first_range_that_fits() {
    check(
        r#"
import { age } from "kit";
export const checked: "new" = age;
//- node_modules/kit/package.json
{ "types": "index.d.ts", "typesVersions": { "<=5.6": { "*": ["old/*"] }, ">= 4.1": { "*": ["new/*"] } } }
//- node_modules/kit/old/index.d.ts
export const age: "old";
//- node_modules/kit/new/index.d.ts
export const age: "new";"#,
    );
}

#[test]
fn a_referenced_project_owns_its_files_and_stands_for_its_output() {
    let project = r#"
import { name } from "./core/dist/name.js";
export const loose = (value): number => name;
//- tsconfig.json
{ "files": [], "references": [{ "path": "./tsconfig.app.json" }] }
//- tsconfig.app.json
{ "compilerOptions": { "noImplicitAny": false }, "include": ["*.ts"], "references": [{ "path": "core" }] }
//- core/tsconfig.json
{ "compilerOptions": { "rootDir": "src", "outDir": "dist" } }
//- core/src/name.ts
export const name = "core";"#;
    assert_eq!(numbers(project), [2322]);
}

#[test]
fn an_augmentation_merges_with_what_a_module_assigns() {
    check(
        r#"
import kit from "kit";
export const size: string = kit.size; // error
export const other: number = kit.size;
//- node_modules/kit/index.d.ts
/// <reference path="./more.d.ts" />
export = kit;
declare const kit: kit.Static;
declare namespace kit { interface Static {} }
//- node_modules/kit/more.d.ts
import kit = require("./index");
declare module "./index" { interface Static { size: number } }"#,
    );
}

/// The files `m1.ts` to `m{length}.ts`, each of which exports again the `value` of the one before it.
fn chain(length: usize) -> String {
    (1..=length).map(|n| format!("//- m{n}.ts\nexport {{ value }} from './m{}.ts';\n", n - 1)).collect()
}

#[test]
fn an_export_keeps_its_type_through_any_number_of_files() {
    let main = "import { value } from './m150.ts';\nconst text: string = value; // error";
    check(&format!("{main}\n//- m0.ts\nexport const value = 1;\n{}", chain(150)));
}

#[test]
fn exports_that_lead_round_in_a_circle_end() {
    let circle =
        format!("import {{ value }} from './m5.ts';\n//- m0.ts\nexport {{ value }} from './m3.ts';\n{}", chain(5));
    assert!(numbers(&circle).is_empty());
}

#[test]
fn files_without_a_tsconfig_share_programs_but_not_globals() {
    let mut fixture = fixture(&format!(
        "import './m99.ts';
        import './declares.ts';
        shared;
        //- other.ts
        import './m99.ts';
        shared; // error
        //- declares.ts
        export {{}};
        declare global {{ const shared: number; }}
        //- m0.ts
        export const value = 1;
        {}",
        chain(99)
    ));
    let check_all = |fixture: &Fixture| fixture.assert_marked_errors(|db, file| ts_sema::check_file(db, file).to_vec());
    check_all(&fixture);
    let programs = fixture.take_executed_queries().iter().filter(|query| query.contains("program_from")).count();
    assert!(programs < 40, "{programs} programs were loaded");

    fixture.write("m0.ts", "import './declares.ts';\nexport const value = shared;");
    fixture.write("other.ts", "import './m99.ts';\nshared;");
    check_all(&fixture);
}
