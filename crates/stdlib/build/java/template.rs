//! Expands the few library sources that are written once for several types.
//!
//! Directives are comments and placeholders are identifiers, so templates are still Java to editors
//! and formatters.
//!
//! - `// repeat for int long` … `// end repeat` gives one copy of the lines for each type. As a
//!   file's first line it gives one file for each, named by the file's name up to its first dot.
//! - `// only for int` … `// end only` keeps the lines in some of those copies.
//! - `// include Name` inserts the members of the class in `Name.fragment.java`, where `$This$` is
//!   the class that includes it.
//! - `$prim$`, `$Prim$`, `$Box$` and `$bits$` are `int`, `Int`, `Integer` and `32`; see also [`STREAM_NAMES`].

use std::collections::HashMap;
use std::path::Path;
use std::{fs, io};

/// Keyword, wrapper class and width.
const PRIMITIVES: [(&str, &str, &str); 8] = [
    ("boolean", "Boolean", "1"),
    ("byte", "Byte", "8"),
    ("short", "Short", "16"),
    ("char", "Character", "16"),
    ("int", "Integer", "32"),
    ("long", "Long", "64"),
    ("float", "Float", "32"),
    ("double", "Double", "64"),
];

/// A placeholder, what it is for a primitive type, and what it is for references.
const STREAM_NAMES: [(&str, &str, &str); 17] = [
    ("$element$", "$prim$", "T"),
    ("$Storage$", "$prim$", "Object"),
    ("<$Generic$>", "", "<T>"),
    ("$Params$", "", "<T>"),
    ("$Self$", "$Prim$Pipeline", "Pipeline"),
    ("$Pipeline$", "$Prim$Pipeline", "Pipeline<T>"),
    ("$Stream$", "$Prim$Stream", "Stream<T>"),
    ("$Sink$", "$Prim$Predicate", "Predicate<T>"),
    ("$Predicate$", "$Prim$Predicate", "Predicate<? super T>"),
    ("$Consumer$", "$Prim$Consumer", "Consumer<? super T>"),
    ("$Supplier$", "$Prim$Supplier", "Supplier<? extends T>"),
    ("$UnaryOperator$", "$Prim$UnaryOperator", "UnaryOperator<T>"),
    ("$BinaryOperator$", "$Prim$BinaryOperator", "BinaryOperator<T>"),
    ("$Optional$", "Optional$Prim$", "Optional<T>"),
    ("$OptionalClass$", "Optional$Prim$", "Optional"),
    ("$apply$", "applyAs$Prim$", "apply"),
    ("$get$", "getAs$Prim$", "get"),
];

/// The library's files below `root`, as sorted relative paths and texts.
pub fn expand_folder(root: &Path) -> io::Result<Vec<(String, String)>> {
    let (mut sources, mut fragments) = (Vec::new(), HashMap::new());
    let mut pending = vec![root.to_owned()];
    while let Some(path) = pending.pop() {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if path.is_dir() {
            pending.extend(fs::read_dir(&path)?.flatten().map(|entry| entry.path()));
        } else if let Some(fragment) = name.strip_suffix(".fragment.java") {
            fragments.insert(fragment.to_owned(), fs::read_to_string(&path)?);
        } else if let Some((stem, _)) = name.split_once('.').filter(|_| name.ends_with(".java")) {
            let relative = path.strip_prefix(root).unwrap_or(&path).with_file_name(format!("{stem}.java"));
            sources.push((relative.to_string_lossy().into_owned(), fs::read_to_string(&path)?));
        }
    }
    let mut files = Vec::new();
    for (name, text) in &sources {
        let lines: Vec<_> = text.lines().collect();
        match lines.split_first().and_then(|(first, rest)| Some((first.strip_prefix("// repeat for ")?, rest))) {
            Some((types, lines)) => {
                files.extend(
                    types.split(' ').map(|ty| (substitute(name, Some(ty)), expand(lines, Some(ty), &fragments))),
                );
            }
            None => files.push((name.clone(), expand(&lines, None, &fragments))),
        }
    }
    for (name, text) in &mut files {
        *text = text.replace("$This$", name.trim_end_matches(".java").rsplit('/').next().unwrap_or_default());
    }
    files.sort();
    Ok(files)
}

fn expand(mut lines: &[&str], ty: Option<&str>, fragments: &HashMap<String, String>) -> String {
    let mut text = String::new();
    while let Some((&line, rest)) = lines.split_first() {
        lines = rest;
        let mut region = |end: &str| {
            let length =
                lines.iter().position(|line| line.trim() == end).unwrap_or_else(|| panic!("`{line}` has no end"));
            let region = &lines[..length];
            lines = &lines[length + 1..];
            region
        };
        if let Some(types) = line.trim().strip_prefix("// repeat for ") {
            let region = region("// end repeat");
            text.extend(types.split(' ').map(|ty| expand(region, Some(ty), fragments)));
        } else if let Some(types) = line.trim().strip_prefix("// only for ") {
            let region = region("// end only");
            text.extend(types.split(' ').filter(|&it| Some(it) == ty).map(|_| expand(region, ty, fragments)));
        } else if let Some(name) = line.trim().strip_prefix("// include ") {
            let members: Vec<_> = fragments[name].trim_end().lines().skip_while(|line| !line.ends_with('{')).collect();
            text += &expand(&members[1..members.len() - 1], ty, fragments);
        } else {
            text += &substitute(line, ty);
            text.push('\n');
        }
    }
    text
}

fn substitute(line: &str, ty: Option<&str>) -> String {
    if !line.contains('$') {
        return line.to_owned();
    }
    let choose = |line: String, (name, primitive, reference): &(&str, &str, &str)| {
        line.replace(name, if ty.is_some() { primitive } else { reference })
    };
    let line = STREAM_NAMES.iter().fold(line.to_owned(), choose);
    let Some(&(keyword, wrapper, bits)) = PRIMITIVES.iter().find(|primitive| Some(primitive.0) == ty) else {
        return line;
    };
    line.replace("$FromIndex$", if keyword == "int" { "IntUnaryOperator" } else { "IntTo$Prim$Function" })
        .replace(", $Text$", if keyword == "char" { ", CharSequence" } else { "" })
        .replace("$prim$", keyword)
        .replace("$Prim$", &wrapper[..keyword.len()])
        .replace("$Box$", wrapper)
        .replace("$bits$", bits)
}
