//! Input past a stated limit is refused by name, and a write that fails leaves nothing behind.

use std::fs::{self, File};

use crate::sandbox::Sandbox;

fn nested(open: &str, inner: &str, close: &str, depth: usize) -> String {
    [&open.repeat(depth), inner, &close.repeat(depth)].concat()
}

#[test]
fn each_limit_is_one_clear_error() {
    let java = |body: String| format!("void main() {{ {body} }}");
    for (name, text, reason) in [
        ("Main.java", java(nested("{", "", "}", 5_000)), "nested too deeply"),
        ("Main.java", java(nested("java.util.List.of(", "1", ")", 5_000) + ";"), "nested too deeply"),
        ("main.ts", nested("[", "", "]", 5_000), "nested too deeply"),
        ("main.ts", "type R<T> = T extends 0 ? never : R<[T]>; let r: R<1>;".into(), "too deep"),
        ("main.ts", "type R<T extends string> = T extends '' ? T : R<`${T}${T}`>; let r: R<'a'>;".into(), "too long"),
    ] {
        let finished = Sandbox::new(&[(name, &text)]).run("--check --message-format short");
        let lines: Vec<_> = finished.stdout.lines().collect();
        assert!(matches!(lines[..], [only] if only.contains(reason)), "{reason}: {finished:?}");
    }
}

#[test]
fn a_huge_file_is_refused() {
    let sandbox = Sandbox::new(&[]);
    File::create(sandbox.root.join("main.ts")).unwrap().set_len(1 << 30).unwrap();
    assert!(sandbox.run("--check").stdout.contains("larger than the limit of 32 MiB"));
}

#[test]
fn constants_that_double_are_not_all_computed() {
    let fields: String = (0..60).map(|n| format!("static final String S{} = S{n} + S{n};", n + 1)).collect();
    let source = format!("class Main {{ static final String S0 = \"ab\"; {fields} }}");
    assert_eq!(Sandbox::new(&[("Main.java", &source)]).run("--check").code, Some(0));
}

#[test]
fn a_write_that_fails_keeps_the_old_output_and_a_good_cache() {
    let sandbox = Sandbox::new(&[("Main.java", "void main() { IO.println(42); }"), ("out/app", "old")]);
    let finished = sandbox.run("--build --profile dev -o /dev/full");
    assert!(finished.code == Some(2) && finished.stderr.contains("cannot write /dev/full"), "{finished:?}");

    sandbox.shell("trap '' XFSZ; ulimit -f 8; ark-lsp --build --profile dev -o out/app");
    assert_eq!(fs::read_dir(sandbox.root.join("out")).unwrap().count(), 1);
    assert_eq!(fs::read(sandbox.root.join("out/app")).unwrap(), b"old");

    let finished = sandbox.shell("truncate -s -9 $XDG_CACHE_HOME/ark-lsp/code/*.pack && ark-lsp --run --profile dev");
    assert_eq!(finished.stdout, "42\n");
}
