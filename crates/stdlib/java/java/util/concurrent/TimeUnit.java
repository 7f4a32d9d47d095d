package java.util.concurrent;

import ark.internal.Waiting;
import java.time.Duration;
import java.time.temporal.ChronoUnit;

public enum TimeUnit {
    NANOSECONDS(1),
    MICROSECONDS(1_000),
    MILLISECONDS(1_000_000),
    SECONDS(1_000_000_000),
    MINUTES(60_000_000_000L),
    HOURS(3_600_000_000_000L),
    DAYS(86_400_000_000_000L);

    private final long nanoseconds;

    TimeUnit(long nanoseconds) {
        this.nanoseconds = nanoseconds;
    }

    public long convert(long amount, TimeUnit unit) {
        if (unit.nanoseconds <= nanoseconds) return amount / (nanoseconds / unit.nanoseconds);
        long ratio = unit.nanoseconds / nanoseconds;
        return amount > Long.MAX_VALUE / ratio
            ? Long.MAX_VALUE
            : amount < Long.MIN_VALUE / ratio ? Long.MIN_VALUE : amount * ratio;
    }

    public long convert(Duration duration) {
        return convert(duration.toNanos(), NANOSECONDS);
    }

    public long toNanos(long amount) {
        return NANOSECONDS.convert(amount, this);
    }

    public long toMicros(long amount) {
        return MICROSECONDS.convert(amount, this);
    }

    public long toMillis(long amount) {
        return MILLISECONDS.convert(amount, this);
    }

    public long toSeconds(long amount) {
        return SECONDS.convert(amount, this);
    }

    public long toMinutes(long amount) {
        return MINUTES.convert(amount, this);
    }

    public long toHours(long amount) {
        return HOURS.convert(amount, this);
    }

    public long toDays(long amount) {
        return DAYS.convert(amount, this);
    }

    public void sleep(long amount) throws InterruptedException {
        if (amount > 0) Thread.sleep(toMillis(amount), (int) (toNanos(amount) % 1_000_000));
    }

    public ChronoUnit toChronoUnit() {
        return ChronoUnit.values()[this == DAYS ? ordinal() + 1 : ordinal()];
    }

    public void timedWait(Object monitor, long time) throws InterruptedException {
        if (time > 0) Waiting.await(monitor, Waiting.deadline(toNanos(time)));
    }

    public void timedJoin(Thread thread, long time) throws InterruptedException {
        thread.join(Duration.ofNanos(toNanos(time)));
    }
}
