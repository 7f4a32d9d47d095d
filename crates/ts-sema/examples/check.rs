//! Checks entry files or folders with a `tsconfig.json`, and prints one line for each error.

use base_db::{Database, file_at};

fn check(argument: &str) -> Option<()> {
    let (db, path) = (Database::on_disk(), std::path::absolute(argument).ok()?);
    let root = file_at(&db, &path).or_else(|| ts_sema::config_in(&db, &path))?;
    let roots = if path.is_dir() { ts_sema::program_files(&db, root) } else { vec![root] };
    let checked = ts_sema::check_files(&db, &roots, &Default::default());
    for diagnostic in checked.iter().flat_map(|file| &file.1).filter(|it| it.severity != base_db::Severity::Hint) {
        let place = diagnostic.place()?;
        let line = place.file.text(&db)[..place.range.start().into()].matches('\n').count() + 1;
        let (path, number) = (place.file.path(&db).display(), diagnostic.tsc_number.unwrap_or(0));
        println!("{path}:{line}: TS{number}: {} {}", diagnostic.message, diagnostic.help.join("; "));
    }
    Some(())
}

fn main() {
    for argument in std::env::args().skip(1) {
        let name = argument.clone();
        let thread = std::thread::Builder::new().stack_size(base_db::ANALYSIS_STACK_BYTES).name(name.clone());
        if thread.spawn(move || check(&argument)).unwrap().join().is_err() {
            println!("{name}:0: PANIC");
        }
    }
}
