//! Cranelift's IR and machine code as text, linked to the source.

use std::fmt::Display;

use anyhow::Result;
use ir::text::{Listing, Name};
use ir::{Function, Pos, Target};
use yaxpeax_arch::{Arch, Decoder, Reader, U8Reader};

use crate::compile::{Backend, Reference, machine_code, pos_at};
use crate::translate::translate;

impl Reference {
    fn name(self) -> Name {
        let (Reference::Function(name) | Reference::Runtime(name) | Reference::Data(name)) = self;
        Name(name)
    }
}

impl Backend {
    pub fn list_clif(&self, function: &Function, listing: &mut Listing) {
        let translated = translate(function, &*self.isa);
        listing.push_line(format_args!("; {}", Name(function.name)), None);
        for (index, reference) in translated.references.iter().enumerate() {
            listing.push_line(format_args!("; u0:{index} is {}", reference.name()), None);
        }
        for line in translated.function.display().to_string().lines() {
            // Cranelift starts an instruction's line with `@` and its source location in hexadecimal.
            let located = line.strip_prefix('@').and_then(|line| line.split_once(' '));
            let pos = located.and_then(|(location, _)| u32::from_str_radix(location, 16).ok()).map(Pos::from_u32);
            let text = located.map_or(line, |(_, text)| text);
            let indent = if text.starts_with(' ') { "    " } else { "" };
            listing.push_line(format_args!("{indent}{}", text.trim_start()), pos.map(|pos| function.positions[pos]));
        }
    }

    pub fn list_assembly(&self, function: &Function, listing: &mut Listing) -> Result<()> {
        let (context, references) = self.run_cranelift(translate(function, &*self.isa))?;
        let code = machine_code(&context, &references)?;
        listing.push_line(format_args!("{}:", Name(function.name)), None);
        let mut offset = 0;
        while offset < code.bytes.len() {
            let rest = &code.bytes[offset..];
            let decoded = match self.target {
                Target::X86_64 => decode::<yaxpeax_x86::long_mode::Arch>(rest),
                Target::Aarch64 => decode::<yaxpeax_arm::armv8::a64::ARMv8>(rest),
            };
            // Constants and jump tables lie among the code.
            let (text, length) = decoded.unwrap_or_else(|| {
                let data = &rest[..rest.len().min(4)];
                (
                    format!(".byte {}", data.iter().map(|byte| format!("{byte:#04x}")).collect::<Vec<_>>().join(", ")),
                    data.len(),
                )
            });
            let relocation = code
                .relocations
                .iter()
                .find(|relocation| (offset..offset + length).contains(&(relocation.offset as usize)));
            let target = relocation.map_or(String::new(), |relocation| format!("  ; {}", relocation.target.name()));
            let position = pos_at(&context, offset as u32).map(|pos| function.positions[pos]);
            listing.push_line(
                format_args!("{offset:6x}:  {}{target}", with_absolute_target(&text, offset, length, self.target)),
                position,
            );
            offset += length;
        }
        Ok(())
    }
}

/// The first instruction's text and length.
fn decode<A: Arch<Address = u64, Instruction: Display>>(bytes: &[u8]) -> Option<(String, usize)>
where
    for<'a> U8Reader<'a>: Reader<u64, A::Word>,
{
    let mut reader = U8Reader::new(bytes);
    let instruction = A::Decoder::default().decode(&mut reader).ok()?;
    Some((instruction.to_string(), Reader::<u64, A::Word>::total_offset(&mut reader) as usize))
}

/// Rewrites a branch's `$+0x…` as the offset that it leads to.
fn with_absolute_target(text: &str, offset: usize, length: usize, target: Target) -> String {
    let absolute = || {
        let (start, relative) = text.split_once('$')?;
        let distance = i64::from_str_radix(&relative.replace("0x", ""), 16).ok()?;
        let origin = if target == Target::X86_64 { offset + length } else { offset };
        Some(format!("{start}{:#x}", origin as i64 + distance))
    };
    absolute().unwrap_or_else(|| text.to_owned())
}
