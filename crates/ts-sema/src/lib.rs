//! Names, modules and types in TypeScript. `docs/typescript-checker.md` describes the design.

mod binder;
mod bodies;
mod check;
mod checker;
mod codes;
mod config;
mod early;
mod header;
mod json;
mod library;
mod loose;
mod outline;
mod parsed;
mod program;
mod resolve;
mod shape;
mod unused;

pub use binder::Meaning;
pub use check::{check_file, check_files, check_library, config_in, program_files, with_checker};
pub use checker::{Checker, Definition, Entity, Form, JAVA_BRAND, Property, Signature, Symbol, Type, documentation_of};
pub use config::has_legacy_decorators;
pub use header::imported_files;
pub use parsed::{Parse, parse};
pub use resolve::{Purpose, Resolved, is_commonjs, is_foreign, resolve_module};
pub use shape::{Shape, Write};
