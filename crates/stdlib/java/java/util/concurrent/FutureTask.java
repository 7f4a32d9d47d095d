package java.util.concurrent;

import java.util.Objects;

public class FutureTask<V> extends Outcome<V> implements RunnableFuture<V> {

    private final Callable<V> task;
    private Thread runner;

    public FutureTask(Callable<V> task) {
        this.task = Objects.requireNonNull(task);
        whenDone(this::done);
    }

    public FutureTask(Runnable task, V result) {
        this(Executors.callable(task, result));
    }

    protected void done() {}

    protected void set(V result) {
        settle(result, null);
    }

    protected void setException(Throwable thrown) {
        settle(null, thrown);
    }

    private void attempt(boolean isLast) {
        synchronized (this) {
            if (isDone() || runner != null) return;
            runner = Thread.currentThread();
        }
        try {
            V result = task.call();
            if (isLast) set(result);
        } catch (Throwable thrown) {
            setException(thrown);
        }
        synchronized (this) {
            runner = null;
        }
    }

    @Override
    public void run() {
        attempt(true);
    }

    protected boolean runAndReset() {
        attempt(false);
        return !isDone();
    }

    @Override
    public boolean cancel(boolean mayInterrupt) {
        if (!super.cancel(mayInterrupt)) return false;
        synchronized (this) {
            if (mayInterrupt && runner != null) runner.interrupt();
        }
        return true;
    }
}
