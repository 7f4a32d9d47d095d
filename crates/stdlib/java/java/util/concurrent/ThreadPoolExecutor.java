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

    private final int coreSize, maximumSize;
    private final long keepAlive;
    private final BlockingQueue<Runnable> queue;
    private final ThreadFactory factory;
    private final RejectedExecutionHandler handler;
    private final Set<Thread> workers = new HashSet<>();
    /** Tasks that are promised to idle workers, and so take no room in the queue. */
    private final Queue<Runnable> handedOver = new ArrayDeque<>();
    private final CountDownLatch termination = new CountDownLatch(1);
    private int idle;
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
        worker.start();
        return true;
    }

    private void work(Runnable first) {
        try {
            for (Runnable task = first; task != null; task = nextTask()) {
                beforeExecute(Thread.currentThread(), task);
                task.run();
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
        if (isShutdown && workers.isEmpty()) termination.countDown();
    }

    private synchronized Runnable nextTask() {
        completed++;
        long deadline = Waiting.deadline(keepAlive);
        while (true) {
            Thread.interrupted();
            Runnable task = handedOver.isEmpty() ? queue.poll() : handedOver.poll();
            if (task != null) return task;
            if (isShutdown || (workers.size() > coreSize && Waiting.hasPassed(deadline))) {
                retire();
                return null;
            }
            idle++;
            try {
                Waiting.await(this, workers.size() > coreSize ? deadline : Waiting.FOREVER);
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
        if (workers.isEmpty()) termination.countDown();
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
}
