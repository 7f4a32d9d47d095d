//! Early errors: what the parser accepts and the language forbids, found without types.
//!
//! Node refuses to run a module that has one of the JavaScript errors among these, so they apply to `.js` files too.

mod bindings;
mod expressions;
mod javascript;
mod members;
mod redeclarations;
mod statements;

use std::collections::{HashMap, HashSet};

use ts_syntax::{Flags, Node, SyntaxKind::*, value};

use crate::binder::{Meaning, Module};
use crate::config::Options;
use crate::shape::{Shape, is_logical};

/// The node to underline, tsc's number and the message.
pub(crate) type Fault<'a> = (Node<'a>, u32, String);

const STRICT_RESERVED: [&str; 9] =
    ["implements", "interface", "let", "package", "private", "protected", "public", "static", "yield"];

struct Scan<'a> {
    faults: Vec<Fault<'a>>,
    is_module: bool,
    /// TypeScript and modules are strict. A script in plain JavaScript is let off the rules of strict mode.
    is_strict: bool,
    is_typed: bool,
    is_commonjs: bool,
}

pub(crate) fn faults<'a>(module: &'a Module, options: Options, is_commonjs: bool) -> Vec<Fault<'a>> {
    let (tree, is_typed) = (&*module.tree, module.tree.dialect().types);
    let mut scan = Scan {
        faults: Vec::new(),
        is_module: module.is_module,
        is_strict: is_typed || !is_commonjs,
        is_typed,
        is_commonjs,
    };
    for &(earlier, later) in module.conflicts.iter().filter(|_| is_typed) {
        let is_lexical = module
            .symbol_of(tree.node(earlier))
            .is_some_and(|id| module.symbols[id as usize].meaning.contains(Meaning::LET));
        for node in [earlier, later].map(|index| tree.node(index)) {
            scan.add_redeclaration(node.name().unwrap_or(node), if is_lexical { 2451 } else { 2300 });
        }
    }
    for node in tree.nodes() {
        if is_commonjs {
            scan.is_strict = javascript::is_in_strict_code(node);
        }
        if !is_typed {
            scan.javascript(node);
            scan.redeclarations(node);
        }
        scan.node(node);
        scan.forbid(
            node.is(DECORATOR) && !may_decorate(node.parent(), options.legacy_decorators),
            node,
            1206,
            "a decorator cannot be used here",
        );
        if is_typed
            && node.is(VAR_DECL)
            && node.variable_keyword() == Some(VAR_KW)
            && is_hoisted_past_namesake(module, node)
        {
            scan.add(node, 2481, "a block around this `var` declares the same name");
        }
        if options.erasable_only && has_runtime_form(node) {
            scan.add(node, 1294, "this is not allowed with `erasableSyntaxOnly`");
        }
    }
    scan.faults
}

fn may_decorate(node: Node<'_>, is_legacy: bool) -> bool {
    match node.kind() {
        CLASS_DECL | CLASS_EXPR => true,
        PARAM => is_legacy && node.operator() != THIS_KW,
        PROPERTY => node.parent().kind().is_class() && (is_legacy || !node.has(Flags::ABSTRACT | Flags::DECLARE)),
        kind => matches!(kind, METHOD | GETTER | SETTER) && node.parent().kind().is_class() && node.body().is_some(),
    }
}

/// Whether a `var` would be hoisted past a block that declares its name lexically.
fn is_hoisted_past_namesake(module: &Module, variable: Node<'_>) -> bool {
    let name = variable.headline().text();
    let scopes = variable.ancestors().take_while(|it| !it.kind().is_function() && !it.is(CATCH_CLAUSE));
    let mut namesakes = scopes.filter_map(|scope| module.locals(scope).get(name));
    namesakes
        .any(|&id| module.symbols[id as usize].meaning.contains(Meaning::LET) && Some(id) != module.symbol_of(variable))
}

fn has_runtime_form(node: Node<'_>) -> bool {
    !node.has(Flags::AMBIENT)
        && match node.kind() {
            PARAM => node.has(Flags::PARAMETER_PROPERTY),
            MODULE_DECL => node.is_instantiated(),
            kind => matches!(kind, ENUM_DECL | IMPORT_EQUALS_DECL | TYPE_ASSERTION),
        }
}

impl<'a> Scan<'a> {
    fn add(&mut self, node: Node<'a>, number: u32, message: &str) {
        self.faults.push((node, number, message.to_owned()));
    }

    fn add_redeclaration(&mut self, name: Node<'a>, number: u32) {
        self.add(name, number, &format!("`{}` is declared more than once", name.text()));
    }

    fn forbid(&mut self, is_wrong: bool, node: Node<'a>, number: u32, message: &str) {
        if is_wrong {
            self.add(node, number, message);
        }
    }

    fn node(&mut self, node: Node<'a>) {
        match node.kind() {
            NAME | NAME_REF => self.name(node),
            PARAM_LIST | ARRAY_PATTERN | OBJECT_PATTERN => self.binding_list(node),
            VAR_DECL => self.variable(node),
            TYPE_PARAM => {
                let is_generic_type = matches!(node.parent().parent().kind(), INTERFACE_DECL | TYPE_ALIAS_DECL);
                self.forbid(
                    node.has(Flags::CONST) && is_generic_type,
                    node,
                    1277,
                    "only a function's or a class's type parameter can be `const`",
                );
                self.forbid(
                    node.has(Flags::IN | Flags::OUT) && node.parent().parent().kind().is_signature(),
                    node,
                    1274,
                    "a function's type parameter has no variance",
                );
            }
            OBJECT_EXPR | ARRAY_EXPR => self.literal(node),
            kind if kind.is_member() => self.member(node),
            kind if kind.is_stmt() => self.statement(node),
            _ => self.expression(node),
        }
    }
}
