// repeat for int long double
package java.util.function;

@FunctionalInterface
public interface $Prim$Function<R> {
    R apply($prim$ value);
}
