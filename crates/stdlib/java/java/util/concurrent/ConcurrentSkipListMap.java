package java.util.concurrent;

import java.util.Comparator;
import java.util.GuardedMap;
import java.util.Map;
import java.util.TreeMap;

public class ConcurrentSkipListMap<K, V> extends GuardedMap<K, V> implements ConcurrentNavigableMap<K, V> {

    public ConcurrentSkipListMap() {
        this((Comparator<K>) null);
    }

    public ConcurrentSkipListMap(Comparator<? super K> order) {
        super(new TreeMap<>(order), new Object());
    }

    public ConcurrentSkipListMap(Map<? extends K, ? extends V> other) {
        this();
        putAll(other);
    }
}
