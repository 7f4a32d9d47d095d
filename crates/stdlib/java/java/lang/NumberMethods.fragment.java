package java.lang;

import ark.internal.Primitives;

class NumberMethods {

    public static final Class<$Box$> TYPE = $prim$.class;
    private final $prim$ value;

    public $Box$($prim$ value) {
        this.value = value;
    }

    public $Box$(String text) {
        this(parse$Prim$(text));
    }

    public static $Box$ valueOf(String text) {
        return parse$Prim$(text);
    }

    // only for int long float double
    public static $prim$ sum($prim$ left, $prim$ right) {
        return left + right;
    }

    public static $prim$ max($prim$ left, $prim$ right) {
        return Math.max(left, right);
    }

    public static $prim$ min($prim$ left, $prim$ right) {
        return Math.min(left, right);
    }

    // end only

    @Override
    public int intValue() {
        return (int) value;
    }

    @Override
    public long longValue() {
        return (long) value;
    }

    @Override
    public float floatValue() {
        return (float) value;
    }

    @Override
    public double doubleValue() {
        return value;
    }

    @Override
    public int compareTo($Box$ other) {
        return compare(value, other.value);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof $Box$ box && Primitives.same(value, box.value);
    }

    @Override
    public int hashCode() {
        return hashCode(value);
    }

    @Override
    public String toString() {
        return toString(value);
    }
}
