package java.time.temporal;

import ark.internal.Calendars;
import java.time.Year;
import java.time.YearMonth;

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
    ALIGNED_WEEK_OF_MONTH(1, 5),
    ALIGNED_WEEK_OF_YEAR(1, 53),
    MONTH_OF_YEAR(1, 12),
    PROLEPTIC_MONTH(-11_999_999_988L, 11_999_999_999L),
    YEAR_OF_ERA(1, 1_000_000_000),
    YEAR(-999_999_999, 999_999_999),
    ERA(0, 1),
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
        return !isTimeBased() && compareTo(ERA) <= 0;
    }

    @Override
    public long getFrom(TemporalAccessor temporal) {
        return temporal.getLong(this);
    }

    public int checkValidIntValue(long value) {
        return (int) checkValidValue(value);
    }

    @Override
    public String toString() {
        return Calendars.camelCase(name());
    }

    @Override
    public ValueRange range() {
        return ValueRange.of(min, this == DAY_OF_MONTH ? 28 : this == DAY_OF_YEAR ? 365 : max, max);
    }

    @Override
    public boolean isSupportedBy(TemporalAccessor temporal) {
        return temporal.isSupported(this);
    }

    @Override
    public ValueRange rangeRefinedBy(TemporalAccessor temporal) {
        if (!isSupportedBy(temporal)) throw Calendars.unsupported(this);
        if (range().isFixed() || !temporal.isSupported(YEAR)) return range();
        return ValueRange.of(
            1,
            this == DAY_OF_MONTH ? YearMonth.from(temporal).lengthOfMonth() : Year.from(temporal).length()
        );
    }

    @Override
    public <R extends Temporal> R adjustInto(R temporal, long value) {
        return (R) temporal.with(this, value);
    }

    public long checkValidValue(long value) {
        return value >= min && value <= max ? value : range().checkValidValue(value, this);
    }
}
