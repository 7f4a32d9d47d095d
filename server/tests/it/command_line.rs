//! Flags, exit codes and streams.

use std::fs;

use crate::sandbox::Sandbox;

#[test]
fn wrong_usage_exits_with_two_and_says_why() {
    let sandbox = Sandbox::new(&[("notes.txt", ""), ("lib/util.ts", "")]);
    fs::create_dir(sandbox.root.join("empty")).unwrap();
    for (arguments, reason) in [
        ("--check --build", "cannot be used with"),
        ("lib/util.ts", "say what to do"),
        ("--check -o out", "only with --build"),
        ("--emit mir --watch", "only with --check, --build or --run"),
        ("--check absent.ts", "cannot open absent.ts"),
        ("--check notes.txt", "is not a Java, TypeScript or JavaScript file"),
        ("--check empty", "found no Java or TypeScript files"),
        ("--check --classpath absent.jar", "cannot open absent.jar"),
        ("--build", "set `entry` in ark.toml"),
        ("--build lib/util.ts -o lib/util.ts", "taken for a source file"),
        ("--build --target x86_64-apple-darwin", "choose one of x86_64, aarch64"),
        ("--build lib/util.ts --target aarch64 --cpu x86-64-v2", "is not a processor of the target aarch64"),
        ("--emit bytecode", "choose one of hir, mir"),
    ] {
        let finished = sandbox.run(arguments);
        assert!(finished.code == Some(2) && finished.stderr.contains(reason), "{arguments}: {finished:?}");
    }
}

#[test]
fn emitting_no_function_says_so() {
    let sandbox = Sandbox::new(&[("Main.java", "void main() {}")]);
    let finished = sandbox.run("--emit hir --function absent");
    assert!(finished.code == Some(0) && finished.stderr.contains("no function to print"), "{finished:?}");
}

#[test]
fn emitting_shows_code_that_was_inlined_into_the_library() {
    let sandbox = Sandbox::new(&[("main.ts", "console.log(process.argv.length ^ 54321);")]);
    let finished = sandbox.run("--emit mir");
    assert!(finished.stdout.contains("54321"), "{finished:?}");
}

#[test]
fn a_failed_build_keeps_the_old_output() {
    let sandbox = Sandbox::new(&[("out", "old")]);
    sandbox.write("main.ts", b"let name = '\xe9';");
    let finished = sandbox.run("--build -o out --target aarch64-unknown-linux-gnu --message-format short");
    assert_eq!((finished.code, &*finished.stdout), (Some(1), ""));
    assert_eq!(finished.stderr, "main.ts:1:1: error[invalid-encoding]: line 1 of the file is not valid UTF-8\n");
    assert_eq!(fs::read(sandbox.root.join("out")).unwrap(), b"old");
}

#[test]
fn a_faulty_manifest_is_quoted() {
    let finished = Sandbox::new(&[("ark.toml", "\nentri = 'main.ts'\n"), ("main.ts", "")]).run("--check");
    assert_eq!(finished.code, Some(1));
    assert!(finished.stdout.contains("--> ark.toml:2:1") && finished.stdout.contains("^^^^^"), "{finished:?}");
}

#[test]
fn what_cannot_be_built_is_a_warning_in_a_package_and_an_error_in_the_project() {
    let package = "exports.fast = () => require('./fast.node');\nexports.extra = () => require('absent');";
    let sandbox = Sandbox::new(&[
        ("node_modules/pkg/index.js", package),
        ("node_modules/pkg/fast.node", ""),
        ("user.cjs", "console.log(require('pkg'));"),
        ("add-on.cjs", "require('pkg/fast.node');"),
        ("member.ts", "process.resourceUsage();"),
    ]);
    for (entry, code, report) in [
        ("user.cjs", 0, "pkg/index.js:1: `./fast.node` is a native add-on"),
        ("add-on.cjs", 1, "is a native add-on"),
        ("member.ts", 1, "`process.resourceUsage` is not supported"),
    ] {
        let finished = sandbox.run(&format!("--build {entry} -o out --profile dev"));
        assert!(finished.code == Some(code) && finished.stderr.contains(report), "{entry}: {finished:?}");
    }
}

#[test]
fn executables_have_line_tables_unless_stripped() {
    let sandbox = Sandbox::new(&[("greeting.ts", "console.log(process.argv.length);")]);
    for (flag, has_lines) in [("", true), ("--strip", false)] {
        assert_eq!(sandbox.run(&format!("--build greeting.ts --profile dev -o out {flag}")).code, Some(0));
        let executable = fs::read(sandbox.root.join("out")).unwrap();
        assert_eq!(executable.windows(11).any(|bytes| bytes == b".debug_line"), has_lines);
    }
}

#[test]
fn an_executable_names_the_processor_that_it_lacks() {
    let source = "void main() { IO.println(Math.fma(System.nanoTime() > 0 ? 2.0 : 0.0, 3.0, 0.5)); }";
    let sandbox = Sandbox::new(&[("Main.java", source)]);
    let run_on_an_old_one = |cpu: &str| {
        let built = sandbox.run(&format!("--build Main.java --profile dev --target x86_64 --cpu {cpu} -o out"));
        assert_eq!(built.code, Some(0), "{built:?}");
        let mut emulator = std::process::Command::new("qemu-x86_64");
        let output = emulator.args(["-cpu", "Nehalem"]).arg(sandbox.root.join("out")).output().unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    assert!(run_on_an_old_one("x86-64-v2").starts_with("6.5\n"));
    assert!(run_on_an_old_one("x86-64-v3").contains("this processor lacks x86-64-v3"));
}
