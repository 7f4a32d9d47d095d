package java.time;

import ark.internal.Calendars;
import ark.internal.Strings;
import java.io.Serializable;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;

public final class YearMonth implements Temporal, Comparable<YearMonth>, Serializable {

    public static YearMonth of(int year, int month) {
        return new YearMonth(LocalDate.of(year, month, 1));
    }

    public static YearMonth of(int year, Month month) {
        return of(year, month.getValue());
    }

    public static YearMonth from(TemporalAccessor temporal) {
        return of(temporal.get(ChronoField.YEAR), temporal.get(ChronoField.MONTH_OF_YEAR));
    }

    public static YearMonth parse(CharSequence text) {
        return parse(text, DateTimeFormatter.ofPattern("uuuu-MM"));
    }

    public int getYear() {
        return date.getYear();
    }

    public Month getMonth() {
        return date.getMonth();
    }

    public int getMonthValue() {
        return date.getMonthValue();
    }

    public boolean isLeapYear() {
        return date.isLeapYear();
    }

    public int lengthOfMonth() {
        return date.lengthOfMonth();
    }

    public int lengthOfYear() {
        return date.lengthOfYear();
    }

    public LocalDate atDay(int day) {
        return date.withDayOfMonth(day);
    }

    public LocalDate atEndOfMonth() {
        return atDay(lengthOfMonth());
    }

    public YearMonth plusMonths(long months) {
        return plus(months, ChronoUnit.MONTHS);
    }

    public YearMonth minusMonths(long months) {
        return plusMonths(-months);
    }

    public YearMonth plusYears(long years) {
        return plusMonths(12 * years);
    }

    public YearMonth minusYears(long years) {
        return plusYears(-years);
    }

    @Override
    public boolean isSupported(TemporalField field) {
        return field == ChronoField.YEAR || field == ChronoField.YEAR_OF_ERA || field == ChronoField.MONTH_OF_YEAR;
    }

    @Override
    public YearMonth with(TemporalField field, long value) {
        return from(date.with(field, value));
    }

    @Override
    public YearMonth plus(long amount, TemporalUnit unit) {
        return from(date.plus(amount, unit));
    }

    @Override
    public long until(Temporal end, TemporalUnit unit) {
        return date.until(from(end).date, unit);
    }

    @Override
    public int hashCode() {
        return getYear() ^ (getMonthValue() << 27);
    }

    @Override
    public String toString() {
        return Calendars.year(getYear()) + "-" + Strings.padded(getMonthValue(), 2);
    }
    // include TemporalMethods
    // include PartialDateMethods

public boolean isValidDay(int day) { return day >= 1 && day <= lengthOfMonth(); }

public YearMonth withYear(int year) { return of(year, getMonthValue()); }

public YearMonth withMonth(int month) { return of(getYear(), month); }
}
