//! Gives each of the runtime's small constants a section of its own.
//!
//! LLVM pools them in a few mergeable sections, which a linker keeps whole if it keeps any code that uses one.

use std::collections::HashMap;

use anyhow::{Context, Result};
use object::elf::{self, Rela64, Sym64};
use object::{LittleEndian as Endian, U16, U32, pod};

use crate::archive::Section;

pub fn split(sections: &mut Vec<Section>) -> Result<()> {
    let table = sections.iter().position(|section| section.is(elf::SHT_SYMTAB)).context("there is no symbol table")?;
    let mut symbols: Vec<Sym64<Endian>> = sections[table].entries()?;
    let names = sections[table].header.sh_link.get(Endian) as usize;
    let mut pieces: HashMap<(usize, usize), u32> = HashMap::new();
    for index in (0..sections.len()).filter(|&index| sections[index].is(elf::SHT_RELA)).collect::<Vec<_>>() {
        let mut relocations: Vec<Rela64<Endian>> = sections[index].entries()?;
        for relocation in &mut relocations {
            let symbol = symbols[relocation.r_sym(Endian, false) as usize];
            let pool = usize::from(symbol.st_shndx.get(Endian).0);
            let Some(section) = sections.get(pool).filter(|section| section.has(elf::SHF_MERGE)) else { continue };
            let (value, addend) = (symbol.st_value.get(Endian) as i64, relocation.r_addend.get(Endian));
            // An assembler uses the section's own symbol only where the addend is the place in it.
            let place = usize::try_from(if symbol.st_type() == elf::STT_SECTION { addend } else { value })?;
            let range = piece_around(section, place)?;
            let number = *pieces.entry((pool, range.start)).or_insert_with(|| {
                let mut piece =
                    Section { header: sections[pool].header, bytes: sections[pool].bytes[range.clone()].to_vec() };
                make_plain(&mut piece);
                // A local symbol would have to come before the others, and so change their numbers.
                let mut global = Sym64 {
                    st_name: U32::new(Endian, sections[names].bytes.len() as u32),
                    st_shndx: U16::new(Endian, elf::SymbolSection(sections.len() as u16)),
                    ..Sym64::default()
                };
                global.set_st_info(elf::STB_GLOBAL, elf::STT_OBJECT);
                sections[names].bytes.extend(format!("ark_constant_{}\0", symbols.len()).bytes());
                sections.push(piece);
                symbols.push(global);
                symbols.len() as u32 - 1
            });
            relocation.set_r_info(Endian, false, number, relocation.r_type(Endian, false));
            relocation.r_addend.set(Endian, value + addend - range.start as i64);
        }
        sections[index].bytes = pod::bytes_of_slice(&relocations).to_vec();
    }
    sections.iter_mut().filter(|section| section.has(elf::SHF_MERGE | elf::SHF_ALLOC)).for_each(make_plain);
    sections[table].bytes = pod::bytes_of_slice(&symbols).to_vec();
    Ok(())
}

fn make_plain(section: &mut Section) {
    section.header.sh_flags.set(Endian, elf::SHF_ALLOC);
    section.header.sh_entsize.set(Endian, 0);
}

fn piece_around(pool: &Section, place: usize) -> Result<std::ops::Range<usize>> {
    let size = pool.header.sh_entsize.get(Endian) as usize;
    if !pool.has(elf::SHF_STRINGS) {
        return Ok(place / size * size..(place / size + 1) * size);
    }
    let is_end = |unit: &[u8]| unit.iter().all(|&byte| byte == 0);
    let length = pool.bytes[place..].chunks(size).position(is_end).context("a string has no end")?;
    let earlier = pool.bytes[..place].rchunks(size).take_while(|unit| !is_end(unit)).count();
    Ok(place - earlier * size..place + (length + 1) * size)
}
