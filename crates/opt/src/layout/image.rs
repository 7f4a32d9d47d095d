//! Gives the static data its addresses, and then writes its bytes.

use std::mem::offset_of;

use abi::memory::{DATA_START, LOG_TABLE};
use abi::{ClassDescriptor, Elements, ProgramTable, array, header};
use ir::{Constant, FieldRef, Object, Storage, Symbol, Text, names};

use super::classes::{TypeTest, depth_first, tested_runs};
use super::{Layout, Uses, string_class, string_name};
use crate::Program;
use crate::program::derived_name;

/// With more runs than this, a table is quicker.
const MOST_RUNS: usize = 2;
/// Static objects are old, so that stores to them are logged.
const STATIC_STATE: u16 = 1;

impl Layout {
    fn end(&self) -> u32 {
        (DATA_START + self.data.len()) as u32
    }

    fn reserve(&mut self, name: Option<Symbol>, size: usize, align: usize) -> u32 {
        self.data.resize(self.data.len().next_multiple_of(align), 0);
        let address = self.end();
        assert!(address as usize + size <= LOG_TABLE, "the program's static data is too large");
        self.data.resize(self.data.len() + size, 0);
        self.addresses.extend(name.map(|name| (name, address)));
        address
    }

    fn write(&mut self, address: u32, size: u32, bits: u64) {
        let offset = address as usize - DATA_START;
        self.data[offset..offset + size as usize].copy_from_slice(&bits.to_le_bytes()[..size as usize]);
    }

    fn write_word(&mut self, base: u32, offset: usize, word: u32) {
        self.write(base + offset as u32, 4, word.into());
    }

    fn write_constant(&mut self, address: u32, storage: Storage, constant: Constant) {
        match constant {
            Constant::Function(name) => self.function_addresses.push((address - DATA_START as u32, name)),
            _ => self.write(address, storage.size(), self.bits(constant)),
        }
    }

    fn add_words(&mut self, words: &[u32]) -> u32 {
        let address = self.reserve(None, size_of_val(words), 4);
        words.iter().enumerate().for_each(|(index, &word)| self.write_word(address, index * 4, word));
        address
    }

    /// Reserves what `place` reserves, and records its extent in the program table.
    fn section(&mut self, table_offset: usize, place: impl FnOnce(&mut Layout)) {
        let start = self.reserve(None, 0, 8);
        place(self);
        self.write_word(DATA_START as u32, table_offset, start);
        self.write_word(DATA_START as u32, table_offset + 4, self.end());
    }

    pub(super) fn build_image(&mut self, program: &Program, uses: &Uses) {
        let table = self.reserve(None, size_of::<ProgramTable>(), 8);
        self.color_selectors(program, uses);
        let order = depth_first(program);
        for &class in &order {
            self.reserve(Some(class), size_of::<ClassDescriptor>() + self.classes[&class].methods.len() * 4, 4);
        }
        self.place_globals_and_objects(program);
        self.section(offset_of!(ProgramTable, strings), |this| {
            uses.strings.iter().for_each(|&text| this.add_string(text))
        });

        // The library reads strings a word at a time, which may go past the last one's end.
        self.reserve(None, 8, 8);
        order.iter().enumerate().for_each(|(id, &class)| self.write_descriptor(program, class, id as u32));
        self.add_type_tests(program, uses, &order);
        program.objects.iter().for_each(|(&name, object)| self.write_object(program, self.address(name), object));
        program
            .globals
            .iter()
            .for_each(|(&name, global)| self.write_constant(self.address(name), global.storage, global.initial));
        for (offset, class) in [
            (offset_of!(ProgramTable, latin1_class), names::LATIN1_STRING),
            (offset_of!(ProgramTable, utf16_class), names::UTF16_STRING),
            (offset_of!(ProgramTable, byte_array_class), names::BYTE_ARRAY),
            (offset_of!(ProgramTable, int_array_class), names::INT_ARRAY),
            (offset_of!(ProgramTable, reference_array_class), names::REFERENCE_ARRAY),
            (offset_of!(ProgramTable, value_array_class), names::VALUE_ARRAY),
        ] {
            self.write_word(table, offset, self.address(class.into()));
        }
        let key_groups = self.addresses.get(&Symbol::from(crate::builtin::KEY_GROUPS)).copied();
        self.write_word(table, offset_of!(ProgramTable, key_groups), key_groups.unwrap_or(0));
    }

    fn place_globals_and_objects(&mut self, program: &Program) {
        let globals = |this: &mut Layout, wanted: &dyn Fn(Storage) -> bool| {
            for (&name, global) in program.globals.iter().filter(|(_, global)| wanted(global.storage)) {
                this.reserve(Some(name), global.storage.size() as usize, global.storage.size() as usize);
            }
        };
        self.section(offset_of!(ProgramTable, reference_globals), |this| {
            globals(this, &|storage| storage == Storage::Ref)
        });
        self.section(offset_of!(ProgramTable, value_globals), |this| globals(this, &|storage| storage == Storage::Val));
        globals(self, &|storage| !storage.is_traced());
        self.section(offset_of!(ProgramTable, objects), |this| {
            for (&name, object) in &program.objects {
                let size = match program.classes.get(&object.class).and_then(|class| class.element) {
                    Some(element) => array_size(element.storage, object.elements.len()),
                    None => this.instance_size(object.class) as usize,
                };
                this.reserve(Some(name), size, abi::OBJECT_ALIGN as usize);
            }
        });
    }

    fn write_header(&mut self, address: u32, class: Symbol, state: u16) {
        self.write_word(address, header::CLASS as usize, self.address(class));
        self.write(address + header::STATE as u32, 2, state.into());
    }

    fn add_string(&mut self, text: Text) {
        let units = text.units();
        let class = string_class(&units);
        let storage = if class == names::LATIN1_STRING { Storage::U8 } else { Storage::U16 };
        let address =
            self.reserve(Some(string_name(text)), array_size(storage, units.len()), abi::OBJECT_ALIGN as usize);
        self.write_header(address, class.into(), STATIC_STATE | header::INTERNED);
        let hash = units.iter().fold(0u32, |hash, &unit| hash.wrapping_mul(31).wrapping_add(unit.into()));
        self.write_word(address, array::STRING_HASH as usize, hash);
        self.write_elements(address, storage, units.iter().map(|&unit| Constant::I32(unit.into())));
    }

    fn write_elements(&mut self, address: u32, storage: Storage, elements: impl ExactSizeIterator<Item = Constant>) {
        self.write_word(address, array::LENGTH as usize, elements.len() as u32);
        for (index, element) in elements.enumerate() {
            self.write_constant(address + array::ELEMENTS as u32 + index as u32 * storage.size(), storage, element);
        }
    }

    fn write_object(&mut self, program: &Program, address: u32, object: &Object) {
        let Some(class) = program.classes.get(&object.class) else { return };
        self.write_header(address, object.class, STATIC_STATE);
        if let Some(element) = class.element {
            self.write_elements(address, element.storage, object.elements.iter().copied());
        }
        for &(name, value) in &object.fields {
            let declared = program
                .ancestors(object.class)
                .find_map(|class| Some((class.name, class.fields.iter().find(|field| field.name == name)?)));
            let (class, field) =
                declared.unwrap_or_else(|| panic!("the object `{}` has no field `{name}`", object.name));
            self.write_constant(address + self.field_offset(FieldRef { class, name }) as u32, field.storage, value);
        }
    }

    fn write_descriptor(&mut self, program: &Program, name: Symbol, id: u32) {
        let (class, layout, address) = (&program.classes[&name], self.classes[&name].clone(), self.address(name));
        let elements = match class.element.map(|element| element.storage) {
            None => Elements::None,
            Some(Storage::Ref) => Elements::References,
            Some(Storage::Val) => Elements::Values,
            Some(_) => Elements::Plain,
        };
        let shift = class.element.map_or(0, |element| element.storage.size().ilog2());
        self.write(address + offset_of!(ClassDescriptor, elements) as u32, 1, elements as u64);
        self.write(address + offset_of!(ClassDescriptor, element_shift) as u32, 1, shift.into());
        self.write(address + offset_of!(ClassDescriptor, pointer_count) as u32, 2, layout.pointers.len() as u64);

        let supertypes: Vec<u32> =
            program.hierarchy.supertypes(name).iter().map(|&class| self.address(class)).chain([0]).collect();
        let element_class =
            class.element.and_then(|element| element.class).filter(|&class| !program.is_root_class(class));
        let mirror = program.ancestors(name).find_map(|class| class.mirror);
        for (offset, word) in [
            (offset_of!(ClassDescriptor, size), layout.size()),
            (offset_of!(ClassDescriptor, pointers), self.add_words(&layout.pointers)),
            (offset_of!(ClassDescriptor, supertypes), self.add_words(&supertypes)),
            (offset_of!(ClassDescriptor, element_class), element_class.map_or(0, |class| self.address(class))),
            (offset_of!(ClassDescriptor, mirror), mirror.map_or(0, |mirror| self.address(mirror))),
            (offset_of!(ClassDescriptor, id), id),
        ] {
            self.write_word(address, offset, word);
        }
        for (slot, function) in layout.methods.into_iter().enumerate() {
            let place = address + (size_of::<ClassDescriptor>() + slot * 4) as u32;
            function
                .into_iter()
                .for_each(|function| self.write_constant(place, Storage::I32, Constant::Function(function)));
        }
    }

    fn add_type_tests(&mut self, program: &Program, uses: &Uses, order: &[Symbol]) {
        for (tested, runs) in tested_runs(program, uses, order) {
            let test = if runs.len() <= MOST_RUNS {
                TypeTest::Runs(runs)
            } else {
                let name = derived_name(tested, "subtypes");
                let table = self.reserve(Some(name), order.len(), 1);
                for (id, &class) in order.iter().enumerate() {
                    self.write(table + id as u32, 1, program.hierarchy.is_subtype(class, tested).into());
                }
                TypeTest::Table(name)
            };
            self.type_tests.insert(tested, test);
        }
    }
}

fn array_size(storage: Storage, length: usize) -> usize {
    (array::ELEMENTS as usize + length * storage.size() as usize).next_multiple_of(abi::OBJECT_ALIGN as usize)
}
