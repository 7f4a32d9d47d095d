//! Cuts the runtime's static library down to what a link can use.
//!
//! rustc adds all of `compiler_builtins`, with bitcode and debug information. Dropping those keeps
//! ark-lsp small, and spares every link from reading hundreds of members.

use std::collections::{HashMap, HashSet};

use anyhow::{Context, Result, ensure};
use object::elf::{FileHeader64, SectionHeader64};
use object::read::archive::ArchiveFile;
use object::read::elf::{ElfFile64, FileHeader, SectionHeader};
use object::{LittleEndian, Object, ObjectSymbol, pod};

type Elf<'a> = ElfFile64<'a, LittleEndian>;

const DROPPED_SECTIONS: [&[u8]; 4] = [b".debug", b".rela.debug", b".llvmbc", b".llvmcmd"];

/// The runtime's own object file, then the members that it refers to, directly or not.
pub fn needed_objects(library: &[u8]) -> Result<Vec<Vec<u8>>> {
    let (mut needed, mut builtins) = (Vec::new(), Vec::new());
    for member in ArchiveFile::parse(library)?.members() {
        let member = member?;
        let group = if member.name().starts_with(b"runtime") { &mut needed } else { &mut builtins };
        group.push(Elf::parse(member.data(library)?)?);
    }
    ensure!(!needed.is_empty(), "the runtime's library has no member named after it");
    let mut needed: Vec<&Elf> = needed.iter().collect();
    let mut defined: HashSet<&[u8]> = needed.iter().flat_map(|file| global_names(file, true)).collect();
    let providers: HashMap<&[u8], &Elf> =
        builtins.iter().flat_map(|file| global_names(file, true).map(move |name| (name, file))).collect();
    let mut next = 0;
    while let Some(&file) = needed.get(next) {
        for name in global_names(file, false) {
            if let Some(&provider) = providers.get(name).filter(|_| !defined.contains(name)) {
                defined.extend(global_names(provider, true));
                needed.push(provider);
            }
        }
        next += 1;
    }
    needed.into_iter().map(strip).collect()
}

fn global_names<'a>(file: &Elf<'a>, defined: bool) -> impl Iterator<Item = &'a [u8]> {
    let symbols = file.symbols().filter(move |symbol| symbol.is_global() && symbol.is_undefined() != defined);
    symbols.filter_map(|symbol| symbol.name_bytes().ok())
}

/// Empties the dropped sections. Their headers stay, so no section index changes.
fn strip(file: &Elf) -> Result<Vec<u8>> {
    let mut header = *file.elf_header();
    let endian = header.endian()?;
    let mut bytes = vec![0; size_of::<FileHeader64<LittleEndian>>()];
    let mut sections: Vec<SectionHeader64<LittleEndian>> = Vec::new();
    for section in file.elf_section_table().iter() {
        let name = file.elf_section_table().section_name(endian, section)?;
        let mut moved = *section;
        bytes.resize(bytes.len().next_multiple_of(8), 0);
        moved.sh_offset.set(endian, bytes.len() as u64);
        if DROPPED_SECTIONS.iter().any(|dropped| name.starts_with(dropped)) {
            moved.sh_size.set(endian, 0);
        } else {
            bytes.extend(section.data(endian, file.data())?);
        }
        sections.push(moved);
    }
    sections.first_mut().context("an object file has no sections")?.sh_offset.set(endian, 0);
    bytes.resize(bytes.len().next_multiple_of(8), 0);
    header.e_shoff.set(endian, bytes.len() as u64);
    bytes[..size_of_val(&header)].copy_from_slice(pod::bytes_of(&header));
    bytes.extend(pod::bytes_of_slice(&sections));
    Ok(bytes)
}
