// repeat for int long double
package java.util.function;

@FunctionalInterface
public interface $Prim$Predicate {
    boolean test($prim$ value);

    default $Prim$Predicate and($Prim$Predicate other) {
        return value -> test(value) && other.test(value);
    }

    default $Prim$Predicate or($Prim$Predicate other) {
        return value -> test(value) || other.test(value);
    }

    default $Prim$Predicate negate() {
        return value -> !test(value);
    }
}
