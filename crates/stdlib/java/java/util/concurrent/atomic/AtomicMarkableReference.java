package java.util.concurrent.atomic;

public class AtomicMarkableReference<V> {

    private final AtomicStampedReference<V> pair;

    public AtomicMarkableReference(V reference, boolean mark) {
        pair = new AtomicStampedReference<>(reference, mark ? 1 : 0);
    }

    public V getReference() {
        return pair.getReference();
    }

    public boolean isMarked() {
        return pair.getStamp() != 0;
    }

    public V get(boolean[] mark) {
        int[] stamp = new int[1];
        V reference = pair.get(stamp);
        mark[0] = stamp[0] != 0;
        return reference;
    }

    public void set(V reference, boolean mark) {
        pair.set(reference, mark ? 1 : 0);
    }

    public boolean compareAndSet(V expected, V replacement, boolean expectedMark, boolean mark) {
        return pair.compareAndSet(expected, replacement, expectedMark ? 1 : 0, mark ? 1 : 0);
    }

    public boolean attemptMark(V expected, boolean mark) {
        return compareAndSet(expected, expected, isMarked(), mark);
    }
}
