package java.util;

import java.util.function.Consumer;
import java.util.stream.StreamSupport;

public final class Spliterators {

    private Spliterators() {}

    public abstract static class AbstractSpliterator<T> implements Spliterator<T> {

        private final long size;
        private final int characteristics;

        protected AbstractSpliterator(long size, int characteristics) {
            this.size = size;
            this.characteristics = characteristics;
        }

        @Override
        public Spliterator<T> trySplit() {
            return null;
        }

        @Override
        public long estimateSize() {
            return size;
        }

        @Override
        public int characteristics() {
            return characteristics;
        }
    }

    public static <T> Spliterator<T> spliteratorUnknownSize(Iterator<? extends T> source, int characteristics) {
        return spliterator(source, Long.MAX_VALUE, characteristics);
    }

    public static <T> Spliterator<T> spliterator(Iterator<? extends T> source, long size, int characteristics) {
        return new AbstractSpliterator<>(
            size,
            size == Long.MAX_VALUE ? characteristics : characteristics | Spliterator.SIZED
        ) {
            @Override
            public boolean tryAdvance(Consumer<? super T> action) {
                if (!source.hasNext()) return false;
                action.accept(source.next());
                return true;
            }
        };
    }

    public static <T> Iterator<T> iterator(Spliterator<? extends T> source) {
        return StreamSupport.stream((Spliterator<T>) source, false).iterator();
    }

    public static <T> Spliterator<T> spliterator(Collection<? extends T> source, int characteristics) {
        return spliterator(source.iterator(), source.size(), characteristics);
    }

    public static <T> Spliterator<T> emptySpliterator() {
        return spliterator(List.<T>of(), 0);
    }

    public static <T> Spliterator<T> spliterator(Object[] values, int start, int end, int characteristics) {
        return spliterator((List<T>) Arrays.asList(values).subList(start, end), characteristics);
    }

    public static <T> Spliterator<T> spliterator(Object[] values, int characteristics) {
        return spliterator(values, 0, values.length, characteristics);
    }
}
