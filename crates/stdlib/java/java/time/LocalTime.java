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

public final class LocalTime
    implements Temporal, TemporalAdjuster, Comparable<LocalTime>, Serializable, TimeConversions.Convertible {

    public static final LocalTime MIDNIGHT = new LocalTime(0), MIN = MIDNIGHT, NOON = new LocalTime(
        Calendars.DAY / 2
    ), MAX = new LocalTime(Calendars.DAY - 1);
    private final long nanos;

    private LocalTime(long nanos) {
        this.nanos = nanos;
    }

    public static LocalTime of(int hour, int minute) {
        return of(hour, minute, 0);
    }

    public static LocalTime of(int hour, int minute, int second) {
        return of(hour, minute, second, 0);
    }

    public static LocalTime of(int hour, int minute, int second, int nano) {
        return MIDNIGHT.withHour(hour).withMinute(minute).withSecond(second).withNano(nano);
    }

    public static LocalTime ofSecondOfDay(long second) {
        return MIDNIGHT.with(ChronoField.SECOND_OF_DAY, second);
    }

    public static LocalTime ofNanoOfDay(long nano) {
        return MIDNIGHT.with(ChronoField.NANO_OF_DAY, nano);
    }

    public static LocalTime from(TemporalAccessor temporal) {
        Calendars.require(temporal, ChronoField.NANO_OF_DAY, "LocalTime");
        return new LocalTime(temporal.getLong(ChronoField.NANO_OF_DAY));
    }

    public static LocalTime parse(CharSequence text) {
        return parse(text, DateTimeFormatter.ISO_LOCAL_TIME);
    }

    public int toSecondOfDay() {
        return get(ChronoField.SECOND_OF_DAY);
    }

    public long toNanoOfDay() {
        return nanos;
    }

    @Override
    public boolean isSupported(TemporalField field) {
        return field instanceof ChronoField known && known.isTimeBased();
    }

    private static long step(TemporalField field) {
        return switch ((ChronoField) field) {
            case NANO_OF_SECOND, NANO_OF_DAY -> 1;
            case MICRO_OF_SECOND -> 1_000;
            case MILLI_OF_SECOND -> 1_000_000;
            case SECOND_OF_MINUTE, SECOND_OF_DAY -> Calendars.SECOND;
            case MINUTE_OF_HOUR, MINUTE_OF_DAY -> 60 * Calendars.SECOND;
            case AMPM_OF_DAY -> Calendars.DAY / 2;
            default -> Calendars.DAY / 24;
        };
    }

    @Override
    public long getLong(TemporalField field) {
        if (!isSupported(field)) return Calendars.derived(this, field);
        long count = nanos / step(field);
        return switch ((ChronoField) field) {
            case NANO_OF_SECOND, MICRO_OF_SECOND, MILLI_OF_SECOND -> count % (Calendars.SECOND / step(field));
            case SECOND_OF_MINUTE, MINUTE_OF_HOUR -> count % 60;
            case HOUR_OF_AMPM -> count % 12;
            case CLOCK_HOUR_OF_AMPM -> ((count + 11) % 12) + 1;
            case CLOCK_HOUR_OF_DAY -> ((count + 23) % 24) + 1;
            default -> count;
        };
    }

    @Override
    public LocalTime with(TemporalField field, long value) {
        long old = getLong(field), period = field == ChronoField.CLOCK_HOUR_OF_AMPM
            ? 12
            : field == ChronoField.CLOCK_HOUR_OF_DAY ? 24 : Long.MAX_VALUE;
        ((ChronoField) field).checkValidIntValue(value);
        return new LocalTime(nanos + ((value % period) - (old % period)) * step(field));
    }

    private static long size(TemporalUnit unit) {
        if (unit.isDateBased()) throw Calendars.unsupported(unit);
        return unit.getDuration().toNanos();
    }

    @Override
    public LocalTime plus(long amount, TemporalUnit unit) {
        return new LocalTime(
            Math.floorMod(nanos + ((amount % (Calendars.DAY / size(unit))) * size(unit)), Calendars.DAY)
        );
    }

    @Override
    public long until(Temporal end, TemporalUnit unit) {
        return (from(end).nanos - nanos) / size(unit);
    }

    public LocalTime truncatedTo(TemporalUnit unit) {
        return unit == ChronoUnit.DAYS ? MIDNIGHT : new LocalTime(nanos - (nanos % size(unit)));
    }

    public LocalDateTime atDate(LocalDate date) {
        return date.atTime(this);
    }

    @Override
    public Temporal adjustInto(Temporal temporal) {
        return temporal.with(ChronoField.NANO_OF_DAY, nanos);
    }

    @Override
    public int compareTo(LocalTime other) {
        return Long.compare(nanos, other.nanos);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(nanos);
    }

    @Override
    public String toString() {
        return (
            Strings.padded(getHour(), 2) +
            ":" +
            Strings.padded(getMinute(), 2) +
            (getSecond() == 0 && getNano() == 0
                    ? ""
                    : ":" + Strings.padded(getSecond(), 2) + Calendars.fraction(getNano()))
        );
    }

    // include TemporalMethods
    // include TimeMethods
    // include CalendarMethods
    // include OrderMethods

    public static LocalTime ofInstant(Instant instant, ZoneId zone) {
        return instant.atZone(zone).toLocalTime();
    }

    public OffsetTime atOffset(ZoneOffset offset) {
        return OffsetTime.of(this, offset);
    }
}
