//! Names that JavaScript forbids to declare twice. TypeScript merges some declarations, so its binder decides for it.

use super::*;

fn bound_names(declaration: Node<'_>) -> Vec<Node<'_>> {
    match declaration.kind() {
        NAME => vec![declaration],
        DEFAULT_IMPORT | NAMESPACE_IMPORT | IMPORT_SPECIFIER => vec![declaration.last()],
        VAR_STMT | VAR_LIST | FOR_INIT | PARAM_LIST | OBJECT_PATTERN | ARRAY_PATTERN | IMPORT_DECL => {
            declaration.children().flat_map(bound_names).collect()
        }
        VAR_DECL | PARAM | BINDING_ELEMENT | FUNCTION_DECL | CLASS_DECL => {
            declaration.name().into_iter().flat_map(bound_names).collect()
        }
        _ => Vec::new(),
    }
}

/// Adds the names of the `var`s in a statement.
fn collect_vars<'a>(node: Node<'a>, names: &mut Vec<Node<'a>>) {
    match node.kind() {
        VAR_LIST => names.extend(bound_names(node).into_iter().filter(|_| node.operator() == VAR_KW)),
        kind if kind.is_expr() || kind.is_function() || kind.is_class() => {}
        _ => node.children().for_each(|child| collect_vars(child, names)),
    }
}

impl<'a> Scan<'a> {
    pub(super) fn forbid_repeats(&mut self, names: impl IntoIterator<Item = Node<'a>>) {
        let mut seen = HashMap::new();
        for name in names {
            if let Some(earlier) = seen.insert(name.spelling(), name) {
                [earlier, name].into_iter().for_each(|name| self.add_redeclaration(name, 2451));
            }
        }
    }

    pub(super) fn redeclarations(&mut self, node: Node<'a>) {
        match node.kind() {
            PARAM_LIST => {
                let is_simple = node
                    .children()
                    .all(|param| param.children().len() == 1 && param.nth(0).is(NAME) && !param.has(Flags::REST));
                if self.is_strict || !is_simple || !matches!(node.parent().kind(), FUNCTION_DECL | FUNCTION_EXPR) {
                    self.forbid_repeats(bound_names(node));
                }
            }
            CATCH_CLAUSE => self.forbid_repeats(bound_names(node.nth(0))),
            BLOCK | SOURCE_FILE | SWITCH_STMT | FOR_STMT | FOR_IN_STMT | FOR_OF_STMT => self.scope(node),
            _ => {}
        }
    }

    fn scope(&mut self, scope: Node<'a>) {
        let owner = scope.parent();
        let hoists_functions = if scope.is(SOURCE_FILE) {
            self.is_commonjs
        } else {
            scope.is(BLOCK) && (owner.kind().is_function() || owner.is(STATIC_BLOCK))
        };
        let (mut lexical, mut others, mut loose) = (Vec::new(), Vec::new(), HashSet::new());
        for item in scope.children().chain(scope.all(CASE_CLAUSE).flat_map(Node::children)) {
            match item.kind() {
                FUNCTION_DECL if hoists_functions => others.extend(bound_names(item)),
                FUNCTION_DECL if !self.is_strict && !item.has(Flags::ASYNC | Flags::STAR) => {
                    lexical.extend(bound_names(item).into_iter().filter(|name| loose.insert(name.spelling())));
                }
                _ if item.child(VAR_LIST).is_some_and(|list| list.operator() == VAR_KW) => {}
                _ => lexical.extend(bound_names(item)),
            }
        }
        if !lexical.is_empty() {
            collect_vars(scope, &mut others);
            let head =
                owner.child(if owner.is(CATCH_CLAUSE) { VAR_DECL } else { PARAM_LIST }).filter(|_| scope.is(BLOCK));
            others.extend(head.into_iter().flat_map(bound_names));
        }
        let declared: HashSet<_> = lexical.iter().map(|name| name.spelling()).collect();
        others
            .iter()
            .filter(|name| declared.contains(&name.spelling()))
            .for_each(|&name| self.add_redeclaration(name, 2451));
        self.forbid_repeats(lexical.iter().copied());
        if scope.is(SOURCE_FILE) {
            self.exports(scope, &declared);
        }
    }

    fn exports(&mut self, root: Node<'a>, lexical: &HashSet<std::borrow::Cow<'a, str>>) {
        let (mut names, mut variables, mut defaults) = (Vec::new(), Vec::new(), Vec::new());
        collect_vars(root, &mut variables);
        let variables: HashSet<_> = variables.iter().map(|name| name.spelling()).collect();
        for statement in root.children() {
            if statement.has(Flags::DEFAULT) || statement.is(EXPORT_ASSIGNMENT) {
                defaults.push(statement);
            } else if statement.has(Flags::EXPORT) {
                names.extend(bound_names(statement));
            }
            for part in statement.all(EXPORT_SPECIFIER).chain(statement.child(NAMESPACE_EXPORT)) {
                (if part.last().spelling() == "default" { &mut defaults } else { &mut names }).push(part.last());
                let local = part.nth(0).spelling();
                let is_known =
                    statement.child(MODULE_SOURCE).is_some() || lexical.contains(&local) || variables.contains(&local);
                self.forbid(!is_known, part, 2304, "this module does not declare this name");
            }
        }
        self.forbid_repeats(names);
        defaults
            .into_iter()
            .skip(1)
            .for_each(|extra| self.add(extra, 2528, "a module can have only one default export"));
    }
}
