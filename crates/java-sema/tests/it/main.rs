mod editor;
mod incremental;
mod messages;
mod rules;

use base_db::fixture::Fixture;

fn fixture(text: &str) -> Fixture {
    java_sema::library::install(stdlib::java::OUTLINES, stdlib::java::source);
    Fixture::new("Main.java", text)
}
