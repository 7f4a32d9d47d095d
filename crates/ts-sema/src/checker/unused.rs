//! Finds what is declared and never read. It is an error if the project asks for that, and otherwise a hint.

use super::*;

impl<'a> Checker<'a> {
    pub(super) fn check_unused(&mut self, root: Node<'a>) {
        let Options { no_unused_locals, no_unused_parameters, .. } = self.options;
        if self.is_batch && !no_unused_locals && !no_unused_parameters {
            return;
        }
        let file = self.file_of(root);
        for (id, bound) in (0..).zip(&file.module.symbols).filter(|(id, bound)| bound.owner == 0 && *id > FILE) {
            let (symbol, node) = (self.symbol(file, id), root.tree().node(bound.declarations[0]));
            if !symbol.is_used.get() && !is_exempt(node) && !self.is_mentioned(node) {
                let is_parameter = node.root_declaration().is(PARAM) || node.is(TYPE_PARAM);
                self.report_unused(node, if is_parameter { no_unused_parameters } else { no_unused_locals });
            }
        }
        for member in root
            .descendants()
            .filter(|node| node.has(Flags::PRIVATE) || node.first().is_some_and(|name| name.is(PRIVATE_NAME)))
        {
            let is_candidate =
                matches!(member.kind(), PROPERTY | METHOD | GETTER | PARAM) && !member.has(Flags::AMBIENT);
            if is_candidate && !self.caches.used_members.contains(&member) && !self.is_mentioned(member) {
                self.report_unused(member, no_unused_locals);
            }
        }
    }

    /// Whether the name occurs where the checker does not look: in a string key, a skipped branch or a doc link.
    fn is_mentioned(&self, declaration: Node<'a>) -> bool {
        let name = declaration.headline().text();
        let is_updated = |node: Node<'a>| node.parent().write_kind() == Write::Compound && node.text() == name;
        let is_quoted =
            |node: Node<'a>| node.is_string() && node.spelling() == name || node.kind().is_name() && is_updated(node);
        declaration.kind().is_member() && declaration.parent().descendants().any(is_quoted)
            || matches!(declaration.kind(), IMPORT_SPECIFIER | DEFAULT_IMPORT)
                && declaration.tree().text().contains(&format!("{{@link {name}"))
    }

    fn report_unused(&mut self, node: Node<'a>, is_error: bool) {
        let name = if node.is(IMPORT_SPECIFIER) { node.last() } else { node.name().unwrap_or(node) };
        self.report(name, 6133, format!("`{}` is never read", name.text()), |diagnostic, _| {
            let severity = if is_error { diagnostic.severity } else { base_db::Severity::Hint };
            Diagnostic { severity, ..diagnostic }.unnecessary()
        });
    }
}

fn is_exempt(node: Node<'_>) -> bool {
    let (root, parent) = (node.root_declaration(), node.parent());
    let is_marked = node.name().is_some_and(|name| name.text().starts_with('_'))
        || node.is(IMPORT_SPECIFIER) && node.last().text().starts_with('_');
    let omits_from_rest = parent.is(OBJECT_PATTERN) && parent.last().has(Flags::REST) && parent.last() != node;
    match root.kind() {
        _ if node.has(Flags::AMBIENT | Flags::DEFAULT | Flags::PARAMETER_PROPERTY) || omits_from_rest => true,
        PARAM => is_marked || node.operator() == THIS_KW || root.parent().parent().body().is_none(),
        VAR_DECL => {
            parent.is(CATCH_CLAUSE)
                || root.variable_keyword() == Some(USING_KW)
                || is_marked && (node != root || root.declaring_loop().is_some())
        }
        TYPE_PARAM => {
            is_marked || parent.is(MAPPED_TYPE) || matches!(parent.parent().kind(), INTERFACE_DECL | CLASS_DECL)
        }
        kind => is_marked && !kind.is_stmt() || matches!(kind, FUNCTION_EXPR | CLASS_EXPR),
    }
}
