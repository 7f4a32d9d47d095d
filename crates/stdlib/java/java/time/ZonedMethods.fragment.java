package java.time;

import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;
import java.util.List;

class ZonedMethods {

    private final LocalDateTime local;
    private final ZoneOffset offset;
    private final ZoneId zone;

    private $This$(LocalDateTime local, ZoneOffset offset, ZoneId zone) {
        this.local = local;
        this.offset = offset;
        this.zone = zone;
    }

    /** In an overlap {@code preferred} wins, and else the earlier time. In a gap the time moves on by the gap's length. */
    private static $This$ resolve(LocalDateTime local, ZoneId zone, ZoneOffset preferred) {
        List<ZoneOffset> valid = zone.getRules().getValidOffsets(local);
        return ofInstant(
            local.toInstant(
                preferred != null && valid.contains(preferred) ? preferred : zone.getRules().getOffset(local)
            ),
            zone
        );
    }

    public LocalDateTime toLocalDateTime() {
        return local;
    }

    public LocalDate toLocalDate() {
        return local.toLocalDate();
    }

    public LocalTime toLocalTime() {
        return local.toLocalTime();
    }

    public ZoneOffset getOffset() {
        return offset;
    }

    public Instant toInstant() {
        return local.toInstant(offset);
    }

    public long toEpochSecond() {
        return local.toEpochSecond(offset);
    }

    @Override
    public boolean isSupported(TemporalField field) {
        return true;
    }

    @Override
    public long getLong(TemporalField field) {
        return field == ChronoField.INSTANT_SECONDS
            ? toEpochSecond()
            : field == ChronoField.OFFSET_SECONDS ? offset.getTotalSeconds() : local.getLong(field);
    }

    @Override
    public $This$ with(TemporalField field, long value) {
        return resolve(local.with(field, value), zone, offset);
    }

    @Override
    public $This$ plus(long amount, TemporalUnit unit) {
        return unit.isDateBased()
            ? resolve(local.plus(amount, unit), zone, offset)
            : ofInstant(toInstant().plus(amount, unit), zone);
    }

    @Override
    public long until(Temporal end, TemporalUnit unit) {
        return unit.isDateBased()
            ? local.until(ofInstant(Instant.from(end), zone), unit)
            : toInstant().until(end, unit);
    }

    public $This$ truncatedTo(TemporalUnit unit) {
        return resolve(local.truncatedTo(unit), zone, offset);
    }

    public boolean isBefore($This$ other) {
        return toInstant().isBefore(other.toInstant());
    }

    public boolean isAfter($This$ other) {
        return other.isBefore(this);
    }

    public boolean isEqual($This$ other) {
        return toInstant().equals(other.toInstant());
    }

    @Override
    public int compareTo($This$ other) {
        return isEqual(other) ? local.compareTo(other.local) : toInstant().compareTo(other.toInstant());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof $This$ same && compareTo(same) == 0 && zone.equals(same.zone);
    }

    @Override
    public int hashCode() {
        return local.hashCode() ^ offset.hashCode();
    }

    @Override
    public String toString() {
        return local.toString() + offset + (zone instanceof ZoneOffset ? "" : "[" + zone + "]");
    }
    // include TemporalMethods
    // include DateMethods
    // include TimeMethods
    // include CalendarMethods
}
