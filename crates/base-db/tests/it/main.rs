//! Files, positions, projects and suggestions.

use std::fs;
use std::path::Path;

use base_db::fixture::Fixture;
use base_db::{
    Database, Db, Encoding, LineIndex, MAX_SOURCE_BYTES, Position, Project, ProjectError, ReadError, SourceFile,
    class_path, did_you_mean, file_at, java_source_roots, list_directory,
};

#[salsa::tracked(returns(copy))]
fn sibling_count(db: &dyn Db, file: SourceFile) -> usize {
    list_directory(db, file.path(db).parent().unwrap()).len()
}

#[test]
fn listings_follow_files_but_not_their_text() {
    let mut fixture = Fixture::new("main.ts", "one");
    assert_eq!(sibling_count(&fixture.db, fixture.main()), 1);
    fixture.take_executed_queries();
    fixture.write("main.ts", "two");
    assert_eq!(sibling_count(&fixture.db, fixture.main()), 1);
    assert!(fixture.take_executed_queries().is_empty());
    fixture.write("deep/er/other.ts", "");
    assert_eq!(sibling_count(&fixture.db, fixture.main()), 2);
    fixture.delete("deep/er/other.ts");
    assert_eq!(sibling_count(&fixture.db, fixture.main()), 1);
}

#[test]
fn buffers_overlay_the_disk() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ts");
    let mut db = Database::on_disk();
    assert_eq!(file_at(&db, &path), None);
    fs::write(&path, "\u{feff}disk").unwrap();
    assert!(db.refresh(&[folder.path().to_owned()]));
    let file = file_at(&db, &folder.path().join("x/../a.ts")).unwrap();
    assert_eq!(file.text(&db), "disk");
    db.set_buffer(&path, "buffer");
    assert!(!db.refresh(std::slice::from_ref(&path)));
    assert_eq!(file.text(&db), "buffer");
    db.synchronize([]);
    assert_eq!(file.text(&db), "disk");
}

#[test]
fn encodings_and_the_size_limit() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("latin"), b"a\n\xe9").unwrap();
    fs::write(folder.path().join("wide"), b"\xff\xfea\0\xe9\0").unwrap();
    fs::File::create(folder.path().join("huge")).unwrap().set_len(MAX_SOURCE_BYTES + 1).unwrap();
    let db = Database::on_disk();
    let file = |name| file_at(&db, &folder.path().join(name)).unwrap();
    assert_eq!(file("latin").read_error(&db), Some(&ReadError::InvalidEncoding { line: 2 }));
    assert_eq!(file("wide").text(&db), "aé");
    assert_eq!(file("huge").read_error(&db), Some(&ReadError::TooLarge));
}

#[test]
fn positions_round_trip_and_clamp() {
    let text = "aö😀b\r\nc\rd😀\n";
    let index = LineIndex::new(text);
    for encoding in [Encoding::Utf8, Encoding::Utf16, Encoding::Utf32] {
        for (offset, _) in text.char_indices().filter(|&(offset, _)| !text[..offset].ends_with("b\r")) {
            let offset = (offset as u32).into();
            assert_eq!(index.offset(index.position(offset, encoding), encoding), offset);
        }
    }
    let offset = |line, column| u32::from(index.offset(Position { line, column }, Encoding::Utf16));
    assert_eq!([offset(0, 3), offset(0, 4), offset(0, 99), offset(2, 0), offset(99, 9)], [3, 7, 8, 12, 18]);
}

#[test]
fn entries_and_source_roots() {
    let mut fixture = Fixture::new("", "//- src/main/java/app/A.java\n//- src/main/java/app/B.java\nmain");
    let project = Project::containing(&fixture.db, fixture.main());
    assert_eq!(java_source_roots(&fixture.db, fixture.main()), [Path::new("/project/src/main/java")]);
    assert_eq!(project.entry(&fixture.db, |file| file.text(&fixture.db) == "main"), Ok(fixture.files[1]));
    assert!(matches!(project.entry(&fixture.db, |_| true), Err(ProjectError::SeveralEntries(_))));
    fixture.write("ark.toml", "entry = 'src/main/java/app/A.java'\nclasspath = ['../a.jar']");
    assert_eq!(project.entry(&fixture.db, |_| false), Ok(fixture.main()));
    assert_eq!(class_path(&fixture.db, fixture.main()), [Path::new("/a.jar")]);
    fixture.write("ark.toml", "entyr = 'a'");
    assert!(matches!(project.entry(&fixture.db, |_| false), Err(ProjectError::InvalidManifest(_))));
}

#[test]
fn suggestions() {
    assert_eq!(did_you_mean("totl", ["title", "total"]), Some("total"));
    assert_eq!(did_you_mean("hashmap", ["HashSet", "HashMap"]), Some("HashMap"));
    assert_eq!(did_you_mean("x", ["y"]), None);
}
