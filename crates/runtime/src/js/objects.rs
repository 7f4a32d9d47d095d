//! Plain objects, and the marks on property keys.

use abi::header::TOUCHED;

use crate::heap;
use crate::object::{Object, PROGRAM, static_objects};
use crate::thread::Thread;

#[unsafe(no_mangle)]
extern "C" fn ark_js_new_object(thread: &mut Thread, class: u32) -> Object {
    heap::new_object(thread, class)
}

/// Sets bits of [`abi::header`] on a key.
#[unsafe(no_mangle)]
extern "C" fn ark_js_mark_key(key: Object, bits: u32) {
    let is_first_touch = bits as u16 & !key.state() & TOUCHED != 0;
    key.set_state(key.state() | bits as u16);
    // SAFETY: the compiler has made an array of static keys there, if anything.
    unsafe {
        let groups = Object::at(PROGRAM.key_groups as usize).filter(|_| is_first_touch && key.is_static());
        for &[member, group] in groups.map_or(&[][..], |groups| groups.elements::<abi::Reference>()).as_chunks().0 {
            if member == key.reference() {
                let group = Object::at_unchecked(group as usize);
                group.set_state(group.state() | TOUCHED);
            }
        }
    }
}

/// Touches every static string, and every static object of the class that `symbol` has.
#[unsafe(no_mangle)]
extern "C" fn ark_js_touch_all(symbol: Object) {
    let symbols = static_objects(PROGRAM.objects).filter(|object| object.class_handle() == symbol.class_handle());
    static_objects(PROGRAM.strings).chain(symbols).for_each(|key| key.set_state(key.state() | TOUCHED));
}

/// The static string after `previous`, or the first.
#[unsafe(no_mangle)]
extern "C" fn ark_js_static_string(previous: Option<Object>) -> Option<Object> {
    let start = previous.map_or(PROGRAM.strings.start, |previous| previous.reference() + previous.size() as u32);
    static_objects(abi::Range { start, ..PROGRAM.strings }).next()
}
