//! The items that the compiler asks a [`crate::Source`] for without the program naming them.

/// The program: `() -> void`. The process exits with 0 when it returns, and it must catch everything.
pub const MAIN: &str = "main";

/// `() -> void`, and throws. It runs with extra stack.
pub const STACK_OVERFLOW: &str = "hook.stack_overflow";
/// `() -> void`, and throws. It runs with a little extra heap.
pub const OUT_OF_MEMORY: &str = "hook.out_of_memory";
/// `(ref exception) -> void`, and throws. A class's initialiser threw.
pub const INITIALIZER_THREW: &str = "hook.initializer_threw";
/// `(i64 class) -> void`, and throws. A class is used after its initialiser threw.
pub const INITIALIZER_FAILED: &str = "hook.initializer_failed";

/// The class of both languages' strings. It has the name that Java programs see, and exactly one
/// field, `hash: i32`. The compiler has a bare one for programs whose source has none.
pub const STRING: &str = "java.lang.String";
/// The compiler's subclass of [`STRING`] with `u8` elements. It shares that class's mirror.
pub const LATIN1_STRING: &str = "string.latin1";
/// The subclass with `u16` elements. At least one of them is above 255, so equal strings have equal classes.
pub const UTF16_STRING: &str = "string.utf16";

/// The compiler's array classes, which have no parent and no methods. The runtime can allocate them.
pub const BYTE_ARRAY: &str = "array.u8";
pub const INT_ARRAY: &str = "array.i32";
pub const REFERENCE_ARRAY: &str = "array.ref";
pub const VALUE_ARRAY: &str = "array.val";

/// A global whose name is a class's, then this, and then anything is used only once that class's initialisation has begun.
pub const MEMBER_MARK: &str = "::";

/// The start of the names of the runtime functions whose absence proves that a program has one thread.
pub const START_THREAD_PREFIX: &str = "ark_thread_start";
pub const COLLECT: &str = "ark_collect";
pub const CLEAR_STACK: &str = "ark_clear_stack";
/// The start of the names of runtime functions that look at locks. A program that calls none of
/// them and starts no thread takes no locks.
pub const MONITOR_PREFIX: &str = "ark_monitor_";

/// A `call_runtime` of this and then a name calls the C function of that name, which the user links in.
pub const C_PREFIX: &str = "c:";
