package java.time.zone;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAdjusters;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A zone's offsets, from the system's TZif file for it (RFC 8536). */
public final class ZoneRules {

    private record Rule(int offset, boolean isSummer, String name) {}

    private static final int HEADER_COUNTS = 20;
    private final LongFunction<Rule> rules;

    private ZoneRules(LongFunction<Rule> rules) {
        this.rules = rules;
    }

    public static ZoneRules of(ZoneOffset offset) {
        return new ZoneRules(second -> new Rule(offset.getTotalSeconds(), false, null));
    }

    /** For the library. */
    public static ZoneRules named(String id) {
        if (!id.matches("[A-Za-z][\\w/+~-]+")) throw new DateTimeException(
            "Invalid ID for region-based ZoneId, invalid format: " + id
        );
        try {
            return read(ByteBuffer.wrap(Files.readAllBytes(Path.of("/usr/share/zoneinfo", id))));
        } catch (IOException | RuntimeException e) {
            throw new ZoneRulesException("Unknown time-zone ID: " + id);
        }
    }

    /** The counts of indicators (two kinds), leap seconds, transitions, rules and name bytes. */
    private static int[] header(ByteBuffer file, int start) {
        int[] counts = new int[6];
        file.position(start + HEADER_COUNTS);
        Arrays.setAll(counts, i -> file.getInt());
        return counts;
    }

    private static ZoneRules read(ByteBuffer file) {
        int[] old = header(file, 0), counts = header(
            file,
            file.position() + old[0] + old[1] + old[2] * 8 + old[3] * 5 + old[4] * 6 + old[5]
        );
        long[] times = new long[counts[3]];
        Arrays.setAll(times, i -> file.getLong());
        int indexes = file.position(), table = indexes + times.length, names = table + counts[4] * 6;
        String text = new String(file.array(), StandardCharsets.ISO_8859_1);
        LongFunction<Rule> future = recurring(text.substring(text.lastIndexOf('\n', text.length() - 2)).strip());
        return new ZoneRules(second -> {
            int found = Arrays.binarySearch(times, second), last = found < 0 ? -found - 2 : found;
            if (last == times.length - 1 && future != null) return future.apply(second);
            int entry = table + 6 * (last < 0 ? 0 : file.get(indexes + last) & 0xff), name =
                names + (file.get(entry + 5) & 0xff);
            return new Rule(file.getInt(entry), file.get(entry + 4) != 0, text.substring(name, text.indexOf(0, name)));
        });
    }

    private static int seconds(String clock, int fallback) {
        if (clock == null) return fallback;
        String[] parts = (clock.replace("-", "") + ":0:0").split(":");
        return (
            (clock.startsWith("-") ? -1 : 1) *
            (Integer.parseInt(parts[0]) * 3600 + Integer.parseInt(parts[1]) * 60 + Integer.parseInt(parts[2]))
        );
    }

    /** A rule such as {@code CET-1CEST,M3.5.0,M10.5.0/3}, or null if the zone has no summer time. */
    private static LongFunction<Rule> recurring(String text) {
        String zone = "<?([A-Za-z]+|[-+]\\d+)>?([-+]?[\\d:]+)?", change =
            ",M(\\d+)\\.(\\d)\\.(\\d)(?:/([-+]?[\\d:]+))?";
        Matcher parts = Pattern.compile(zone + zone + change + change).matcher(text);
        if (!parts.matches()) return null;
        Rule winter = new Rule(-seconds(parts.group(2), 0), false, parts.group(1)), summer = new Rule(
            -seconds(parts.group(4), -winter.offset - 3600),
            true,
            parts.group(3)
        );
        return second -> {
            int year = LocalDate.ofEpochDay(Math.floorDiv(second + winter.offset, 86_400)).getYear();
            long start = change(parts, 5, year) - winter.offset, end = change(parts, 9, year) - summer.offset;
            return (start < end ? second >= start && second < end : second >= start || second < end) ? summer : winter;
        };
    }

    private static long change(Matcher parts, int group, int year) {
        int week = Integer.parseInt(parts.group(group + 1));
        TemporalAdjuster day = TemporalAdjusters.dayOfWeekInMonth(
            week == 5 ? -1 : week,
            DayOfWeek.SUNDAY.plus(Integer.parseInt(parts.group(group + 2)))
        );
        return (
            LocalDate.of(year, Integer.parseInt(parts.group(group)), 1).with(day).toEpochDay() * 86_400 +
            seconds(parts.group(group + 3), 7200)
        );
    }

    public ZoneOffset getOffset(Instant instant) {
        return ZoneOffset.ofTotalSeconds(rules.apply(instant.getEpochSecond()).offset);
    }

    public boolean isDaylightSavings(Instant instant) {
        return rules.apply(instant.getEpochSecond()).isSummer;
    }

    /** For the library: an abbreviation such as {@code CET}, or null. */
    public String nameAt(Instant instant) {
        return rules.apply(instant.getEpochSecond()).name;
    }

    private ZoneOffset near(LocalDateTime local, int days) {
        return getOffset(local.toInstant(ZoneOffset.UTC).plusSeconds(86_400 * days));
    }

    public List<ZoneOffset> getValidOffsets(LocalDateTime local) {
        return Stream.of(near(local, -1), near(local, 1))
            .distinct()
            .filter(offset -> getOffset(local.toInstant(offset)).equals(offset))
            .toList();
    }

    public ZoneOffset getOffset(LocalDateTime local) {
        return getValidOffsets(local).stream().findFirst().orElse(near(local, -1));
    }

    public boolean isFixedOffset() {
        return nameAt(Instant.EPOCH) == null || nameAt(Instant.EPOCH).equals("UTC");
    }

    public ZoneOffset getStandardOffset(Instant instant) {
        for (int months = 0; months < 120 && isDaylightSavings(instant); months++) instant = instant.minus(
            Duration.ofDays(30)
        );
        return getOffset(instant);
    }

    public Duration getDaylightSavings(Instant instant) {
        return Duration.ofSeconds(getOffset(instant).getTotalSeconds() - getStandardOffset(instant).getTotalSeconds());
    }

    public boolean isValidOffset(LocalDateTime local, ZoneOffset offset) {
        return getValidOffsets(local).contains(offset);
    }

    /** The first change of offset within ten years, looking a week at a time and then by halves. */
    private ZoneOffsetTransition transition(long from, long step) {
        int offset = rules.apply(from).offset;
        for (long near = from, far; Math.abs(near - from) < 315_360_000; near = far) {
            if (rules.apply(far = near + step).offset == offset) continue;
            while (Math.abs(far - near) > 1) {
                long middle = near + (far - near) / 2;
                if (rules.apply(middle).offset == offset) near = middle;
                else far = middle;
            }
            Instant at = Instant.ofEpochSecond(Math.max(near, far));
            ZoneOffset before = getOffset(at.minusSeconds(1));
            return ZoneOffsetTransition.of(LocalDateTime.ofInstant(at, before), before, getOffset(at));
        }
        return null;
    }

    public ZoneOffsetTransition nextTransition(Instant instant) {
        return transition(instant.getEpochSecond(), 604_800);
    }

    public ZoneOffsetTransition previousTransition(Instant instant) {
        return transition(instant.minusNanos(1).getEpochSecond(), -604_800);
    }

    public ZoneOffsetTransition getTransition(LocalDateTime local) {
        return getValidOffsets(local).size() == 1 ? null : nextTransition(local.minusDays(1).toInstant(ZoneOffset.UTC));
    }
}
