//! Expressions, conditions and optional chains.

use ir::{Block, Dynamic, Kind, Value};
use ts_syntax::SyntaxKind::*;
use ts_syntax::{Flags, Node};

use super::{Arms, Lowerer};
use crate::layout::Signal;
use crate::program::{Dependency, Referent};
use crate::scope;
use crate::syntax::{self, bare, name_of};
use crate::types::{RefType, Type};

impl<'a> Lowerer<'_, 'a> {
    /// An expression's value, in whatever type it has.
    pub(super) fn expr(&mut self, node: Node<'a>) -> Value {
        self.at(node, |this| this.in_chain(node, Dynamic::Undefined, |this| this.plain_expr(node)))
    }

    /// An expression's value as a `val`.
    pub(super) fn value(&mut self, node: Node<'a>) -> Value {
        let value = self.expr(node);
        self.boxed(value)
    }

    fn plain_expr(&mut self, node: Node<'a>) -> Value {
        match node.kind() {
            NAME_REF | PRIVATE_NAME_REF => self.read_name(node, name_of(node)),
            THIS_EXPR => self.read_name(node, scope::THIS),
            LITERAL => match self.program.literal(node) {
                Some(value) => self.b.constant(value),
                None => self.regular_expression(node),
            },
            TEMPLATE_EXPR => self.template(node),
            ARRAY_EXPR => self.array_of(&node.children().collect::<Vec<_>>()),
            OBJECT_EXPR => self.object(node),
            FUNCTION_EXPR | ARROW_FUNCTION => self.closure(node),
            CLASS_EXPR => self.class(node),
            MEMBER_EXPR | INDEX_EXPR => self.member(node),
            CALL_EXPR | TAGGED_TEMPLATE => self.call(node),
            NEW_EXPR => self.construct(node),
            IMPORT_CALL => self.dynamic_import(node),
            META_PROPERTY if node.operator() == NEW_KW => self.read_name(node, scope::NEW_TARGET),
            META_PROPERTY => self.import_meta(),
            PREFIX_EXPR | POSTFIX_EXPR if matches!(node.operator(), PLUS2 | MINUS2) => self.update(node),
            PREFIX_EXPR => self.prefix(node),
            BINARY_EXPR => self.binary_expr(node),
            ASSIGN_EXPR => self.assignment(node),
            CONDITIONAL_EXPR => self.conditional(node),
            SEQUENCE_EXPR => node
                .children()
                .map(|part| self.expr(part))
                .fold(None, |_, last| Some(last))
                .expect("a sequence has parts"),
            AWAIT_EXPR => {
                let value = self.value(node.nth(0));
                self.await_value(value)
            }
            YIELD_EXPR => self.yield_expr(node),
            _ if syntax::is_wrapper(node) => {
                let value = self.expr(node.expr().unwrap_or(node));
                self.assert_type(node, value)
            }
            JSX_ELEMENT => self.unsupported("JSX is not supported"),
            _ => self.unsupported("this is not an expression"),
        }
    }

    /// In the library, `as` converts and `!` drops null.
    fn assert_type(&mut self, node: Node<'a>, value: Value) -> Value {
        match (node.kind(), self.type_of(value), self.program.annotated_type(node)) {
            (AS_EXPR, _, Some(ty)) if self.program.is_library() => self.cast(value, ty),
            (NON_NULL_EXPR, Type::Ref(reference), _) => {
                self.typed(value, Type::Ref(RefType { nullable: false, ..reference }))
            }
            _ => value,
        }
    }

    fn yield_expr(&mut self, node: Node<'a>) -> Value {
        let value = match node.expr() {
            Some(value) => self.value(value),
            None => self.undefined(),
        };
        if node.has(Flags::STAR) {
            return self.suspend(Signal::Delegate, value);
        }
        let value = if self.is_async_generator() { self.await_value(value) } else { value };
        self.suspend(Signal::Yield, value)
    }

    /// If `node` ends an optional chain, gives `absent` where that is cut short.
    pub(super) fn in_chain(
        &mut self,
        node: Node<'a>,
        absent: Dynamic,
        lower: impl FnOnce(&mut Self) -> Value,
    ) -> Value {
        let parent = node.parent();
        if !node.has(Flags::CHAIN) || parent.has(Flags::CHAIN) && parent.first() == Some(node) {
            return lower(self);
        }
        let (exit, mut arms) = (self.b.new_block(), Arms::default());
        let outer = self.chain_exit.replace(exit);
        let value = lower(self);
        self.chain_exit = outer;
        self.end_arm(&mut arms, value);
        self.b.switch_to(exit);
        let absent = self.b.constant(absent);
        self.end_arm(&mut arms, absent);
        self.join(arms)
    }

    /// The object of an access. After `?.`, the chain ends here if it is absent.
    pub(super) fn chain_operand(&mut self, access: Node<'a>) -> Value {
        let object = self.expr(access.nth(0));
        self.unless_cut_short(access, object)
    }

    pub(super) fn unless_cut_short(&mut self, link: Node<'a>, value: Value) -> Value {
        let Some(exit) = self.chain_exit.filter(|_| link.has(Flags::OPTIONAL)) else { return value };
        let (is_absent, value) = self.test_absent(value);
        let is_present = self.not(is_absent);
        self.b.require(is_present, exit);
        value
    }

    /// Whether the value is null or undefined, and the value with the type that it has if not.
    pub(super) fn test_absent(&mut self, value: Value) -> (Value, Value) {
        if let Type::Ref(reference) = self.type_of(value) {
            let is_null = self.b.compare_with(ir::Compare::Eq, value, ir::Constant::Null);
            return (is_null, self.typed(value, Type::Ref(RefType { nullable: false, ..reference })));
        }
        let value = self.boxed(value);
        (self.b.is(Kind::Nullish, value), value)
    }

    /// `namespace.name`, where the namespace is that of a module of the program or of the library.
    pub(super) fn namespace_member(&self, access: Node<'a>) -> Option<Referent> {
        let object =
            Some(bare(access.nth(0))).filter(|object| object.kind() == NAME_REF && access.kind() == MEMBER_EXPR)?;
        let Referent::Namespace(module) = self.program.resolve(self.module, object, name_of(object))? else {
            return None;
        };
        self.program.export(Dependency::Module(module), name_of(access.nth(1)))
    }

    fn member(&mut self, node: Node<'a>) -> Value {
        if let Some(referent) = self.namespace_member(node) {
            return self.read_referent(referent);
        }
        let object = bare(node.nth(0));
        let known = (node.kind() == MEMBER_EXPR)
            .then(|| self.program.member_constant(self.module, object, name_of(node.nth(1))));
        if let Some(known) = known.flatten() {
            if self.scopes.resolve(object, name_of(object)).is_some_and(|id| self.scopes.needs_check(object, id)) {
                self.expr(object);
            }
            return self.b.constant(known);
        }
        if object.kind() == SUPER_EXPR {
            let place = self.place(node);
            return self.load(place);
        }
        let object = self.chain_operand(node);
        self.member_of(node, object)
    }

    pub(super) fn member_of(&mut self, access: Node<'a>, object: Value) -> Value {
        if let Some(value) = self.native_length(access, object).or_else(|| self.private_method(access, object)) {
            return value;
        }
        self.report_missing_member(access);
        let place = self.member_place(access, object);
        self.load(place)
    }

    fn conditional(&mut self, node: Node<'a>) -> Value {
        let (blocks, mut arms) = ([(); 2].map(|()| self.b.new_block()), Arms::default());
        self.branch_on(node.nth(0), blocks[0], blocks[1]);
        for (index, block) in blocks.into_iter().enumerate() {
            self.b.switch_to(block);
            let value = self.assuming(node.nth(0), index == 0, |this| this.expr(node.nth(index + 1)));
            self.end_arm(&mut arms, value);
        }
        self.join(arms)
    }

    /// Ends the block by testing an expression.
    pub(super) fn branch_on(&mut self, node: Node<'a>, if_true: Block, if_false: Block) {
        let node = node.skip_parens();
        match (node.kind(), node.operator()) {
            (PREFIX_EXPR, BANG) => self.branch_on(node.nth(0), if_false, if_true),
            (BINARY_EXPR, operator @ (AMP2 | PIPE2)) => {
                let (second, is_and) = (self.b.new_block(), operator == AMP2);
                let (first_true, first_false) = if is_and { (second, if_false) } else { (if_true, second) };
                self.branch_on(node.nth(0), first_true, first_false);
                self.b.switch_to(second);
                self.assuming(node.nth(0), is_and, |this| this.branch_on(node.nth(1), if_true, if_false));
            }
            (LITERAL, TRUE_KW) => self.b.jump(if_true),
            (CALL_EXPR, _) if self.program.is_library() && node.nth(0).text() == "speculate" => {
                node.items(ARG_LIST).for_each(|condition| self.guard_on(condition, if_false));
                self.b.jump(if_true);
            }
            _ => {
                let value = self.expr(node);
                let condition = self.at(node, |this| this.truthy(value));
                self.b.branch(condition, if_true, if_false);
            }
        }
    }

    /// Makes each part of a conjunction a guard.
    fn guard_on(&mut self, node: Node<'a>, failed: Block) {
        if node.kind() == BINARY_EXPR && node.operator() == AMP2 {
            self.guard_on(node.nth(0), failed);
            return self.assuming(node.nth(0), true, |this| this.guard_on(node.nth(1), failed));
        }
        let value = self.expr(node);
        let condition = self.truthy(value);
        self.b.guard(condition, failed);
    }
}
