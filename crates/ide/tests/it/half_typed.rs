//! Every feature answers, rather than panics, at each step of typing a file.

use std::panic::{AssertUnwindSafe, catch_unwind};

use base_db::fixture::Fixture;
use base_db::{Db, SourceFile, TextRange, TextSize};

const TYPESCRIPT: &str = r#"import type { Shape } from "./shape.ts";
import main, * as all from "./shape.ts";
import { type Shape as S, unit } from "./shape.ts";
export { unit as one };
enum Kind { A = 1 }
type Pair<T = string> = [first: T, ...T[]] | { [K in keyof T]?: `a${K & string}` };
class Box<T> extends Map<T, S> implements Shape {
  #size = 1;
  constructor(private readonly item?: T) { super(); }
  get area(): number { return this.#size; }
}
async function* run({ a, b: [c] = [1], ...rest }: any) {
  for (const x of [a]) switch (x) { case 1: break; default: yield await all.unit; }
  try { new Box("é")?.has((n => n)({ a, c } as any)); } catch (e) { throw e; }
}
"#;

const JAVA: &str = r#"package app;
import java.util.*;
import static java.lang.Math.abs;
sealed interface Shape { record Dot(int x) implements Shape {} }
enum Kind { A(1); Kind(int n) {} }
class Main<T extends Shape> implements Runnable {
  private final int[] sizes = { 1 };
  @Override public void run() {
    var all = new ArrayList<T>() {};
    for (T it : all) all.forEach(x -> abs(switch (it) { case Shape.Dot(int n) when n > 0 -> n; default -> 0; }));
    try { all.sort(null); Runnable r = this::run; } catch (Error e) { "é".charAt(sizes[0]); }
  }
}
"#;

fn ask_everything(db: &dyn Db, file: SourceFile, offset: TextSize) {
    let whole = TextRange::up_to(TextSize::of(file.text(db) as &str));
    ide::quick_fixes(db, file, whole);
    ide::organize_imports(db, file);
    ide::semantic_tokens(db, file, None);
    ide::inlay_hints(db, file, whole);
    ide::code_lenses(db, file);
    ide::folding_ranges(db, file);
    ide::selection_ranges(db, file, offset);
    ide::completions(db, file, offset);
    ide::signature_help(db, file, offset);
    ide::hover(db, file, offset);
    ide::type_definition(db, file, offset);
    ide::highlights(db, file, offset);
}

/// Types `text` from its start, and then each of its lines between the others.
fn type_out(name: &str, text: &str) {
    let mut fixture = Fixture::new("shape.ts", "export interface Shape { area: number }\nexport const unit = 1;");
    let mut failures = Vec::new();
    let is_inside_word =
        |end: usize| text[..end].ends_with(char::is_alphabetic) && text[end..].starts_with(char::is_alphabetic);
    for (end, _) in text.char_indices().filter(|&(end, _)| !is_inside_word(end)) {
        let later_lines = text[end..].find('\n').map_or("", |line_end| &text[end + line_end..]);
        for rest in ["", later_lines] {
            let file = fixture.write(name, &format!("{}{rest}", &text[..end]));
            let offset = TextSize::of(&text[..end]);
            if catch_unwind(AssertUnwindSafe(|| ask_everything(&fixture.db, file, offset))).is_err() {
                failures.push(text[..end].lines().last());
            }
        }
    }
    assert!(failures.is_empty(), "a feature panicked after {failures:#?}");
}

#[test]
fn typescript() {
    type_out("main.ts", TYPESCRIPT);
}

#[test]
fn java() {
    type_out("app/Main.java", JAVA);
}
