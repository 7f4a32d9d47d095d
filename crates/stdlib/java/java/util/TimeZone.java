package java.util;

import ark.internal.ZoneNames;
import java.io.Serializable;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.Year;
import java.time.ZoneId;
import java.time.ZoneOffset;

public abstract class TimeZone implements Serializable, Cloneable {

    public static final int SHORT = 0, LONG = 1;

    private static final class Region extends TimeZone {

        private final ZoneId zone;

        Region(String id, ZoneId zone) {
            setID(id);
            this.zone = zone;
        }

        @Override
        public int getOffset(long millis) {
            return 1000 * zone.getRules().getOffset(Instant.ofEpochMilli(millis)).getTotalSeconds();
        }

        @Override
        public int getRawOffset() {
            return 1000 * zone.getRules().getStandardOffset(Instant.now()).getTotalSeconds();
        }

        @Override
        public boolean useDaylightTime() {
            return zone.getRules().isDaylightSavings(season(true));
        }

        @Override
        public boolean inDaylightTime(Date date) {
            return zone.getRules().isDaylightSavings(Instant.ofEpochMilli(date.getTime()));
        }

        @Override
        public ZoneId toZoneId() {
            return zone;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Region region && getID().equals(region.getID());
        }

        @Override
        public int hashCode() {
            return getID().hashCode();
        }
    }

    private String id;

    public TimeZone() {}

    public static TimeZone getDefault() {
        return getTimeZone(ZoneId.systemDefault());
    }

    public static void setDefault(TimeZone zone) {
        ZoneId.chosenDefault = zone == null ? null : zone.toZoneId();
    }

    public static TimeZone getTimeZone(ZoneId zone) {
        return zone instanceof ZoneOffset
            ? getTimeZone(zone.getId().equals("Z") ? "UTC" : "GMT" + zone)
            : new Region(zone.getId(), zone);
    }

    public static TimeZone getTimeZone(String id) {
        try {
            ZoneId zone = ZoneId.of(id.replaceFirst("^(GMT[-+])(\\d:)", "$10$2"), ZoneId.SHORT_IDS);
            return new Region(id.startsWith("GMT") ? zone.getId() : id, zone);
        } catch (DateTimeException e) {
            return getTimeZone("GMT");
        }
    }

    public static String[] getAvailableIDs() {
        return ZoneId.getAvailableZoneIds().stream().sorted().toArray(String[]::new);
    }

    public String getID() {
        return id;
    }

    public void setID(String id) {
        this.id = Objects.requireNonNull(id);
    }

    public abstract int getRawOffset();

    public abstract boolean useDaylightTime();

    public abstract boolean inDaylightTime(Date date);

    public boolean observesDaylightTime() {
        return useDaylightTime();
    }

    public int getOffset(long millis) {
        return getRawOffset() + (inDaylightTime(new Date(millis)) ? getDSTSavings() : 0);
    }

    public int getDSTSavings() {
        return useDaylightTime() ? 3_600_000 : 0;
    }

    public ZoneId toZoneId() {
        return ZoneId.of(id, ZoneId.SHORT_IDS);
    }

    public boolean hasSameRules(TimeZone other) {
        return other != null && getRawOffset() == other.getRawOffset() && useDaylightTime() == other.useDaylightTime();
    }

    /** A moment of this year in summer time, if there is one, or outside it. */
    final Instant season(boolean isSummer) {
        Instant january = Year.now().atDay(15).atStartOfDay().toInstant(ZoneOffset.UTC);
        return toZoneId().getRules().isDaylightSavings(january) == isSummer
            ? january
            : january.plus(Duration.ofDays(182));
    }

    public final String getDisplayName() {
        return getDisplayName(false, LONG);
    }

    public final String getDisplayName(Locale locale) {
        return getDisplayName(false, LONG, locale);
    }

    public final String getDisplayName(boolean isSummer, int style) {
        return getDisplayName(isSummer, style, Locale.getDefault());
    }

    public String getDisplayName(boolean isSummer, int style, Locale locale) {
        if (style == LONG) locale.requireEnglish("time zones");
        return ZoneNames.at(toZoneId(), season(isSummer), style == SHORT);
    }

    @Override
    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException e) {
            throw new InternalError(e);
        }
    }
}
