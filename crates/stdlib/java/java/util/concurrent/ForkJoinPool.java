package java.util.concurrent;

import ark.internal.Waiting;
import java.util.concurrent.locks.LockSupport;

/** A forked task is offered to the pool, and run by whoever joins it if no worker has taken it by then. */
public class ForkJoinPool extends ThreadPoolExecutor {

    private static final class Common {

        static final ForkJoinPool POOL = new ForkJoinPool() {
            @Override
            public void shutdown() {}

            @Override
            public void close() {}
        };
    }

    public ForkJoinPool() {
        this(Runtime.getRuntime().availableProcessors());
    }

    public ForkJoinPool(int parallelism) {
        super(
            parallelism,
            parallelism,
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            Thread.ofPlatform().name("ForkJoinPool-worker-", 1).daemon().factory()
        );
    }

    public static ForkJoinPool commonPool() {
        return Common.POOL;
    }

    public static int getCommonPoolParallelism() {
        return commonPool().getParallelism();
    }

    public int getParallelism() {
        return getCorePoolSize();
    }

    public <T> T invoke(ForkJoinTask<T> task) {
        return task.invoke();
    }

    public void execute(ForkJoinTask<?> task) {
        execute(task::runOnce);
    }

    public <T> ForkJoinTask<T> submit(ForkJoinTask<T> task) {
        execute(task);
        return task;
    }

    @Override
    public <T> ForkJoinTask<T> submit(Callable<T> task) {
        return submit(ForkJoinTask.<T>adapt(task));
    }

    @Override
    public ForkJoinTask<?> submit(Runnable task) {
        return submit(ForkJoinTask.adapt(task));
    }

    public int getActiveThreadCount() {
        return getActiveCount();
    }

    public long getQueuedTaskCount() {
        return getQueue().size();
    }

    public boolean isQuiescent() {
        return getActiveCount() == 0 && getQueue().isEmpty();
    }

    public boolean awaitQuiescence(long time, TimeUnit unit) {
        for (
            long deadline = Waiting.deadline(unit.toNanos(time));
            !isQuiescent() && !Waiting.hasPassed(deadline);
        ) LockSupport.parkNanos(1_000_000);
        return isQuiescent();
    }
}
