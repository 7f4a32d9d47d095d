package java.time;

import ark.internal.FileCalls;
import ark.internal.Intrinsics;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.zone.ZoneRules;
import java.time.zone.ZoneRulesException;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

public abstract class ZoneId implements Serializable {

    private static final class Region extends ZoneId {

        private final String id;
        private final ZoneRules rules;

        Region(String id, ZoneRules rules) {
            this.id = id;
            this.rules = rules;
        }

        @Override
        public String getId() {
            return id;
        }

        @Override
        public ZoneRules getRules() {
            return rules;
        }
    }

    ZoneId() {}

    public static ZoneId of(String id) {
        if (id.equals("Z") || id.startsWith("+") || id.startsWith("-")) return ZoneOffset.of(id);
        if (!id.matches("(UTC|GMT)([-+].*)?")) return new Region(id, ZoneRules.named(id));
        ZoneOffset offset = id.length() == 3 ? ZoneOffset.UTC : ZoneOffset.of(id.substring(3));
        return new Region(id.substring(0, 3) + (offset.getTotalSeconds() == 0 ? "" : offset), offset.getRules());
    }

    public static ZoneId systemDefault() {
        if (chosenDefault instanceof ZoneId chosen) return chosen;
        String setting = Objects.requireNonNullElse(
            System.getenv("TZ"),
            Objects.toString(FileCalls.linkTarget(Intrinsics.thread(), "/etc/localtime"))
        );
        try {
            return of(setting.replaceFirst("^:|.*zoneinfo/", ""));
        } catch (DateTimeException e) {
            return of("UTC");
        }
    }

    public static ZoneId from(TemporalAccessor temporal) {
        if (temporal instanceof ZonedDateTime zoned) return zoned.getZone();
        return temporal instanceof DateTimeFormatter.Parsed parsed && parsed.zone() != null
            ? parsed.zone()
            : ZoneOffset.ofTotalSeconds(temporal.get(ChronoField.OFFSET_SECONDS));
    }

    public abstract String getId();

    public abstract ZoneRules getRules();

    @Override
    public boolean equals(Object other) {
        return other instanceof ZoneId zone && getId().equals(zone.getId());
    }

    @Override
    public int hashCode() {
        return getId().hashCode();
    }

    @Override
    public String toString() {
        return getId();
    }

    /** For the library: what {@code TimeZone.setDefault} chose. */
    public static volatile ZoneId chosenDefault;

    public static final Map<String, String> SHORT_IDS = Map.of(
        "PST",
        "America/Los_Angeles",
        "CST",
        "America/Chicago",
        "EST",
        "America/Panama",
        "MST",
        "America/Phoenix",
        "IST",
        "Asia/Kolkata",
        "JST",
        "Asia/Tokyo",
        "CTT",
        "Asia/Shanghai",
        "ECT",
        "Europe/Paris",
        "AET",
        "Australia/Sydney",
        "HST",
        "Pacific/Honolulu"
    );

    public static ZoneId of(String id, Map<String, String> aliases) {
        return of(aliases.getOrDefault(id, id));
    }

    public static ZoneId ofOffset(String prefix, ZoneOffset offset) {
        return prefix.isEmpty() ? offset : of(prefix + (offset.getTotalSeconds() == 0 ? "" : offset));
    }

    public static Set<String> getAvailableZoneIds() {
        try (Stream<String> lines = Files.lines(Path.of("/usr/share/zoneinfo/tzdata.zi"))) {
            return lines
                .filter(line -> line.startsWith("Z ") || line.startsWith("L "))
                .map(line -> line.split(" ")[line.startsWith("Z") ? 1 : 2])
                .collect(Collectors.toSet());
        } catch (IOException e) {
            throw new ZoneRulesException("the system has no list of time zones");
        }
    }

    public ZoneId normalized() {
        return getRules().isFixedOffset() ? getRules().getOffset(Instant.EPOCH) : this;
    }
}
