//! The misuses of the border that neither checker can see in the generated declarations.

use base_db::{Db, Diagnostic, FileRange, Language, SourceFile};
use java_sema::{Env, Origin, Ty, Unit};
use ts_sema::{Entity, Shape};
use ts_syntax::SyntaxKind::*;

use crate::parts::foreign_imports;
use crate::stubs::java_class_of;

const CODE: &str = "foreign-superclass";

pub fn check_file(db: &dyn Db, file: SourceFile) -> Vec<Diagnostic> {
    match file.language(db) {
        Some(Language::Java) if crate::Parts::may_cross(db, file) => extended_script_classes(db, file),
        Some(Language::TypeScript) if !foreign_imports(db, file, "java:").is_empty() => extended_java_classes(db, file),
        _ => Vec::new(),
    }
}

fn extended_java_classes(db: &dyn Db, file: SourceFile) -> Vec<Diagnostic> {
    ts_sema::with_checker(db, file, |checker| {
        let clauses =
            checker.root(file).tree().nodes().filter(|it| it.is(EXTENDS_CLAUSE) && it.parent().kind().is_class());
        let report = |base: ts_syntax::Node<'_>, class| {
            Diagnostic::error(CODE, format!("a TypeScript class cannot extend the Java class `{class}`"))
                .at(FileRange::new(file, base.range()))
                .help("implement a Java interface, or keep an instance in a field")
        };
        let bases = clauses.filter_map(|clause| clause.first()?.expr());
        bases
            .filter_map(|base| match checker.entity_at(if base.is(MEMBER_EXPR) { base.last() } else { base })? {
                Entity::Symbol(symbol) => Some(report(base, java_class_of(symbol)?)),
                Entity::Property(_) => None,
            })
            .collect()
    })
}

fn extended_script_classes(db: &dyn Db, file: SourceFile) -> Vec<Diagnostic> {
    let env = Env::new(db, Unit::embedded(file));
    let report = |&class| {
        let base = env.header(class).superclass.and_then(Ty::class_id)?;
        matches!(env.origin(base)?, Origin::Source(home) if home.is_generated(db)).then_some(())?;
        let name = java_sema::member_places(db, file, class).last()?.range;
        let message = format!("a Java class cannot extend the TypeScript class `{base}`");
        Some(Diagnostic::error(CODE, message).at(FileRange::new(file, name)).help("keep an instance in a field"))
    };
    env.outline.classes.keys().filter_map(report).collect()
}
