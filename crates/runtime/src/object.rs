//! Reads objects through their class descriptors.

use core::ops::Range;

use abi::{ClassDescriptor, Elements, ProgramTable, Reference, array, header, memory, pointer, tag};

/// Arrays of dynamic values are searched for references so many at a time.
pub const RUN_VALUES: usize = 16;
const RUN_BYTES: u32 = size_of::<[u64; RUN_VALUES]>() as u32;

// SAFETY: the compiler defines this symbol with this layout, and nothing writes to it.
unsafe extern "C" {
    #[link_name = "ark_program"]
    pub safe static PROGRAM: ProgramTable;
}

/// The address of a live object. Holding one is what makes the methods below sound: the collector
/// sees it on the stack or in a register, and then neither frees nor moves it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[repr(transparent)]
pub struct Object(core::num::NonZeroUsize);

impl Object {
    /// # Safety
    /// `address` must be zero or the start of a live object.
    pub unsafe fn at(address: usize) -> Option<Object> {
        core::num::NonZeroUsize::new(address).map(Object)
    }

    /// # Safety
    /// `address` must be the start of a live object.
    pub unsafe fn at_unchecked(address: usize) -> Object {
        // SAFETY: no object is at zero.
        Object(unsafe { core::num::NonZeroUsize::new_unchecked(address) })
    }

    pub fn address(self) -> usize {
        self.0.get()
    }

    pub fn reference(self) -> Reference {
        self.address() as Reference
    }

    pub fn is_static(self) -> bool {
        self.address() < memory::HEAP_START
    }

    /// A pointer to what is `offset` bytes into the object.
    pub fn field<T>(self, offset: i32) -> *mut T {
        (self.address() + offset as usize) as *mut T
    }

    /// Starts to bring the header into the cache.
    #[inline(always)]
    pub fn prefetch(self) {
        crate::platform::arch::prefetch(self.address());
    }

    pub fn class_handle(self) -> u32 {
        // SAFETY: every object has a header.
        unsafe { *self.field(header::CLASS) }
    }

    pub fn class(self) -> &'static ClassDescriptor {
        descriptor(self.class_handle())
    }

    /// The bits of [`abi::header`].
    pub fn state(self) -> u16 {
        // SAFETY: every object has a header.
        unsafe { *self.field(header::STATE) }
    }

    pub fn set_state(self, state: u16) {
        // SAFETY: every object has a header. Only a pause and the one JavaScript thread write this half.
        unsafe { *self.field(header::STATE) = state }
    }

    /// Whether the object has survived a pause, so that its fields are counted.
    pub fn is_old(self) -> bool {
        self.state() & header::COUNT != 0
    }

    /// The length of an array or a string.
    pub fn length(self) -> usize {
        // SAFETY: callers ask only arrays, which have a length there.
        unsafe { *self.field::<u32>(array::LENGTH) as usize }
    }

    /// # Safety
    /// The object must be an array of `T`, and nothing else may write it while the slice is in use.
    pub unsafe fn elements<'a, T>(self) -> &'a mut [T] {
        // SAFETY: the caller's promise.
        unsafe { core::slice::from_raw_parts_mut(self.field(array::ELEMENTS), self.length()) }
    }

    pub fn size(self) -> usize {
        let class = self.class();
        if class.elements == Elements::None { class.size as usize } else { array_size(class, self.length()) }
    }

    /// Calls `visit` with each field that can hold a reference, and whether it is weak.
    #[inline(always)]
    pub fn for_each_field(self, mut visit: impl FnMut(Slot, bool)) {
        let class = self.class();
        for index in 0..usize::from(class.pointer_count) {
            // SAFETY: the descriptor's list has that many entries.
            let entry = unsafe { *(class.pointers as usize as *const u32).add(index) };
            visit(Slot(self.reference() + (entry & !pointer::WEAK)), entry & pointer::WEAK != 0);
        }
    }

    /// How many elements can hold references.
    #[inline(always)]
    pub fn traced_length(self) -> usize {
        if matches!(self.class().elements, Elements::References | Elements::Values) { self.length() } else { 0 }
    }

    /// An element of an array of references or values.
    #[inline(always)]
    pub fn element_slot(self, index: usize) -> Slot {
        let class = self.class();
        let address = self.address() + array::ELEMENTS as usize + (index << class.element_shift);
        Slot(address as u32 | u32::from(class.elements == Elements::Values))
    }

    /// Calls `visit` with each field and element that can hold a reference.
    #[inline(always)]
    pub fn for_each_slot(self, mut visit: impl FnMut(Slot)) {
        self.for_each_field(|slot, _| visit(slot));
        let length = self.traced_length();
        if length > 0 {
            self.for_each_element(0..length, visit);
        }
    }

    /// Calls `visit` with each of these elements that can hold a reference. It passes quickly over runs of numbers.
    #[inline(always)]
    pub fn for_each_element(self, indexes: Range<usize>, mut visit: impl FnMut(Slot)) {
        let (mut slot, shift) = (self.element_slot(indexes.start), self.class().element_shift);
        let end = slot.0 + ((indexes.len() as u32) << shift);
        while end - slot.0 >= RUN_BYTES && slot.starts_primitive_run() {
            slot.0 += RUN_BYTES;
        }
        (0..(end - slot.0) >> shift).for_each(|index| visit(Slot(slot.0 + (index << shift))));
    }
}

pub fn descriptor(handle: u32) -> &'static ClassDescriptor {
    // SAFETY: a class handle is the address of a descriptor in the executable's data.
    unsafe { &*(handle as usize as *const ClassDescriptor) }
}

pub fn array_size(class: &ClassDescriptor, length: usize) -> usize {
    (array::ELEMENTS as usize + (length << class.element_shift)).next_multiple_of(abi::OBJECT_ALIGN as usize)
}

/// The objects that lie one after another in a range of static data.
pub fn static_objects(range: abi::Range) -> impl Iterator<Item = Object> {
    // SAFETY: the compiler packs whole objects into these ranges.
    let at = move |address: usize| (address < range.end as usize).then(|| unsafe { Object::at_unchecked(address) });
    core::iter::successors(at(range.start as usize), move |object| at(object.address() + object.size()))
}

/// A place in a live object, or a global, that can hold a reference. It is an address, plus
/// [`pointer::VALUE`] for a dynamic value.
#[derive(Clone, Copy, Default)]
#[repr(transparent)]
pub struct Slot(pub u32);

impl Slot {
    pub fn address(self) -> usize {
        (self.0 & !pointer::FLAGS) as usize
    }

    #[inline(always)]
    pub fn prefetch(self) {
        crate::platform::arch::prefetch(self.address());
    }

    /// The reference that the place holds, or zero.
    #[inline(always)]
    pub fn reference(self) -> Reference {
        let place = self.address() as *const u32;
        // SAFETY: the place is in a live object. A value is read in one piece, as a racing store is made.
        unsafe {
            if self.0 & pointer::VALUE == 0 {
                return place.read_volatile();
            }
            let value = place.cast::<u64>().read_volatile();
            core::hint::select_unpredictable((value >> 32) as u32 >= tag::FIRST_REFERENCE, value as u32, 0)
        }
    }

    /// Whether a run of dynamic values starts here, of which none is a reference.
    #[inline(always)]
    pub fn starts_primitive_run(self) -> bool {
        // SAFETY: the caller has measured the array. A thread that stores a reference meanwhile logs the place.
        let run = unsafe { &*(self.address() as *const [u64; RUN_VALUES]) };
        self.0 & pointer::VALUE != 0
            && !run.iter().fold(false, |found, value| found | ((value >> 32) as u32 >= tag::FIRST_REFERENCE))
    }

    /// The heap object that the place holds. Static objects are not counted, so they give none.
    #[inline(always)]
    pub fn target(self) -> Option<Object> {
        let address = self.reference() as usize;
        // SAFETY: the holder keeps it alive.
        (address >= memory::HEAP_START).then(|| unsafe { Object::at_unchecked(address) })
    }

    /// Makes the place refer to the new copy of its target.
    #[inline(always)]
    pub fn redirect(self, copy: Object) {
        // SAFETY: the place is in a live object, the world is stopped, and a value's reference is its first half.
        unsafe { *(self.address() as *mut Reference) = copy.reference() }
    }

    /// Makes the place null, or for a value `undefined`.
    pub fn clear(self) {
        // SAFETY: the object has not been freed, and either the world is stopped or the object is dead.
        unsafe {
            if self.0 & pointer::VALUE == 0 {
                *(self.address() as *mut u32) = 0;
            } else {
                *(self.address() as *mut u64) = tag::boxed(tag::UNDEFINED, 0);
            }
        }
    }
}
