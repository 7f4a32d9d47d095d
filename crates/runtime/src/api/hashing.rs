//! Hashes under a secret key, for tables whose keys have been chosen to collide.

#![allow(deprecated, reason = "this is the only name that `core` has for SipHash")]

use core::hash::{Hasher, SipHasher};
use core::sync::atomic::AtomicU64;
use core::sync::atomic::Ordering::Relaxed;

use rustix::rand::{GetRandomFlags, getrandom};

use crate::object::Object;
use crate::string::{self, Units};

static KEY: AtomicU64 = AtomicU64::new(0);

fn hasher() -> SipHasher {
    if KEY.load(Relaxed) == 0 {
        // The clock stands in where the system gives no random bytes.
        let mut bytes = super::process::ark_time_monotonic().to_le_bytes();
        let _ = getrandom(&mut bytes, GetRandomFlags::NONBLOCK);
        let _ = KEY.compare_exchange(0, u64::from_le_bytes(bytes) | 1, Relaxed, Relaxed);
    }
    SipHasher::new_with_keys(KEY.load(Relaxed), 0)
}

#[unsafe(no_mangle)]
extern "C" fn ark_secret_hash(text: Object) -> i32 {
    let mut hasher = hasher();
    match string::units(text) {
        Units::Latin1(bytes) => hasher.write(bytes),
        Units::Utf16(units) => units.iter().for_each(|&unit| hasher.write_u16(unit)),
    }
    hasher.finish() as i32
}

#[unsafe(no_mangle)]
extern "C" fn ark_secret_hash_of_bits(bits: u64) -> i32 {
    let mut hasher = hasher();
    hasher.write_u64(bits);
    hasher.finish() as i32
}
