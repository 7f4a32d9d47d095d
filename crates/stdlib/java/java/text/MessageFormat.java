package java.text;

import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public class MessageFormat {

    private final String pattern;

    private final Locale locale;

    public MessageFormat(String pattern) {
        this(pattern, Locale.getDefault());
    }

    public MessageFormat(String pattern, Locale locale) {
        this.pattern = pattern;
        this.locale = locale;
    }

    public static String format(String pattern, Object... arguments) {
        return new MessageFormat(pattern).format(arguments);
    }

    public final String format(Object array) {
        Object[] arguments = (Object[]) array;
        return Pattern.compile("''|'((?:[^']|'')*)'?|\\{(\\d+)(?:,\\s*(\\w+)\\s*(?:,([^}]*))?)?}")
            .matcher(pattern)
            .replaceAll(match -> {
                if (match.group(2) == null) return Matcher.quoteReplacement(
                    match.group(1) == null ? "'" : match.group(1).replace("''", "'")
                );
                int index = Integer.parseInt(match.group(2));
                if (match.group(3) != null && !match.group(3).equals("number")) throw new IllegalArgumentException(
                    "unknown format type: " + match.group(3)
                );
                return Matcher.quoteReplacement(
                    index >= arguments.length
                        ? "{" + index + "}"
                        : arguments[index] instanceof Number number
                            ? numbers(Objects.toString(match.group(4), "").strip()).format(number)
                            : String.valueOf(arguments[index])
                );
            });
    }

    private NumberFormat numbers(String style) {
        return switch (style) {
            case "" -> NumberFormat.getInstance(locale);
            case "integer" -> NumberFormat.getIntegerInstance(locale);
            case "percent" -> NumberFormat.getPercentInstance(locale);
            case "currency" -> NumberFormat.getCurrencyInstance(locale);
            default -> new DecimalFormat(style, new DecimalFormatSymbols(locale));
        };
    }
}
