package ark.internal;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Objects;
import java.util.Optional;

/** The English names of the time zones that programs print most. */
public final class ZoneNames {

    /** An abbreviation, its offset and its name. The system's files supply each region's abbreviations. */
    private static final String ZONES =
        """
        UTC +00:00 Coordinated Universal Time
        GMT +00:00 Greenwich Mean Time
        BST +01:00 British Summer Time
        WET +00:00 Western European Standard Time
        WEST +01:00 Western European Summer Time
        CET +01:00 Central European Standard Time
        CEST +02:00 Central European Summer Time
        EET +02:00 Eastern European Standard Time
        EEST +03:00 Eastern European Summer Time
        MSK +03:00 Moscow Standard Time
        GST +04:00 Gulf Standard Time
        IST +05:30 India Standard Time
        CST -06:00 Central Standard Time
        CST +08:00 China Standard Time
        HKT +08:00 Hong Kong Standard Time
        JST +09:00 Japan Standard Time
        KST +09:00 Korean Standard Time
        AEST +10:00 Australian Eastern Standard Time
        AEDT +11:00 Australian Eastern Daylight Time
        NZST +12:00 New Zealand Standard Time
        NZDT +13:00 New Zealand Daylight Time
        HST -10:00 Hawaii-Aleutian Standard Time
        PST -08:00 Pacific Standard Time
        PDT -07:00 Pacific Daylight Time
        MST -07:00 Mountain Standard Time
        MDT -06:00 Mountain Daylight Time
        CDT -05:00 Central Daylight Time
        EST -05:00 Eastern Standard Time
        EDT -04:00 Eastern Daylight Time
        """;

    private ZoneNames() {}

    private static Optional<String[]> find(String start) {
        return ZONES.lines().filter(line -> line.startsWith(start)).findFirst().map(line -> line.split(" ", 3));
    }

    /** Null if the abbreviation is not known. */
    public static ZoneOffset offsetOf(String abbreviation) {
        return abbreviation.equals("Z")
            ? ZoneOffset.UTC
            : find(abbreviation + " ").map(zone -> ZoneOffset.of(zone[1])).orElse(null);
    }

    public static String at(ZoneId zone, Instant instant, boolean isShort) {
        String name = Objects.toString(zone.getRules().nameAt(instant), zone.getId());
        name = switch (zone.getId()) {
            case "Asia/Singapore" -> "SGT";
            case "Asia/Dubai" -> "GST";
            case "America/Sao_Paulo" -> "BRT";
            default -> name;
        };
        String offset = zone.getRules().getOffset(instant).getId().replace("Z", "+00:00");
        if (!(zone instanceof ZoneOffset) && !Character.isLetter(name.charAt(0))) return "GMT" + offset;
        return isShort ? name : find(name + " " + offset).map(found -> found[2]).orElse(name);
    }

    /** A zone's id, or an abbreviation, which stands for its offset. */
    public static ZoneId parse(String text) {
        return !text.equals("UTC") && !text.equals("GMT") && offsetOf(text) instanceof ZoneId zone
            ? zone
            : ZoneId.of(text);
    }
}
