//! Prints how much of each package's public API the embedded library has, as a Markdown table.
//!
//! `cargo run -p java-sema --example coverage -- JDK/lib/modules [--missing]`, with that JDK installed.

use std::path::Path;

use base_db::fixture::Fixture;
use itertools::Itertools;
use java_sema::{ClassId, Env, Flags, Platform, Unit};

/// The public members of `class` that `library` has, and a name for each that it lacks.
fn compare(jdk: &Env<'_>, library: &Env<'_>, class: ClassId) -> (usize, Vec<String>) {
    let (members, is_public) = (jdk.members(class), |flags: Flags| flags.contains(Flags::PUBLIC));
    let erased =
        |env: &Env<'_>, method: &java_sema::Method| method.params.iter().map(|&ty| env.erasure(ty)).collect_vec();
    let methods = members.methods.iter().filter(|it| is_public(it.flags)).map(|wanted| {
        let found = library.methods_named(class, wanted.name);
        (found.iter().any(|it| erased(library, it) == erased(jdk, wanted)), format!("{class}.{wanted}"))
    });
    let fields = members.fields.iter().filter(|it| is_public(it.flags));
    let fields = fields.map(|it| (!library.fields_named(class, it.name).is_empty(), format!("{class}.{}", it.name)));
    let (present, missing): (Vec<_>, Vec<_>) = methods.chain(fields).partition(|it| it.0 && library.exists(class));
    (present.len(), missing.into_iter().map(|it| it.1).collect())
}

fn main() {
    let arguments = std::env::args().skip(1).collect_vec();
    let image =
        arguments.first().and_then(|path| classfile::Image::open(Path::new(path))).expect("give a JDK's lib/modules");
    java_sema::library::install(stdlib::java::OUTLINES, stdlib::java::source);
    let fixture = Fixture::new("Main.java", "class Main {}");
    let [jdk, library] = [Platform::Jdk, Platform::Embedded]
        .map(|platform| Env::new(&fixture.db, Unit { file: fixture.main(), platform }));
    println!("| Package | Classes | Members | Members of the classes present |\n| --- | ---: | ---: | ---: |");
    for (package, names) in image.packages().filter(|(package, _)| package.starts_with("java.")) {
        let classes = names.map(|name| ClassId::new(&format!("{package}.{name}")));
        let classes =
            classes.filter(|&class| jdk.enclosing_classes(class).all(|it| jdk.shape(it).flags.contains(Flags::PUBLIC)));
        let results = classes.map(|class| (library.exists(class), compare(&jdk, &library, class))).collect_vec();
        let shared = || results.iter().filter(|it| it.0).map(|it| &it.1);
        let present: usize = shared().map(|it| it.0).sum();
        let share = |missing: usize| 100 * present / (present + missing).max(1);
        let [in_all, in_shared] =
            [results.iter().map(|it| it.1.1.len()).sum(), shared().map(|it| it.1.len()).sum()].map(share);
        if arguments.iter().any(|argument| argument == "--missing") {
            shared().flat_map(|it| &it.1).for_each(|member| println!("{member}"));
        } else if present > 0 {
            println!("| `{package}` | {} of {} | {in_all}% | {in_shared}% |", shared().count(), results.len());
        }
    }
}
