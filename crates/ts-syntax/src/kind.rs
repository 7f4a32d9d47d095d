//! Classes of tokens and nodes.

use rowan::ast::AstNode;

use crate::{
    SyntaxKind::{self, *},
    ast,
};

impl SyntaxKind {
    /// A token that may name a variable.
    #[inline]
    pub fn is_identifier(self) -> bool {
        self == IDENT || self.is_contextual_keyword()
    }

    /// A token that may name a property.
    #[inline]
    pub fn is_word(self) -> bool {
        self.is_identifier() || self.is_keyword()
    }

    #[inline]
    pub fn is_assignment(self) -> bool {
        (EQ..=QUESTION2_EQ).contains(&self)
    }

    /// The binary operator that a compound assignment applies.
    pub fn without_assignment(self) -> Option<Self> {
        const APPLIED: [SyntaxKind; 15] =
            [PLUS, MINUS, STAR, STAR2, SLASH, PERCENT, SHL, SHR, USHR, AMP, PIPE, CARET, AMP2, PIPE2, QUESTION2];
        APPLIED.get((self as usize).checked_sub(PLUS_EQ as usize)?).copied()
    }

    /// A token that starts a statement and no expression, or that starts an import.
    pub(crate) fn starts_statement(self) -> bool {
        matches!(self, SEMICOLON | VAR_KW | CONST_KW | ENUM_KW | IMPORT_KW | EXPORT_KW | DEBUGGER_KW | THROW_KW)
            || matches!(self, IF_KW | DO_KW | WHILE_KW | FOR_KW | CONTINUE_KW | BREAK_KW | RETURN_KW | WITH_KW)
            || matches!(self, SWITCH_KW | TRY_KW)
    }

    /// A token at which an unclosed list is better ended than continued.
    pub(crate) fn ends_list(self) -> bool {
        matches!(self, EOF | R_PAREN | R_BRACE | R_BRACKET | ARROW) || self.starts_statement()
    }

    #[inline]
    pub fn is_expr(self) -> bool {
        ast::Expr::can_cast(self)
    }

    #[inline]
    pub fn is_type(self) -> bool {
        ast::Type::can_cast(self)
    }

    #[inline]
    pub fn is_stmt(self) -> bool {
        ast::Stmt::can_cast(self)
    }

    #[inline]
    pub fn is_member(self) -> bool {
        ast::Member::can_cast(self)
    }

    pub fn is_name(self) -> bool {
        matches!(self, NAME | NAME_REF | PRIVATE_NAME | PRIVATE_NAME_REF | LITERAL_NAME)
    }

    #[inline]
    pub fn is_class(self) -> bool {
        matches!(self, CLASS_DECL | CLASS_EXPR)
    }

    /// A node that has parameters and may have a body.
    #[inline]
    pub fn is_function(self) -> bool {
        matches!(self, FUNCTION_DECL | FUNCTION_EXPR | ARROW_FUNCTION | METHOD | GETTER | SETTER | CONSTRUCTOR)
    }

    /// A node that has parameters.
    #[inline]
    pub fn is_signature(self) -> bool {
        self.is_function()
            || matches!(self, CALL_SIGNATURE | CONSTRUCT_SIGNATURE | INDEX_SIGNATURE | FUNCTION_TYPE | CONSTRUCTOR_TYPE)
    }

    pub fn is_loop(self) -> bool {
        matches!(self, DO_STMT | WHILE_STMT | FOR_STMT | FOR_IN_STMT | FOR_OF_STMT)
    }
}
