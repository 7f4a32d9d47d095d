// repeat for boolean int long double
package java.util.function;

@FunctionalInterface
public interface $Prim$Supplier {
    $prim$ getAs$Prim$();
}
