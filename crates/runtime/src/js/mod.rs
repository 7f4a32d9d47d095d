//! What only JavaScript's library calls.

mod numbers;
mod objects;
mod regexp;
mod strings;
mod system;
