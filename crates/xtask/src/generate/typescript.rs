//! JavaScript programs whose values mostly keep their kinds, so that the optimiser predicts them, and
//! sometimes do not, so that its guards fail.

use super::Grammar;

const PROGRAM: &str = r#"class Cell {
  value = 1;
  ratio = 0.5;
  constructor(value) { this.value = value; this.next = null; }
  get twice() { return this.value * 2; }
  set twice(x) { this.value = x >> 1; }
  bump(by) { return (this.value += by); }
}
class Other extends Cell {
  extra = 3;
  bump(by) { return super.bump(by) - this.extra; }
}
const ODD = JSON.parse('[1.5, "7", null, true, -0.0, 1e300, "x", [2], {"value": "v"}]');
const originalBump = Cell.prototype.bump;
let total = 0, kept = null, hash = 0;

function see(x) {
  const text = Object.is(x, -0) ? "-0" : typeof x + x;
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) | 0;
}
function odd(x) { return ODD[(x | 0) & 15]; }
function fail(x) { if (x % 3 === 0) throw new RangeError(); return x; }
function pair(value, ratio) { return { value, ratio }; }

$functions
$calls"#;

const FUNCTION: &str = r#"function f$id(a, b, p, q, xs, ys) {
let i = 0, j = 1, d = 0.25, s = "a", flag = true;
const ints = new Int32Array(4), bytes = new Uint8Array(4), floats = new Float64Array(4);
try {
$body$body} catch (e) { see(e.name); }
for (const x of [a, b, i, j, d, s, flag, total, p.value, q.ratio, xs.length]) see(x);
for (let k = 0; k < 8; k++) { see(xs[k]); see(ints[k]); see(bytes[k]); see(floats[k]); }
}
"#;

const CALL: &str = r#"for (let round = 0; round < 6; round++) {
  const p = round % 2 === 0 ? new Cell(round) : new Other(2);
  const xs = [5, -3, 0, 8, 2147483647, 2, 1, 7];
  f$id(round, $literal, p, round === 3 ? p : new Cell(4), xs, round === 4 ? xs : new Array(6).fill(round));
}
console.log("f$id " + hash);
hash = total = 0; kept = null; Cell.prototype.bump = originalBump;
"#;

#[rustfmt::skip]
pub(super) const GRAMMAR: Grammar = Grammar {
    file: "main.js",
    program: PROGRAM,
    function: FUNCTION,
    call: CALL,
    rules: &[
        ("literal", 13, &["0", "1", "2", "3", "(-1)", "7", "31", "32", "255", "2147483647", "(-2147483648)", "4294967296", "9007199254740991"]),
        ("variable", 4, &["a", "b", "i", "j"]),
        ("object", 2, &["p", "q", "p", "new Cell($int)", "pair($int, $double)", "($test ? p : q)", "(kept ?? q)", "(p.next || p)"]),
        ("array", 5, &["xs", "ys", "xs", "ints", "bytes"]),
        ("index", 4, &["i", "j", "0", "2", "($int & 7)", "($int & 1)", "i + 1", "($int & 7) - 1", "($int & 7) / 2"]),
        ("operator", 10, &["+", "-", "*", "%", "&", "|", "^", "<<", ">>", ">>>"]),
        ("order", 8, &["<", "<=", ">", ">=", "===", "!==", "==", "!="]),
        ("int", 5, &[
            "$variable", "$variable", "$literal", "total", "xs.length", "($int $operator $int)", "($int $operator $literal)", "($int + $int)",
            "($int * $int)", "($int % 10)", "(-$int)", "(~$int)", "($double | 0)", "Math.floor($double)", "Math.round($double)", "$array[$index]",
            "($array[$index] ?? 9)", "$object.value", "p.twice", "p.bump($int)", "($test ? $int : $int)", "Math.min($int, $int)", "Math.abs($int)",
            "Math.imul($int, $int)", "s.length", "s.charCodeAt($index)", "($int || $int)", "(+($test))",
        ]),
        ("double", 3, &[
            "d", "0.1", "1.5", "$int", "($double + $double)", "($double * $int)", "($int / $int)", "($double % 3)", "Math.sqrt($double)",
            "floats[$index]", "$object.ratio", "($double) ** 2",
        ]),
        ("string", 3, &["s", "\"a\"", "\"ab\"", "s[$index]", "(\"a\" + $int)", "($test ? \"a\" : \"b\")", "(typeof $int)"]),
        ("test", 3, &[
            "$variable $order $variable", "$variable $order $literal", "flag", "$int $order $int", "$double $order $double", "$string $order $string",
            "($test && $test)", "($test || $test)", "!($int)", "!$double", "p === q", "$object instanceof Other", "$array[$index] === undefined",
        ]),
        ("lie", 8, &[
            "$variable = odd($int);", "p.value = odd($int);", "xs[$index] = odd($int);", "delete xs[$int & 7];", "xs.length = $int & 7;", "delete q.ratio;",
            "Cell.prototype.bump = (x) => x;", "Object.defineProperty(q, \"value\", { get: () => 5, set() {}, configurable: true });",
        ]),
        ("statement", 24, &[
            "$variable = $int;", "a += $int;", "b $operator= $int;", "$variable++;", "d = $double;", "$array[$index] = $int;", "$array[$index] += $int;",
            "floats[$index] = $double;", "$object.value = $int;", "q.ratio += $double;", "p.twice = $int;", "total += $int;", "see($int);", "see($double);",
            "s = (\"\" + $string + $string).slice(0, 9);", "flag = $test;", "q = $object;", "p.next = $object;", "kept = $object;",
            "if (xs.length < 20) xs.push($int);", "[a, b] = [b, $int];", "if ($test) $lie",
            "{ const c$id = pair($int, $double); c$id.value += $int; if ($test) kept = c$id; a ^= c$id.value; }",
            "{ const k$id = $int; b = ys.map((y) => y $operator k$id).reduce((x, y) => x + y, 0); }",
            "if ($test) {\n$body}", "if ($test) {\n$body} else {\n$body}",
            "for (let k$id = 0; k$id < $array.length && k$id < 9; k$id++) {\ni = k$id; a += $array[k$id];\n$body}",
            "for (let k$id = 7; k$id >= 0; k$id--) {\nj = k$id; xs[k$id] ^= $int;\n$body}",
            "for (let k$id = $int & 3, end$id = $int & 15; k$id <= end$id; k$id += 2) {\nb += $array[k$id];\n$body if ($test) break;\n}",
            "for (let k$id = 2147483646; k$id < 2147483650; k$id++) {\nif ($test) continue;\nsee(k$id);\n$body}",
            "for (const x$id of ys.slice(0, 4)) {\nd += x$id;\n$body}", "ys.slice(0, 3).forEach((x$id) => {\na -= x$id;\n$body});",
            "try {\n$body a = fail($int);\n} catch (e$id) {\nsee(e$id.name);\n$body}", "try {\n$body} finally {\n$body}",
            "switch ($int & 3) {\ncase 0:\n$body case 1:\n$body break;\ndefault:\nb++;\n}",
        ]),
    ],
};
