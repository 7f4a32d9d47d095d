package java.time;

import ark.internal.Calendars;
import java.io.Serializable;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;

public final class MonthDay implements TemporalAccessor, Comparable<MonthDay>, Serializable {

    public static MonthDay of(int month, int day) {
        return new MonthDay(LocalDate.of(2000, month, day));
    }

    public static MonthDay of(Month month, int day) {
        return of(month.getValue(), day);
    }

    public static MonthDay from(TemporalAccessor temporal) {
        return of(temporal.get(ChronoField.MONTH_OF_YEAR), temporal.get(ChronoField.DAY_OF_MONTH));
    }

    public static MonthDay parse(CharSequence text) {
        return parse(text, DateTimeFormatter.ofPattern("--MM-dd"));
    }

    public Month getMonth() {
        return date.getMonth();
    }

    public int getMonthValue() {
        return date.getMonthValue();
    }

    public int getDayOfMonth() {
        return date.getDayOfMonth();
    }

    public LocalDate atYear(int year) {
        return date.withYear(year);
    }

    @Override
    public boolean isSupported(TemporalField field) {
        return field == ChronoField.DAY_OF_MONTH || field == ChronoField.MONTH_OF_YEAR;
    }

    @Override
    public int hashCode() {
        return (getMonthValue() << 6) + getDayOfMonth();
    }

    @Override
    public String toString() {
        return "-" + date.toString().substring(4);
    }

    // include PartialDateMethods

    public boolean isValidYear(int year) {
        return atYear(year).getDayOfMonth() == getDayOfMonth();
    }
}
