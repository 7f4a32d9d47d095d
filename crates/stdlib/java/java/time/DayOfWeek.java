package java.time;

import ark.internal.Calendars;
import ark.internal.DateNames;
import java.time.format.TextStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalField;
import java.util.Locale;

public enum DayOfWeek implements TemporalAccessor, TemporalAdjuster {
    MONDAY,
    TUESDAY,
    WEDNESDAY,
    THURSDAY,
    FRIDAY,
    SATURDAY,
    SUNDAY;

    public static DayOfWeek of(int day) {
        if (day < 1 || day > 7) throw new DateTimeException("Invalid value for DayOfWeek: " + day);
        return values()[day - 1];
    }

    public static DayOfWeek from(TemporalAccessor temporal) {
        return of(temporal.get(ChronoField.DAY_OF_WEEK));
    }

    public int getValue() {
        return ordinal() + 1;
    }

    public DayOfWeek plus(long days) {
        return values()[Math.floorMod(ordinal() + days, 7)];
    }

    public DayOfWeek minus(long days) {
        return plus(-days);
    }

    public String getDisplayName(TextStyle style, Locale locale) {
        return DateNames.of(ChronoField.DAY_OF_WEEK, style, locale).get(ordinal());
    }

    @Override
    public Temporal adjustInto(Temporal temporal) {
        return temporal.with(ChronoField.DAY_OF_WEEK, getValue());
    }

    @Override
    public boolean isSupported(TemporalField field) {
        return field == ChronoField.DAY_OF_WEEK;
    }

    @Override
    public long getLong(TemporalField field) {
        return isSupported(field) ? getValue() : Calendars.derived(this, field);
    }
}
