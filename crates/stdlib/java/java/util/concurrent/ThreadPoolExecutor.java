package java.util.concurrent;

import ark.internal.Waiting;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;

/** Workers wait on this pool's monitor, so the queue is only ever polled. */
public class ThreadPoolExecutor extends AbstractExecutorService {

    public static class AbortPolicy implements RejectedExecutionHandler {

        @Override
        public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {
            throw new RejectedExecutionException("Task " + task + " rejected from " + pool);
        }
    }

    public static class CallerRunsPolicy implements RejectedExecutionHandler {

        @Override
        public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {
            if (!pool.isShutdown()) task.run();
        }
    }

    public static class DiscardPolicy implements RejectedExecutionHandler {

        @Override
        public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {}
    }

    public static class DiscardOldestPolicy implements RejectedExecutionHandler {

        @Override
        public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {
            if (pool.isShutdown()) return;
            pool.getQueue().poll();
            pool.execute(task);
        }
    }

    private volatile int coreSize, maximumSize;

    private volatile long keepAlive;
    private final BlockingQueue<Runnable> queue;

    private volatile ThreadFactory factory;
    private volatile RejectedExecutionHandler handler;
    private final Set<Thread> workers = new HashSet<>();
    /** Tasks that are promised to idle workers, and so take no room in the queue. */
    private final Queue<Runnable> handedOver = new ArrayDeque<>();
    private final CountDownLatch termination = new CountDownLatch(1);
    private int idle, largestSize;
    private boolean retiresCore;
    private long completed;
    private volatile boolean isShutdown;

    public ThreadPoolExecutor(
        int coreSize,
        int maximumSize,
        long keepAlive,
        TimeUnit unit,
        BlockingQueue<Runnable> queue
    ) {
        this(coreSize, maximumSize, keepAlive, unit, queue, new AbortPolicy());
    }

    public ThreadPoolExecutor(
        int coreSize,
        int maximumSize,
        long keepAlive,
        TimeUnit unit,
        BlockingQueue<Runnable> queue,
        ThreadFactory factory
    ) {
        this(coreSize, maximumSize, keepAlive, unit, queue, factory, new AbortPolicy());
    }

    public ThreadPoolExecutor(
        int coreSize,
        int maximumSize,
        long keepAlive,
        TimeUnit unit,
        BlockingQueue<Runnable> queue,
        RejectedExecutionHandler handler
    ) {
        this(coreSize, maximumSize, keepAlive, unit, queue, Executors.defaultThreadFactory(), handler);
    }

    public ThreadPoolExecutor(
        int coreSize,
        int maximumSize,
        long keepAlive,
        TimeUnit unit,
        BlockingQueue<Runnable> queue,
        ThreadFactory factory,
        RejectedExecutionHandler handler
    ) {
        if (coreSize < 0 || maximumSize < Math.max(coreSize, 1)) throw new IllegalArgumentException();
        this.coreSize = coreSize;
        this.maximumSize = maximumSize;
        this.keepAlive = unit.toNanos(keepAlive);
        this.queue = queue;
        this.factory = factory;
        this.handler = handler;
    }

    @Override
    public void execute(Runnable task) {
        if (!accept(Objects.requireNonNull(task))) handler.rejectedExecution(task, this);
    }

    private synchronized boolean accept(Runnable task) {
        if (isShutdown) return false;
        if (workers.size() < Math.max(coreSize, 1)) return startWorker(task);
        if (idle > handedOver.size()) {
            notify();
            return handedOver.add(task);
        }
        return queue.offer(task) || (workers.size() < maximumSize && startWorker(task));
    }

    private boolean startWorker(Runnable first) {
        Thread worker = factory.newThread(() -> work(first));
        workers.add(worker);
        largestSize = Math.max(largestSize, workers.size());
        worker.start();
        return true;
    }

    private void work(Runnable first) {
        try {
            for (Runnable task = first; task != null; task = nextTask()) {
                beforeExecute(Thread.currentThread(), task);
                try {
                    task.run();
                } catch (Throwable failure) {
                    afterExecute(task, failure);
                    throw failure;
                }
                afterExecute(task, null);
            }
        } catch (Throwable failure) {
            replaceWorker();
            throw failure;
        }
    }

    private synchronized void replaceWorker() {
        if (!queue.isEmpty()) startWorker(queue.poll());
        retire();
    }

    private void retire() {
        workers.remove(Thread.currentThread());
        tryTerminate();
    }

    private void tryTerminate() {
        if (!isTerminating() || !workers.isEmpty()) return;
        try {
            terminated();
        } finally {
            termination.countDown();
        }
    }

    protected void terminated() {}

    private synchronized Runnable nextTask() {
        completed++;
        long deadline = Waiting.deadline(keepAlive);
        while (true) {
            Thread.interrupted();
            Runnable task = handedOver.isEmpty() ? queue.poll() : handedOver.poll();
            if (task != null) return task;
            boolean mayRetire = retiresCore || workers.size() > coreSize;
            if (isShutdown || (mayRetire && Waiting.hasPassed(deadline))) {
                retire();
                return null;
            }
            idle++;
            try {
                Waiting.await(this, mayRetire ? deadline : Waiting.FOREVER);
            } catch (InterruptedException e) {
                continue;
            } finally {
                idle--;
            }
        }
    }

    protected void beforeExecute(Thread worker, Runnable task) {}

    protected void afterExecute(Runnable task, Throwable failure) {}

    @Override
    public synchronized void shutdown() {
        isShutdown = true;
        notifyAll();
        tryTerminate();
    }

    @Override
    public synchronized List<Runnable> shutdownNow() {
        List<Runnable> unstarted = new ArrayList<>();
        queue.drainTo(unstarted);
        shutdown();
        workers.forEach(Thread::interrupt);
        return unstarted;
    }

    @Override
    public boolean isShutdown() {
        return isShutdown;
    }

    @Override
    public boolean isTerminated() {
        return termination.getCount() == 0;
    }

    @Override
    public boolean awaitTermination(long time, TimeUnit unit) throws InterruptedException {
        return termination.await(time, unit);
    }

    public int getCorePoolSize() {
        return coreSize;
    }

    public int getMaximumPoolSize() {
        return maximumSize;
    }

    public BlockingQueue<Runnable> getQueue() {
        return queue;
    }

    public synchronized int getPoolSize() {
        return workers.size();
    }

    public synchronized int getActiveCount() {
        return workers.size() - idle;
    }

    public synchronized long getCompletedTaskCount() {
        return completed;
    }

    public boolean isTerminating() {
        return isShutdown && !isTerminated();
    }

    public synchronized int getLargestPoolSize() {
        return largestSize;
    }

    public synchronized long getTaskCount() {
        return completed + getActiveCount() + handedOver.size() + queue.size();
    }

    public ThreadFactory getThreadFactory() {
        return factory;
    }

    public void setRejectedExecutionHandler(RejectedExecutionHandler handler) {
        this.handler = Objects.requireNonNull(handler);
    }

    public synchronized void allowCoreThreadTimeOut(boolean isAllowed) {
        retiresCore = isAllowed;
        notifyAll();
    }

    public boolean remove(Runnable task) {
        return queue.remove(task);
    }

    public void setThreadFactory(ThreadFactory factory) {
        this.factory = Objects.requireNonNull(factory);
    }

    public RejectedExecutionHandler getRejectedExecutionHandler() {
        return handler;
    }

    public synchronized void setCorePoolSize(int size) {
        if (size < 0 || size > maximumSize) throw new IllegalArgumentException();
        for (coreSize = size; workers.size() < size && !queue.isEmpty();) startWorker(queue.poll());
        notifyAll();
    }

    public synchronized void setMaximumPoolSize(int size) {
        if (size < Math.max(coreSize, 1)) throw new IllegalArgumentException();
        maximumSize = size;
    }

    public void setKeepAliveTime(long time, TimeUnit unit) {
        keepAlive = unit.toNanos(time);
    }

    public long getKeepAliveTime(TimeUnit unit) {
        return unit.convert(keepAlive, TimeUnit.NANOSECONDS);
    }

    public synchronized boolean prestartCoreThread() {
        if (workers.size() >= coreSize) return false;
        // The empty task will be counted when it ends.
        completed--;
        return startWorker(() -> {});
    }

    public int prestartAllCoreThreads() {
        int count = 0;
        while (prestartCoreThread()) count++;
        return count;
    }

    public void purge() {
        queue.removeIf(task -> task instanceof Future<?> future && future.isCancelled());
    }

    @Override
    public synchronized String toString() {
        String state = isTerminated() ? "Terminated" : isShutdown ? "Shutting down" : "Running";
        return (
            super.toString() +
            "[" +
            state +
            ", pool size = " +
            getPoolSize() +
            ", active threads = " +
            getActiveCount() +
            ", queued tasks = " +
            queue.size() +
            ", completed tasks = " +
            completed +
            "]"
        );
    }
}
