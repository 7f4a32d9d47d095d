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
}
