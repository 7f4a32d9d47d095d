//! Prints a function's blocks and edges in Graphviz's `dot` language.

use super::print::FunctionPrinter;
use crate::Function;

pub fn graph(function: &Function) -> String {
    let printer = FunctionPrinter::new(function);
    let escape = |text: String| text.replace('\\', "\\\\").replace('"', "\\\"");
    let mut lines = vec![
        "digraph {".to_owned(),
        format!("  label=\"{}\"; labelloc=t; fontname=monospace;", escape(printer.signature())),
        "  node [shape=box, fontname=monospace];".to_owned(),
    ];
    for (rank, &block) in printer.cfg.order.iter().enumerate() {
        let insts = function[block].insts.iter().map(|&inst| printer.inst(inst));
        let rows = [printer.label(block)].into_iter().chain(insts).chain([printer.terminator(block)]);
        let label: String = rows.map(|row| escape(row) + "\\l").collect();
        let style = if function[block].cold { ", style=dashed" } else { "" };
        lines.push(format!("  b{rank} [label=\"{label}\"{style}];"));
        lines.extend(function.successors(block).map(|next| format!("  b{rank} -> b{};", printer.cfg.rank(next))));
    }
    lines.join("\n") + "\n}\n"
}
