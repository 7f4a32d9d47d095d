//! One module for each kind of request.

pub mod definition;
pub mod diagnostic;
pub mod execute_command;
pub mod hover;
pub mod initialize;
pub mod view_ir;
