package java.util.concurrent;

import ark.internal.Waiting;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

public interface ExecutorService extends Executor, AutoCloseable {
    void shutdown();
    List<Runnable> shutdownNow();
    boolean isShutdown();
    boolean isTerminated();
    boolean awaitTermination(long time, TimeUnit unit) throws InterruptedException;

    default <T> Future<T> submit(Callable<T> task) {
        FutureTask<T> future = new FutureTask<>(task);
        execute(future);
        return future;
    }

    default <T> Future<T> submit(Runnable task, T result) {
        return submit(Executors.callable(task, result));
    }

    default Future<?> submit(Runnable task) {
        return submit(task, null);
    }

    default <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks) throws InterruptedException {
        return invokeAll(tasks, Waiting.FOREVER, TimeUnit.NANOSECONDS);
    }

    default <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks, long time, TimeUnit unit)
        throws InterruptedException {
        List<Future<T>> futures = new ArrayList<>();
        CountDownLatch remaining = new CountDownLatch(tasks.size());
        for (Callable<T> task : tasks) {
            FutureTask<T> future = new FutureTask<>(task);
            future.whenDone(remaining::countDown);
            futures.add(future);
            execute(future);
        }
        try {
            remaining.await(time, unit);
        } finally {
            for (Future<T> future : futures) if (!future.isDone()) future.cancel(true);
        }
        return futures;
    }

    default <T> T invokeAny(Collection<? extends Callable<T>> tasks) throws InterruptedException, ExecutionException {
        if (tasks.isEmpty()) throw new IllegalArgumentException();
        CompletionService<T> service = new ExecutorCompletionService<>(this);
        List<Future<T>> futures = tasks.stream().map(service::submit).toList();
        try {
            for (int left = futures.size();;) {
                Future<T> next = service.take();
                if (--left == 0 || next.state() == Future.State.SUCCESS) return next.get();
            }
        } finally {
            futures.forEach(future -> future.cancel(true));
        }
    }

    @Override
    default void close() {
        boolean wasInterrupted = false;
        for (shutdown(); !isTerminated();) {
            try {
                awaitTermination(1, TimeUnit.DAYS);
            } catch (InterruptedException e) {
                wasInterrupted = true;
                shutdownNow();
            }
        }
        if (wasInterrupted) Thread.currentThread().interrupt();
    }

    default <T> T invokeAny(Collection<? extends Callable<T>> tasks, long time, TimeUnit unit)
        throws InterruptedException, ExecutionException, TimeoutException {
        FutureTask<T> first = new FutureTask<>(() -> invokeAny(tasks));
        Thread.startVirtualThread(first);
        try {
            return first.get(time, unit);
        } catch (ExecutionException e) {
            throw e.getCause() instanceof ExecutionException inner ? inner : e;
        } finally {
            first.cancel(true);
        }
    }
}
