package java.time.temporal;

import java.time.Duration;

public interface TemporalUnit {
    Duration getDuration();
    boolean isDateBased();

    default boolean isTimeBased() {
        return !isDateBased();
    }

    default long between(Temporal start, Temporal end) {
        return start.until(end, this);
    }

    default boolean isDurationEstimated() {
        return isDateBased();
    }

    default boolean isSupportedBy(Temporal temporal) {
        return temporal.isSupported(this);
    }

    default <R extends Temporal> R addTo(R temporal, long amount) {
        return (R) temporal.plus(amount, this);
    }
}
