package java.util.concurrent;

import ark.internal.Waiting;

public class Exchanger<V> {

    private final class Offer {

        V item;
        boolean isAnswered;
    }

    private Offer waiting;

    public V exchange(V item) throws InterruptedException {
        try {
            return exchange(item, Waiting.FOREVER, TimeUnit.NANOSECONDS);
        } catch (TimeoutException e) {
            throw new AssertionError(e);
        }
    }

    public synchronized V exchange(V item, long time, TimeUnit unit) throws InterruptedException, TimeoutException {
        Offer offer = waiting == null ? new Offer() : waiting;
        V other = offer.item;
        offer.item = item;
        if (waiting != null) {
            offer.isAnswered = true;
            waiting = null;
            notifyAll();
            return other;
        }
        waiting = offer;
        try {
            if (!Waiting.until(this, () -> offer.isAnswered, unit.toNanos(time))) throw new TimeoutException();
        } finally {
            if (waiting == offer) waiting = null;
        }
        return offer.item;
    }
}
