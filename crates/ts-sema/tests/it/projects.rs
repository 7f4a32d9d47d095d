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
