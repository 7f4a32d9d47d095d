package java.util;

import java.util.concurrent.Future;

public abstract class TimerTask implements Runnable {

    volatile Future<?> scheduled;

    protected TimerTask() {}

    public boolean cancel() {
        return scheduled != null && scheduled.cancel(false);
    }
}
