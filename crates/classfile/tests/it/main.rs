use classfile::{ClassFile, Jar, Value};

fn text(text: &str) -> Vec<u8> {
    [&[1, 0, text.len() as u8], text.as_bytes()].concat()
}

/// `public class p.A { static final long N = 7; }`, with no superclass.
fn class() -> Vec<u8> {
    let pool =
        [text("p/A"), vec![7, 0, 1], text("N"), text("J"), text("ConstantValue"), vec![5, 0, 0, 0, 0, 0, 0, 0, 7]];
    let head = [0xca, 0xfe, 0xba, 0xbe, 0, 0, 0, 69, 0, 8];
    let field = [0, 0x18, 0, 3, 0, 4, 0, 1, 0, 5, 0, 0, 0, 2, 0, 6];
    [&head[..], &pool.concat(), &[0, 1, 0, 2, 0, 0, 0, 0, 0, 1], &field, &[0; 4]].concat()
}

fn jar(name: &str, contents: &[u8]) -> Vec<u8> {
    let shift = |sum: u32, _| (sum >> 1) ^ ((sum & 1) * 0xedb8_8320);
    let checksum = !contents.iter().fold(!0, |sum, &byte| (0..8).fold(sum ^ u32::from(byte), shift));
    let sizes = [checksum, contents.len() as u32, contents.len() as u32].map(u32::to_le_bytes).concat();
    let lengths = [name.len() as u8, 0, 0, 0];
    let entry = [b"PK\x03\x04", &[0; 10][..], &sizes, &lengths, name.as_bytes(), contents].concat();
    let directory = [b"PK\x01\x02", &[0; 12][..], &sizes, &lengths, &[0; 14], name.as_bytes()].concat();
    let end = [b"PK\x05\x06", &[0; 12][..], &(entry.len() as u32).to_le_bytes(), &[0; 2]].concat();
    [entry, directory, end].concat()
}

fn read(jar: &[u8]) -> Option<ClassFile> {
    ClassFile::parse(&Jar::index(jar, 25)?.read(jar, "p/A.class")?)
}

#[test]
fn a_class_is_read_from_a_jar() {
    let class = read(&jar("p/A.class", &class())).unwrap();
    assert_eq!((&*class.own.name, class.superclass), ("p.A", None));
    assert_eq!((&*class.fields[0].name, &class.fields[0].constant), ("N", &Some(Value::Long(7))));
}

#[test]
fn truncated_input_is_refused() {
    let class = class();
    assert!((0..class.len()).all(|length| ClassFile::parse(&class[..length]).is_none()));
    let jar = jar("p/A.class", &class);
    assert!((0..jar.len() - 2).all(|length| read(&jar[..length]).is_none()));
}

#[test]
fn a_damaged_byte_never_invents_a_member() {
    let jar = jar("p/A.class", &class());
    for (index, value) in (0..jar.len()).flat_map(|index| [0, 1, 0x7f, 0xff].map(|value| (index, value))) {
        let mut damaged = jar.clone();
        damaged[index] = value;
        assert!(read(&damaged).is_none_or(|class| class.fields.len() + class.methods.len() <= 1));
    }
}

/// A class whose one method, `static A`, has this bytecode and no handlers.
fn class_with_code(bytecode: &[u8]) -> Vec<u8> {
    let head = [0xca, 0xfe, 0xba, 0xbe, 0, 0, 0, 69, 0, 5];
    let pool = [text("A"), vec![7, 0, 1], text("()V"), text("Code")].concat();
    let method =
        [0, 8, 0, 1, 0, 3, 0, 1, 0, 4, 0, 0, 0, 12 + bytecode.len() as u8, 0, 9, 0, 9, 0, 0, 0, bytecode.len() as u8];
    [&head[..], &pool, &[0, 1, 0, 2, 0, 0, 0, 0, 0, 0, 0, 1], &method, bytecode, &[0; 6]].concat()
}

#[test]
fn wide_forms_padding_and_backward_jumps_are_decoded() {
    let (wide_increment, load, goto_start) = ([196, 132, 1, 0, 0xff, 0xfe], [27], [167, 0xff, 0xec]);
    let lookup_switch = [171, 0, 0, 0, 13, 0, 0, 0, 0];
    let bytecode = [&wide_increment[..], &load, &lookup_switch, &[189, 0, 2, 87], &goto_start].concat();
    let class = ClassFile::parse_with_code(&class_with_code(&bytecode)).unwrap();
    let instructions = &class.methods[0].code.as_ref().unwrap().instructions;
    let shown: Vec<_> = instructions.iter().map(|(offset, instruction)| format!("{offset} {instruction:?}")).collect();
    let expected = [
        "0 Increment(256, -2)",
        "6 Load('I', 1)",
        "7 Switch { cases: [], default: 20 }",
        "16 NewArray { ty: \"[LA;\", dimensions: 1 }",
        "19 Pop { words: 1 }",
        "20 Goto(0)",
    ];
    assert_eq!(shown, expected);
    assert!(ClassFile::parse_with_code(&class_with_code(&goto_start)).is_none(), "it jumps out of the method");
}
