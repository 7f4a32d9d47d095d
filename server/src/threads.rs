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
    let message = payload.downcast_ref::<String>().map(String::as_str).or_else(|| payload.downcast_ref().copied());
    format!(
        "ark-lsp {} hit a bug of its own: {}. Please report it, with the source that caused it",
        env!("CARGO_PKG_VERSION"),
        message.unwrap_or("an analysis thread panicked")
    )
}
