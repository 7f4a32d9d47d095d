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

public enum Month implements TemporalAccessor, TemporalAdjuster {
    JANUARY,
    FEBRUARY,
    MARCH,
    APRIL,
    MAY,
    JUNE,
    JULY,
    AUGUST,
    SEPTEMBER,
    OCTOBER,
    NOVEMBER,
    DECEMBER;

    public static Month of(int month) {
        if (month < 1 || month > 12) throw new DateTimeException("Invalid value for MonthOfYear: " + month);
        return values()[month - 1];
    }

    public static Month from(TemporalAccessor temporal) {
        return of(temporal.get(ChronoField.MONTH_OF_YEAR));
    }

    public int getValue() {
        return ordinal() + 1;
    }

    public Month plus(long months) {
        return values()[Math.floorMod(ordinal() + months, 12)];
    }

    public Month minus(long months) {
        return plus(-months);
    }

    public int length(boolean isLeap) {
        return this == FEBRUARY ? (isLeap ? 29 : 28) : 31 - (ordinal() % 7 % 2);
    }

    public int minLength() {
        return length(false);
    }

    public int maxLength() {
        return length(true);
    }

    public String getDisplayName(TextStyle style, Locale locale) {
        return DateNames.of(ChronoField.MONTH_OF_YEAR, style, locale).get(ordinal());
    }

    @Override
    public Temporal adjustInto(Temporal temporal) {
        return temporal.with(ChronoField.MONTH_OF_YEAR, getValue());
    }

    public Month firstMonthOfQuarter() {
        return minus(ordinal() % 3);
    }

    @Override
    public boolean isSupported(TemporalField field) {
        return field == ChronoField.MONTH_OF_YEAR;
    }

    @Override
    public long getLong(TemporalField field) {
        return isSupported(field) ? getValue() : Calendars.derived(this, field);
    }

    public int firstDayOfYear(boolean isLeap) {
        return LocalDate.of(isLeap ? 2000 : 2001, getValue(), 1).getDayOfYear();
    }
}
