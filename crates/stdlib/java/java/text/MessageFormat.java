package java.text;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

public class MessageFormat extends Format {

    /** An argument and the text before it. The format is null if the pattern gives none. */
    private record Slot(String before, int index, Format format) implements Serializable {}

    private String pattern, after;
    private List<Slot> slots;
    private Locale locale;

    public MessageFormat(String pattern) {
        this(pattern, Locale.getDefault());
    }

    public MessageFormat(String pattern, Locale locale) {
        this.locale = locale;
        applyPattern(pattern);
    }

    public static String format(String pattern, Object... arguments) {
        return new MessageFormat(pattern).format(arguments);
    }

    public Locale getLocale() {
        return locale;
    }

    public void setLocale(Locale locale) {
        this.locale = locale;
    }

    public String toPattern() {
        return pattern;
    }

    public void applyPattern(String pattern) {
        this.pattern = pattern;
        slots = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        boolean isQuoted = false;
        for (int i = 0; i < pattern.length(); i++) {
            char unit = pattern.charAt(i);
            if (pattern.startsWith("''", i)) text.append(pattern.charAt(i++));
            else if (unit == '\'') isQuoted = !isQuoted;
            else if (isQuoted || unit != '{') text.append(unit);
            else {
                int start = i + 1;
                for (int depth = 1; depth > 0;) {
                    if (++i == pattern.length()) throw new IllegalArgumentException("Unmatched braces in the pattern.");
                    depth += pattern.charAt(i) == '{' ? 1 : pattern.charAt(i) == '}' ? -1 : 0;
                }
                String[] parts = Arrays.copyOf(pattern.substring(start, i).split(",", 3), 3);
                if (!parts[0].matches("\\d+")) throw new IllegalArgumentException(
                    "can't parse argument number: " + parts[0]
                );
                slots.add(
                    new Slot(
                        text.toString(),
                        Integer.parseInt(parts[0]),
                        parts[1] == null ? null : formatOf(parts[1].strip(), Objects.toString(parts[2], ""))
                    )
                );
                text.setLength(0);
            }
        }
        after = text.toString();
    }

    private Format formatOf(String type, String style) {
        int length = List.of("full", "long", "medium", "short").indexOf(style.isBlank() ? "medium" : style.strip());
        return switch (type) {
            case "number" -> switch (style.strip()) {
                case "" -> NumberFormat.getInstance(locale);
                case "integer" -> NumberFormat.getIntegerInstance(locale);
                case "percent" -> NumberFormat.getPercentInstance(locale);
                case "currency" -> NumberFormat.getCurrencyInstance(locale);
                default -> new DecimalFormat(style, new DecimalFormatSymbols(locale));
            };
            case "date" -> length < 0
                ? new SimpleDateFormat(style, locale)
                : DateFormat.getDateInstance(length, locale);
            case "time" -> length < 0
                ? new SimpleDateFormat(style, locale)
                : DateFormat.getTimeInstance(length, locale);
            case "choice" -> new ChoiceFormat(style);
            default -> throw new IllegalArgumentException("unknown format type: " + type);
        };
    }

    private String show(Slot slot, Object[] arguments) {
        if (arguments == null || slot.index >= arguments.length) return "{" + slot.index + "}";
        Object value = arguments[slot.index];
        if (value != null && slot.format != null) {
            String text = slot.format.format(value);
            return slot.format instanceof ChoiceFormat && text.contains("{")
                ? new MessageFormat(text, locale).format(arguments)
                : text;
        }
        if (value instanceof Date) return DateFormat.getDateTimeInstance(
            DateFormat.SHORT,
            DateFormat.SHORT,
            locale
        ).format(value);
        return value instanceof Number ? NumberFormat.getInstance(locale).format(value) : String.valueOf(value);
    }

    public final StringBuffer format(Object[] arguments, StringBuffer target, FieldPosition position) {
        for (Slot slot : slots) target.append(slot.before).append(show(slot, arguments));
        return target.append(after);
    }

    @Override
    public final StringBuffer format(Object arguments, StringBuffer target, FieldPosition position) {
        return format((Object[]) arguments, target, position);
    }

    public Object[] parse(String text) throws ParseException {
        return (Object[]) parseOrThrow(text, "MessageFormat parse error!");
    }

    @Override
    public Object parseObject(String text, ParsePosition position) {
        Object[] values = new Object[slots.stream().mapToInt(Slot::index).max().orElse(-1) + 1];
        ParsePosition cursor = new ParsePosition(position.getIndex());
        for (int i = 0; i < slots.size() && cursor.getErrorIndex() < 0; i++) {
            Slot slot = slots.get(i);
            String next = i + 1 < slots.size() ? slots.get(i + 1).before : after;
            int start = cursor.getIndex() + slot.before.length(), end = next.isEmpty()
                ? text.length()
                : text.indexOf(next, start);
            if (!text.startsWith(slot.before, cursor.getIndex()) || end < 0) cursor.setErrorIndex(cursor.getIndex());
            else {
                cursor.setIndex(slot.format == null ? end : start);
                values[slot.index] = slot.format == null
                    ? text.substring(start, end)
                    : slot.format.parseObject(text, cursor);
            }
        }
        if (cursor.getErrorIndex() >= 0 || !text.startsWith(after, cursor.getIndex())) {
            position.setErrorIndex(cursor.getIndex());
            return null;
        }
        position.setIndex(cursor.getIndex() + after.length());
        return values;
    }
}
