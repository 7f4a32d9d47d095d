//! Questions about code that its syntax alone answers.

use std::borrow::Cow;

use ts_syntax::{Flags, Node, SyntaxKind, SyntaxKind::*, value};

pub trait Shape<'a>: Copy {
    fn node(self) -> Node<'a>;

    fn is(self, kind: SyntaxKind) -> bool {
        self.node().kind() == kind
    }

    fn is_operation(self, kind: SyntaxKind, operator: SyntaxKind) -> bool {
        self.is(kind) && self.node().operator() == operator
    }

    fn is_access(self) -> bool {
        matches!(self.node().kind(), MEMBER_EXPR | INDEX_EXPR)
    }

    fn is_pattern(self) -> bool {
        matches!(self.node().kind(), OBJECT_PATTERN | ARRAY_PATTERN)
    }

    fn is_closure(self) -> bool {
        matches!(self.node().kind(), FUNCTION_EXPR | ARROW_FUNCTION)
    }

    fn is_object_method(self) -> bool {
        self.is(METHOD) && self.node().parent().is(OBJECT_EXPR)
    }

    /// A string, or a template with no holes.
    fn is_string(self) -> bool {
        self.node().operator() == STRING || self.is(TEMPLATE_EXPR) && self.node().first().is_none()
    }

    /// `a`, `a.b` and so on.
    fn is_entity_name(self) -> bool {
        self.is(NAME_REF) || self.is(MEMBER_EXPR) && self.node().nth(0).is_entity_name()
    }

    fn is_const_assertion(self) -> bool {
        matches!(self.node().kind(), AS_EXPR | TYPE_ASSERTION)
            && self.node().ty().is_some_and(|ty| ty.text() == "const")
    }

    /// What a name or literal says, as a property key.
    fn spelling(self) -> Cow<'a, str> {
        let (node, text) = (self.node(), self.node().text());
        match node.operator() {
            NUMBER => value::number_to_string(value::number_value(text)).into(),
            STRING => value::unescape(value::unquote(text)),
            _ if node.is(TEMPLATE_EXPR) => template_text(text).into(),
            _ if node.has(Flags::ESCAPED) => value::unescape(text),
            _ => text.into(),
        }
    }

    /// The part to underline for a fault in the whole.
    fn headline(self) -> Node<'a> {
        let node = self.node();
        let is_declaration = !node.kind().is_expr() || matches!(node.kind(), FUNCTION_EXPR | CLASS_EXPR);
        node.name().filter(|_| is_declaration && !node.is(PARAM) && !node.kind().is_type()).unwrap_or(node)
    }

    /// Without parentheses, assertions and `!`.
    fn skip_wrappers(self) -> Node<'a> {
        let node = self.node();
        match node.kind() {
            PAREN_EXPR | NON_NULL_EXPR | AS_EXPR | SATISFIES_EXPR => node.nth(0).skip_wrappers(),
            TYPE_ASSERTION => node.last().skip_wrappers(),
            _ => node,
        }
    }

    /// The variable or parameter whose pattern holds this element.
    fn root_declaration(self) -> Node<'a> {
        if self.is(BINDING_ELEMENT) { self.node().parent().parent().root_declaration() } else { self.node() }
    }

    /// The keyword that declares a variable.
    fn variable_keyword(self) -> Option<SyntaxKind> {
        Some(self.root_declaration().parent()).filter(|list| list.is(VAR_LIST)).map(Node::operator)
    }

    fn is_constant(self) -> bool {
        matches!(self.variable_keyword(), Some(CONST_KW | USING_KW))
    }

    /// The `for` statement whose head declares this variable.
    fn declaring_loop(self) -> Option<Node<'a>> {
        let statement = self.node().parent().parent().parent();
        let is_head = self.is(VAR_DECL) && self.node().parent().parent().is(FOR_INIT);
        (is_head && !statement.is(FOR_STMT)).then_some(statement)
    }

    /// The name of the property that an element of an object pattern reads.
    fn binding_key(self) -> Option<Node<'a>> {
        self.node().child(BINDING_KEY).unwrap_or(self.node()).name()
    }

    fn place_in_parent(self) -> usize {
        self.node().parent().children().position(|sibling| sibling == self.node()).unwrap_or(0)
    }

    /// A function's parameters, without `this`.
    fn params(self) -> impl DoubleEndedIterator<Item = Node<'a>> + Clone {
        self.node().items(PARAM_LIST).filter(|param| param.operator() != THIS_KW)
    }

    fn this_param(self) -> Option<Node<'a>> {
        self.node().items(PARAM_LIST).next().filter(|param| param.operator() == THIS_KW)
    }

    fn base_class(self) -> Option<Node<'a>> {
        self.node().items(EXTENDS_CLAUSE).next()
    }

    fn enclosing_function(self) -> Option<Node<'a>> {
        let is_outside = |function: Node<'a>| {
            function.children().any(|it| matches!(it.kind(), COMPUTED_NAME | DECORATOR) && it.contains(self.node()))
        };
        self.node().ancestors().find(|&node| node.kind().is_function() && !is_outside(node))
    }

    fn enclosing_class(self) -> Option<Node<'a>> {
        self.node().ancestors().find(|node| node.kind().is_class())
    }

    /// The function, property, namespace or file whose flow graph holds this node.
    fn flow_container(self) -> Node<'a> {
        let holds = |node: &Node<'a>| {
            node.kind().is_function() && node.immediate_call().is_none()
                || matches!(node.kind(), PROPERTY | MODULE_DECL | SOURCE_FILE)
        };
        self.node().ancestors().find(holds).unwrap_or(self.node())
    }

    /// The declaration that gives `this` its meaning here.
    fn this_container(self) -> Node<'a> {
        let mut child = self.node();
        for node in self.node().ancestors() {
            let is_outside = matches!(child.kind(), COMPUTED_NAME | DECORATOR);
            let binds = match node.kind() {
                ARROW_FUNCTION | FUNCTION_TYPE | CONSTRUCTOR_TYPE => false,
                PROPERTY | STATIC_BLOCK | MODULE_DECL | ENUM_DECL => true,
                kind => kind.is_signature(),
            };
            if binds && !is_outside {
                return node;
            }
            child = node;
        }
        child
    }

    /// The call that runs this function where it stands.
    fn immediate_call(self) -> Option<Node<'a>> {
        let callee = self.node().with_parens();
        Some(callee.parent()).filter(|call| self.is_closure() && call.is(CALL_EXPR) && call.nth(0) == callee)
    }

    /// The assignment, update or loop that writes to this expression.
    fn assigner(self) -> Option<Node<'a>> {
        let (node, parent) = (self.node(), self.node().parent());
        match parent.kind() {
            ASSIGN_EXPR => (parent.nth(0) == node).then_some(parent),
            PREFIX_EXPR | POSTFIX_EXPR => matches!(parent.operator(), PLUS2 | MINUS2).then_some(parent),
            FOR_INIT => Some(parent.parent()).filter(|statement| !statement.is(FOR_STMT)),
            PAREN_EXPR | ARRAY_EXPR | SPREAD_EXPR | NON_NULL_EXPR => parent.assigner(),
            SHORTHAND_PROPERTY if parent.nth(0) != node => None,
            SHORTHAND_PROPERTY | SPREAD_PROPERTY | PROPERTY_ASSIGNMENT => parent.parent().assigner(),
            _ => None,
        }
    }

    fn write_kind(self) -> Write {
        match self.assigner() {
            None => Write::None,
            Some(node)
                if node.kind().is_loop() || matches!(node.operator(), EQ | AMP2_EQ | PIPE2_EQ | QUESTION2_EQ) =>
            {
                Write::Plain
            }
            Some(_) => Write::Compound,
        }
    }

    /// Whether this name is, or starts, the operand of a type's `typeof`.
    fn is_in_type_query(self) -> bool {
        self.node().ancestors().find(|node| !node.is(MEMBER_EXPR)).is_some_and(|node| node.is(TYPE_QUERY))
    }

    /// The nodes of a function's own body that have `kind`, in source order.
    fn in_body(self, kind: SyntaxKind) -> Vec<Node<'a>> {
        let mut found = Vec::new();
        let mut pending: Vec<Node<'a>> = self.node().body().into_iter().collect();
        while let Some(node) = pending.pop() {
            if node.is(kind) {
                found.push(node);
            }
            if !node.kind().is_function() && !node.kind().is_class() && (kind.is_expr() || !node.kind().is_expr()) {
                pending.extend(node.children().rev());
            }
        }
        found
    }

    /// Whether a namespace declares any value.
    fn is_instantiated(self) -> bool {
        let node = self.node();
        match node.kind() {
            INTERFACE_DECL | TYPE_ALIAS_DECL | IMPORT_DECL => false,
            IMPORT_EQUALS_DECL => node.has(Flags::EXPORT),
            MODULE_DECL => !node.last().kind().is_stmt() || node.last().is_instantiated(),
            BLOCK => !node.parent().is(MODULE_DECL) || node.children().any(Shape::is_instantiated),
            _ => true,
        }
    }

    /// Whether the type of this expression depends on the type that its place expects of some parameter.
    fn is_context_sensitive(self) -> bool {
        let node = self.node();
        match node.kind() {
            FUNCTION_EXPR | ARROW_FUNCTION | METHOD => {
                let returns_sensitive = || match node.body() {
                    Some(body) if body.is(BLOCK) => {
                        node.in_body(RETURN_STMT).iter().filter_map(|it| it.first()).any(Shape::is_context_sensitive)
                    }
                    body => body.is_some_and(Shape::is_context_sensitive),
                };
                node.has_sensitive_params()
                    || node.ty().is_none() && node.child(TYPE_PARAM_LIST).is_none() && returns_sensitive()
            }
            OBJECT_EXPR | ARRAY_EXPR | PAREN_EXPR => node.children().any(Shape::is_context_sensitive),
            CONDITIONAL_EXPR => node.children().skip(1).any(Shape::is_context_sensitive),
            BINARY_EXPR => {
                matches!(node.operator(), PIPE2 | QUESTION2) && node.children().any(Shape::is_context_sensitive)
            }
            PROPERTY_ASSIGNMENT => node.last().is_context_sensitive(),
            _ => false,
        }
    }

    fn has_sensitive_params(self) -> bool {
        let node = self.node();
        let uses_this = || node.descendants().any(|inner| inner.is(THIS_EXPR) && inner.this_container() == node);
        node.child(TYPE_PARAM_LIST).is_none()
            && (node.items(PARAM_LIST).any(|param| param.ty().is_none())
                || !node.is(ARROW_FUNCTION) && node.this_param().is_none() && uses_this())
    }
}

impl<'a> Shape<'a> for Node<'a> {
    #[inline]
    fn node(self) -> Node<'a> {
        self
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Write {
    None,
    /// The old value does not flow into the new one.
    Plain,
    Compound,
}

/// The cooked text of a template's chunk.
pub(crate) fn template_text(chunk: &str) -> String {
    value::unescape(&value::template_raw(chunk)).into_owned()
}

pub(crate) fn is_logical(operator: SyntaxKind) -> bool {
    matches!(operator, AMP2 | PIPE2 | QUESTION2)
}
