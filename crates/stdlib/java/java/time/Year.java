package java.time;

import ark.internal.Calendars;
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

public final class Year implements Temporal, Comparable<Year>, Serializable {

    public static final int MIN_VALUE = -999_999_999, MAX_VALUE = 999_999_999;

    public static boolean isLeap(long year) {
        return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    }

    public static Year of(int year) {
        return new Year(LocalDate.of(year, 1, 1));
    }

    public static Year from(TemporalAccessor temporal) {
        return of(temporal.get(ChronoField.YEAR));
    }

    public int getValue() {
        return date.getYear();
    }

    public boolean isLeap() {
        return date.isLeapYear();
    }

    public int length() {
        return date.lengthOfYear();
    }

    public Year plusYears(long years) {
        return new Year(date.plusYears(years));
    }

    public Year minusYears(long years) {
        return plusYears(-years);
    }

    public LocalDate atDay(int day) {
        return date.withDayOfYear(day);
    }

    public YearMonth atMonth(int month) {
        return YearMonth.of(getValue(), month);
    }

    public YearMonth atMonth(Month month) {
        return atMonth(month.getValue());
    }

    @Override
    public boolean isSupported(TemporalField field) {
        return field == ChronoField.YEAR || field == ChronoField.YEAR_OF_ERA;
    }

    @Override
    public int hashCode() {
        return getValue();
    }

    @Override
    public String toString() {
        return Integer.toString(getValue());
    }

    // include PartialDateMethods

    public static Year parse(CharSequence text) {
        return parse(text, DateTimeFormatter.ofPattern("u"));
    }

    public LocalDate atMonthDay(MonthDay day) {
        return day.atYear(getValue());
    }

    public boolean isValidMonthDay(MonthDay day) {
        return day != null && day.isValidYear(getValue());
    }

    @Override
    public Year with(TemporalField field, long value) {
        return new Year(date.with(field, value));
    }

    @Override
    public Year plus(long amount, TemporalUnit unit) {
        return new Year(date.plus(amount, whole(unit)));
    }

    @Override
    public long until(Temporal end, TemporalUnit unit) {
        return date.until(from(end).date, whole(unit));
    }

    private static TemporalUnit whole(TemporalUnit unit) {
        if (unit.getDuration().compareTo(ChronoUnit.YEARS.getDuration()) < 0) throw Calendars.unsupported(unit);
        return unit;
    }
    // include TemporalMethods

}
