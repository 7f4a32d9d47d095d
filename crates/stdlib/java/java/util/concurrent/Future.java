package java.util.concurrent;

public interface Future<V> {
    enum State {
        RUNNING,
        SUCCESS,
        FAILED,
        CANCELLED,
    }

    boolean cancel(boolean mayInterrupt);
    boolean isCancelled();
    boolean isDone();
    V get() throws InterruptedException, ExecutionException;
    V get(long time, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException;

    private Throwable failure() {
        try {
            get();
            return null;
        } catch (ExecutionException e) {
            return e.getCause();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return e;
        }
    }

    default State state() {
        return !isDone()
            ? State.RUNNING
            : isCancelled() ? State.CANCELLED : failure() == null ? State.SUCCESS : State.FAILED;
    }

    default Throwable exceptionNow() {
        if (state() != State.FAILED) throw new IllegalStateException("Task has not failed");
        return failure();
    }

    default V resultNow() {
        if (!isDone()) throw new IllegalStateException("Task has not completed");
        try {
            return get();
        } catch (InterruptedException | ExecutionException | CancellationException e) {
            throw new IllegalStateException("Task did not complete with a result");
        }
    }
}
