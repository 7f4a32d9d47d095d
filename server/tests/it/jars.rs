//! Building with a jar, and from one.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::sandbox::{Finished, Sandbox};

const GREETER: &[u8] = include_bytes!("../../../test-fixtures/jars/greeter.jar");
const USER: &str = "import greet.*;
    class Main { public static void main(String[] args) { System.out.println(new App().new Badge()); } }";

fn with_jar(bytes: &[u8]) -> Sandbox {
    let sandbox = Sandbox::new(&[("Main.java", USER)]);
    sandbox.write("greeter.jar", bytes);
    sandbox
}

#[test]
fn a_runnable_jar_keeps_its_annotations_services_resources_and_newest_release() {
    let run = with_jar(GREETER).run("--run greeter.jar --profile dev");
    assert_eq!(run.stdout, "[hi, hello] in release 21\nGrüß dich, Bob\n", "{}", run.stderr);
    assert!(run.stderr.contains("javax.swing.JLabel, in greet.App"), "{}", run.stderr);
}

#[test]
fn sources_construct_a_jars_inner_class() {
    let run = with_jar(GREETER).run("--run Main.java --profile dev --classpath greeter.jar");
    assert_eq!((run.stdout.as_str(), run.stderr.as_str()), ("badge of Ann\n", ""));
}

#[test]
fn a_truncated_jar_is_named() {
    let sandbox = with_jar(&GREETER[..GREETER.len() / 2]);
    for command in ["--build greeter.jar", "--build Main.java --classpath greeter.jar"] {
        let run = sandbox.run(command);
        assert!(run.code != Some(0) && run.stderr.contains("greeter.jar is not a jar"), "{run:?}");
    }
}

#[test]
fn a_damaged_class_is_named() {
    const NAME: &[u8] = b"greet/App$Guest.class";
    let mut bytes = GREETER.to_vec();
    let header = bytes.windows(NAME.len()).position(|window| window == NAME).unwrap();
    bytes[header + NAME.len() + 100] ^= 0xff;
    let run = with_jar(&bytes).run("--build greeter.jar --profile dev");
    assert!(run.code == Some(1) && run.stderr.contains("`greet/App$Guest.class` in"), "{run:?}");
}

/// The class file of `public class A`, whose one method is `public static int f()`.
fn class_with_code(code: &[u8]) -> Vec<u8> {
    let text = |text: &str| [&[1, 0, text.len() as u8], text.as_bytes()].concat();
    let pool =
        [text("A"), vec![7, 0, 1], text("java/lang/Object"), vec![7, 0, 3], text("f"), text("()I"), text("Code")];
    let (head, class) = ([0xca, 0xfe, 0xba, 0xbe, 0, 0, 0, 69, 0, 8], [0, 1, 0, 2, 0, 4, 0, 0, 0, 0, 0, 1]);
    let length = code.len() as u8;
    let method = [0, 9, 0, 5, 0, 6, 0, 1, 0, 7, 0, 0, 0, 12 + length, 0, 2, 0, 0, 0, 0, 0, length];
    [&head[..], &pool.concat(), &class, &method, code, &[0; 6]].concat()
}

#[test]
fn bytecode_that_takes_a_reference_for_a_number_is_refused() {
    let [aconst_null, iconst_2, iadd, ireturn] = [1, 5, 96, 172];
    let sandbox = Sandbox::new(&[("Main.java", "void main() { System.exit(A.f()); }")]);
    let run = |code: &[u8]| {
        sandbox.write("classes/A.class", class_with_code(code));
        sandbox.run("--run Main.java --profile dev --classpath classes")
    };
    assert_eq!(run(&[iconst_2, iconst_2, iadd, ireturn]).code, Some(4));
    let refused = run(&[aconst_null, iconst_2, iadd, ireturn]);
    assert!(refused.code == Some(1) && refused.stderr.contains("the bytecode of `A::f()` is not valid"), "{refused:?}");
}

#[test]
fn an_import_gives_the_class_path_that_the_build_tool_reports() {
    let sandbox = with_jar(GREETER);
    sandbox.write("build.gradle", "");
    sandbox.write("gradlew", "#!/bin/sh\necho \"class $PWD/greeter.jar\" > \"${5#-ParkOutput=}\"\n");
    fs::set_permissions(sandbox.root.join("gradlew"), fs::Permissions::from_mode(0o755)).unwrap();
    assert_eq!(sandbox.run("--check").code, Some(1));
    let Finished { code, stderr, .. } = sandbox.run("--import");
    assert_eq!(code, Some(0), "{stderr}");
    assert_eq!(sandbox.run("--check").code, Some(0));
}
