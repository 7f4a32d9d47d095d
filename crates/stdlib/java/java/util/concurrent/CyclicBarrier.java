package java.util.concurrent;

import ark.internal.Waiting;

public class CyclicBarrier {

    private static final class Round {

        int arrived;
        boolean isBroken;
    }

    private final int parties;
    private final Runnable action;
    private Round round = new Round();

    public CyclicBarrier(int parties) {
        this(parties, null);
    }

    public CyclicBarrier(int parties, Runnable action) {
        if (parties <= 0) throw new IllegalArgumentException();
        this.parties = parties;
        this.action = action;
    }

    public int getParties() {
        return parties;
    }

    public synchronized int getNumberWaiting() {
        return round.arrived;
    }

    public synchronized boolean isBroken() {
        return round.isBroken;
    }

    public synchronized void reset() {
        round.isBroken = true;
        round = new Round();
        notifyAll();
    }

    public int await() throws InterruptedException, BrokenBarrierException {
        return arrive(Waiting.FOREVER);
    }

    public int await(long time, TimeUnit unit) throws InterruptedException, BrokenBarrierException, TimeoutException {
        int index = arrive(unit.toNanos(time));
        if (index < 0) throw new TimeoutException();
        return index;
    }

    private synchronized int arrive(long nanoseconds) throws InterruptedException, BrokenBarrierException {
        Round own = round;
        int index = parties - ++own.arrived;
        try {
            if (index == 0 && !own.isBroken) {
                if (action != null) action.run();
                round = new Round();
                notifyAll();
            }
            if (!Waiting.until(this, () -> own != round || own.isBroken, nanoseconds)) return -1;
            if (own.isBroken) throw new BrokenBarrierException();
            return index;
        } finally {
            if (own == round) {
                own.isBroken = true;
                notifyAll();
            }
        }
    }
}
