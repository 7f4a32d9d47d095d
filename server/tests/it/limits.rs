//! Input past a stated limit is refused by name, and a write that fails leaves nothing behind.

use std::fs::{self, File};

use crate::sandbox::Sandbox;

fn nested(open: &str, inner: &str, close: &str, depth: usize) -> String {
    [&open.repeat(depth), inner, &close.repeat(depth)].concat()
}

/// The lines that `link` makes for the numbers from 1 to `length`.
fn chain(length: usize, link: impl Fn(usize, usize) -> String) -> String {
    (1..=length).map(|n| link(n, n - 1) + "\n").collect()
}

#[test]
fn each_limit_is_one_clear_error() {
    let java = |body: String| format!("void main() {{ {body} }}");
    for (name, text, reason) in [
        ("Main.java", java(nested("{", "", "}", 5_000)), "nested too deeply"),
        ("Main.java", java(nested("java.util.List.of(", "1", ")", 5_000) + ";"), "nested too deeply"),
        ("Main.java", chain(3_000, |n, m| format!("class C{n} extends C{m} {{}}")) + "class C0 {}", "1000 supertypes"),
        (
            "Main.java",
            chain(40, |n, m| format!("class C{n}<T> extends C{m}<java.util.Map<T, T>> {{}}")) + "class C0<T> {}",
            "10000 parts",
        ),
        (
            "main.ts",
            chain(1_100, |n, m| format!("interface I{n} extends I{m} {{}}")) + "interface I0 {}",
            "1000 levels",
        ),
        ("main.ts", format!("type Bit = [0] | [1]; type T = [{}];", "...Bit, ".repeat(30)), "too many members"),
        (
            "main.ts",
            "type R<T, N extends 0[]> = N['length'] extends 200 ? T : R<[T, 0], [...N, 0]> | R<[T, 1], [...N, 0]>;
            let r: R<0, []>;"
                .into(),
            "too deep",
        ),
        ("Main.java", format!("class C<T0 {}> {{}}", chain(60, |n, m| format!(", T{n} extends T{m}"))), "50 bounds"),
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
    let fields = chain(60, |n, m| format!("static final String S{n} = S{m} + S{m};"));
    let java = format!("class Main {{ static final String S0 = \"ab\"; {fields} }}");
    let typescript = format!("enum E {{ N0 = 1, {} }}", chain(60, |n, m| format!("N{n} = N{m} + N{m},")));
    assert_eq!(Sandbox::new(&[("Main.java", &java), ("main.ts", &typescript)]).run("--check").code, Some(0));
}

#[test]
fn an_ancestor_is_visited_once_however_many_paths_lead_to_it() {
    let link = |n, m| format!("interface A{n} extends A{m}, B{m} {{}} interface B{n} extends A{m}, B{m} {{}}");
    let source = chain(60, link) + "interface A0 {} interface B0 {}";
    assert_eq!(Sandbox::new(&[("Main.java", &source), ("main.ts", &source)]).run("--check").code, Some(0));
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

/// A call's table of shapes has one byte for each. The deep bases make the analysis merge 40 classes at a time.
#[test]
fn a_call_can_reach_more_methods_than_its_table_holds() {
    let bases = chain(7, |family, _| {
        let heirs =
            chain(7, |n, m| format!("class B{family}_{n} extends B{family}_{m} {{ constructor() {{ super(); }} }}"));
        format!("class B{family}_0 {{ id = 0; }}\n{heirs}")
    });
    let classes = chain(280, |n, m| format!("class C{n} extends B{}_7 {{ run() {{ return {m}; }} }}", m / 40 + 1));
    let all = chain(280, |n, _| format!("new C{n}(),"));
    let check =
        "let right = 0; for (let i = all.length - 1; i >= 0; i--) if (all[i].run() === i) right++; console.log(right);";
    let sandbox = Sandbox::new(&[("main.ts", &format!("{bases}{classes}const all = [{all}];\n{check}"))]);
    assert_eq!(sandbox.run("--run").stdout, "280\n");
}
