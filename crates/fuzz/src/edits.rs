//! After any sequence of edits, every answer is the one that a fresh database gives.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::LazyLock;

use base_db::fixture::Fixture;
use base_db::{Db, FileRange, SourceFile, TextRange, TextSize};

use crate::corpus::{self, pick};
use crate::{Case, mutate};

const EDITS: usize = 12;
const EDITS_PER_COMPARISON: usize = 4;

/// Texts by their paths in the project.
type Project = BTreeMap<String, String>;

static PROJECTS: LazyLock<Vec<Project>> = LazyLock::new(|| {
    let languages = ["programs", "diagnostics"].iter().flat_map(|kind| corpus::entries(&corpus::root().join(kind)));
    let folders = languages.flat_map(|language| corpus::entries(&language));
    let project = |folder: PathBuf| {
        let name = |path: PathBuf| path.strip_prefix(&folder).unwrap_or(&path).display().to_string();
        let samples = corpus::samples(&folder, &["java", "ts", "js", "cjs", "json"]);
        samples.into_iter().map(|sample| (name(sample.path), sample.text)).collect()
    };
    folders.map(project).filter(|project: &Project| !project.is_empty()).collect()
});

pub fn run(case: &mut Case) {
    // The one with the most files, since stale answers hide in what one file knows of another.
    let original = (0..4).map(|_| pick(&mut case.random, &PROJECTS)).max_by_key(|project| project.len()).unwrap();
    let originals: Vec<_> = original.iter().collect();
    let (mut project, mut edited) = (original.clone(), open(original));
    for step in 1..=EDITS {
        let ((name, first_text), (_, donor)) =
            (*pick(&mut case.random, &originals), *pick(&mut case.random, &originals));
        let text = match (project.remove(name), case.random.u32(..10)) {
            (Some(_), 0) => None,
            (None, _) | (_, 1 | 2) => Some(first_text.clone()),
            (Some(text), _) => Some(mutate::text(&mut case.random, &text, donor)),
        };
        case.record(&format!("{step}/{name}"), text.as_deref().unwrap_or("(deleted)"));
        match text {
            Some(text) => {
                edited.write(name, &text);
                project.insert(name.clone(), text);
            }
            None => edited.delete(name),
        }

        let fresh = (step % EDITS_PER_COMPARISON == 0).then(|| open(&project));
        // Files are passed over at random, so that some results are several edits old when they are next used.
        for name in project.keys() {
            let text = edited.file(name).text(&edited.db);
            let offset = TextSize::of(&text[..text.floor_char_boundary(case.random.usize(..=text.len()))]);
            let ask = |fixture: &Fixture| answers(&fixture.db, fixture.file(name), offset);
            if let Some(fresh) = &fresh {
                for (edited, fresh) in ask(&edited).into_iter().zip(ask(fresh)) {
                    assert_eq!(edited, fresh, "{name} at {offset:?}, after edit {step}");
                }
            } else if case.random.bool() {
                ask(&edited);
            }
        }
    }
}

fn open(project: &Project) -> Fixture {
    let mut fixture = Fixture::new("empty.txt", "");
    for (name, text) in project {
        fixture.write(name, text);
    }
    fixture
}

/// What the editor's features say about `file` and the place in it, in a form that two databases can share.
pub fn answers(db: &dyn Db, file: SourceFile, offset: TextSize) -> Vec<String> {
    let place = |FileRange { file, range }| format!("{}@{range:?}", file.path(db).display());
    let places = |all: Vec<FileRange>| all.into_iter().map(place).collect::<Vec<_>>().join(" ");
    let whole = TextRange::up_to(TextSize::of(file.text(db)));
    let diagnostics =
        ide::file_diagnostics(db, file).into_iter().map(|it| (it.place().map(place), it.code, it.message));
    let completions = ide::completions(db, file, offset).into_iter().flat_map(|all| all.items);
    let tokens = ide::semantic_tokens(db, file, None).into_iter();
    let fixes = ide::quick_fixes(db, file, TextRange::empty(offset));
    vec![
        format!("{:?}", diagnostics.collect::<Vec<_>>()),
        format!("{:?}", completions.map(|it| (it.label, it.detail)).collect::<Vec<_>>()),
        format!("{:?}", tokens.map(|it| (it.range, it.role)).collect::<Vec<_>>()),
        format!("{} fixes", fixes.len()),
        format!("{:?}", ide::hover(db, file, offset)),
        format!("{:?}", ide::signature_help(db, file, offset)),
        format!("{:?}", ide::inlay_hints(db, file, whole)),
        places(ide::definition(db, file, offset)),
        places(ide::references(db, file, offset, true)),
    ]
}
