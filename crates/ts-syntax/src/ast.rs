//! Typed nodes over the rowan tree. Most are generated from `typescript.ungram`.

use smol_str::SmolStr;

use crate::value;

include!(concat!(env!("OUT_DIR"), "/nodes.rs"));

/// The first token that is the node's own and is not trivia.
fn own_token(node: &SyntaxNode) -> Option<SyntaxToken> {
    let mut tokens = node.children_with_tokens().filter_map(|child| child.into_token());
    tokens.find(|token| !syntax::Kind::is_trivia(token.kind()))
}

fn own_text(node: &SyntaxNode) -> &str {
    node.green().children().find_map(|child| child.into_token()).map_or("", |token| token.text())
}

macro_rules! impl_name_text {
    ($($node:ident),*) => {$(
        impl $node {
            /// The name with its escapes replaced. A private name keeps its `#`.
            pub fn text(&self) -> SmolStr {
                value::unescape(own_text(&self.0)).into()
            }
        }
    )*};
}

macro_rules! impl_own_token_kind {
    ($method:ident: $($node:ident),*) => {$(
        impl $node {
            pub fn $method(&self) -> SyntaxKind {
                own_token(&self.0).map_or(SyntaxKind::ERROR, |token| token.kind())
            }
        }
    )*};
}

impl_name_text!(Name, NameRef, PrivateName, PrivateNameRef);
impl_own_token_kind!(operator: PrefixExpr, PostfixExpr, BinaryExpr, AssignExpr, TypeOperator);
impl_own_token_kind!(keyword: KeywordType);

#[derive(Clone, Debug, PartialEq)]
pub enum LiteralValue {
    Null,
    Boolean(bool),
    Number(f64),
    /// Decimal digits.
    BigInt(String),
    String(Vec<u16>),
    Regex {
        pattern: String,
        flags: String,
    },
}

fn literal_value(node: &SyntaxNode) -> LiteralValue {
    let text = own_text(node);
    match own_token(node).map(|token| token.kind()) {
        Some(SyntaxKind::TRUE_KW) => LiteralValue::Boolean(true),
        Some(SyntaxKind::FALSE_KW) => LiteralValue::Boolean(false),
        Some(SyntaxKind::NUMBER) => LiteralValue::Number(value::number_value(text)),
        Some(SyntaxKind::BIGINT) => LiteralValue::BigInt(value::bigint_value(text)),
        Some(SyntaxKind::STRING) => LiteralValue::String(value::string_value(text)),
        Some(SyntaxKind::REGEX) => {
            let (pattern, flags) = value::regex_parts(text);
            LiteralValue::Regex { pattern: pattern.into(), flags: flags.into() }
        }
        _ => LiteralValue::Null,
    }
}

impl Literal {
    pub fn value(&self) -> LiteralValue {
        literal_value(&self.0)
    }
}

impl PropertyName {
    /// The property key, unless it is computed. A private name keeps its `#`.
    pub fn key(&self) -> Option<Vec<u16>> {
        let text = match self {
            Self::Name(name) => name.text(),
            Self::PrivateName(name) => name.text(),
            Self::LiteralName(name) => match literal_value(&name.0) {
                LiteralValue::String(units) => return Some(units),
                LiteralValue::Number(number) => value::number_to_string(number).into(),
                LiteralValue::BigInt(digits) => digits.into(),
                _ => return None,
            },
            Self::ComputedName(_) => return None,
        };
        Some(text.encode_utf16().collect())
    }
}

impl ModuleSource {
    pub fn specifier(&self) -> String {
        value::unescape(value::unquote(own_text(&self.0))).into_owned()
    }
}

impl TemplateExpr {
    /// The pieces of text, for [`value::template_cooked`] and [`value::template_raw`].
    pub fn chunks(&self) -> impl Iterator<Item = SyntaxToken> + use<> {
        let tokens = self.0.children_with_tokens().filter_map(|child| child.into_token());
        tokens.filter(|token| token.kind() == SyntaxKind::TEMPLATE_CHUNK)
    }
}
