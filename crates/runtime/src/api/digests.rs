//! Message digests and CRC-32, for both languages.
//!
//! A digest's state holds no pointer, so it lives in a byte array of the caller's and needs no freeing.

use md5::Md5;
use sha1::Sha1;
use sha2::digest::DynDigest;
use sha2::{Sha224, Sha256, Sha384, Sha512};

use crate::object::Object;

enum Digest {
    Md5(Md5),
    Sha1(Sha1),
    Sha224(Sha224),
    Sha256(Sha256),
    Sha384(Sha384),
    Sha512(Sha512),
}

fn place_in(state: Object) -> *mut Digest {
    state.field(abi::array::ELEMENTS)
}

/// # Safety
/// `state` must have been given to [`ark_digest_begin`].
unsafe fn change(state: Object, act: impl FnOnce(&mut dyn DynDigest)) {
    // SAFETY: the caller's promise. An array is less aligned than the state.
    let mut digest = unsafe { place_in(state).read_unaligned() };
    act(match &mut digest {
        Digest::Md5(inner) => inner,
        Digest::Sha1(inner) => inner,
        Digest::Sha224(inner) => inner,
        Digest::Sha256(inner) => inner,
        Digest::Sha384(inner) => inner,
        Digest::Sha512(inner) => inner,
    });
    // SAFETY: as above.
    unsafe { place_in(state).write_unaligned(digest) }
}

#[unsafe(no_mangle)]
extern "C" fn ark_digest_state_size() -> u32 {
    size_of::<Digest>() as u32
}

/// Starts the algorithm whose result has so many bytes.
#[unsafe(no_mangle)]
unsafe extern "C" fn ark_digest_begin(state: Object, length: u32) {
    let digest = match length {
        16 => Digest::Md5(Md5::default()),
        20 => Digest::Sha1(Sha1::default()),
        28 => Digest::Sha224(Sha224::default()),
        32 => Digest::Sha256(Sha256::default()),
        48 => Digest::Sha384(Sha384::default()),
        _ => Digest::Sha512(Sha512::default()),
    };
    // SAFETY: the caller passes an array of the state's size.
    unsafe { place_in(state).write_unaligned(digest) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn ark_digest_update(state: Object, bytes: *const u8, length: u32) {
    // SAFETY: the caller passes a state, and part of an array.
    unsafe { change(state, |digest| digest.update(core::slice::from_raw_parts(bytes, length as usize))) }
}

/// Fills `result`, which must have the digest's length, and starts again.
#[unsafe(no_mangle)]
unsafe extern "C" fn ark_digest_end(state: Object, result: Object) {
    // SAFETY: the caller passes a state, and a byte array of its own.
    unsafe { change(state, |digest| _ = digest.finalize_into_reset(result.elements())) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn ark_crc32(earlier: u32, bytes: *const u8, length: u32) -> u32 {
    let mut hasher = crc32fast::Hasher::new_with_initial(earlier);
    // SAFETY: the caller passes part of an array.
    hasher.update(unsafe { core::slice::from_raw_parts(bytes, length as usize) });
    hasher.finalize()
}
