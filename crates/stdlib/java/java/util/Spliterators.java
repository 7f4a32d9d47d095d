package java.util;

import java.util.function.*;
import java.util.stream.StreamSupport;

public final class Spliterators {

    private Spliterators() {}

    /** Splitting copies off the first half of a known number of elements, or else one batch. */
    public abstract static class AbstractSpliterator<T> implements Spliterator<T> {

        private static final int BATCH = 1024;
        long size;
        private final int characteristics;

        protected AbstractSpliterator(long size, int characteristics) {
            this.size = size;
            this.characteristics = characteristics;
        }

        @Override
        public Spliterator<T> trySplit() {
            long before = size, wanted = before == Long.MAX_VALUE ? BATCH : before / 2;
            List<T> prefix = new ArrayList<>();
            while (prefix.size() < wanted && tryAdvance(prefix::add)) continue;
            if (before != Long.MAX_VALUE) size = before - prefix.size();
            return prefix.isEmpty() ? null : spliterator(prefix, characteristics);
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
                if (this.size != Long.MAX_VALUE) this.size--;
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

    // repeat for int long double
    public static Spliterator.Of$Prim$ spliteratorUnknownSize(PrimitiveIterator.Of$Prim$ source, int characteristics) {
        return spliterator(source, Long.MAX_VALUE, characteristics);
    }

    public static Spliterator.Of$Prim$ spliterator(PrimitiveIterator.Of$Prim$ source, long size, int characteristics) {
        return new Spliterator.Of$Prim$() {
            @Override
            public boolean tryAdvance($Prim$Consumer action) {
                if (!source.hasNext()) return false;
                action.accept(source.next$Prim$());
                return true;
            }

            @Override
            public Spliterator.Of$Prim$ trySplit() {
                return null;
            }

            @Override
            public long estimateSize() {
                return size;
            }

            @Override
            public int characteristics() {
                return size == Long.MAX_VALUE ? characteristics : characteristics | SIZED;
            }
        };
    }

    public static Spliterator.Of$Prim$ spliterator($prim$[] values, int start, int end, int characteristics) {
        return spliterator(Arrays.stream(values, start, end).iterator(), end - start, characteristics);
    }
    // end repeat

}
