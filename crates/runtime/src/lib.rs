//! What every executable is linked with: the heap, threads, unwinding and system calls.
//!
//! Functions named `ark_…` are called by compiled code, which upholds their contracts: pointers to
//! objects are live objects of the stated class, and `thread` is the caller's own. None of them
//! throws or calls compiled code.

#![no_std]

extern crate alloc;

mod api;
mod heap;
mod js;
mod object;
mod platform;
mod string;
mod sync;
mod thread;
mod unwind;
