package java.util.concurrent;

import ark.internal.Waiting;

public class Phaser {

    private int parties, arrived, phase;

    public Phaser() {}

    public Phaser(int parties) {
        this.parties = parties;
    }

    public int register() {
        return bulkRegister(1);
    }

    public synchronized int bulkRegister(int count) {
        parties += count;
        return phase;
    }

    protected boolean onAdvance(int phase, int parties) {
        return parties == 0;
    }

    private synchronized int arrive(boolean leaves) {
        int current = phase;
        if (leaves) parties--;
        else arrived++;
        if (arrived == parties) {
            arrived = 0;
            phase = onAdvance(current, parties) ? (current + 1) | Integer.MIN_VALUE : current + 1;
            notifyAll();
        }
        return current;
    }

    public int arrive() {
        return arrive(false);
    }

    public int arriveAndDeregister() {
        return arrive(true);
    }

    public synchronized int awaitAdvance(int from) {
        Waiting.awaitUninterruptibly(this, () -> phase != from || phase < 0);
        return phase;
    }

    public synchronized int arriveAndAwaitAdvance() {
        return awaitAdvance(arrive());
    }

    public final synchronized int getPhase() {
        return phase;
    }

    public synchronized int getRegisteredParties() {
        return parties;
    }

    public boolean isTerminated() {
        return getPhase() < 0;
    }

    public synchronized int getArrivedParties() {
        return arrived;
    }

    public synchronized int getUnarrivedParties() {
        return parties - arrived;
    }

    public synchronized void forceTermination() {
        phase |= Integer.MIN_VALUE;
        notifyAll();
    }

    public int awaitAdvanceInterruptibly(int from) throws InterruptedException {
        synchronized (this) {
            Waiting.until(this, () -> phase != from || phase < 0, Waiting.FOREVER);
            return phase;
        }
    }

    public synchronized int awaitAdvanceInterruptibly(int from, long time, TimeUnit unit)
        throws InterruptedException, TimeoutException {
        if (!Waiting.until(this, () -> phase != from || phase < 0, unit.toNanos(time))) throw new TimeoutException();
        return phase;
    }
}
