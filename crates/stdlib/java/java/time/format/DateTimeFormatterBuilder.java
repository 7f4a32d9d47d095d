package java.time.format;

import ark.internal.Calendars;
import ark.internal.DateNames;
import ark.internal.Strings;
import ark.internal.ZoneNames;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.time.temporal.UnsupportedTemporalTypeException;
import java.time.temporal.WeekFields;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

public final class DateTimeFormatterBuilder {

    record Part(BiFunction<TemporalAccessor, Locale, String> print, Predicate<DateTimeFormatter.Parsed> read) {}

    /** The parts so far, and then those of each optional section that is open. */
    private final List<List<Part>> sections = new ArrayList<>(List.of(new ArrayList<>()));

    private DateTimeFormatterBuilder add(
        Function<TemporalAccessor, String> print,
        Predicate<DateTimeFormatter.Parsed> read
    ) {
        return add(new Part((temporal, locale) -> print.apply(temporal), read));
    }

    private DateTimeFormatterBuilder whenParsing(Consumer<DateTimeFormatter.Parsed> action) {
        return add(
            temporal -> "",
            parsed -> {
                action.accept(parsed);
                return true;
            }
        );
    }

    private static Part sequence(List<Part> parts) {
        return new Part(
            (temporal, locale) -> {
                StringBuilder text = new StringBuilder(48);
                for (int i = 0; i < parts.size(); i++) text.append(parts.get(i).print.apply(temporal, locale));
                return text.toString();
            },
            parsed -> parts.stream().allMatch(part -> part.read.test(parsed))
        );
    }

    public DateTimeFormatter toFormatter() {
        return toFormatter(Locale.getDefault());
    }

    public DateTimeFormatter toFormatter(Locale locale) {
        while (sections.size() > 1) optionalEnd();
        return new DateTimeFormatter(sequence(List.copyOf(sections.getFirst())), ResolverStyle.SMART, null, locale);
    }

    public DateTimeFormatterBuilder parseCaseInsensitive() {
        return whenParsing(parsed -> parsed.ignoresCase = true);
    }

    public DateTimeFormatterBuilder parseDefaulting(TemporalField field, long value) {
        return whenParsing(parsed -> parsed.fields.putIfAbsent(field, value));
    }

    public DateTimeFormatterBuilder append(DateTimeFormatter other) {
        return add(other.whole);
    }

    public DateTimeFormatterBuilder appendOptional(DateTimeFormatter other) {
        return optionalStart().append(other).optionalEnd();
    }

    public DateTimeFormatterBuilder appendLiteral(char unit) {
        return appendLiteral(String.valueOf(unit));
    }

    public DateTimeFormatterBuilder appendLiteral(String text) {
        return add(temporal -> text, parsed -> parsed.eat(text));
    }

    public DateTimeFormatterBuilder optionalStart() {
        sections.add(new ArrayList<>());
        return this;
    }

    public DateTimeFormatterBuilder optionalEnd() {
        if (sections.size() == 1) throw new IllegalStateException(
            "Cannot call optionalEnd() as there was no previous call to optionalStart()"
        );
        Part section = sequence(sections.removeLast());
        return add(
            new Part(
                (temporal, locale) -> {
                    try {
                        return section.print.apply(temporal, locale);
                    } catch (UnsupportedTemporalTypeException e) {
                        return "";
                    }
                },
                parsed -> {
                    int position = parsed.position;
                    Map<TemporalField, Long> fields = new HashMap<>(parsed.fields);
                    if (!section.read.test(parsed)) {
                        parsed.position = position;
                        parsed.fields = fields;
                    }
                    return true;
                }
            )
        );
    }

    private DateTimeFormatterBuilder number(
        TemporalField field,
        LongFunction<String> print,
        String regex,
        ToLongFunction<String> value
    ) {
        return add(
            temporal -> print.apply(temporal.getLong(field)),
            parsed -> parsed.eatMatch(regex) instanceof String digits && parsed.set(field, value.applyAsLong(digits))
        );
    }

    public DateTimeFormatterBuilder appendValue(TemporalField field) {
        return number(field, Long::toString, "-?\\d{1,18}", Long::parseLong);
    }

    public DateTimeFormatterBuilder appendValue(TemporalField field, int width) {
        return number(field, value -> Strings.padded(value, width), "\\d{" + width + "}", Long::parseLong);
    }

    public DateTimeFormatterBuilder appendFraction(TemporalField field, int least, int most, boolean hasPoint) {
        LongFunction<String> print = nanos -> {
            String digits = Strings.padded(nanos, 9).substring(0, most).replaceFirst("(?<=.{" + least + "})0+$", "");
            return hasPoint && !digits.isEmpty() ? "." + digits : digits;
        };
        return number(
            ChronoField.NANO_OF_SECOND,
            print,
            "(" + (hasPoint ? "\\." : "") + "\\d{" + least + "," + most + "})" + (least == 0 ? "?" : ""),
            text -> Long.parseLong((text.replace(".", "") + "000000000").substring(0, 9))
        );
    }

    private DateTimeFormatterBuilder names(TemporalField field, int first, List<String> names) {
        return add(
            temporal -> names.get(temporal.get(field) - first),
            parsed ->
                IntStream.range(0, names.size()).anyMatch(i -> parsed.eat(names.get(i)) && parsed.set(field, i + first))
        );
    }

    public DateTimeFormatterBuilder appendText(TemporalField field, TextStyle style) {
        return localized((builder, locale) ->
            builder.names(field, (int) field.range().getMinimum(), DateNames.of(field, style, locale))
        );
    }

    public DateTimeFormatterBuilder appendOffset(String pattern, String zero) {
        LongFunction<String> print = seconds -> {
            String id = ZoneOffset.ofTotalSeconds((int) seconds).getId();
            return seconds == 0
                ? zero
                : pattern.contains(":") ? id : id.replace(pattern.contains("mm") ? ":00" : ":", "").replace(":", "");
        };
        return number(ChronoField.OFFSET_SECONDS, print, "[-+]\\d\\d(:?\\d\\d){0,2}|" + Pattern.quote(zero), text ->
            text.equals(zero) ? 0 : ZoneOffset.of(text).getTotalSeconds()
        );
    }

    private DateTimeFormatterBuilder zone(Function<TemporalAccessor, String> print) {
        return add(print, parsed -> {
            try {
                return (
                    parsed.eatMatch("[\\w/+:-]+") instanceof String id && (parsed.zone = ZoneNames.parse(id)) != null
                );
            } catch (DateTimeException e) {
                return false;
            }
        });
    }

    public DateTimeFormatterBuilder appendZoneId() {
        return zone(temporal -> ZoneId.from(temporal).getId());
    }

    public DateTimeFormatterBuilder appendZoneRegionId() {
        return zone(temporal -> {
            if (ZoneId.from(temporal) instanceof ZoneOffset) throw Calendars.unsupported("ZoneId");
            return ZoneId.from(temporal).getId();
        });
    }

    public DateTimeFormatterBuilder appendInstant() {
        return add(temporal -> Instant.from(temporal).toString(), DateTimeFormatter.ISO_OFFSET_DATE_TIME.whole.read);
    }

    public DateTimeFormatterBuilder appendPattern(String pattern) {
        for (Matcher token = Pattern.compile("([A-Za-z])\\1*|'(?:[^']|'')*'|.").matcher(pattern); token.find();) {
            String text = token.group();
            if (token.group(1) != null) letters(text.charAt(0), text.length());
            else if (text.equals("[")) optionalStart();
            else if (text.equals("]")) optionalEnd();
            else appendLiteral(
                text.length() == 1
                    ? text
                    : text.length() == 2 ? "'" : text.substring(1, text.length() - 1).replace("''", "'")
            );
        }
        return this;
    }

    private DateTimeFormatterBuilder letters(char letter, int count) {
        TextStyle style = count == 4 ? TextStyle.FULL : count == 5 ? TextStyle.NARROW : TextStyle.SHORT;
        return switch (letter) {
            case 'u', 'y' -> year(field(letter), count);
            case 'Y', 'w', 'W' -> weekField(letter, count);
            case 'e', 'c' -> count < 3 ? weekField(letter, count) : appendText(ChronoField.DAY_OF_WEEK, style);
            case 'S' -> appendFraction(ChronoField.NANO_OF_SECOND, count, count, false);
            case 'X', 'x' -> appendOffset(
                count == 1 ? "+HHmm" : count % 2 == 0 ? "+HHMM" : "+HH:MM",
                letter == 'X' ? "Z" : count == 1 ? "+00" : count % 2 == 0 ? "+0000" : "+00:00"
            );
            case 'Z' -> count == 5
                ? appendOffset("+HH:MM", "Z")
                : count == 4 ? appendLiteral("GMT").appendOffset("+HH:MM", "") : appendOffset("+HHMM", "+0000");
            case 'V' -> appendZoneId();
            case 'z' -> appendZoneText(style);
            default -> "EaG".indexOf(letter) >= 0 || ("MLQq".indexOf(letter) >= 0 && count >= 3)
                ? appendText(field(letter), style)
                : count == 1 ? appendValue(field(letter)) : appendValue(field(letter), count);
        };
    }

    private DateTimeFormatterBuilder add(Part part) {
        sections.getLast().add(part);
        return this;
    }

    /** A part that is built only once the locale is known. */
    private DateTimeFormatterBuilder localized(BiConsumer<DateTimeFormatterBuilder, Locale> build) {
        Map<Locale, Part> built = new ConcurrentHashMap<>();
        Function<Locale, Part> part = wanted ->
            built.computeIfAbsent(wanted, locale -> {
                DateTimeFormatterBuilder builder = new DateTimeFormatterBuilder();
                build.accept(builder, locale);
                return builder.toFormatter().whole;
            });
        return add(
            new Part(
                (temporal, locale) -> part.apply(locale).print.apply(temporal, locale),
                parsed -> part.apply(parsed.locale).read.test(parsed)
            )
        );
    }

    public DateTimeFormatterBuilder parseCaseSensitive() {
        return whenParsing(parsed -> parsed.ignoresCase = false);
    }

    public DateTimeFormatterBuilder appendValue(TemporalField field, int least, int most, SignStyle sign) {
        LongFunction<String> print = value -> {
            String digits = Strings.padded(sign == SignStyle.NEVER ? Math.abs(value) : value, least);
            return (
                    value >= 0 &&
                    (sign == SignStyle.ALWAYS || (sign == SignStyle.EXCEEDS_PAD && digits.length() > least))
                )
                ? "+" + digits
                : digits;
        };
        return number(
            field,
            print,
            (sign == SignStyle.NEVER || sign == SignStyle.NOT_NEGATIVE ? "" : "[-+]?") +
            "\\d{" +
            least +
            "," +
            most +
            "}",
            Long::parseLong
        );
    }

    public DateTimeFormatterBuilder appendText(TemporalField field) {
        return appendText(field, TextStyle.FULL);
    }

    public DateTimeFormatterBuilder appendText(TemporalField field, Map<Long, String> names) {
        return add(
            temporal -> names.getOrDefault(temporal.getLong(field), Long.toString(temporal.getLong(field))),
            parsed ->
                names
                    .entrySet()
                    .stream()
                    .anyMatch(name -> parsed.eat(name.getValue()) && parsed.set(field, name.getKey()))
        );
    }

    public DateTimeFormatterBuilder appendLocalized(FormatStyle date, FormatStyle time) {
        return localized((builder, locale) ->
            builder.appendPattern(
                DateNames.pattern(date == null ? -1 : date.ordinal(), time == null ? -1 : time.ordinal(), locale)
            )
        );
    }

    public DateTimeFormatterBuilder appendOffsetId() {
        return appendOffset("+HH:MM:ss", "Z");
    }

    public DateTimeFormatterBuilder appendZoneOrOffsetId() {
        return appendZoneId();
    }

    public DateTimeFormatterBuilder appendZoneText(TextStyle style) {
        return zone(temporal ->
            ZoneNames.at(ZoneId.from(temporal), Instant.from(temporal), style.asNormal() != TextStyle.FULL)
        );
    }

    private DateTimeFormatterBuilder weekField(char letter, int count) {
        return localized((builder, locale) -> {
            WeekFields weeks = WeekFields.of(locale);
            if (letter == 'Y') builder.year(weeks.weekBasedYear(), count);
            else builder.appendValue(
                letter == 'w' ? weeks.weekOfWeekBasedYear() : letter == 'W' ? weeks.weekOfMonth() : weeks.dayOfWeek(),
                count,
                2,
                SignStyle.NOT_NEGATIVE
            );
        });
    }

    private DateTimeFormatterBuilder year(TemporalField field, int count) {
        if (count == 2) return number(
            field,
            year -> Strings.padded(Math.floorMod(year, 100), 2),
            "\\d\\d",
            digits -> 2000 + Long.parseLong(digits)
        );
        return count == 4
            ? number(field, year -> Calendars.year((int) year), "\\d{4}|[-+]\\d{4,9}", Long::parseLong)
            : appendValue(field);
    }

    private static TemporalField field(char letter) {
        return switch (letter) {
            case 'G' -> ChronoField.ERA;
            case 'u' -> ChronoField.YEAR;
            case 'y' -> ChronoField.YEAR_OF_ERA;
            case 'M', 'L' -> ChronoField.MONTH_OF_YEAR;
            case 'd' -> ChronoField.DAY_OF_MONTH;
            case 'D' -> ChronoField.DAY_OF_YEAR;
            case 'F' -> ChronoField.ALIGNED_WEEK_OF_MONTH;
            case 'Q', 'q' -> IsoFields.QUARTER_OF_YEAR;
            case 'E' -> ChronoField.DAY_OF_WEEK;
            case 'a' -> ChronoField.AMPM_OF_DAY;
            case 'H' -> ChronoField.HOUR_OF_DAY;
            case 'k' -> ChronoField.CLOCK_HOUR_OF_DAY;
            case 'h' -> ChronoField.CLOCK_HOUR_OF_AMPM;
            case 'K' -> ChronoField.HOUR_OF_AMPM;
            case 'm' -> ChronoField.MINUTE_OF_HOUR;
            case 's' -> ChronoField.SECOND_OF_MINUTE;
            case 'n' -> ChronoField.NANO_OF_SECOND;
            case 'N' -> ChronoField.NANO_OF_DAY;
            default -> throw new IllegalArgumentException("Unknown pattern letter: " + letter);
        };
    }
}
