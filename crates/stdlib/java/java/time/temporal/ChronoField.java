package java.time.temporal;

import ark.internal.Calendars;
import java.time.DateTimeException;

public enum ChronoField implements TemporalField {
    NANO_OF_SECOND(0, 999_999_999),
    NANO_OF_DAY(0, 86_399_999_999_999L),
    MICRO_OF_SECOND(0, 999_999),
    MILLI_OF_SECOND(0, 999),
    SECOND_OF_MINUTE(0, 59),
    SECOND_OF_DAY(0, 86_399),
    MINUTE_OF_HOUR(0, 59),
    MINUTE_OF_DAY(0, 1_439),
    HOUR_OF_AMPM(0, 11),
    CLOCK_HOUR_OF_AMPM(1, 12),
    HOUR_OF_DAY(0, 23),
    CLOCK_HOUR_OF_DAY(1, 24),
    AMPM_OF_DAY(0, 1),
    DAY_OF_WEEK(1, 7),
    DAY_OF_MONTH(1, 31),
    DAY_OF_YEAR(1, 366),
    EPOCH_DAY(-365_243_219_162L, 365_241_780_471L),
    MONTH_OF_YEAR(1, 12),
    YEAR_OF_ERA(1, 1_000_000_000),
    YEAR(-999_999_999, 999_999_999),
    INSTANT_SECONDS(Long.MIN_VALUE, Long.MAX_VALUE),
    OFFSET_SECONDS(-64_800, 64_800);

    private final long min, max;

    ChronoField(long min, long max) {
        this.min = min;
        this.max = max;
    }

    public boolean isTimeBased() {
        return compareTo(DAY_OF_WEEK) < 0;
    }

    public boolean isDateBased() {
        return !isTimeBased() && compareTo(YEAR) <= 0;
    }

    @Override
    public long getFrom(TemporalAccessor temporal) {
        return temporal.getLong(this);
    }

    public int checkValidIntValue(long value) {
        if (value >= min && value <= max) return (int) value;
        throw new DateTimeException(
            "Invalid value for " +
            this +
            " (valid values " +
            min +
            " - " +
            (this == DAY_OF_MONTH ? "28/" : this == DAY_OF_YEAR ? "365/" : "") +
            max +
            "): " +
            value
        );
    }

    @Override
    public String toString() {
        return Calendars.camelCase(name());
    }
}
