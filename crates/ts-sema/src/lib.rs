//! Names, modules and types in TypeScript.

#[expect(dead_code)]
mod config;
mod json;
mod parsed;
#[expect(dead_code)]
mod resolve;

pub use parsed::{Parse, parse};
pub use resolve::{Purpose, Resolved, is_commonjs, resolve_module};
