package java.time;

import ark.internal.Calendars;
import ark.internal.Host;
import java.io.Serializable;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;

public final class Instant implements Temporal, Comparable<Instant>, Serializable {

    public static final Instant EPOCH = ofEpochSecond(0), MIN = ofEpochSecond(-31_557_014_167_219_200L), MAX =
        ofEpochSecond(31_556_889_864_403_199L, 999_999_999);
    private final Duration sinceEpoch;

    private Instant(Duration sinceEpoch) {
        this.sinceEpoch = sinceEpoch;
    }

    public static Instant now() {
        return ofEpochSecond(0, Host.timeWall());
    }

    public static Instant now(Clock clock) {
        return clock.instant();
    }

    public static Instant ofEpochSecond(long seconds) {
        return ofEpochSecond(seconds, 0);
    }

    public static Instant ofEpochSecond(long seconds, long nanos) {
        return new Instant(Duration.ofSeconds(seconds, nanos));
    }

    public static Instant ofEpochMilli(long millis) {
        return new Instant(Duration.ofMillis(millis));
    }

    public static Instant from(TemporalAccessor temporal) {
        Calendars.require(temporal, ChronoField.INSTANT_SECONDS, "Instant");
        return ofEpochSecond(
            temporal.getLong(ChronoField.INSTANT_SECONDS),
            temporal.getLong(ChronoField.NANO_OF_SECOND)
        );
    }

    public static Instant parse(CharSequence text) {
        return OffsetDateTime.parse(text).toInstant();
    }

    public long getEpochSecond() {
        return sinceEpoch.getSeconds();
    }

    public int getNano() {
        return sinceEpoch.getNano();
    }

    public long toEpochMilli() {
        return Math.multiplyExact(getEpochSecond(), 1000) + sinceEpoch.toMillisPart();
    }

    @Override
    public boolean isSupported(TemporalField field) {
        return (
            field == ChronoField.INSTANT_SECONDS ||
            field == ChronoField.NANO_OF_SECOND ||
            field == ChronoField.MILLI_OF_SECOND
        );
    }

    @Override
    public long getLong(TemporalField field) {
        return !isSupported(field)
            ? Calendars.derived(this, field)
            : field == ChronoField.INSTANT_SECONDS ? getEpochSecond() : LocalTime.ofNanoOfDay(getNano()).getLong(field);
    }

    @Override
    public Instant with(TemporalField field, long value) {
        if (field == ChronoField.NANO_OF_SECOND) return ofEpochSecond(getEpochSecond(), value);
        throw Calendars.unsupported(field);
    }

    @Override
    public Instant plus(long amount, TemporalUnit unit) {
        return new Instant(sinceEpoch.plus(amount, unit));
    }

    @Override
    public long until(Temporal end, TemporalUnit unit) {
        return until(from(end)).dividedBy(Duration.of(1, unit));
    }

    public Duration until(Instant end) {
        return end.sinceEpoch.minus(sinceEpoch);
    }

    public Instant plusSeconds(long seconds) {
        return new Instant(sinceEpoch.plusSeconds(seconds));
    }

    public Instant plusMillis(long millis) {
        return new Instant(sinceEpoch.plusMillis(millis));
    }

    public Instant plusNanos(long nanos) {
        return new Instant(sinceEpoch.plusNanos(nanos));
    }

    public Instant minusSeconds(long seconds) {
        return plusSeconds(-seconds);
    }

    public Instant minusMillis(long millis) {
        return plusMillis(-millis);
    }

    public Instant minusNanos(long nanos) {
        return plusNanos(-nanos);
    }

    public Instant truncatedTo(TemporalUnit unit) {
        return atOffset(ZoneOffset.UTC).truncatedTo(unit).toInstant();
    }

    public ZonedDateTime atZone(ZoneId zone) {
        return ZonedDateTime.ofInstant(this, zone);
    }

    public OffsetDateTime atOffset(ZoneOffset offset) {
        return OffsetDateTime.ofInstant(this, offset);
    }

    @Override
    public int compareTo(Instant other) {
        return sinceEpoch.compareTo(other.sinceEpoch);
    }

    @Override
    public int hashCode() {
        return sinceEpoch.hashCode();
    }

    @Override
    public String toString() {
        LocalDateTime utc = LocalDateTime.ofEpochSecond(getEpochSecond(), getNano(), ZoneOffset.UTC);
        return utc + (utc.getSecond() == 0 && getNano() == 0 ? ":00Z" : "Z");
    }
    // include TemporalMethods
    // include OrderMethods
}
