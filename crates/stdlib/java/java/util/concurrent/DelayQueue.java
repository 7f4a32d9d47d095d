package java.util.concurrent;

import ark.internal.Waiting;
import java.util.PriorityQueue;

public class DelayQueue<E extends Delayed> extends GuardedQueue<E> implements BlockingQueue<E> {

    public DelayQueue() {
        super(new PriorityQueue<>(), Integer.MAX_VALUE);
    }

    private long headDelay() {
        return base.isEmpty() ? Waiting.FOREVER : base.peek().getDelay(TimeUnit.NANOSECONDS);
    }

    @Override
    public synchronized E poll() {
        return headDelay() > 0 ? null : super.poll();
    }

    @Override
    public synchronized E poll(long time, TimeUnit unit) throws InterruptedException {
        for (long deadline = Waiting.deadline(unit.toNanos(time)); headDelay() > 0 && !Waiting.hasPassed(deadline);) {
            E head = base.peek();
            await(() -> base.peek() != head, Math.min(headDelay(), deadline - System.nanoTime()), TimeUnit.NANOSECONDS);
        }
        return poll();
    }
}
