package java.time.format;

import ark.internal.Calendars;
import ark.internal.Strings;
import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.Month;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.time.temporal.UnsupportedTemporalTypeException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

public final class DateTimeFormatterBuilder {

    record Part(Function<TemporalAccessor, String> print, Predicate<DateTimeFormatter.Parsed> read) {}

    /** The parts so far, and then those of each optional section that is open. */
    private final List<List<Part>> sections = new ArrayList<>(List.of(new ArrayList<>()));

    private DateTimeFormatterBuilder add(
        Function<TemporalAccessor, String> print,
        Predicate<DateTimeFormatter.Parsed> read
    ) {
        sections.getLast().add(new Part(print, read));
        return this;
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
            temporal -> parts.stream().map(part -> part.print.apply(temporal)).collect(Collectors.joining()),
            parsed -> parts.stream().allMatch(part -> part.read.test(parsed))
        );
    }

    public DateTimeFormatter toFormatter() {
        while (sections.size() > 1) optionalEnd();
        return new DateTimeFormatter(sequence(List.copyOf(sections.getFirst())), ResolverStyle.SMART, null);
    }

    public DateTimeFormatter toFormatter(Locale locale) {
        return toFormatter();
    }

    public DateTimeFormatterBuilder parseCaseInsensitive() {
        return whenParsing(parsed -> parsed.ignoresCase = true);
    }

    public DateTimeFormatterBuilder parseDefaulting(TemporalField field, long value) {
        return whenParsing(parsed -> parsed.fields.putIfAbsent(field, value));
    }

    public DateTimeFormatterBuilder append(DateTimeFormatter other) {
        return add(other.whole.print, other.whole.read);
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
            temporal -> {
                try {
                    return section.print.apply(temporal);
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
        Enum<?>[] constants = field == ChronoField.DAY_OF_WEEK ? DayOfWeek.values() : Month.values();
        return field == ChronoField.AMPM_OF_DAY
            ? names(field, 0, List.of("AM", "PM"))
            : names(
                field,
                1,
                Stream.of(constants).map(constant -> Calendars.displayName(constant.name(), style)).toList()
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
                return parsed.eatMatch("[\\w/+:-]+") instanceof String id && (parsed.zone = ZoneId.of(id)) != null;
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
        TemporalField field =
            switch (letter) {
                case 'u' -> ChronoField.YEAR;
                case 'y' -> ChronoField.YEAR_OF_ERA;
                case 'Y' -> IsoFields.WEEK_BASED_YEAR;
                case 'M', 'L' -> ChronoField.MONTH_OF_YEAR;
                case 'd' -> ChronoField.DAY_OF_MONTH;
                case 'D' -> ChronoField.DAY_OF_YEAR;
                case 'Q', 'q' -> IsoFields.QUARTER_OF_YEAR;
                case 'E' -> ChronoField.DAY_OF_WEEK;
                case 'a' -> ChronoField.AMPM_OF_DAY;
                case 'H' -> ChronoField.HOUR_OF_DAY;
                case 'k' -> ChronoField.CLOCK_HOUR_OF_DAY;
                case 'h' -> ChronoField.CLOCK_HOUR_OF_AMPM;
                case 'K' -> ChronoField.HOUR_OF_AMPM;
                case 'm' -> ChronoField.MINUTE_OF_HOUR;
                case 's' -> ChronoField.SECOND_OF_MINUTE;
                case 'n', 'S' -> ChronoField.NANO_OF_SECOND;
                case 'X', 'x', 'Z', 'V', 'z' -> ChronoField.OFFSET_SECONDS;
                default -> throw new IllegalArgumentException("Unknown pattern letter: " + letter);
            };
        return switch (letter) {
            case 'u', 'y', 'Y' -> count == 2
                ? number(
                    field,
                    year -> Strings.padded(Math.floorMod(year, 100), 2),
                    "\\d\\d",
                    digits -> 2000 + Long.parseLong(digits)
                )
                : count == 4
                    ? number(field, year -> Calendars.year((int) year), "\\d{4}|[-+]\\d{4,9}", Long::parseLong)
                    : appendValue(field);
            case 'S' -> appendFraction(field, count, count, false);
            case 'X', 'x' -> appendOffset(
                count == 1 ? "+HHmm" : count % 2 == 0 ? "+HHMM" : "+HH:MM",
                letter == 'X' ? "Z" : count == 1 ? "+00" : count % 2 == 0 ? "+0000" : "+00:00"
            );
            case 'Z' -> count == 5 ? appendOffset("+HH:MM", "Z") : appendOffset("+HHMM", "+0000");
            case 'V' -> appendZoneId();
            case 'z' -> zone(temporal ->
                Objects.toString(
                    ZoneId.from(temporal).getRules().nameAt(Instant.from(temporal)),
                    ZoneId.from(temporal).getId()
                )
            );
            default -> letter == 'E' || letter == 'a' || (field == ChronoField.MONTH_OF_YEAR && count >= 3)
                ? appendText(field, style)
                : count == 1 ? appendValue(field) : appendValue(field, count);
        };
    }
}
