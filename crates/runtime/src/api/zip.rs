//! Compresses and expands DEFLATE streams a piece at a time.

use alloc::boxed::Box;

use miniz_oxide::deflate::core::CompressorOxide;
use miniz_oxide::inflate::stream::{InflateState, inflate};
use miniz_oxide::{DataFormat, MZError, MZFlush, MZStatus, deflate};

use crate::object::Object;

enum Codec {
    Compressing(Box<CompressorOxide>),
    Expanding(Box<InflateState>),
}

/// Starts a stream, with zlib's framing unless it is raw. A negative level expands.
#[unsafe(no_mangle)]
extern "C" fn ark_zip_begin(level: i32, is_raw: bool) -> Box<Codec> {
    let format = if is_raw { DataFormat::Raw } else { DataFormat::Zlib };
    Box::new(match u8::try_from(level) {
        Ok(level) => {
            let mut compressor = Box::<CompressorOxide>::default();
            compressor.set_format_and_level(format, level);
            Codec::Compressing(compressor)
        }
        Err(_) => Codec::Expanding(InflateState::new_boxed(format)),
    })
}

/// Puts the bytes read and written in the `i32` array `counts`. Gives 1 at the end, -1 for damaged input, or else 0.
#[unsafe(no_mangle)]
unsafe extern "C" fn ark_zip_step(
    codec: &mut Codec,
    input: *const u8,
    input_length: u32,
    output: *mut u8,
    output_length: u32,
    flush: i32,
    counts: Object,
) -> i32 {
    // SAFETY: the caller passes parts of two arrays, and an `i32` array of its own.
    let (input, output, counts) = unsafe {
        let output = core::slice::from_raw_parts_mut(output, output_length as usize);
        (core::slice::from_raw_parts(input, input_length as usize), output, counts.elements::<i32>())
    };
    let flush = MZFlush::new(flush).unwrap_or(MZFlush::None);
    let result = match codec {
        Codec::Compressing(compressor) => deflate::stream::deflate(compressor, input, output, flush),
        Codec::Expanding(state) => inflate(state, input, output, flush),
    };
    counts.copy_from_slice(&[result.bytes_consumed as i32, result.bytes_written as i32]);
    match result.status {
        Ok(MZStatus::StreamEnd) => 1,
        Ok(MZStatus::Ok) | Err(MZError::Buf) => 0,
        _ => -1,
    }
}

#[unsafe(no_mangle)]
extern "C" fn ark_zip_end(_codec: Box<Codec>) {}
