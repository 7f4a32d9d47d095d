//! Threads with stacks large enough for analysis.

use std::any::Any;

use base_db::ANALYSIS_STACK_BYTES;
use rayon::ThreadPoolBuilder;

pub fn pool(name: &'static str) -> ThreadPoolBuilder {
    ThreadPoolBuilder::new().stack_size(ANALYSIS_STACK_BYTES).thread_name(move |index| format!("{name}-{index}"))
}

pub fn single(name: &str) -> std::thread::Builder {
    std::thread::Builder::new().stack_size(ANALYSIS_STACK_BYTES).name(name.to_owned())
}

/// What to tell the user about a caught panic.
pub fn describe_panic(payload: &(dyn Any + Send)) -> String {
    format!(
        "ark-lsp {} hit a bug of its own: {}. Please report it to its maintainers, with this message and the source that caused it",
        env!("CARGO_PKG_VERSION"),
        ir::panic_message(payload).unwrap_or("an analysis thread panicked")
    )
}

#[test]
fn a_panic_names_the_function_and_asks_for_a_report() {
    let payload = std::panic::catch_unwind(|| ir::while_compiling("Main.area".into(), || panic!("no such block")));
    let told = describe_panic(&*payload.unwrap_err());
    assert!(told.contains("no such block, while compiling `Main.area`. Please report it"), "{told}");
}
