//! Cuts the runtime's static library down to what a link can use.
//!
//! rustc adds all of `compiler_builtins`, with bitcode and debug information. Dropping those keeps
//! ark-lsp small, and spares every link from reading hundreds of members.

use std::collections::{HashMap, HashSet};

use anyhow::{Context, Result, ensure};
use object::elf::{self, FileHeader64, SectionHeader64};
use object::read::archive::ArchiveFile;
use object::read::elf::{ElfFile64, SectionHeader};
use object::{LittleEndian, Object, ObjectSymbol, pod};

type Elf<'a> = ElfFile64<'a, LittleEndian>;

const DROPPED_SECTIONS: [&[u8]; 6] =
    [b".debug", b".rela.debug", b".eh_frame", b".rela.eh_frame", b".llvmbc", b".llvmcmd"];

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
    needed.into_iter().enumerate().map(|(index, file)| strip(file, index == 0)).collect()
}

fn global_names<'a>(file: &Elf<'a>, defined: bool) -> impl Iterator<Item = &'a [u8]> {
    let symbols = file.symbols().filter(move |symbol| symbol.is_global() && symbol.is_undefined() != defined);
    symbols.filter_map(|symbol| symbol.name_bytes().ok())
}

pub struct Section {
    pub header: SectionHeader64<LittleEndian>,
    pub bytes: Vec<u8>,
}

impl Section {
    pub fn is(&self, kind: elf::SectionType) -> bool {
        self.header.sh_type.get(LittleEndian) == kind
    }

    pub fn has(&self, flag: elf::SectionFlags) -> bool {
        self.header.sh_flags.get(LittleEndian).contains(flag)
    }

    pub fn entries<T: pod::Pod>(&self) -> Result<Vec<T>> {
        Ok(pod::slice_from_all_bytes(&self.bytes).ok().context("a table has a partial entry")?.to_vec())
    }
}

/// Empties the dropped sections. Their headers stay, so no section index changes.
fn strip(file: &Elf, splits_constants: bool) -> Result<Vec<u8>> {
    let (mut header, endian) = (*file.elf_header(), LittleEndian);
    let mut sections = Vec::new();
    for section in file.elf_section_table().iter() {
        let name = file.elf_section_table().section_name(endian, section)?;
        let is_dropped = DROPPED_SECTIONS.iter().any(|dropped| name.starts_with(dropped));
        let bytes = if is_dropped { &[] } else { section.data(endian, file.data())? };
        sections.push(Section { header: *section, bytes: bytes.to_vec() });
    }
    if splits_constants {
        crate::constants::split(&mut sections)?;
    }
    let mut bytes = vec![0; size_of::<FileHeader64<LittleEndian>>()];
    for section in sections.iter_mut().skip(1).filter(|section| !section.is(elf::SHT_NOBITS)) {
        bytes.resize(bytes.len().next_multiple_of(8), 0);
        section.header.sh_offset.set(endian, bytes.len() as u64);
        section.header.sh_size.set(endian, section.bytes.len() as u64);
        bytes.append(&mut section.bytes);
    }
    bytes.resize(bytes.len().next_multiple_of(8), 0);
    header.e_shoff.set(endian, bytes.len() as u64);
    header.e_shnum.set(endian, u16::try_from(sections.len())?);
    bytes[..size_of_val(&header)].copy_from_slice(pod::bytes_of(&header));
    sections.iter().for_each(|section| bytes.extend(pod::bytes_of(&section.header)));
    Ok(bytes)
}
