//! The library's classes and numbers that lowered code names. `crates/stdlib/ts/engine` defines them.

pub const FUNCTION: &str = "js.Fn";
pub const CONSTRUCTOR: &str = "js.Constructor";
pub const FUNCTION_INFO: &str = "js.FunctionInfo";
pub const CELL: &str = "js.Cell";
pub const SYMBOL: &str = "js.Sym";
pub const BIGINT: &str = "js.Big";
pub const COROUTINE: &str = "js.Coroutine";
pub const MODULE_RECORD: &str = "js.ModuleRecord";
pub const NAMESPACE: &str = "js.ModuleNamespace";
pub const REGEXP_SITE: &str = "js.RegExpSite";
pub const OBJECT_PROTOTYPE: &str = "js.object_prototype";
pub const FUNCTION_PROTOTYPE: &str = "js.function_prototype";

/// `() -> void`: evaluates the entry module. The library's `main` calls it.
pub const RUN_PROGRAM: &str = "program.run";
/// A key that is touched only when all are, which is when a watched object's prototype changes.
pub const PROTOTYPES_KEY: &str = "%prototypes";

/// The inline slots of an object that is expected to gain properties.
pub const SPARE_SLOTS: u32 = 4;
/// The most keys that one static shape has.
pub const MOST_STATIC_KEYS: usize = 128;

/// The bits of a function's kind.
pub mod function_kind {
    pub const CONSTRUCTOR: i32 = 1;
    pub const CLASS: i32 = 2;
    pub const ASYNC: i32 = 4;
    pub const GENERATOR: i32 = 8;
}

/// Why a coroutine stopped.
#[derive(Clone, Copy, PartialEq)]
pub enum Signal {
    Finished = 0,
    Yield = 1,
    Await = 2,
    Delegate = 3,
}

/// How a coroutine is resumed, if not with a value.
pub mod resume {
    pub const THROW: i32 = 1;
    pub const RETURN: i32 = 2;
}

/// The kinds of class member.
#[derive(Clone, Copy, PartialEq)]
pub enum MemberKind {
    Method = 0,
    Getter = 1,
    Setter = 2,
    Accessor = 3,
    Field = 4,
}
