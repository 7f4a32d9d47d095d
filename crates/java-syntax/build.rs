//! Generates the kinds and typed nodes from `java.ungram`.

use std::error::Error;
use std::path::Path;

use syntax::generate::{self, Spec};

const PUNCTUATION: &str = "( L_PAREN ) R_PAREN { L_BRACE } R_BRACE [ L_BRACKET ] R_BRACKET ; SEMICOLON , COMMA . DOT
    ... ELLIPSIS @ AT :: COLON2 = EQ > GT < LT ! BANG ~ TILDE ? QUESTION : COLON -> ARROW == EQ2 >= GT_EQ <= LT_EQ
    != BANG_EQ && AMP2 || PIPE2 ++ PLUS2 -- MINUS2 + PLUS - MINUS * STAR / SLASH & AMP | PIPE ^ CARET % PERCENT
    << SHL >> SHR >>> USHR += PLUS_EQ -= MINUS_EQ *= STAR_EQ /= SLASH_EQ &= AMP_EQ |= PIPE_EQ ^= CARET_EQ
    %= PERCENT_EQ <<= SHL_EQ >>= SHR_EQ >>>= USHR_EQ";

const KEYWORDS: &str = "abstract assert boolean break byte case catch char class const continue default do double
    else enum extends false final finally float for goto if implements import instanceof int interface long native
    new null package private protected public return short static strictfp super switch synchronized this throw
    throws transient true try void volatile while";

const CONTEXTUAL_KEYWORDS: &str = "module non-sealed open permits record sealed when yield";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=java.ungram");
    let words = |text: &'static str| text.split_whitespace().collect::<Vec<_>>();
    let spec = Spec {
        grammar: include_str!("java.ungram"),
        punctuation: &words(PUNCTUATION).chunks(2).map(|pair| (pair[0], pair[1])).collect::<Vec<_>>(),
        keywords: &words(KEYWORDS),
        contextual_keywords: &words(CONTEXTUAL_KEYWORDS),
        tokens: &[
            ("IDENT", "a name"),
            ("INTEGER", "an integer"),
            ("FLOATING", "a number"),
            ("CHARACTER", "a character"),
            ("STRING", "a string"),
            ("TEXT_BLOCK", "a text block"),
        ],
    };
    generate::write(&spec, Path::new(&std::env::var("OUT_DIR")?))
}
