package java.util.concurrent;

import ark.internal.Waiting;
import java.util.ArrayList;
import java.util.List;

/** A result that is set once, and what waits for it. */
abstract class Outcome<V> implements Future<V> {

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
        while (listeners != null && !listeners.isEmpty()) listeners.removeLast().run();
        return true;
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
