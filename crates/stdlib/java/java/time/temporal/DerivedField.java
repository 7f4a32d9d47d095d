package java.time.temporal;

import ark.internal.Calendars;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.function.ToLongFunction;

/** A field that is computed from the date, and set by moving the date in steps of {@code unit}. */
record DerivedField(String name, ToLongFunction<LocalDate> value, ValueRange range, TemporalUnit unit)
    implements TemporalField {
    @Override
    public long getFrom(TemporalAccessor temporal) {
        if (!isSupportedBy(temporal)) throw Calendars.unsupported(this);
        return value.applyAsLong(temporal instanceof YearMonth month ? month.atDay(1) : LocalDate.from(temporal));
    }
    @Override
    public boolean isDateBased() {
        return true;
    }
    @Override
    public boolean isTimeBased() {
        return false;
    }
    @Override
    public boolean isSupportedBy(TemporalAccessor temporal) {
        return (
            temporal.isSupported(ChronoField.EPOCH_DAY) ||
            (temporal instanceof YearMonth && unit == IsoFields.QUARTER_YEARS)
        );
    }
    @Override
    public ValueRange rangeRefinedBy(TemporalAccessor temporal) {
        if (range.isFixed()) return range;
        LocalDate date = LocalDate.from(temporal);
        while (value.applyAsLong(date.plus(1, unit)) > value.applyAsLong(date)) date = date.plus(1, unit);
        return ValueRange.of(range.getMinimum(), value.applyAsLong(date));
    }
    @Override
    public <R extends Temporal> R adjustInto(R temporal, long wanted) {
        return (R) temporal.plus(range.checkValidValue(wanted, this) - getFrom(temporal), unit);
    }
    @Override
    public String toString() {
        return name;
    }
}
