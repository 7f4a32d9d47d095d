package java.util.concurrent;

import ark.internal.Waiting;
import java.util.ArrayDeque;
import java.util.Collection;

public class LinkedTransferQueue<E> extends GuardedQueue<E> implements TransferQueue<E> {

    private int takers;

    public LinkedTransferQueue() {
        super(new ArrayDeque<>(), Integer.MAX_VALUE);
    }

    public LinkedTransferQueue(Collection<? extends E> other) {
        this();
        addAll(other);
    }

    @Override
    public synchronized E poll(long time, TimeUnit unit) throws InterruptedException {
        takers++;
        try {
            return super.poll(time, unit);
        } finally {
            takers--;
        }
    }

    @Override
    public synchronized int getWaitingConsumerCount() {
        return Math.max(takers - base.size(), 0);
    }

    @Override
    public synchronized boolean tryTransfer(E element) {
        return hasWaitingConsumer() && offer(element);
    }

    @Override
    public void transfer(E element) throws InterruptedException {
        tryTransfer(element, Waiting.FOREVER, TimeUnit.NANOSECONDS);
    }

    @Override
    public synchronized boolean tryTransfer(E element, long time, TimeUnit unit) throws InterruptedException {
        offer(element);
        try {
            return await(() -> base.stream().noneMatch(queued -> queued == element), time, unit);
        } finally {
            base.removeIf(queued -> queued == element);
        }
    }
}
