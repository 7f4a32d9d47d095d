package java.util.stream;

import ark.internal.Pipeline;
import java.util.Spliterator;

public final class StreamSupport {

    private StreamSupport() {}

    public static <T> Stream<T> stream(Spliterator<T> source, boolean isParallel) {
        return isParallel ? Pipeline.of(source).parallel() : Pipeline.of(source);
    }
}
