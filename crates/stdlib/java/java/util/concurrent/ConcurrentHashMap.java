package java.util.concurrent;

import java.util.Collections;
import java.util.Enumeration;
import java.util.Map;
import java.util.MapViews;
import java.util.Objects;
import java.util.SharedHashMap;
import java.util.function.*;
import java.util.stream.Stream;

public class ConcurrentHashMap<K, V> extends SharedHashMap<K, V> implements ConcurrentMap<K, V> {

    public ConcurrentHashMap() {
        super(16);
    }

    public ConcurrentHashMap(int capacity) {
        super((int) (1 + capacity / 0.75));
    }

    public ConcurrentHashMap(int capacity, float loadFactor) {
        this(capacity);
    }

    public ConcurrentHashMap(int capacity, float loadFactor, int concurrency) {
        this(capacity);
    }

    public ConcurrentHashMap(Map<? extends K, ? extends V> other) {
        this();
        putAll(other);
    }

    public static <K> KeySetView<K, Boolean> newKeySet() {
        return new KeySetView<>(new ConcurrentHashMap<>(), true);
    }

    public static class KeySetView<K, V> extends MapViews.Keys<K, V> {

        private final Map<K, V> owner;
        private final V value;

        KeySetView(Map<K, V> owner, V value) {
            super(owner);
            this.owner = owner;
            this.value = value;
        }

        @Override
        public boolean add(K key) {
            return value == null ? super.add(key) : owner.putIfAbsent(key, value) == null;
        }

        @Override
        public boolean remove(Object key) {
            return owner.remove(key) != null;
        }
    }

    @Override
    public KeySetView<K, V> keySet() {
        return new KeySetView<>(this, null);
    }

    public long mappingCount() {
        return size();
    }

    public static <K> KeySetView<K, Boolean> newKeySet(int capacity) {
        return new KeySetView<>(new ConcurrentHashMap<>(capacity), true);
    }

    public boolean contains(Object value) {
        return containsValue(value);
    }

    public Enumeration<K> keys() {
        return Collections.enumeration(keySet());
    }

    public Enumeration<V> elements() {
        return Collections.enumeration(values());
    }

    public void forEach(long threshold, BiConsumer<? super K, ? super V> action) {
        forEach(action);
    }

    private <U> Stream<U> results(BiFunction<? super K, ? super V, ? extends U> function) {
        return entrySet()
            .stream()
            .<U>map(entry -> function.apply(entry.getKey(), entry.getValue()))
            .filter(Objects::nonNull);
    }

    public <U> U search(long threshold, BiFunction<? super K, ? super V, ? extends U> function) {
        return this.<U>results(function).findFirst().orElse(null);
    }

    public <U> U reduce(
        long threshold,
        BiFunction<? super K, ? super V, ? extends U> function,
        BiFunction<? super U, ? super U, ? extends U> combine
    ) {
        return this.<U>results(function).reduce(combine::apply).orElse(null);
    }

    public V reduceValues(long threshold, BiFunction<? super V, ? super V, ? extends V> combine) {
        return this.<V>reduce(threshold, (key, value) -> value, combine);
    }

    // repeat for int long double
    public $prim$ reduceValuesTo$Prim$(
        long threshold,
        To$Prim$Function<? super V> function,
        $prim$ initial,
        $Prim$BinaryOperator combine
    ) {
        return values().stream().mapTo$Prim$(function).reduce(initial, combine);
    }

    // end repeat

    public KeySetView<K, V> keySet(V value) {
        return new KeySetView<>(this, Objects.requireNonNull(value));
    }

    public void forEachKey(long threshold, Consumer<? super K> action) {
        keySet().forEach(action);
    }

    public void forEachValue(long threshold, Consumer<? super V> action) {
        values().forEach(action);
    }

    public void forEachEntry(long threshold, Consumer<? super Map.Entry<K, V>> action) {
        entrySet().forEach(action);
    }

    public <U> U searchKeys(long threshold, Function<? super K, ? extends U> function) {
        return this.<U>search(threshold, (key, value) -> function.apply(key));
    }

    public <U> U searchValues(long threshold, Function<? super V, ? extends U> function) {
        return this.<U>search(threshold, (key, value) -> function.apply(value));
    }

    public K reduceKeys(long threshold, BiFunction<? super K, ? super K, ? extends K> combine) {
        return this.<K>reduce(threshold, (key, value) -> key, combine);
    }
}
