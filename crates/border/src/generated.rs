//! Generated files, and the way back from a name in one to the declaration that it stands for.

use std::path::PathBuf;

use base_db::{Db, FileRange, SourceFile, TextRange, TextSize};
use java_sema::editor::Region;
use java_sema::{Platform, Unit};

use crate::declarations::{self, Dialect};
use crate::locate::{self, JavaModule};
use crate::stubs::{self, StubClass};

pub(crate) enum Link {
    Java(java_sema::Symbol),
    Script(FileRange),
}

#[derive(Default)]
pub(crate) struct Generated {
    pub text: String,
    /// In the order of the text.
    links: Vec<(TextRange, Link)>,
    /// For a stub, what its classes and their methods stand for.
    pub classes: Vec<StubClass>,
}

impl Generated {
    /// Adds a line that declares `name`.
    pub fn declare(&mut self, before: &str, name: &str, after: &str, link: Option<Link>) {
        self.text += before;
        let range = TextRange::at(TextSize::of(&self.text), TextSize::of(name));
        self.links.extend(link.map(|link| (range, link)));
        self.text += name;
        self.line(after);
    }

    pub fn line(&mut self, text: &str) {
        self.text += text;
        self.text.push('\n');
    }
}

/// Only its text is read by checkers, and that is compared, so a change of position here goes no further.
#[salsa::tracked(returns(ref), no_eq)]
pub(crate) fn generate(db: &dyn Db, file: SourceFile) -> Generated {
    match JavaModule::of(db, file) {
        Some(module) => declarations::module(db, &module, Dialect::Checked).0,
        None => stubs::write(db, file).unwrap_or_default(),
    }
}

/// The name that `place` stands for if it is in a generated file, and otherwise `place`.
pub fn origin(db: &dyn Db, place: FileRange) -> FileRange {
    let follow = || {
        let links = &generate(db, place.file).links;
        let (range, link) = links.get(links.partition_point(|(range, _)| range.end() < place.range.end()))?;
        place.range.intersect(*range)?;
        match link {
            Link::Script(declaration) => Some(*declaration),
            Link::Java(symbol) => {
                let anchor = locate::anchor(db, &JavaModule::of(db, place.file)?.root);
                let body = java_sema::declarations(db, anchor, Platform::Embedded);
                Region { unit: Unit::embedded(anchor), body, start: 0.into() }.declaration(db, symbol)
            }
        }
    };
    place.file.is_generated(db).then(follow).flatten().unwrap_or(place)
}

struct Border;

/// Must come before any question about either language; it is cheap to repeat.
pub fn install() {
    base_db::install_border(&Border);
}

impl base_db::Border for Border {
    fn text(&self, db: &dyn Db, file: SourceFile) -> String {
        generate(db, file).text.clone()
    }

    fn module(&self, db: &dyn Db, from: SourceFile, specifier: &str) -> Option<SourceFile> {
        match specifier.strip_prefix("java:") {
            Some(name) => Some(JavaModule::resolve(db, from, name)?.file(db)),
            None => locate::c_declarations(db, from, specifier),
        }
    }

    fn class(&self, db: &dyn Db, roots: &[PathBuf], binary_name: &str, members: bool) -> Option<SourceFile> {
        locate::stub_for_class(db, roots.first()?, binary_name, members)
    }

    fn has_package(&self, db: &dyn Db, roots: &[PathBuf], package: &str) -> bool {
        roots.first().is_some_and(|root| locate::is_script_package(db, root, package))
    }
}
