package java.time;

import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.zone.ZoneRules;

public final class ZoneOffset extends ZoneId implements Comparable<ZoneOffset> {

    public static final ZoneOffset UTC = new ZoneOffset(0);
    private final int seconds;

    private ZoneOffset(int seconds) {
        this.seconds = seconds;
    }

    public static ZoneOffset ofTotalSeconds(int seconds) {
        if (Math.abs(seconds) > 18 * 3600) throw new DateTimeException(
            "Zone offset not in valid range: -18:00 to +18:00"
        );
        return seconds == 0 ? UTC : new ZoneOffset(seconds);
    }

    public static ZoneOffset ofHours(int hours) {
        return ofHoursMinutes(hours, 0);
    }

    public static ZoneOffset ofHoursMinutes(int hours, int minutes) {
        return ofTotalSeconds(hours * 3600 + minutes * 60);
    }

    public static ZoneOffset of(String id) {
        if (id.equals("Z")) return UTC;
        if (!id.matches("[-+](\\d|\\d\\d(:?[0-5]\\d){0,2})")) throw new DateTimeException(
            "Invalid ID for ZoneOffset, invalid format: " + id
        );
        int digits = Integer.parseInt(
            (id.length() == 2 ? id + "0000" : (id.replace(":", "") + "0000").substring(0, 7))
        );
        return ofTotalSeconds((digits / 10_000) * 3600 + ((digits / 100) % 100) * 60 + (digits % 100));
    }

    public int getTotalSeconds() {
        return seconds;
    }

    @Override
    public String getId() {
        return seconds == 0 ? "Z" : (seconds < 0 ? "-" : "+") + LocalTime.ofSecondOfDay(Math.abs(seconds));
    }

    @Override
    public ZoneRules getRules() {
        return ZoneRules.of(this);
    }

    @Override
    public int compareTo(ZoneOffset other) {
        return other.seconds - seconds;
    }

    @Override
    public int hashCode() {
        return seconds;
    }

    public static ZoneOffset ofHoursMinutesSeconds(int hours, int minutes, int seconds) {
        return ofTotalSeconds(hours * 3600 + minutes * 60 + seconds);
    }

    public static ZoneOffset from(TemporalAccessor temporal) {
        return ofTotalSeconds(temporal.get(ChronoField.OFFSET_SECONDS));
    }

    public static final ZoneOffset MIN = ofHours(-18), MAX = ofHours(18);
}
