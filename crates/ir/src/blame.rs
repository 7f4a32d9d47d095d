//! Says which function a compiler panic was about.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};

use crate::Symbol;

/// Does `work`, and adds `function` to the message of a panic in it. Other unwinding, such as cancellation, passes through.
pub fn while_compiling<T>(function: Symbol, work: impl FnOnce() -> T) -> T {
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|payload| {
        let named = panic_message(&*payload).map(|message| format!("{message}, while compiling `{function}`"));
        panic::resume_unwind(named.map_or(payload, |named| Box::new(named)))
    })
}

pub fn panic_message(payload: &(dyn Any + Send)) -> Option<&str> {
    payload.downcast_ref::<String>().map(String::as_str).or_else(|| payload.downcast_ref().copied())
}
