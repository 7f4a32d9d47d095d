//! A file's syntax tree, as a query.

use std::sync::{Arc, OnceLock};

use base_db::{Db, SourceFile};
use ts_syntax::{Dialect, GreenNode, SyntaxNode, Tree, ast, ast::AstNode};

/// Both forms of a file's tree. The rowan form is built when it is first asked for.
#[derive(Debug)]
pub struct Parse {
    pub(crate) compact: Arc<Tree>,
    green: OnceLock<GreenNode>,
}

impl Parse {
    pub fn compact(&self) -> &Tree {
        &self.compact
    }

    pub fn syntax(&self) -> SyntaxNode {
        SyntaxNode::new_root(self.green.get_or_init(|| self.compact.green()).clone())
    }

    pub fn tree(&self) -> ast::SourceFile {
        ast::SourceFile::cast(self.syntax()).expect("the root is a source file")
    }
}

#[salsa::tracked(no_eq)]
pub fn parse(db: &dyn Db, file: SourceFile) -> Parse {
    let tree = match file.path(db).extension().is_some_and(|extension| extension == "json") {
        true => ts_syntax::parse(format!("export = {}", file.text(db)), Dialect::TYPESCRIPT),
        false => ts_syntax::parse(file.shared_text(db), dialect_of(db, file)),
    };
    Parse { compact: Arc::new(tree), green: OnceLock::new() }
}

pub(crate) fn dialect_of(db: &dyn Db, file: SourceFile) -> Dialect {
    Dialect::from_file_name(&file.path(db).file_name().unwrap_or_default().to_string_lossy())
}
