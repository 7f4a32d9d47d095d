// repeat for int long double
package java.util.function;

@FunctionalInterface
public interface $Prim$UnaryOperator {
    $prim$ applyAs$Prim$($prim$ value);

    default $Prim$UnaryOperator compose($Prim$UnaryOperator before) {
        return before.andThen(this);
    }

    default $Prim$UnaryOperator andThen($Prim$UnaryOperator after) {
        return value -> after.applyAs$Prim$(applyAs$Prim$(value));
    }

    static $Prim$UnaryOperator identity() {
        return value -> value;
    }
}
