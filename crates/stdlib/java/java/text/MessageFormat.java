package java.text;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public class MessageFormat {

    private final String pattern;

    public MessageFormat(String pattern) {
        this.pattern = pattern;
    }

    public final String format(Object arguments) {
        return format(pattern, (Object[]) arguments);
    }

    public static String format(String pattern, Object... arguments) {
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

    private static NumberFormat numbers(String style) {
        return switch (style) {
            case "" -> NumberFormat.getInstance();
            case "integer" -> NumberFormat.getIntegerInstance();
            case "percent" -> NumberFormat.getPercentInstance();
            case "currency" -> NumberFormat.getCurrencyInstance();
            default -> new DecimalFormat(style);
        };
    }
}
