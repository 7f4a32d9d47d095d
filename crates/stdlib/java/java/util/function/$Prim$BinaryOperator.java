// repeat for int long double
package java.util.function;

@FunctionalInterface
public interface $Prim$BinaryOperator {
    $prim$ applyAs$Prim$($prim$ left, $prim$ right);
}
