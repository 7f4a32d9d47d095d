package java.util.stream;

import ark.internal.Pipeline;
import java.util.Spliterator;
import java.util.function.Supplier;

public final class StreamSupport {

    private StreamSupport() {}

    public static <T> Stream<T> stream(Spliterator<T> source, boolean isParallel) {
        return isParallel ? Pipeline.of(source).parallel() : Pipeline.of(source);
    }

    public static <T> Stream<T> stream(
        Supplier<? extends Spliterator<T>> source,
        int characteristics,
        boolean isParallel
    ) {
        return Stream.of(source).flatMap(later -> stream(later.get(), isParallel));
    }

    // repeat for int long double
    public static $Prim$Stream $prim$Stream(Spliterator.Of$Prim$ source, boolean isParallel) {
        return stream(source, isParallel).mapTo$Prim$(value -> value);
    }
    // end repeat

}
