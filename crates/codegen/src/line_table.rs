//! Writes DWARF line tables, so that debuggers and profilers show source files and lines.

use anyhow::Result;
use cranelift_codegen::gimli::write::{
    Address, AttributeValue, DwarfUnit, EndianVec, FileId, LineProgram, LineString, RelocateWriter, Relocation,
    RelocationTarget, Sections,
};
use cranelift_codegen::gimli::{self, Encoding, Format, LineEncoding, LittleEndian, SectionId};
use cranelift_object::object::write::{self, Object, SymbolId};
use cranelift_object::object::{RelocationEncoding, RelocationFlags, RelocationKind, SectionKind};
use ir::{Function, Pos, Position, Symbol};
use rustc_hash::FxHashMap;

use crate::code_table::file_name;

const ENCODING: Encoding = Encoding { format: Format::Dwarf32, version: 4, address_size: 8 };
const CODE_START: Address = Address::Symbol { symbol: 0, addend: 0 };
const UNIT_NAME: &str = "program";

pub(crate) struct LineTable {
    program: LineProgram,
    files: FxHashMap<Symbol, FileId>,
    last: Option<(Symbol, u32)>,
}

fn text(text: &str) -> LineString {
    LineString::String(text.replace('\0', "").into_bytes())
}

/// The innermost position that a stack trace would show.
fn shown(function: &Function, pos: Pos) -> Option<Position> {
    let mut inlined =
        std::iter::successors(Some(function.positions[pos]), |inner| Some(function.positions[inner.caller?]));
    inlined.find(|position| !position.scope.is_empty() && !position.file.is_empty())
}

impl LineTable {
    pub fn new() -> LineTable {
        let mut program = LineProgram::new(ENCODING, LineEncoding::default(), text("."), None, text(UNIT_NAME), None);
        program.begin_sequence(Some(CODE_START));
        LineTable { program, files: FxHashMap::default(), last: None }
    }

    /// Functions must be added in order of address.
    pub fn add(&mut self, function: &Function, start: u32, lines: &[(u32, Pos)]) {
        let mut rows = lines.iter().filter_map(|&(offset, pos)| Some((offset, shown(function, pos)?))).peekable();
        // The prologue has no position of its own, and line 0 says that a whole function has none.
        let first = rows.peek().map_or((UNIT_NAME.into(), 0), |(_, position)| (position.file, position.line));
        self.add_row(start, first);
        rows.for_each(|(offset, position)| self.add_row(start + offset, (position.file, position.line)));
    }

    fn add_row(&mut self, offset: u32, (file, line): (Symbol, u32)) {
        if self.last.replace((file, line)) == Some((file, line)) {
            return;
        }
        let program = &mut self.program;
        let name = || text(file_name(file).unwrap_or(UNIT_NAME));
        program.row().file =
            *self.files.entry(file).or_insert_with(|| program.add_file(name(), program.default_directory(), None));
        (program.row().address_offset, program.row().line) = (offset.into(), line.into());
        program.generate_row();
    }

    /// Adds the sections, for `size` bytes of code that start at the symbol `code`.
    pub fn write(mut self, object: &mut Object<'_>, code: SymbolId, size: u32) -> Result<()> {
        self.program.end_sequence(size.into());
        let mut dwarf = DwarfUnit::new(ENCODING);
        dwarf.unit.line_program = self.program;
        let root = dwarf.unit.get_mut(dwarf.unit.root());
        root.set(gimli::DW_AT_name, AttributeValue::String(UNIT_NAME.into()));
        root.set(gimli::DW_AT_low_pc, AttributeValue::Address(CODE_START));
        root.set(gimli::DW_AT_high_pc, AttributeValue::Udata(size.into()));
        let mut sections = Sections::new(Section { bytes: EndianVec::new(LittleEndian), relocations: Vec::new() });
        dwarf.write(&mut sections)?;

        let mut placed = Vec::new();
        for id in [SectionId::DebugAbbrev, SectionId::DebugLine, SectionId::DebugInfo] {
            let Some(written) = sections.get(id) else { continue };
            let section = object.add_section(Vec::new(), id.name().into(), SectionKind::Debug);
            object.append_section_data(section, written.bytes.slice(), 1);
            placed.push((id, object.section_symbol(section)));
            for &Relocation { offset, size, target, addend, .. } in &written.relocations {
                let earlier = placed.iter().find(|&&(id, _)| target == RelocationTarget::Section(id));
                let symbol = earlier.map_or(code, |&(_, symbol)| symbol);
                let (kind, encoding) = (RelocationKind::Absolute, RelocationEncoding::Generic);
                let flags = RelocationFlags::Generic { kind, encoding, size: size * 8 };
                object.add_relocation(section, write::Relocation { offset: offset as u64, symbol, addend, flags })?;
            }
        }
        Ok(())
    }
}

#[derive(Clone)]
struct Section {
    bytes: EndianVec<LittleEndian>,
    relocations: Vec<Relocation>,
}

impl RelocateWriter for Section {
    type Writer = EndianVec<LittleEndian>;

    fn writer(&self) -> &Self::Writer {
        &self.bytes
    }

    fn writer_mut(&mut self) -> &mut Self::Writer {
        &mut self.bytes
    }

    fn relocate(&mut self, relocation: Relocation) {
        self.relocations.push(relocation);
    }
}
