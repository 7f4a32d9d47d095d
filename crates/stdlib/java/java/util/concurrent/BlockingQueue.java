package java.util.concurrent;

import ark.internal.Waiting;
import java.util.Collection;
import java.util.Queue;

public interface BlockingQueue<E> extends Queue<E> {
    boolean offer(E element, long time, TimeUnit unit) throws InterruptedException;
    E poll(long time, TimeUnit unit) throws InterruptedException;
    int remainingCapacity();

    default void put(E element) throws InterruptedException {
        offer(element, Waiting.FOREVER, TimeUnit.NANOSECONDS);
    }

    default E take() throws InterruptedException {
        return poll(Waiting.FOREVER, TimeUnit.NANOSECONDS);
    }

    default int drainTo(Collection<? super E> target) {
        return drainTo(target, Integer.MAX_VALUE);
    }

    default int drainTo(Collection<? super E> target, int most) {
        int count = 0;
        for (E element; count < most && (element = poll()) != null; count++) target.add(element);
        return count;
    }
}
