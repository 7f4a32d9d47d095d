package java.util;

import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

public class Timer {

    private final ScheduledExecutorService executor;

    public Timer() {
        this(false);
    }

    public Timer(boolean isDaemon) {
        this("Timer-0", isDaemon);
    }

    public Timer(String name) {
        this(name, false);
    }

    public Timer(String name, boolean isDaemon) {
        executor = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().name(name).daemon(isDaemon).factory()
        );
        executor.execute(() -> {});
    }

    public void schedule(TimerTask task, long delay) {
        task.scheduled = executor.schedule(task, delay, TimeUnit.MILLISECONDS);
    }

    public void schedule(TimerTask task, long delay, long pause) {
        task.scheduled = executor.scheduleWithFixedDelay(task, delay, pause, TimeUnit.MILLISECONDS);
    }

    public void scheduleAtFixedRate(TimerTask task, long delay, long period) {
        task.scheduled = executor.scheduleAtFixedRate(task, delay, period, TimeUnit.MILLISECONDS);
    }

    public void cancel() {
        executor.shutdownNow();
    }

    private static long until(Date time) {
        return Math.max(time.getTime() - System.currentTimeMillis(), 0);
    }

    public void schedule(TimerTask task, Date time) {
        schedule(task, until(time));
    }

    public void schedule(TimerTask task, Date time, long pause) {
        schedule(task, until(time), pause);
    }

    public void scheduleAtFixedRate(TimerTask task, Date time, long period) {
        scheduleAtFixedRate(task, until(time), period);
    }
}
