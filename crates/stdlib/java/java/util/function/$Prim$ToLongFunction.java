// repeat for int double
package java.util.function;

@FunctionalInterface
public interface $Prim$ToLongFunction {
    long applyAsLong($prim$ value);
}
