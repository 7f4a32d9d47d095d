package java.util.concurrent.locks;

import ark.internal.Waiting;
import java.util.Date;
import java.util.concurrent.TimeUnit;

public interface Condition {
    long awaitNanos(long nanoseconds) throws InterruptedException;
    void awaitUninterruptibly();
    void signal();
    void signalAll();

    default void await() throws InterruptedException {
        awaitNanos(Waiting.FOREVER);
    }

    default boolean await(long time, TimeUnit unit) throws InterruptedException {
        return awaitNanos(unit.toNanos(time)) > 0;
    }

    default boolean awaitUntil(Date deadline) throws InterruptedException {
        return await(deadline.getTime() - System.currentTimeMillis(), TimeUnit.MILLISECONDS);
    }
}
