package java.util;

import ark.internal.Checks;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** For the library: iteration over a copy, whose changes are written through to the original. */
public final class Snapshots {

    private Snapshots() {}

    public static <E> Iterator<E> iterator(Object[] elements, Consumer<E> remove) {
        return new Iterator<>() {
            private int next, last = -1;

            @Override
            public boolean hasNext() {
                return next < elements.length;
            }

            @Override
            public E next() {
                if (!hasNext()) Checks.noElement();
                return (E) elements[last = next++];
            }

            @Override
            public void remove() {
                if (last < 0) throw new IllegalStateException();
                remove.accept((E) elements[last]);
                last = -1;
            }
        };
    }

    public static <K, V> Set<Map.Entry<K, V>> entries(Map<K, V> map, Supplier<Collection<Map.Entry<K, V>>> current) {
        Function<Map.Entry<K, V>, Map.Entry<K, V>> attached = entry ->
            new AbstractMap.SimpleEntry<>(entry) {
                @Override
                public V setValue(V value) {
                    map.put(getKey(), value);
                    return super.setValue(value);
                }
            };
        return new MapViews.Entries<>(map) {
            @Override
            public Iterator<Map.Entry<K, V>> iterator() {
                return new MapViews.Mapped<>(
                    Snapshots.<Map.Entry<K, V>>iterator(current.get().toArray(), entry -> map.remove(entry.getKey())),
                    attached
                );
            }
        };
    }
}
