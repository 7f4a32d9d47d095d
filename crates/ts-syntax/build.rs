//! Generates the kinds and typed nodes from `typescript.ungram`.

use syntax::generate::{self, Spec};

/// Pairs of text and kind. The assignment operators come last, in one run.
const PUNCTUATION: &str = "
    ( L_PAREN  ) R_PAREN  { L_BRACE  } R_BRACE  [ L_BRACKET  ] R_BRACKET  ; SEMICOLON  , COMMA  : COLON  @ AT
    . DOT  ... ELLIPSIS  => ARROW  ? QUESTION  ?. QUESTION_DOT  ?? QUESTION2  ~ TILDE  ! BANG
    < LT  <= LT_EQ  > GT  >= GT_EQ  == EQ2  === EQ3  != NOT_EQ  !== NOT_EQ2  << SHL  >> SHR  >>> USHR
    + PLUS  ++ PLUS2  - MINUS  -- MINUS2  * STAR  ** STAR2  / SLASH  % PERCENT
    & AMP  && AMP2  | PIPE  || PIPE2  ^ CARET
    = EQ  += PLUS_EQ  -= MINUS_EQ  *= STAR_EQ  **= STAR2_EQ  /= SLASH_EQ  %= PERCENT_EQ  <<= SHL_EQ  >>= SHR_EQ
    >>>= USHR_EQ  &= AMP_EQ  |= PIPE_EQ  ^= CARET_EQ  &&= AMP2_EQ  ||= PIPE2_EQ  ??= QUESTION2_EQ";

const KEYWORDS: &str = "
    break case catch class const continue debugger default delete do else enum export extends false finally for
    function if import in instanceof new null return super switch this throw true try typeof var void while with";

const CONTEXTUAL_KEYWORDS: &str = "
    abstract accessor any as assert asserts async await bigint boolean constructor declare defer from get global
    implements infer interface intrinsic is keyof let module namespace never number object of out override private
    protected public readonly require satisfies set static string symbol type undefined unique unknown using yield";

const TOKENS: &[(&str, &str)] = &[
    ("IDENT", "a name"),
    ("PRIVATE_IDENT", "a private name"),
    ("STRING", "a string"),
    ("NUMBER", "a number"),
    ("BIGINT", "a bigint"),
    ("REGEX", "a regular expression"),
    ("TEMPLATE_CHUNK", "a template"),
    ("JSX_TEXT", "text"),
];

fn words(text: &str) -> Vec<&str> {
    text.split_whitespace().collect()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=typescript.ungram");
    let punctuation: Vec<_> = words(PUNCTUATION).chunks(2).map(|pair| (pair[0], pair[1])).collect();
    let spec = Spec {
        grammar: include_str!("typescript.ungram"),
        punctuation: &punctuation,
        keywords: &words(KEYWORDS),
        contextual_keywords: &words(CONTEXTUAL_KEYWORDS),
        tokens: TOKENS,
    };
    generate::write(&spec, std::env::var("OUT_DIR")?.as_ref())
}
