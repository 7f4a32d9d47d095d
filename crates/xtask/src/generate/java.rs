//! Java programs: arithmetic edges, loops, arrays, exceptions, closures, dispatch and aliasing.

use super::Grammar;

const PROGRAM: &str = r#"import java.util.function.IntUnaryOperator;

public class Main {
    interface Op { int apply(int x); }
    record Add(int n) implements Op { public int apply(int x) { return x + n; } }
    record Div(int n) implements Op { public int apply(int x) { return x / n; } }
    enum Flip implements Op { ONE; public int apply(int x) { total++; return ~x; } }
    static class Cell { int value; long wide; byte small; Cell next; int get() { return value; } }
    static class Twice extends Cell { @Override int get() { return value++ * 2; } }

    static final int[] TABLE = {3, 1, 4, 1, 5, 9, 2, 6};
    static int total;
    static Cell kept;
    static long hash;

    static void see(long x) { hash = hash * 31 + x; }
    static int bump(Cell cell) { return ++cell.value; }
    static int fail(int x) { if (x % 3 == 0) throw new IllegalStateException(); return x; }
    static Cell cell(int x) { Cell cell = new Cell(); cell.value = x; return cell; }

$functions
    public static void main(String[] args) {
$calls    }
}
"#;

const FUNCTION: &str = r#"static void f$id(int a, int b, Cell p, Cell q, int[] xs, int[] ys) {
int i = 0, j = 1; long m = a, n = 7; double d = 0.5; byte[] bytes = new byte[5]; Op op = $op;
try {
$body$body} catch (RuntimeException e) { see(e.getClass().getName().length()); }
see(a); see(b); see(i); see(j); see(m); see(n); see(Double.doubleToLongBits(d)); see(total);
for (int x : xs) see(x);
for (byte x : bytes) see(x);
if (p != null) see(p.value + p.wide + p.small);
}
"#;

const CALL: &str = r#"for (int round = 0; round < 6; round++) {
    Cell p = round % 2 == 0 ? new Cell() : new Twice();
    int[] xs = {5, -3, 0, 8, Integer.MAX_VALUE, 2, 1, 7};
    f$id(round, $literal, p, round == 3 ? p : cell(4), xs, round == 4 ? xs : new int[3 + round * 2]);
}
System.out.println("f$id " + hash);
hash = total = 0;
"#;

#[rustfmt::skip]
pub(super) const GRAMMAR: Grammar = Grammar {
    file: "Main.java",
    program: PROGRAM,
    function: FUNCTION,
    call: CALL,
    rules: &[
        ("literal", 12, &["0", "1", "2", "3", "(-1)", "7", "31", "32", "255", "(-128)", "Integer.MAX_VALUE", "Integer.MIN_VALUE"]),
        ("variable", 4, &["a", "b", "i", "j"]),
        ("object", 2, &["p", "q", "cell($int)", "($test ? p : q)", "(kept == null ? q : kept)", "(p.next != null ? p.next : p)"]),
        ("array", 3, &["xs", "ys", "xs"]),
        ("index", 4, &["i", "j", "0", "2", "($int & 7)", "($int & 1)", "i + 1", "Math.abs($int % 3)", "xs.length - 1 - i"]),
        ("op", 2, &["Flip.ONE", "new Add(2)", "new Add($int)", "new Div($int | 1)", "x -> x * 3"]),
        ("operator", 9, &["+", "-", "*", "&", "|", "^", "<<", ">>", ">>>"]),
        ("order", 6, &["<", "<=", ">", ">=", "==", "!="]),
        ("int", 5, &[
            "$variable", "$variable", "$literal", "total", "xs.length", "($int $operator $int)", "($int $operator $literal)", "($int + $int)",
            "($int / ($int | 1))", "($int % ($int | 1))", "($int / 4)", "($int % 10)", "(-$int)", "(int) $long", "(int) $double", "(byte) $int",
            "(char) $int", "(short) $int", "$array[$index]", "TABLE[$int & 7]", "bytes[$int & 3]", "$object.value", "$object.small", "$object.get()",
            "bump($object)", "new Add($int).apply($int)", "($test ? $int : $int)", "Math.min($int, $int)", "Math.max($int, $int)", "Math.abs($int)",
            "Integer.bitCount($int)", "(int) Integer.valueOf($int)",
        ]),
        ("long", 4, &[
            "m", "n", "Long.MIN_VALUE", "4294967296L", "(long) $int", "($long $operator $long)", "($long * $int)", "($long / ($long | 1))",
            "($long % 1000000007L)", "(long) $double", "$object.wide",
        ]),
        ("double", 4, &["d", "0.1", "(-0.0)", "1e18", "(double) $int", "($double + $double)", "($double * $long)", "($double / $int)", "($double % 3)", "(float) $double"]),
        ("test", 2, &[
            "$variable $order $variable", "$variable $order $literal", "$int $order $int", "$long $order $long", "$double $order $double",
            "($test && $test)", "($test || $test)", "!($test)", "p == q", "$object instanceof Twice",
        ]),
        ("statement", 22, &[
            "$variable = $int;", "a += $int;", "b $operator= $int;", "m = $long;", "n $operator= $long;", "d = $double;", "$array[$index] = $int;",
            "$array[$index] += $int;", "bytes[$int & 3] += $int;", "$object.value = $int;", "$object.wide += $long;", "$object.small = (byte) $int;",
            "total += $int;", "see($int);", "see($long);", "a = op.apply($int);", "op = $op;", "q = $object;", "p.next = $object;", "kept = $object;",
            "{ Cell c$id = cell($int); c$id.wide = $long; if ($test) kept = c$id; a ^= c$id.value; }",
            "{ int k$id = $int; IntUnaryOperator f$id = y -> y $operator k$id; b = f$id.applyAsInt($int); }",
            "if ($test) {\n$body}", "if ($test) {\n$body} else {\n$body}",
            "for (int k$id = 0; k$id < $array.length; k$id++) {\ni = k$id; a += $array[k$id];\n$body}",
            "for (int k$id = xs.length - 1; k$id >= 0; k$id--) {\nj = k$id; xs[k$id] ^= $int;\n$body}",
            "for (int k$id = $int & 3, end$id = $int & 15; k$id <= end$id; k$id += 2) {\nb += $array[k$id];\n$body if ($test) break;\n}",
            "for (int k$id = 0; k$id < ys.length; k$id++) ys[k$id] $operator= xs[k$id] $operator b;",
            "for (int k$id = 1; k$id < xs.length; k$id++) xs[k$id] += $array[k$id - 1];",
            "for (int k$id = Integer.MAX_VALUE - 2; k$id > 0; k$id++) {\nif ($test) continue;\nsee(k$id);\n$body}",
            "try {\n$body a = fail($int) / $int;\n} catch (ArithmeticException | IllegalStateException e$id) {\n$body}",
            "try {\n$body} catch (ArrayIndexOutOfBoundsException e$id) {\nsee(e$id.getMessage().hashCode());\n} finally {\n$body}",
            "switch ($int & 3) {\ncase 0:\n$body case 1:\n$body break;\ndefault:\nb++;\n}",
        ]),
    ],
};
