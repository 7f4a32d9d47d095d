//! The file tests in `test-fixtures/ir/passes`.
//!
//! A file's `; passes:` line names the passes to run on the program that `@test` reaches. What `@test`
//! must then be follows the `; result:` line. `UPDATE_EXPECT=1` rewrites that part.

use std::fs;
use std::path::{Path, PathBuf};

use ir::Module;
use opt::{Pass, Program, Root};

const RESULT: &str = "; result:\n";

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../test-fixtures/ir")
}

fn optimized(input: &str) -> String {
    let passes = input.lines().find_map(|line| line.strip_prefix("; passes:")).expect("a `; passes:` line");
    let support = ["support.ir", "dynamic.ir"].map(|name| fs::read_to_string(fixtures().join(name)).unwrap());
    let module: Module = [&support[0], &support[1], input]
        .iter()
        .flat_map(|text| ir::text::parse(text).unwrap().items.into_values())
        .collect();
    let mut program = Program::load(&module, Root::Entry("test".into()), &|| false).unwrap();
    for name in ["ssa"].into_iter().chain(passes.split_whitespace()) {
        Pass::named(name).unwrap_or_else(|| panic!("no pass `{name}`")).run(&mut program);
    }
    program.functions[&ir::Symbol::from("test")].to_string().lines().map(|line| format!("; {line}\n")).collect()
}

#[test]
fn passes_give_their_results() {
    let mut checked = 0;
    for entry in fs::read_dir(fixtures().join("passes")).unwrap() {
        let path = entry.unwrap().path();
        let text = fs::read_to_string(&path).unwrap();
        let input = text.split(RESULT).next().unwrap();
        println!("{}", path.display());
        expect_test::expect_file![&path].assert_eq(&format!("{input}{RESULT}{}", optimized(input)));
        checked += 1;
    }
    assert!(checked > 0);
}
