package java.text;

import ark.internal.DateNames;
import ark.internal.Strings;
import ark.internal.ZoneNames;
import java.io.Serializable;
import java.time.Year;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.TimeZone;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public class SimpleDateFormat extends DateFormat {

    /** The letters that stand for {@link Calendar}'s fields, in the order of those. */
    private static final String FIELDS = "GyMwWdDEFaKHmsS";
    private static final String OTHERS = "YLukhzZX";

    /** A run of one letter, or with a count of 0, literal text. */
    private record Part(String text, char letter, int count) implements Serializable {
        boolean isNumber() {
            return count > 0 && "GEazZX".indexOf(letter) < 0 && !(field() == Calendar.MONTH && count >= 3);
        }
        int field() {
            return FIELDS.indexOf(
                switch (letter) {
                    case 'Y' -> 'y';
                    case 'L' -> 'M';
                    case 'u' -> 'E';
                    case 'k' -> 'H';
                    case 'h' -> 'K';
                    default -> letter;
                }
            );
        }
    }

    private final Locale locale;
    private String pattern;
    private List<Part> parts;

    public SimpleDateFormat() {
        this(DateNames.pattern(SHORT, SHORT, Locale.getDefault()));
    }

    public SimpleDateFormat(String pattern) {
        this(pattern, Locale.getDefault());
    }

    public SimpleDateFormat(String pattern, Locale locale) {
        this.locale = locale;
        calendar = Calendar.getInstance(locale);
        applyPattern(pattern);
    }

    public String toPattern() {
        return pattern;
    }

    public void applyPattern(String pattern) {
        this.pattern = pattern;
        parts = new ArrayList<>();
        for (
            Matcher token = Pattern.compile("(?s)([A-Za-z])\\1*|''|'((?:[^']|'')*)'|.").matcher(pattern);
            token.find();
        ) {
            String text = token.group();
            if (text.equals("'")) throw new IllegalArgumentException("Unterminated quote");
            if (token.group(1) == null) parts.add(
                new Part(Objects.toString(token.group(2), text).replace("''", "'"), ' ', 0)
            );
            else if ((FIELDS + OTHERS).contains(token.group(1))) parts.add(
                new Part(text, text.charAt(0), text.length())
            );
            else throw new IllegalArgumentException("Illegal pattern character '" + text.charAt(0) + "'");
        }
    }

    /** Each name is at the index that is its field's value. */
    private String[] names(Part part, boolean isShort) {
        DateFormatSymbols symbols = new DateFormatSymbols(locale);
        return switch (part.letter) {
            case 'G' -> symbols.getEras();
            case 'a' -> symbols.getAmPmStrings();
            case 'E' -> isShort ? symbols.getShortWeekdays() : symbols.getWeekdays();
            default -> isShort ? symbols.getShortMonths() : symbols.getMonths();
        };
    }

    private String showZone(Part part) {
        if (part.letter == 'z') return getTimeZone()
            .getDisplayName(
                calendar.get(Calendar.DST_OFFSET) != 0,
                part.count < 4 ? TimeZone.SHORT : TimeZone.LONG,
                locale
            );
        int minutes = getTimeZone().getOffset(calendar.getTimeInMillis()) / 60_000, count = part.letter == 'Z'
            ? 2
            : part.count;
        if (part.letter == 'X' && minutes == 0) return "Z";
        return (
            (minutes < 0 ? "-" : "+") +
            Strings.padded(Math.abs(minutes) / 60, 2) +
            (count == 3 ? ":" : "") +
            (count == 1 ? "" : Strings.padded(Math.abs(minutes) % 60, 2))
        );
    }

    private String show(Part part) {
        if (part.count == 0) return part.text;
        if (part.field() < 0) return showZone(part);
        int value = part.letter == 'Y' ? calendar.getWeekYear() : calendar.get(part.field());
        if (!part.isNumber()) return names(part, part.count < 4)[value];
        return Strings.padded(
            switch (part.letter) {
                case 'y', 'Y' -> part.count == 2 ? value % 100 : value;
                case 'M', 'L' -> value + 1;
                case 'u' -> ((value + 5) % 7) + 1;
                case 'k' -> value == 0 ? 24 : value;
                case 'h' -> value == 0 ? 12 : value;
                default -> value;
            },
            part.count
        );
    }

    @Override
    public StringBuffer format(Date date, StringBuffer target, FieldPosition position) {
        calendar.setTime(date);
        for (Part part : parts) target.append(show(part));
        return target;
    }

    // Each of these reads one part into `found`, and gives its end or -1.
    private int readName(Part part, String text, int start, Calendar found) {
        for (boolean isShort : new boolean[] { false, true }) {
            String[] names = names(part, isShort);
            for (int value = 0; value < names.length; value++) {
                if (
                    names[value].isEmpty() || !text.regionMatches(true, start, names[value], 0, names[value].length())
                ) continue;
                found.set(part.field(), value);
                return start + names[value].length();
            }
        }
        return -1;
    }

    private int readZone(String text, int start, Calendar found) {
        Matcher zone = Pattern.compile("(?:GMT|UTC)?([-+]\\d\\d(?::?\\d\\d)?)|[A-Z]{1,4}")
            .matcher(text)
            .region(start, text.length());
        ZoneOffset offset = !zone.lookingAt()
            ? null
            : zone.group(1) != null ? ZoneOffset.of(zone.group(1)) : ZoneNames.offsetOf(zone.group());
        if (offset == null) return -1;
        found.setTimeZone(TimeZone.getTimeZone(offset));
        return zone.end();
    }

    private int readNumber(Part part, String text, int start, int limit, Calendar found) {
        int end = start;
        while (end < Math.min(limit, start + 9) && Character.isDigit(text.charAt(end))) end++;
        if (end == start) return -1;
        int value = Integer.parseInt(text, start, end, 10), earliest = Year.now().getValue() - 80;
        found.set(
            part.field(),
            switch (part.letter) {
                case 'y', 'Y' -> part.count <= 2 && end - start == 2
                    ? earliest + Math.floorMod(value - earliest, 100)
                    : value;
                case 'M', 'L' -> value - 1;
                case 'u' -> (value % 7) + 1;
                case 'k' -> value == 24 ? 0 : value;
                case 'h' -> value == 12 ? 0 : value;
                default -> value;
            }
        );
        return end;
    }

    private int read(int index, String text, int start, Calendar found) {
        Part part = parts.get(index);
        if (part.count == 0) {
            boolean isSpace = part.text.equals("\u202f") && isLenient() && text.startsWith(" ", start);
            return isSpace || text.startsWith(part.text, start) ? start + part.text.length() : -1;
        }
        while (text.startsWith(" ", start)) start++;
        if (!part.isNumber()) return part.field() < 0
            ? readZone(text, start, found)
            : readName(part, text, start, found);
        boolean isAdjacent = index + 1 < parts.size() && parts.get(index + 1).isNumber();
        return readNumber(
            part,
            text,
            start,
            isAdjacent ? Math.min(start + part.count, text.length()) : text.length(),
            found
        );
    }

    @Override
    public Date parse(String text, ParsePosition position) {
        Calendar found = (Calendar) calendar.clone();
        found.clear();
        int end = position.getIndex();
        for (int i = 0; i < parts.size(); i++) {
            position.setErrorIndex(end);
            if ((end = read(i, text, end, found)) < 0) return null;
        }
        try {
            Date date = found.getTime();
            position.setIndex(end);
            position.setErrorIndex(-1);
            return date;
        } catch (IllegalArgumentException e) {
            position.setErrorIndex(end);
            return null;
        }
    }
}
