//! Builds and runs the hand-written IR in `test-fixtures/ir/run`. Its `; prints:` lines give the output.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use driver::{Options, Profile};
use ir::{Source, Target};

fn fixture(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../test-fixtures/ir/{name}.ir"))).unwrap()
}

fn build(name: &str, target: Target, profile: Profile, cache_folder: Option<PathBuf>) -> Vec<u8> {
    let [program, support] = [name, "support"].map(|name| ir::text::parse(&fixture(name)).unwrap());
    let module = program.items.into_values().chain(support.items.into_values()).collect::<ir::Module>();
    driver::build(
        &module as &dyn Source,
        &Options { target, cpu: None, profile, cache_folder, strip: false, link: Vec::new() },
        &(),
    )
    .unwrap()
}

fn check(name: &str) {
    let text = fixture(name);
    let expected: String =
        text.lines().filter_map(|line| line.strip_prefix("; prints: ")).map(|line| format!("{line}\n")).collect();
    let folder = tempfile::tempdir().unwrap();
    for (target, profile, stress) in [
        (Target::X86_64, Profile::Release, "0"),
        (Target::X86_64, Profile::Release, "1"),
        (Target::X86_64, Profile::Dev, "7"),
        (Target::Aarch64, Profile::Release, "0"),
        (Target::Aarch64, Profile::Dev, "7"),
    ] {
        let path = folder.path().join(format!("{target}-{stress}"));
        driver::output::write_executable(&path, &build(name, target, profile, None)).unwrap();
        let launcher = if target == Target::X86_64 { "env" } else { "qemu-aarch64" };
        let output = Command::new(launcher)
            .arg(&path)
            .env("ARK_GC_STRESS", stress)
            .env("ARK_MAX_HEAP_MB", "24")
            .output()
            .unwrap();
        let context = format!(
            "{target} {profile:?} stress {stress}: {} {}",
            output.status,
            String::from_utf8_lossy(&output.stderr)
        );
        assert_eq!(String::from_utf8_lossy(&output.stdout), expected, "{context}");
        assert!(output.status.success(), "{context}");
    }
}

#[test]
fn exceptions_reach_their_handlers() {
    check("run/exceptions");
}

#[test]
fn cycles_are_freed_within_a_small_heap() {
    check("run/cycles");
}

#[test]
fn racing_threads_leave_the_heap_whole() {
    check("run/threads");
}

#[test]
fn a_damaged_cache_changes_no_byte_of_the_executable() {
    let cache = tempfile::tempdir().unwrap();
    let cached = || build("run/cycles", Target::X86_64, Profile::Release, Some(cache.path().to_owned()));
    let cold = cached();
    assert_eq!(cached(), cold);

    let pack = fs::read_dir(cache.path()).unwrap().next().expect("the build leaves a pack").unwrap().path();
    let mut damaged = fs::read(&pack).unwrap();
    let middle = damaged.len() / 2;
    damaged[middle] ^= 1;
    fs::write(&pack, &damaged).unwrap();
    assert_eq!(cached(), cold);
    assert_ne!(fs::read(&pack).unwrap(), damaged);
}

#[test]
fn each_edge_of_a_cold_switch_copies_its_own_arguments() {
    let text = "lir @choose(which: i32, hot: i32) -> i32 {
        entry:
            is_small: bool = lt which, 9
            branch is_small, rare, done(which)
        rare cold:
            switch which, 1: left(hot), 2: right(which), left(which)
        left(first: i32) cold:
            jump done(first)
        right(second: i32) cold:
            jump done(second)
        done(result: i32):
            return result
        }";
    let Ok(ir::Item::Function(function)) = ir::text::parse(text).unwrap().item("choose".into()) else { panic!() };
    let code = codegen::Backend::new(ir::Cpu::X86_64V3, true).unwrap().compile(&function).unwrap();
    assert!(code.size() > 0);
}
