package java.lang.ref;

import ark.internal.Host;
import ark.internal.Intrinsics;

/** The collector clears {@code referent}. */
public abstract class Reference<T> {

    private T referent;
    ReferenceQueue<? super T> queue;
    boolean isEnqueued;

    Reference(T referent, ReferenceQueue<? super T> queue) {
        this.referent = referent;
        this.queue = queue;
        if (queue != null) queue.watch(this);
    }

    public T get() {
        return referent;
    }

    public final boolean refersTo(T object) {
        return referent == object;
    }

    public void clear() {
        referent = null;
        if (queue != null) queue.forget(this);
    }

    public boolean enqueue() {
        referent = null;
        return queue != null && queue.add(this);
    }

    public static void reachabilityFence(Object object) {
        Host.monitorIsHeld(Intrinsics.thread(), object == null ? "" : object);
    }
}
