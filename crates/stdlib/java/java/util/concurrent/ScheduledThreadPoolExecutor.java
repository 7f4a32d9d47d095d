package java.util.concurrent;

import ark.internal.Waiting;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongUnaryOperator;

/** One more thread keeps time, and hands each task to the pool when it is due. */
public class ScheduledThreadPoolExecutor extends ThreadPoolExecutor implements ScheduledExecutorService {

    private final class Timed<V> extends FutureTask<V> implements ScheduledFuture<V> {

        private long due;
        private final long sequence = count.incrementAndGet();
        /** Gives the next time from the last, if the task repeats. */
        private final LongUnaryOperator next;

        Timed(Callable<V> task, long delay, LongUnaryOperator next) {
            super(task);
            due = Waiting.deadline(delay);
            this.next = next;
        }

        @Override
        public long getDelay(TimeUnit unit) {
            return unit.convert(due - System.nanoTime(), TimeUnit.NANOSECONDS);
        }

        @Override
        public int compareTo(Delayed other) {
            Timed<?> timed = (Timed<?>) other;
            return due != timed.due ? Long.compare(due, timed.due) : Long.compare(sequence, timed.sequence);
        }

        @Override
        public void run() {
            if (next == null) super.run();
            else if (runAndReset()) {
                due = next.applyAsLong(due);
                if (!enqueue(this)) cancel(false);
            }
        }
    }

    private final AtomicLong count = new AtomicLong();
    private final PriorityQueue<Timed<?>> agenda = new PriorityQueue<>();
    private final boolean isDaemon;
    private boolean hasTimer;
    private volatile boolean isClosing;

    public ScheduledThreadPoolExecutor(int size) {
        this(size, Executors.defaultThreadFactory(), false);
    }

    public ScheduledThreadPoolExecutor(int size, ThreadFactory factory) {
        this(size, factory, true);
    }

    private ScheduledThreadPoolExecutor(int size, ThreadFactory factory, boolean isDaemon) {
        super(size, Math.max(size, 1), 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), factory);
        this.isDaemon = isDaemon;
    }

    private boolean enqueue(Timed<?> task) {
        synchronized (agenda) {
            if (isClosing) return false;
            if (!hasTimer) Thread.ofPlatform().name("scheduler").daemon(isDaemon).start(this::keepTime);
            agenda.notify();
            return hasTimer = agenda.add(task);
        }
    }

    private void keepTime() {
        synchronized (agenda) {
            while (!isClosing || !agenda.isEmpty()) {
                long due = agenda.isEmpty() ? Waiting.FOREVER : agenda.peek().due;
                try {
                    if (!Waiting.await(agenda, due)) super.execute(agenda.poll());
                } catch (InterruptedException e) {
                    break;
                }
            }
        }
        super.shutdown();
    }

    private <V> ScheduledFuture<V> add(Timed<V> task) {
        if (!enqueue(task)) throw new RejectedExecutionException("Task " + task + " rejected from " + this);
        return task;
    }

    @Override
    public <V> ScheduledFuture<V> schedule(Callable<V> task, long delay, TimeUnit unit) {
        return add(new Timed<>(task, unit.toNanos(delay), null));
    }

    @Override
    public ScheduledFuture<?> schedule(Runnable task, long delay, TimeUnit unit) {
        return schedule(Executors.callable(task), delay, unit);
    }

    @Override
    public ScheduledFuture<?> scheduleAtFixedRate(Runnable task, long delay, long period, TimeUnit unit) {
        return add(new Timed<>(Executors.callable(task), unit.toNanos(delay), last -> last + unit.toNanos(period)));
    }

    @Override
    public ScheduledFuture<?> scheduleWithFixedDelay(Runnable task, long delay, long pause, TimeUnit unit) {
        return add(
            new Timed<>(Executors.callable(task), unit.toNanos(delay), last -> Waiting.deadline(unit.toNanos(pause)))
        );
    }

    @Override
    public boolean isShutdown() {
        return isClosing;
    }

    @Override
    public void shutdown() {
        synchronized (agenda) {
            isClosing = true;
            agenda.removeIf(task -> task.isDone() || (task.next != null && task.cancel(false)));
            agenda.notify();
            if (!hasTimer) super.shutdown();
        }
    }

    @Override
    public List<Runnable> shutdownNow() {
        synchronized (agenda) {
            List<Runnable> unstarted = new ArrayList<>(agenda);
            agenda.clear();
            unstarted.addAll(super.shutdownNow());
            return unstarted;
        }
    }
}
