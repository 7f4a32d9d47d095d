//! Layouts and constants that the compiler and the runtime share.
//!
//! An executable's static data and its heap lie in the low 4 GiB of the address space, so a
//! reference in memory is a plain 32-bit address that needs no decoding.

#![no_std]

/// The width of a reference in memory.
pub type Reference = u32;
pub const REFERENCE_SIZE: u32 = size_of::<Reference>() as u32;

/// Where things are in the address space.
pub mod memory {
    /// Static objects, class descriptors and globals. Code lies below.
    pub const DATA_START: usize = 0x0800_0000;
    pub const DATA_SECTION: &str = ".ark_data";
    /// One bit for every four bytes, set once the write barrier has logged that field.
    pub const LOG_TABLE: usize = 0x1800_0000;
    pub const LOG_TABLE_SHIFT: u32 = 5;
    pub const HEAP_START: usize = 0x2000_0000;
    pub const HEAP_END: usize = 0xFFFF_0000;
}

/// The one-word object header: a class descriptor's address, 16 bits of state and a lock.
pub mod header {
    pub const SIZE: u32 = 8;
    pub const CLASS: i32 = 0;
    pub const STATE: i32 = 4;
    pub const LOCK: i32 = 6;

    /// The reference count, which is zero until the object has survived a pause.
    pub const COUNT: u16 = 0x0FFF;
    /// Part of the count is in a side table. The collector has other uses for this and the mark in an object with no count.
    pub const SPILLED: u16 = 1 << 12;
    pub const MARK: u16 = 1 << 13;
    /// The string is the one copy of its text that is used as a property key.
    pub const INTERNED: u16 = 1 << 14;
    /// A property with this key has been added to, changed on or deleted from a watched object.
    pub const TOUCHED: u16 = 1 << 15;
}

/// Arrays and strings: a header, a length, four bytes for a field, and the elements.
pub mod array {
    pub const LENGTH: i32 = 8;
    /// A string's cached hash, as Java's `String.hashCode` defines it, or zero.
    pub const STRING_HASH: i32 = 12;
    pub const ELEMENTS: i32 = 16;
}

pub mod allocation {
    /// An array of references or values with this many bytes is made old at once, by `ark_age_array`.
    pub const BORN_OLD: u32 = 1 << 20;
}

pub const OBJECT_ALIGN: u32 = 8;

/// The high half of a dynamic value. Anything below [`tag::INT`] is a double, stored as it is.
///
/// Arithmetic never makes a NaN that large. A double that was read from raw memory must be made
/// canonical before it is boxed.
pub mod tag {
    pub const INT: u32 = 0xFFFF_FFF0;
    pub const BOOL: u32 = INT + 1;
    pub const UNDEFINED: u32 = INT + 2;
    pub const NULL: u32 = INT + 3;
    /// A missing array element or an uninitialised binding. Programs never see it.
    pub const HOLE: u32 = INT + 4;
    pub const STRING: u32 = INT + 5;
    pub const SYMBOL: u32 = INT + 6;
    pub const BIGINT: u32 = INT + 7;
    /// A heap object that has no shape, such as a Java object or a part of the engine.
    pub const FOREIGN: u32 = INT + 8;
    pub const OBJECT: u32 = INT + 9;
    /// From here up, the low half is a reference.
    pub const FIRST_REFERENCE: u32 = STRING;

    pub const fn boxed(tag: u32, payload: u32) -> u64 {
        (tag as u64) << 32 | payload as u64
    }
}

/// What the elements of an array are to the collector.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[repr(u8)]
pub enum Elements {
    /// The object is not an array.
    None,
    Plain,
    References,
    Values,
}

/// What the runtime knows of a class. The dispatch table follows it, as 32-bit code addresses.
#[repr(C)]
pub struct ClassDescriptor {
    /// The size of an instance in bytes, without elements.
    pub size: u32,
    pub elements: Elements,
    pub element_shift: u8,
    /// How many entries `pointers` has.
    pub pointer_count: u16,
    /// The address of 32-bit entries: a field's offset, with [`pointer`] flags in its low bits.
    pub pointers: u32,
    /// The address of a zero-terminated list of the descriptors of this class and all its supertypes.
    pub supertypes: u32,
    /// The descriptor of an array's element class, or zero.
    pub element_class: u32,
    /// The object that stands for the class in the program, or null.
    pub mirror: Reference,
    /// A dense number, for tables indexed by class.
    pub id: u32,
}

/// Flags in the entries of [`ClassDescriptor::pointers`].
pub mod pointer {
    /// The field is a dynamic value and not a reference.
    pub const VALUE: u32 = 1;
    pub const WEAK: u32 = 2;
    pub const FLAGS: u32 = 3;
}

/// The start of a thread's state, which compiled code reaches through the pinned register.
#[repr(C)]
pub struct ThreadHead {
    pub cursor: usize,
    pub limit: usize,
    pub stack_limit: usize,
    /// The exception that is on its way to a handler.
    pub exception: usize,
    /// What the allocator's slow path gave, which cannot come back in a register.
    pub allocated: usize,
    /// Nonzero when the thread should stop at its next safepoint.
    pub poll: u32,
    /// It is the first thread, which is the only one that runs TypeScript.
    pub is_main: bool,
    /// No second thread has been started.
    pub is_alone: bool,
}

/// The states of a class's initialisation. Other values name the thread that is running it.
pub mod initialization {
    pub const NOT_STARTED: u32 = 0;
    pub const DONE: u32 = 1;
    pub const FAILED: u32 = 2;
}

/// The symbol of the executable's [`ProgramTable`].
pub const PROGRAM_TABLE: &str = "ark_program";

/// What the compiler tells the runtime about the executable's data. Every field is an address.
#[repr(C)]
pub struct ProgramTable {
    /// Static objects that can point into the heap, one after another.
    pub objects: Range,
    /// Static strings, one after another. All are interned.
    pub strings: Range,
    pub reference_globals: Range,
    pub value_globals: Range,
    pub latin1_class: u32,
    pub utf16_class: u32,
    pub byte_array_class: u32,
    pub int_array_class: u32,
    pub reference_array_class: u32,
    pub value_array_class: u32,
    /// Null, or an array in which each key is followed by one that must be touched whenever it is.
    pub key_groups: Reference,
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Range {
    pub start: u32,
    pub end: u32,
}

/// The symbol of the executable's [`CodeTable`].
pub const CODE_TABLE: &str = "ark_code";
/// The symbol of the C function `(thread, function)` that starts compiled code and never returns.
pub const THREAD_ENTRY: &str = "ark_enter";

/// What the compiler tells the runtime about the executable's code. Each table is an offset from
/// the start of this one.
#[repr(C)]
pub struct CodeTable {
    /// The address that the offsets in `calls` and `handlers` count from.
    pub code: usize,
    /// The address of the program's main function.
    pub main: usize,
    /// [`CallSite`]s, in order of address.
    pub calls: Range,
    /// [`Handler`]s, in order of address.
    pub handlers: Range,
    /// [`Frame`]s.
    pub frames: Range,
    /// [`Scope`]s.
    pub scopes: Range,
    /// The version that the processor must have: N of x86-64-vN, or of Armv8.N.
    pub cpu_level: u32,
}

/// The source position of the calls that return to `offset` and beyond, up to the next entry.
#[repr(C)]
pub struct CallSite {
    pub offset: u32,
    pub frame: u32,
}

#[repr(C)]
pub struct Handler {
    pub return_offset: u32,
    pub handler_offset: u32,
    /// The distance from the frame pointer down to the stack pointer.
    pub frame_size: u32,
}

/// One line of a stack trace.
#[repr(C)]
pub struct Frame {
    pub scope: u32,
    pub line: u32,
    /// The frame that this one was inlined into, or [`NO_FRAME`].
    pub caller: u32,
}

pub const NO_FRAME: u32 = u32::MAX;

/// A function's name and file, as offsets of zero-terminated UTF-8 from the start of the [`CodeTable`].
#[repr(C)]
pub struct Scope {
    pub name: u32,
    pub file: u32,
}
