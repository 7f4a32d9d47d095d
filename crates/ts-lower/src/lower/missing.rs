//! What cannot be built. In the project's own code it is an error. A package probes for features and has paths that
//! never run, so there it is a warning, and code that throws.

use ir::{Symbol, Ty, Value};
use ts_syntax::SyntaxKind::*;
use ts_syntax::{Flags, Node};

use super::Lowerer;
use crate::program::Referent;
use crate::syntax::{bare, is_wrapper, name_of};

/// The globals that Node has and the library lacks. Any other unknown name may be one that the program adds.
const MISSING_GLOBALS: &str = "Atomics Blob BroadcastChannel ByteLengthQueuingStrategy CloseEvent CompressionStream \
    CountQueuingStrategy Crypto CryptoKey DecompressionStream ErrorEvent File FormData MessageChannel MessageEvent \
    MessagePort Navigator Performance PerformanceEntry PerformanceObserver ReadableStream ReadableStreamDefaultReader \
    SharedArrayBuffer Storage SubtleCrypto Temporal TextDecoderStream TextEncoderStream TransformStream URLPattern \
    WebAssembly WebSocket WritableStream localStorage sessionStorage";

/// Whether an expression is only asked whether it is there.
fn is_probe(node: Node<'_>) -> bool {
    let operand = node.ancestors().take_while(|&outer| is_wrapper(outer)).last().unwrap_or(node);
    let user = operand.parent();
    match user.kind() {
        PREFIX_EXPR => matches!(user.operator(), TYPEOF_KW | BANG | DELETE_KW),
        BINARY_EXPR if matches!(user.operator(), AMP2 | PIPE2 | QUESTION2) => user.nth(0) == operand || is_probe(user),
        BINARY_EXPR => user.children().any(|side| matches!(side.text(), "undefined" | "null")),
        IF_STMT | CONDITIONAL_EXPR => user.nth(0) == operand,
        _ => user.has(Flags::OPTIONAL) && user.kind().is_expr() && user.nth(0) == operand,
    }
}

impl<'a> Lowerer<'_, 'a> {
    /// Makes the current place an error, if the build reaches it.
    pub(super) fn unbuildable(&mut self, message: &str) -> Value {
        let function = self.program.unsupported(self.module, self.node, message);
        self.b.call(function, Ty::Val, &[])
    }

    pub(super) fn unsupported(&mut self, message: &str) -> Value {
        self.report_or_call(message, self.is_in_package(), "throwUnsupported")
    }

    /// An error at the current place, or if that `is_tolerated`, a warning and a call of `helper` with the message.
    pub(super) fn report_or_call(&mut self, message: &str, is_tolerated: bool, helper: &str) -> Value {
        if !is_tolerated {
            return self.unbuildable(message);
        }
        self.program.warn(self.position_of(self.node), message);
        let message = self.string(message);
        self.helper(helper, &[message])
    }

    pub(super) fn is_in_package(&self) -> bool {
        self.program.modules[self.module].is_dependency
    }

    /// Whether the module asks anywhere if this name, or this access, is there.
    fn is_probed(&self, node: Node<'a>) -> bool {
        node.tree().nodes().any(|other| other.kind() == node.kind() && other.text() == node.text() && is_probe(other))
    }

    pub(super) fn is_missing_global(&self, node: Node<'a>, name: Symbol) -> bool {
        MISSING_GLOBALS.split_whitespace().any(|missing| missing == name) && !self.is_probed(node)
    }

    /// Reports a read of a property that Node has and the library lacks.
    pub(super) fn report_missing_member(&mut self, access: Node<'a>) {
        let (object, name) = (bare(access.nth(0)), access.nth(1));
        if access.kind() != MEMBER_EXPR || name.kind() != NAME || self.program.is_library() {
            return;
        }
        let is_called = matches!(access.parent().kind(), CALL_EXPR | NEW_EXPR) && access.parent().nth(0) == access;
        let lacks = |owner| self.program.lacks(owner, name_of(name)) && !self.program.supplies_key(name_of(name));
        // `RegExp.$1` and its kin are declared by a pattern, so the checker cannot name them.
        let is_missing = (is_called || name.text().starts_with('$')) && self.built_in_at(object).is_some_and(lacks)
            || self.program.is_missing_member(self.module, name);
        if is_missing && !self.is_probed(access) {
            let shown = if object.kind() == NAME_REF { access } else { name };
            self.unsupported(&format!("`{}` is not supported", shown.text()));
        }
    }

    /// The library's object that a name stands for.
    fn built_in_at(&self, node: Node<'a>) -> Option<ir::Dynamic> {
        let name = (node.kind() == NAME_REF).then(|| name_of(node))?;
        match self.program.resolve(self.module, node, name) {
            Some(Referent::Constant(owner)) => Some(owner),
            Some(_) => None,
            None => self.program.global_constant(name),
        }
    }

    pub(super) fn warn_of_eval(&mut self, call: Node<'a>) {
        let callee = call.nth(0);
        let is_global = || !self.program.is_library() && self.scopes.resolve(callee, callee.text()).is_none();
        if callee.kind() == NAME_REF && matches!(callee.text(), "eval" | "Function") && is_global() {
            let message = format!("`{}` throws `EvalError`, since an executable cannot compile text", callee.text());
            self.program.warn(self.position_of(call), &message);
        }
    }
}
