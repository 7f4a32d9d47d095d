//! What only JavaScript's library calls.

mod events;
mod files;
mod numbers;
mod objects;
mod process;
mod queues;
mod regexp;
mod strings;
