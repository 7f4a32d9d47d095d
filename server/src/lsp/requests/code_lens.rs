//! `textDocument/codeLens`. The editors' plugins carry out the commands.

use base_db::FileRange;
use ide::Lens;
use serde_json::json;
use tower_lsp::lsp_types::{CodeLens, CodeLensParams, Command};

use crate::lsp::snapshot::Snapshot;

pub fn handle(snapshot: &Snapshot, params: &CodeLensParams) -> Option<Vec<CodeLens>> {
    let uri = &params.text_document.uri;
    let file = snapshot.file(uri)?;
    let convert = |(range, lens)| {
        let range = snapshot.range(FileRange::new(file, range));
        let (title, command, arguments) = match lens {
            Lens::Run => ("Run", "ark.runProgram", vec![json!(uri)]),
            Lens::Build => ("Build", "ark.buildProgram", vec![json!(uri)]),
            Lens::ShowIr => ("Show IR", "ark.showIr", vec![json!(uri), json!(range.start)]),
        };
        CodeLens {
            range,
            command: Some(Command::new(title.to_owned(), command.to_owned(), Some(arguments))),
            data: None,
        }
    };
    Some(ide::code_lenses(&snapshot.db, file).into_iter().map(convert).collect())
}
