//! Threads for work that the user is waiting on. Background builds fill rayon's global pool.

use std::sync::LazyLock;

use rayon::{ThreadPool, ThreadPoolBuilder};

/// Runs `work`, and the parallel iterators in it, on threads that no build uses.
pub fn interactively<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    static POOL: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
        let pool = ThreadPoolBuilder::new().stack_size(base_db::ANALYSIS_STACK_BYTES);
        pool.thread_name(|index| format!("interactive-{index}")).build().ok()
    });
    match &*POOL {
        Some(pool) => pool.install(work),
        None => work(),
    }
}
