//! What only JavaScript's library calls.

mod events;
mod files;
mod numbers;
mod objects;
mod process;
mod regexp;
mod strings;
