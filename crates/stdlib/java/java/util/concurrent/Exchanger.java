package java.util.concurrent;

public class Exchanger<V> {

    private final class Offer {

        V item;
        boolean isAnswered;
    }

    private Offer waiting;

    public synchronized V exchange(V item) throws InterruptedException {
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
            while (!offer.isAnswered) wait();
        } finally {
            if (waiting == offer) waiting = null;
        }
        return offer.item;
    }
}
