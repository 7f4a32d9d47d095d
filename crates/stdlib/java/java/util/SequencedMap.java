package java.util;

public interface SequencedMap<K, V> extends Map<K, V> {
    SequencedMap<K, V> reversed();

    private Entry<K, V> first(boolean removes) {
        Iterator<Entry<K, V>> entries = entrySet().iterator();
        if (!entries.hasNext()) return null;
        Entry<K, V> first = new AbstractMap.SimpleImmutableEntry<>(entries.next());
        if (removes) entries.remove();
        return first;
    }

    default Entry<K, V> firstEntry() {
        return first(false);
    }

    default Entry<K, V> lastEntry() {
        return reversed().firstEntry();
    }

    default Entry<K, V> pollFirstEntry() {
        return first(true);
    }

    default Entry<K, V> pollLastEntry() {
        return reversed().pollFirstEntry();
    }

    default V putFirst(K key, V value) {
        throw new UnsupportedOperationException();
    }

    default V putLast(K key, V value) {
        throw new UnsupportedOperationException();
    }

    default SequencedSet<K> sequencedKeySet() {
        return new MapViews.SequencedKeys<>(this);
    }

    default SequencedCollection<V> sequencedValues() {
        return new MapViews.SequencedValues<>(this);
    }

    default SequencedSet<Entry<K, V>> sequencedEntrySet() {
        return new MapViews.SequencedEntries<>(this);
    }
}
