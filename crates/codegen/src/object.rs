//! Puts a program's code, data and tables into one ELF object file.

use std::mem::offset_of;
use std::sync::Arc;

use abi::CodeTable;
use anyhow::{Context, Result, bail, ensure};
use cranelift_codegen::binemit::Reloc;
use cranelift_codegen::ir::Signature;
use cranelift_codegen::isa::CallConv;
use cranelift_module::{FuncId, Linkage, Module, ModuleReloc, default_libcall_names};
use cranelift_object::object::write::{self, Object, SectionId, StandardSection, SymbolId, SymbolSection};
use cranelift_object::object::{
    RelocationEncoding, RelocationFlags, RelocationKind, SectionKind, SymbolFlags, SymbolKind, SymbolScope,
};
use cranelift_object::{ObjectBuilder, ObjectModule, ObjectProduct};
use ir::{Function, Symbol, names};
use rustc_hash::FxHashMap;

use crate::code_table::CodeTableBuilder;
use crate::compile::{Backend, MachineCode, RELOCATION_KINDS, Reference, machine_code};
use crate::line_table::LineTable;
use crate::translate::thread_entry;

const FUNCTION_ALIGN: u64 = 16;

pub struct Compiled<'a> {
    pub name: Symbol,
    /// The function at any level since its last inlining, for its positions.
    pub function: &'a Function,
    pub code: Arc<MachineCode>,
}

/// What is linked at `abi::memory::DATA_START`.
pub struct StaticData<'a> {
    pub bytes: &'a [u8],
    /// The offsets of 32-bit function addresses.
    pub function_addresses: &'a [(u32, Symbol)],
    pub address_of: &'a (dyn Fn(Symbol) -> u32 + Sync),
}

struct Writer<'a> {
    module: ObjectModule,
    functions: FxHashMap<Symbol, FuncId>,
    imports: FxHashMap<Symbol, FuncId>,
    data: &'a StaticData<'a>,
}

impl Writer<'_> {
    /// Calls are relocated by name alone, so one signature serves for all.
    fn declare(&mut self, name: &str, linkage: Linkage) -> Result<FuncId> {
        Ok(self.module.declare_function(name, linkage, &Signature::new(CallConv::Tail))?)
    }

    fn import(&mut self, name: Symbol) -> Result<FuncId> {
        if !self.imports.contains_key(&name) {
            let id = self.declare(name.strip_prefix(names::C_PREFIX).unwrap_or(&name), Linkage::Import)?;
            self.imports.insert(name, id);
        }
        Ok(self.imports[&name])
    }

    fn function(&self, name: Symbol) -> Result<FuncId> {
        self.functions.get(&name).copied().with_context(|| format!("the function `{name}` was not compiled"))
    }

    fn define(&mut self, id: FuncId, code: &MachineCode) -> Result<()> {
        let (mut bytes, mut relocations) = (code.bytes.clone(), Vec::new());
        for relocation in &code.relocations {
            let (offset, kind, addend) =
                (relocation.offset, RELOCATION_KINDS[usize::from(relocation.kind)], relocation.addend);
            let target = match relocation.target {
                Reference::Function(name) => self.function(name)?,
                Reference::Runtime(name) => self.import(name)?,
                Reference::Data(name) if kind == Reloc::Abs8 => {
                    let address = i64::from((self.data.address_of)(name)) + addend;
                    bytes[offset as usize..][..size_of::<i64>()].copy_from_slice(&address.to_le_bytes());
                    continue;
                }
                Reference::Data(name) => bail!("`{name}` is referred to by {kind}"),
            };
            relocations.push(ModuleReloc { offset, kind, name: target.into(), addend });
        }
        Ok(self.module.define_function_bytes(id, FUNCTION_ALIGN, &bytes, &relocations)?)
    }
}

/// Where each function will start after `first` bytes of other code, and where the last will end.
fn place(functions: &[Compiled<'_>], first: usize) -> (Vec<u32>, u32) {
    let mut end = first as u32;
    let mut next = |size: usize| {
        let start = end.next_multiple_of(FUNCTION_ALIGN as u32);
        end = start + size as u32;
        start
    };
    (functions.iter().map(|compiled| next(compiled.code.size())).collect(), end)
}

impl Backend {
    /// An object file with the code alone. The symbols are the thread entry, `main`, and each function that the data points to.
    fn code_object(
        &self,
        entry_code: &MachineCode,
        functions: &[Compiled<'_>],
        data: &StaticData<'_>,
    ) -> Result<(ObjectProduct, Vec<SymbolId>)> {
        let module = ObjectModule::new(ObjectBuilder::new(self.isa.clone(), "program", default_libcall_names())?);
        let mut writer = Writer { module, functions: FxHashMap::default(), imports: FxHashMap::default(), data };
        for Compiled { name, .. } in functions {
            // The prefix keeps a program's names apart from the runtime's.
            let id = writer.declare(&["ark:", &name.replace('\0', "")].concat(), Linkage::Local)?;
            writer.functions.insert(*name, id);
        }
        let entry = writer.declare(abi::THREAD_ENTRY, Linkage::Export)?;
        writer.define(entry, entry_code)?;
        functions.iter().try_for_each(|compiled| writer.define(writer.function(compiled.name)?, &compiled.code))?;

        let mut addresses = vec![entry, writer.function(names::MAIN.into())?];
        data.function_addresses.iter().try_for_each(|&(_, name)| writer.function(name).map(|id| addresses.push(id)))?;
        let product = writer.module.finish();
        let symbols = addresses.into_iter().map(|id| product.function_symbol(id)).collect();
        Ok((product, symbols))
    }

    pub fn object_file(&self, functions: &[Compiled<'_>], data: &StaticData<'_>) -> Result<Vec<u8>> {
        let (context, references) = self.run_cranelift(thread_entry(&*self.isa))?;
        let entry_code = machine_code(&context, &references)?;
        // The tables need only the functions' places, so they are made while the code is written.
        let (starts, end) = place(functions, entry_code.size());
        let (mut table, mut lines) = (CodeTableBuilder::default(), LineTable::new());
        let fill_tables = || {
            for (compiled, &start) in functions.iter().zip(&starts) {
                table.add(compiled.function, start, &compiled.code.calls);
                lines.add(compiled.function, start, &compiled.code.lines);
            }
        };
        let (written, ()) = rayon::join(|| self.code_object(&entry_code, functions, data), fill_tables);
        let (mut product, addresses) = written?;
        let text = product.object.section_id(StandardSection::Text);
        ensure!(product.object.section(text).data().len() == end as usize, "the code is not where the tables have it");

        let object = &mut product.object;
        let read_only = object.section_id(StandardSection::ReadOnlyData);
        let start = add_symbol(object, read_only, abi::CODE_TABLE, &table.finish(end, self.cpu.level()));
        // The thread entry was defined first, so offsets in the code count from it.
        add_address(object, read_only, start + offset_of!(CodeTable, code) as u64, 64, addresses[0])?;
        add_address(object, read_only, start + offset_of!(CodeTable, main) as u64, 64, addresses[1])?;
        lines.write(object, addresses[0], end)?;

        let section = object.add_section(Vec::new(), abi::memory::DATA_SECTION.into(), SectionKind::Data);
        add_symbol(object, section, abi::PROGRAM_TABLE, data.bytes);
        for (&(offset, _), &function) in data.function_addresses.iter().zip(&addresses[2..]) {
            add_address(object, section, offset.into(), 32, function)?;
        }
        Ok(product.emit()?)
    }
}

/// Gives the offset of the bytes in the section.
fn add_symbol(object: &mut Object<'_>, section: SectionId, name: &str, bytes: &[u8]) -> u64 {
    let symbol = object.add_symbol(write::Symbol {
        name: name.into(),
        value: 0,
        size: 0,
        kind: SymbolKind::Data,
        scope: SymbolScope::Linkage,
        weak: false,
        section: SymbolSection::Undefined,
        flags: SymbolFlags::None,
    });
    object.add_symbol_data(symbol, section, bytes, abi::OBJECT_ALIGN.into())
}

fn add_address(object: &mut Object<'_>, section: SectionId, offset: u64, bits: u8, symbol: SymbolId) -> Result<()> {
    let flags =
        RelocationFlags::Generic { kind: RelocationKind::Absolute, encoding: RelocationEncoding::Generic, size: bits };
    Ok(object.add_relocation(section, write::Relocation { offset, symbol, addend: 0, flags })?)
}
