//! The examples of calls between the languages: those in the manual, and the zlib project.

use std::path::Path;

use crate::sandbox::{Finished, Sandbox};

/// In each section, a code block that has a file name is that file, and a `console` block is commands and their output.
#[test]
fn the_manuals_examples_print_what_it_says() {
    let mut commands = 0;
    for section in include_str!("../../../docs/interop.md").split("\n## ") {
        let sandbox = Sandbox::new(&[]);
        for (heading, text) in section.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n')) {
            match heading.split_once(' ') {
                Some((_, name)) => sandbox.write(name, text),
                None => {
                    for (line, expected) in text.split("$ ").filter_map(|exchange| exchange.split_once('\n')) {
                        let Finished { stdout, stderr, .. } = sandbox.shell(line);
                        assert_eq!(stdout + &stderr, expected, "{line}");
                        commands += 1;
                    }
                }
            }
        }
    }
    assert!(commands > 0);
}

#[test]
fn both_languages_call_zlib() {
    let (sandbox, example) = (Sandbox::new(&[]), Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples/zlib"));
    for entry in ["Main.java", "main.ts"] {
        let finished = sandbox.shell(&format!("ark-lsp --run '{}'", example.join(entry).display()));
        assert_eq!(finished.stdout, "smaller: true\nrestored: true\ncrc32: 83eb3364\n", "{finished:?}");
    }
}

#[test]
fn what_cannot_call_c_is_an_error_at_its_declaration() {
    let main = "static native int absent(int n);\nstatic native int[] array();\nvoid main() {\nabsent(1);\n}";
    let sandbox = Sandbox::new(&[("Main.java", main), ("Other.java", &main.replace("absent(1)", "array()"))]);
    for (entry, start) in [("Main.java", "Main.java:1:19: error"), ("Other.java", "Other.java:2:21: error")] {
        let finished = sandbox.run(&format!("--build {entry} --message-format short"));
        assert!(finished.code == Some(1) && finished.stderr.starts_with(start), "{finished:?}");
    }
}

#[test]
fn a_definition_that_differs_from_the_header_fails_in_the_c_compiler() {
    let sandbox = Sandbox::new(&[
        ("Main.java", "static native int half(int n);\nvoid main() { half(2); }"),
        ("half.c", "#include \"program.h\"\ndouble half(double n) { return n / 2; }"),
    ]);
    let finished = sandbox.shell("ark-lsp --emit header > program.h && ark-lsp --build --profile dev --link half.c");
    assert!(finished.code == Some(2) && finished.stderr.contains("conflicting types"), "{finished:?}");
}
