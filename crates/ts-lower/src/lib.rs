//! Lowers TypeScript and JavaScript to `hir`, from the syntax tree alone.
//!
//! A [`Program`] is an [`ir::Source`] that lowers each item when it is asked for. The class library
//! goes through the same code once, in [`compile_library`], where types such as `i32` have a meaning.
//! `docs/typescript.md` describes that dialect.

mod layout;
mod lower;
mod program;
mod scope;
mod syntax;
mod types;

pub use program::{Library, MemberTest, ModuleSource, Program, Resolution, compile_library, function_at, read_library};
