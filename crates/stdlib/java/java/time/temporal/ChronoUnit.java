package java.time.temporal;

import ark.internal.Calendars;
import java.time.Duration;

public enum ChronoUnit implements TemporalUnit {
    NANOS(0, 1),
    MICROS(0, 1_000),
    MILLIS(0, 1_000_000),
    SECONDS(1, 0),
    MINUTES(60, 0),
    HOURS(3_600, 0),
    HALF_DAYS(43_200, 0),
    DAYS(86_400, 0),
    WEEKS(604_800, 0),
    MONTHS(2_629_746, 0),
    YEARS(31_556_952, 0),
    DECADES(315_569_520, 0),
    CENTURIES(3_155_695_200L, 0),
    MILLENNIA(31_556_952_000L, 0);

    private final Duration duration;

    ChronoUnit(long seconds, int nanoseconds) {
        duration = Duration.ofSeconds(seconds, nanoseconds);
    }

    @Override
    public Duration getDuration() {
        return duration;
    }

    @Override
    public boolean isDateBased() {
        return compareTo(DAYS) >= 0;
    }

    @Override
    public String toString() {
        return Calendars.camelCase(name());
    }
}
