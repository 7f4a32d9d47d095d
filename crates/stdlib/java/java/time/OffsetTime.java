package java.time;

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

public final class OffsetTime implements Temporal, Comparable<OffsetTime>, Serializable {

    private final LocalTime time;
    private final ZoneOffset offset;

    private OffsetTime(LocalTime time, ZoneOffset offset) {
        this.time = time;
        this.offset = offset;
    }

    public static OffsetTime of(LocalTime time, ZoneOffset offset) {
        return new OffsetTime(Objects.requireNonNull(time), Objects.requireNonNull(offset));
    }

    public static OffsetTime of(int hour, int minute, int second, int nanosecond, ZoneOffset offset) {
        return of(LocalTime.of(hour, minute, second, nanosecond), offset);
    }

    public static OffsetTime from(TemporalAccessor temporal) {
        return of(LocalTime.from(temporal), ZoneOffset.from(temporal));
    }

    public static OffsetTime parse(CharSequence text) {
        return parse(text, DateTimeFormatter.ISO_TIME);
    }

    public LocalTime toLocalTime() {
        return time;
    }

    public ZoneOffset getOffset() {
        return offset;
    }

    public OffsetDateTime atDate(LocalDate date) {
        return OffsetDateTime.of(date.atTime(time), offset);
    }

    public OffsetTime withOffsetSameInstant(ZoneOffset other) {
        return of(time.plusSeconds(other.getTotalSeconds() - offset.getTotalSeconds()), other);
    }

    @Override
    public boolean isSupported(TemporalField field) {
        return field == ChronoField.OFFSET_SECONDS || time.isSupported(field);
    }

    @Override
    public long getLong(TemporalField field) {
        return field == ChronoField.OFFSET_SECONDS ? offset.getTotalSeconds() : time.getLong(field);
    }

    @Override
    public OffsetTime with(TemporalField field, long value) {
        return field == ChronoField.OFFSET_SECONDS
            ? of(time, ZoneOffset.ofTotalSeconds((int) value))
            : of(time.with(field, value), offset);
    }

    @Override
    public OffsetTime plus(long amount, TemporalUnit unit) {
        return of(time.plus(amount, unit), offset);
    }

    @Override
    public long until(Temporal end, TemporalUnit unit) {
        return atDate(LocalDate.EPOCH).until(from(end).atDate(LocalDate.EPOCH), unit);
    }

    public boolean isBefore(OffsetTime other) {
        return until(other, ChronoUnit.NANOS) > 0;
    }

    public boolean isAfter(OffsetTime other) {
        return other.isBefore(this);
    }

    @Override
    public int compareTo(OffsetTime other) {
        return atDate(LocalDate.EPOCH).compareTo(other.atDate(LocalDate.EPOCH));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof OffsetTime same && compareTo(same) == 0;
    }

    @Override
    public int hashCode() {
        return time.hashCode() ^ offset.hashCode();
    }

    @Override
    public String toString() {
        return time.toString() + offset;
    }
    // include TemporalMethods
    // include TimeMethods
    // include CalendarMethods
}
