package java.lang.ref;

/** Holds its referent until it is cleared by hand. */
public class SoftReference<T> extends Reference<T> {

    private T kept;

    public SoftReference(T referent) {
        this(referent, null);
    }

    public SoftReference(T referent, ReferenceQueue<? super T> queue) {
        super(referent, queue);
        kept = referent;
    }

    @Override
    public T get() {
        return kept;
    }

    @Override
    public void clear() {
        kept = null;
        super.clear();
    }
}
