package java.util.concurrent;

import java.io.Serializable;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

public abstract class ForkJoinTask<V> extends Outcome<V> implements Serializable {

    private final AtomicBoolean isTaken = new AtomicBoolean();

    abstract V evaluate();

    final void runOnce() {
        if (!isTaken.getAndSet(true)) try {
            settle(evaluate(), null);
        } catch (Throwable thrown) {
            settle(null, thrown);
        }
    }

    public final ForkJoinTask<V> fork() {
        return ForkJoinPool.commonPool().submit(this);
    }

    public final V invoke() {
        return join();
    }

    public final V join() {
        runOnce();
        if (!isDone()) awaitDone();
        if (failure instanceof Error error) throw error;
        if (failure != null) throw (RuntimeException) failure;
        return value;
    }

    public static void invokeAll(ForkJoinTask<?>... tasks) {
        invokeAll(List.of(tasks));
    }

    public static <T extends ForkJoinTask<?>> Collection<T> invokeAll(Collection<T> tasks) {
        tasks.stream().skip(1).forEach(task -> task.fork());
        tasks.forEach(task -> task.join());
        return tasks;
    }

public static <T> ForkJoinTask<T> adapt(Callable<? extends T> task) { return new ForkJoinTask<>() { @Override
T evaluate() { try { return task.call(); } catch (RuntimeException e) { throw e; } catch (Exception e) { throw new RuntimeException(e); } } }; }

public static ForkJoinTask<?> adapt(Runnable task) { return adapt(Executors.callable(task)); }

public final boolean isCompletedNormally() { return isDone() && failure == null; }

public final boolean isCompletedAbnormally() { return isDone() && failure != null; }

public final Throwable getException() { return isDone() ? failure : null; }
}
