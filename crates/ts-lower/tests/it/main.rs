//! What the lowering decides, as its `hir` shows. `test-fixtures/programs/ts` tests what programs do.

use std::path::Path;
use std::sync::LazyLock;

use ir::{Function, Item, Op, Source, Unavailable};
use ts_lower::{Library, ModuleSource, Program, compile_library, function_at, read_library};
use ts_syntax::Dialect;

const PATH: &str = "/project/main.ts";

static LIBRARY: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let files = read_library(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../stdlib/ts")).unwrap();
    compile_library(&files).unwrap()
});

/// The function around `$0`, and the reasons why what it calls cannot be built.
fn lower(marked: &str) -> (Function, Vec<String>) {
    let tree = ts_syntax::parse(marked.replace("$0", ""), Dialect::TYPESCRIPT);
    let entry = ModuleSource { path: PATH.into(), tree: &tree, is_commonjs: None, has_legacy_decorators: false };
    let builtin =
        |_: &str, name: &str, _: bool| Some(ts_lower::Resolution::Builtin(name.strip_prefix("node:")?.into()));
    let program = Program::new(vec![entry], &builtin, Library::new(&LIBRARY));
    let name = function_at(PATH, &tree, marked.find("$0").unwrap() as u32);
    let Ok(Item::Function(function)) = program.item(name) else { panic!("`{name}` is no function") };
    ir::verify(&function).unwrap();
    let callees =
        function.insts().filter_map(|inst| if let Op::Call(callee) = function[inst].op { Some(callee) } else { None });
    let reasons = callees.filter_map(|callee| {
        if let Err(Unavailable::Unsupported(why)) = program.item(callee) { Some(why) } else { None }
    });
    let reasons = reasons.collect();
    (function, reasons)
}

fn count(marked: &str, op: Op) -> usize {
    let (function, _) = lower(marked);
    function.insts().filter(|&inst| function[inst].op == op).count()
}

fn cells(marked: &str) -> usize {
    count(marked, Op::New("js.Cell".into()))
}

fn checks(marked: &str) -> usize {
    count(marked, Op::Check("js.throwUninitialized".into()))
}

#[test]
fn only_a_captured_variable_that_changes_has_a_cell() {
    assert_eq!(cells("function f(a) { $0 const b = a; let c = 0; c++; return () => a + b; }"), 0);
    assert_eq!(cells("function f() { $0 let n = 0; return () => n++; }"), 1);
    assert_eq!(cells("function f(list) { $0 for (let i = 0; i < 3; i++) list.push(() => i); }"), 0);
}

#[test]
fn a_declared_function_is_made_when_it_is_first_needed() {
    assert_eq!(cells("function f(a) { $0 function g() { return b + g(); } const b = a; return g(); }"), 0);
    assert_eq!(cells("function f(a) { $0 function g() { return b; } g(); const b = a; }"), 1);
}

#[test]
fn a_use_is_checked_only_if_it_can_come_too_early() {
    assert_eq!(checks("function f() { $0 return list; } const list = []; f();"), 0);
    assert_eq!(checks("function f() { $0 return list; } f(); const list = [];"), 1);
    assert_eq!(checks("function f(n) { $0 switch (n) { case 0: let a = []; case 1: return a; } }"), 1);
}

#[test]
fn what_cannot_be_built_says_why() {
    assert_eq!(lower("function f() { $0 return new Blob(); }").1, ["`Blob` is not supported"]);
    assert_eq!(lower("import fs from 'node:fs'; function f() { $0 fs.watch(''); }").1, ["`fs.watch` is not supported"]);
    assert_eq!(
        lower("import { isMainThread } from 'node:worker_threads'; function f() { $0 isMainThread; }").1,
        ["`node:worker_threads` is not supported"]
    );
    assert_eq!(lower("function f() { $0 return typeof Blob; }").1, [""; 0]);
}

#[test]
fn a_fault_in_the_library_names_its_line() {
    let files = [("bad.ts".to_owned(), "function f(x: unknown): i32 {\n  return x;\n}".to_owned())];
    assert_eq!(compile_library(&files).unwrap_err(), ["library:ts/bad.ts:2: Plain(Val) is not Plain(I32)"]);
}
