//! Writes the `abi::CodeTable`: where each call's handler is, and which source lines it stands for.

use std::mem::offset_of;
use std::path::Path;

use abi::{CodeTable, NO_FRAME};
use indexmap::{IndexMap, IndexSet};
use ir::{Function, Pos, Symbol};
use rustc_hash::FxBuildHasher;

use crate::compile::Call;

#[derive(Default)]
pub(crate) struct CodeTableBuilder {
    calls: Vec<[u32; 2]>,
    handlers: Vec<[u32; 3]>,
    frames: IndexSet<[u32; 3], FxBuildHasher>,
    /// For each name and path, the texts that show them.
    scopes: IndexMap<[Symbol; 2], [usize; 2], FxBuildHasher>,
    texts: IndexSet<Symbol, FxBuildHasher>,
}

/// Only this much of a path is kept, so that a build does not depend on the folder that it is made in.
pub(crate) fn file_name(path: Symbol) -> Option<&'static str> {
    Path::new(path.as_str()).file_name()?.to_str()
}

impl CodeTableBuilder {
    /// Functions must be added in order of address.
    pub fn add(&mut self, function: &Function, start: u32, calls: &[Call]) {
        for call in calls {
            let frame = self.frame(function, call.pos);
            if self.calls.last().is_none_or(|&[_, last]| last != frame) {
                self.calls.push([start + call.return_offset, frame]);
            }
            self.handlers.extend(
                call.handler.map(|(handler, frame_size)| [start + call.return_offset, start + handler, frame_size]),
            );
        }
    }

    fn frame(&mut self, function: &Function, pos: Option<Pos>) -> u32 {
        let Some(position) = pos.map(|pos| function.positions[pos]) else { return NO_FRAME };
        let caller = self.frame(function, position.caller);
        if position.scope.is_empty() {
            return caller;
        }
        let entry = self.scopes.entry([position.scope, position.file]);
        let scope = entry.index() as u32;
        entry.or_insert_with(|| {
            [position.scope, file_name(position.file).unwrap_or_default().into()]
                .map(|text| self.texts.insert_full(text).0)
        });
        self.frames.insert_full([scope, position.line, caller]).0 as u32
    }

    /// The table's bytes, with its two addresses left zero. `end` is the offset where the code ends.
    pub fn finish(mut self, end: u32, cpu_level: u32) -> Vec<u8> {
        self.calls.push([end + 1, NO_FRAME]);
        let mut bytes = vec![0; size_of::<CodeTable>()];
        bytes[offset_of!(CodeTable, cpu_level)..][..size_of::<u32>()].copy_from_slice(&cpu_level.to_le_bytes());
        let mut text_offsets = Vec::new();
        for text in &self.texts {
            text_offsets.push(bytes.len() as u32);
            bytes.extend(text.bytes().chain([0]));
        }
        bytes.resize(bytes.len().next_multiple_of(size_of::<u32>()), 0);
        let mut append = |field: usize, words: &mut dyn Iterator<Item = u32>| {
            let start = bytes.len() as u32;
            bytes.extend(words.flat_map(u32::to_le_bytes));
            let range = [start, bytes.len() as u32].map(u32::to_le_bytes);
            bytes[field..field + size_of::<abi::Range>()].copy_from_slice(range.as_flattened());
        };
        append(offset_of!(CodeTable, calls), &mut self.calls.into_iter().flatten());
        append(offset_of!(CodeTable, handlers), &mut self.handlers.into_iter().flatten());
        append(offset_of!(CodeTable, frames), &mut self.frames.into_iter().flatten());
        append(offset_of!(CodeTable, scopes), &mut self.scopes.into_values().flatten().map(|text| text_offsets[text]));
        bytes
    }
}
