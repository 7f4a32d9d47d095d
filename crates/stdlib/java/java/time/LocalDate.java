package java.time;

import ark.internal.Calendars;
import ark.internal.Strings;
import ark.internal.TimeConversions;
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
import java.util.stream.Stream;

public final class LocalDate
    implements Temporal, TemporalAdjuster, Comparable<LocalDate>, Serializable, TimeConversions.Convertible {

    public static final LocalDate EPOCH = new LocalDate(1970, 1, 1), MIN = new LocalDate(-999_999_999, 1, 1), MAX =
        new LocalDate(999_999_999, 12, 31);
    /** Counting years from March puts the leap day last. This is the epoch in days from 0000-03-01. */
    private static final int EPOCH_OFFSET = 719_468, CYCLE_DAYS = 146_097;
    private final int year, month, day;

    private LocalDate(int year, int month, int day) {
        this.year = year;
        this.month = month;
        this.day = day;
    }

    public static LocalDate of(int year, Month month, int day) {
        return of(year, month.getValue(), day);
    }

    public static LocalDate of(int year, int month, int day) {
        LocalDate date = new LocalDate(
            ChronoField.YEAR.checkValidIntValue(year),
            ChronoField.MONTH_OF_YEAR.checkValidIntValue(month),
            ChronoField.DAY_OF_MONTH.checkValidIntValue(day)
        );
        if (day > date.lengthOfMonth()) throw new DateTimeException(
            day == 29
                ? "Invalid date 'February 29' as '" + year + "' is not a leap year"
                : "Invalid date '" + Month.of(month) + " " + day + "'"
        );
        return date;
    }

    static LocalDate clamped(int year, int month, int day) {
        return of(year, month, Math.min(day, of(year, month, 1).lengthOfMonth()));
    }

    public static LocalDate ofYearDay(int year, int day) {
        LocalDate date = of(year, 1, 1).plusDays(ChronoField.DAY_OF_YEAR.checkValidIntValue(day) - 1);
        if (date.year != year) throw new DateTimeException(
            "Invalid date 'DayOfYear 366' as '" + year + "' is not a leap year"
        );
        return date;
    }

    public static LocalDate ofEpochDay(long epochDay) {
        int inCycle = Math.floorMod(epochDay + EPOCH_OFFSET, CYCLE_DAYS), years =
            (inCycle - inCycle / 1_460 + inCycle / 36_524 - inCycle / 146_096) / 365;
        int inYear = inCycle - (365 * years + years / 4 - years / 100), months = (5 * inYear + 2) / 153;
        return new LocalDate(
            ChronoField.YEAR.checkValidIntValue(
                Math.floorDiv(epochDay + EPOCH_OFFSET, CYCLE_DAYS) * 400 + years + months / 10
            ),
            ((months + 2) % 12) + 1,
            inYear - (153 * months + 2) / 5 + 1
        );
    }

    public long toEpochDay() {
        long years = month <= 2 ? year - 1 : year;
        return (
            365 * years +
            Math.floorDiv(years, 4) -
            Math.floorDiv(years, 100) +
            Math.floorDiv(years, 400) +
            (153 * ((month + 9) % 12) + 2) / 5 +
            day -
            1 -
            EPOCH_OFFSET
        );
    }

    public static LocalDate ofInstant(Instant instant, ZoneId zone) {
        return from(instant.atZone(zone));
    }

    public static LocalDate from(TemporalAccessor temporal) {
        Calendars.require(temporal, ChronoField.EPOCH_DAY, "LocalDate");
        return temporal instanceof LocalDate date ? date : ofEpochDay(temporal.getLong(ChronoField.EPOCH_DAY));
    }

    public static LocalDate parse(CharSequence text) {
        if (text.length() == 10 && text.charAt(4) == '-' && text.charAt(7) == '-') {
            int year = digits(text, 0, 4), month = digits(text, 5, 7), day = digits(text, 8, 10);
            boolean isValid = year >= 0 && month >= 1 && month <= 12 && day >= 1;
            if (isValid && day <= Month.of(month).length(Year.isLeap(year))) return new LocalDate(year, month, day);
        }
        return parse(text, DateTimeFormatter.ISO_LOCAL_DATE);
    }

    /** The number in a part of a text, or -1. */
    private static int digits(CharSequence text, int start, int end) {
        int number = 0;
        for (int i = start; i < end; i++) {
            if (text.charAt(i) < '0' || text.charAt(i) > '9') return -1;
            number = number * 10 + text.charAt(i) - '0';
        }
        return number;
    }

    public boolean isLeapYear() {
        return Year.isLeap(year);
    }

    public int lengthOfMonth() {
        return Month.of(month).length(isLeapYear());
    }

    public int lengthOfYear() {
        return isLeapYear() ? 366 : 365;
    }

    @Override
    public boolean isSupported(TemporalField field) {
        return !(field instanceof ChronoField known) || known.isDateBased();
    }

    @Override
    public long getLong(TemporalField field) {
        if (!(field instanceof ChronoField known)) return field.getFrom(this);
        return switch (known) {
            case DAY_OF_WEEK -> Math.floorMod(toEpochDay() + 3, 7) + 1;
            case DAY_OF_MONTH -> day;
            case DAY_OF_YEAR -> toEpochDay() - new LocalDate(year, 1, 1).toEpochDay() + 1;
            case EPOCH_DAY -> toEpochDay();
            case MONTH_OF_YEAR -> month;
            case YEAR -> year;
            case ERA -> year >= 1 ? 1 : 0;
            case PROLEPTIC_MONTH -> monthIndex();
            case ALIGNED_WEEK_OF_MONTH -> (day + 6) / 7;
            case ALIGNED_WEEK_OF_YEAR -> (getDayOfYear() + 6) / 7;
            case YEAR_OF_ERA -> year >= 1 ? year : 1 - year;
            default -> throw Calendars.unsupported(field);
        };
    }

    @Override
    public LocalDate with(TemporalField field, long value) {
        if (!(field instanceof ChronoField known)) return field.adjustInto(this, value);
        known.checkValidValue(value);
        if (field == ChronoField.ALIGNED_WEEK_OF_MONTH || field == ChronoField.ALIGNED_WEEK_OF_YEAR) return plusWeeks(
            value - getLong(field)
        );
        if (field == ChronoField.PROLEPTIC_MONTH) return plusMonths(value - monthIndex());
        if (field == ChronoField.ERA) return value == getLong(field) ? this : withYear(1 - year);
        if (field == ChronoField.YEAR_OF_ERA) return withYear((int) (year >= 1 ? value : 1 - value));
        if (field == ChronoField.YEAR) return clamped((int) value, month, day);
        if (field == ChronoField.MONTH_OF_YEAR) return clamped(year, (int) value, day);
        return field == ChronoField.DAY_OF_MONTH
            ? of(year, month, (int) value)
            : field == ChronoField.DAY_OF_YEAR ? ofYearDay(year, (int) value) : plusDays(value - getLong(field));
    }

    private long monthIndex() {
        return year * 12L + month - 1;
    }

    /** How many days, or for the larger units months, make a unit. */
    private static long size(TemporalUnit unit) {
        if (!unit.isDateBased()) throw Calendars.unsupported(unit);
        return (
            unit.getDuration().getSeconds() /
            (isInDays(unit) ? ChronoUnit.DAYS : ChronoUnit.MONTHS).getDuration().getSeconds()
        );
    }

    private static boolean isInDays(TemporalUnit unit) {
        return unit == ChronoUnit.DAYS || unit == ChronoUnit.WEEKS;
    }

    @Override
    public LocalDate plus(long amount, TemporalUnit unit) {
        long total = Math.addExact(
            isInDays(unit) ? toEpochDay() : monthIndex(),
            Math.multiplyExact(amount, size(unit))
        );
        return isInDays(unit)
            ? ofEpochDay(total)
            : clamped(ChronoField.YEAR.checkValidIntValue(Math.floorDiv(total, 12)), Math.floorMod(total, 12) + 1, day);
    }

    @Override
    public long until(Temporal end, TemporalUnit unit) {
        LocalDate last = from(end);
        return (
            (isInDays(unit)
                    ? last.toEpochDay() - toEpochDay()
                    : ((last.monthIndex() - monthIndex()) * 32 + last.day - day) / 32) /
            size(unit)
        );
    }

    public Period until(LocalDate end) {
        return Period.between(this, end);
    }

    public Stream<LocalDate> datesUntil(LocalDate end) {
        return datesUntil(end, Period.ofDays(1));
    }

    public Stream<LocalDate> datesUntil(LocalDate end, Period step) {
        return Stream.iterate(0, count -> count + 1)
            .map(count -> plus(step.multipliedBy(count)))
            .takeWhile(date -> step.isNegative() ? date.isAfter(end) : date.isBefore(end));
    }

    public LocalDateTime atTime(LocalTime time) {
        return LocalDateTime.of(this, time);
    }

    public LocalDateTime atTime(int hour, int minute) {
        return atTime(hour, minute, 0);
    }

    public LocalDateTime atTime(int hour, int minute, int second) {
        return atTime(LocalTime.of(hour, minute, second));
    }

    public LocalDateTime atStartOfDay() {
        return atTime(0, 0);
    }

    public ZonedDateTime atStartOfDay(ZoneId zone) {
        return atStartOfDay().atZone(zone);
    }

    @Override
    public Temporal adjustInto(Temporal temporal) {
        return temporal.with(ChronoField.EPOCH_DAY, toEpochDay());
    }

    @Override
    public int compareTo(LocalDate other) {
        return year != other.year ? year - other.year : month != other.month ? month - other.month : day - other.day;
    }

    @Override
    public int hashCode() {
        return (year & 0xfffff800) ^ ((year << 11) + (month << 6) + day);
    }

    @Override
    public String toString() {
        return Calendars.year(year) + "-" + Strings.padded(month, 2) + "-" + Strings.padded(day, 2);
    }

    // include TemporalMethods
    // include DateMethods
    // include CalendarMethods
    // include OrderMethods

    public LocalDateTime atTime(int hour, int minute, int second, int nanosecond) {
        return atTime(LocalTime.of(hour, minute, second, nanosecond));
    }
}
