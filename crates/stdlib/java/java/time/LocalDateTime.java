package java.time;

import ark.internal.Calendars;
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
import java.util.Objects;

public final class LocalDateTime
    implements Temporal, Comparable<LocalDateTime>, Serializable, TimeConversions.Convertible {

    public static final LocalDateTime MIN = of(LocalDate.MIN, LocalTime.MIN), MAX = of(LocalDate.MAX, LocalTime.MAX);
    private final LocalDate date;
    private final LocalTime time;

    private LocalDateTime(LocalDate date, LocalTime time) {
        this.date = Objects.requireNonNull(date);
        this.time = Objects.requireNonNull(time);
    }

    public static LocalDateTime of(LocalDate date, LocalTime time) {
        return new LocalDateTime(date, time);
    }

    public static LocalDateTime of(int year, int month, int day, int hour, int minute) {
        return of(year, month, day, hour, minute, 0);
    }

    public static LocalDateTime of(int year, int month, int day, int hour, int minute, int second) {
        return of(year, month, day, hour, minute, second, 0);
    }

    public static LocalDateTime of(int year, int month, int day, int hour, int minute, int second, int nano) {
        return of(LocalDate.of(year, month, day), LocalTime.of(hour, minute, second, nano));
    }

    public static LocalDateTime of(int year, Month month, int day, int hour, int minute) {
        return of(year, month, day, hour, minute, 0);
    }

    public static LocalDateTime of(int year, Month month, int day, int hour, int minute, int second) {
        return of(year, month.getValue(), day, hour, minute, second);
    }

    public static LocalDateTime ofEpochSecond(long seconds, int nano, ZoneOffset offset) {
        long local = seconds + offset.getTotalSeconds();
        return of(
            LocalDate.ofEpochDay(Math.floorDiv(local, 86_400)),
            LocalTime.ofNanoOfDay(Math.floorMod(local, 86_400) * Calendars.SECOND + nano)
        );
    }

    public static LocalDateTime ofInstant(Instant instant, ZoneId zone) {
        return ofEpochSecond(instant.getEpochSecond(), instant.getNano(), zone.getRules().getOffset(instant));
    }

    public static LocalDateTime from(TemporalAccessor temporal) {
        Calendars.require(temporal, ChronoField.NANO_OF_DAY, "LocalDateTime");
        return of(LocalDate.from(temporal), LocalTime.from(temporal));
    }

    public static LocalDateTime parse(CharSequence text) {
        return parse(text, DateTimeFormatter.ISO_LOCAL_DATE_TIME);
    }

    public LocalDate toLocalDate() {
        return date;
    }

    public LocalTime toLocalTime() {
        return time;
    }

    public long toEpochSecond(ZoneOffset offset) {
        return date.toEpochDay() * 86_400 + time.toSecondOfDay() - offset.getTotalSeconds();
    }

    public Instant toInstant(ZoneOffset offset) {
        return Instant.ofEpochSecond(toEpochSecond(offset), time.getNano());
    }

    public ZonedDateTime atZone(ZoneId zone) {
        return ZonedDateTime.of(this, zone);
    }

    public OffsetDateTime atOffset(ZoneOffset offset) {
        return OffsetDateTime.of(this, offset);
    }

    @Override
    public boolean isSupported(TemporalField field) {
        return date.isSupported(field) || time.isSupported(field);
    }

    @Override
    public long getLong(TemporalField field) {
        return time.isSupported(field) ? time.getLong(field) : date.getLong(field);
    }

    @Override
    public LocalDateTime with(TemporalField field, long value) {
        return time.isSupported(field) ? of(date, time.with(field, value)) : of(date.with(field, value), time);
    }

    @Override
    public LocalDateTime plus(long amount, TemporalUnit unit) {
        return unit.isDateBased()
            ? of(date.plus(amount, unit), time)
            : ofInstant(toInstant(ZoneOffset.UTC).plus(amount, unit), ZoneOffset.UTC);
    }

    @Override
    public long until(Temporal end, TemporalUnit unit) {
        LocalDateTime last = from(end);
        if (!unit.isDateBased()) return toInstant(ZoneOffset.UTC).until(last.toInstant(ZoneOffset.UTC), unit);
        int direction = Integer.signum(last.date.compareTo(date));
        return date.until(direction == time.compareTo(last.time) ? last.date.minusDays(direction) : last.date, unit);
    }

    public LocalDateTime truncatedTo(TemporalUnit unit) {
        return of(date, time.truncatedTo(unit));
    }

    @Override
    public int compareTo(LocalDateTime other) {
        return date.equals(other.date) ? time.compareTo(other.time) : date.compareTo(other.date);
    }

    @Override
    public int hashCode() {
        return date.hashCode() ^ time.hashCode();
    }

    @Override
    public String toString() {
        return date + "T" + time;
    }

    // include TemporalMethods
    // include DateMethods
    // include TimeMethods
    // include CalendarMethods
    // include OrderMethods

    public static LocalDateTime of(int year, Month month, int day, int hour, int minute, int second, int nanosecond) {
        return of(year, month.getValue(), day, hour, minute, second, nanosecond);
    }
}
