package java.util.concurrent;

import ark.internal.Waiting;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;

/** A result that is set once, and what waits for it. */
abstract class Outcome<V> implements Future<V> {

    /** How deeply listeners may run inside each other. A longer chain would overflow the stack. */
    private static final int DEEPEST = 100;

    /** The listeners that one thread is running, and the outcomes that wait for the outermost to end. */
    private static final class Nesting {

        static final ThreadLocal<Nesting> CURRENT = ThreadLocal.withInitial(Nesting::new);

        final ArrayDeque<Outcome<?>> deferred = new ArrayDeque<>();
        int depth;
    }

    V value;
    Throwable failure;
    private volatile boolean isDone;
    private List<Runnable> listeners;

    final boolean settle(V result, Throwable thrown) {
        synchronized (this) {
            if (isDone) return false;
            value = result;
            failure = thrown;
            isDone = true;
            notifyAll();
        }
        if (listeners != null) tellListeners(Nesting.CURRENT.get());
        return true;
    }

    private void tellListeners(Nesting nesting) {
        if (nesting.depth == DEEPEST) {
            nesting.deferred.add(this);
            return;
        }
        nesting.depth++;
        try {
            runListeners();
            while (nesting.depth == 1 && !nesting.deferred.isEmpty()) nesting.deferred.remove().runListeners();
        } finally {
            nesting.depth--;
        }
    }

    private void runListeners() {
        while (!listeners.isEmpty()) listeners.removeLast().run();
    }

    final void whenDone(Runnable listener) {
        synchronized (this) {
            if (!isDone) {
                if (listeners == null) listeners = new ArrayList<>();
                listeners.add(listener);
                return;
            }
        }
        listener.run();
    }

    final synchronized void awaitDone() {
        Waiting.awaitUninterruptibly(this, this::isDone);
    }

    @Override
    public boolean isDone() {
        return isDone;
    }

    @Override
    public boolean isCancelled() {
        return isDone && failure instanceof CancellationException;
    }

    @Override
    public boolean cancel(boolean mayInterrupt) {
        return settle(null, new CancellationException());
    }

    private synchronized boolean await(long nanoseconds) throws InterruptedException {
        return isDone || Waiting.until(this, this::isDone, nanoseconds);
    }

    @Override
    public V get() throws InterruptedException, ExecutionException {
        await(Waiting.FOREVER);
        if (failure instanceof CancellationException cancelled) throw cancelled;
        if (failure != null) throw new ExecutionException(
            failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure
        );
        return value;
    }

    @Override
    public V get(long time, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException {
        if (!await(unit.toNanos(time))) throw new TimeoutException();
        return get();
    }
}
