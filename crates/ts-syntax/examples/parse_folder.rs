//! Parses every TypeScript and JavaScript file under a folder, and checks that each tree gives its text back.

use std::{error::Error, process::ExitCode, time::Duration, time::Instant};

use ts_syntax::{Dialect, SyntaxNode};

const EXTENSIONS: [&str; 8] = ["ts", "tsx", "mts", "cts", "js", "jsx", "mjs", "cjs"];

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let folder = std::env::args().nth(1).ok_or("usage: parse_folder FOLDER")?;
    let (mut files, mut faulty, mut bytes, mut time) = (0, 0, 0, Duration::ZERO);
    for entry in ignore::WalkBuilder::new(folder).standard_filters(false).build() {
        let path = entry?.into_path();
        let is_source = path.extension().is_some_and(|extension| EXTENSIONS.iter().any(|known| extension == *known));
        let Some(text) = is_source.then(|| std::fs::read_to_string(&path).ok()).flatten() else { continue };
        let started = Instant::now();
        let tree = ts_syntax::parse(text.as_str(), Dialect::from_file_name(&path.to_string_lossy()));
        time += started.elapsed();
        (files, bytes) = (files + 1, bytes + text.len());
        if SyntaxNode::new_root(tree.green()).text() != text.as_str() {
            println!("{}: the tree's text differs", path.display());
            faulty += 1;
        } else if let Some(error) = tree.errors().first() {
            let line = text[..error.range.start().into()].matches('\n').count() + 1;
            println!("{}:{line}: {}", path.display(), error.message);
            faulty += 1;
        }
    }
    println!("{files} files, {bytes} bytes parsed in {time:.2?}; {faulty} faulty");
    Ok(ExitCode::from(u8::from(faulty > 0)))
}
