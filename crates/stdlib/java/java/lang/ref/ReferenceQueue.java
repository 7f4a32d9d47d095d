package java.lang.ref;

import ark.internal.Waiting;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.Queue;
import java.util.Set;

/** Finds cleared references by looking, so that the collector need not know about queues. */
public class ReferenceQueue<T> {

    private final Set<Reference<? extends T>> watched = new LinkedHashSet<>();
    private final Queue<Reference<? extends T>> ready = new ArrayDeque<>();
    /** Cleared by any collection, so while it lasts there is nothing new to find. */
    private WeakReference<Object> canary = new WeakReference<>(null);

    synchronized void watch(Reference<? extends T> reference) {
        watched.add(reference);
    }

    synchronized void forget(Reference<? extends T> reference) {
        watched.remove(reference);
    }

    synchronized boolean add(Reference<? extends T> reference) {
        if (reference.isEnqueued) return false;
        watched.remove(reference);
        return reference.isEnqueued = ready.add(reference);
    }

    public synchronized Reference<? extends T> poll() {
        if (canary.refersTo(null)) {
            canary = new WeakReference<>(new Object());
            for (Reference<? extends T> reference : new ArrayList<>(watched)) if (reference.refersTo(null)) add(
                reference
            );
        }
        return ready.poll();
    }

    public Reference<? extends T> remove() throws InterruptedException {
        return remove(0);
    }

    public Reference<? extends T> remove(long millis) throws InterruptedException {
        long deadline = millis == 0 ? Waiting.FOREVER : Waiting.deadlineInMillis(millis);
        Reference<? extends T> found;
        while ((found = poll()) == null && !Waiting.hasPassed(deadline)) Thread.sleep(5);
        return found;
    }
}
