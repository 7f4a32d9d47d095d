package java.text;

import ark.internal.Strings;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public class DecimalFormat extends NumberFormat {

    private DecimalFormatSymbols symbols;
    /** The text before and after a positive number, and then a negative one. */
    private final String[] affixes = new String[4];
    private int groupSize, mostWhole, exponentDigits, shift;
    private boolean parsesExactly;

    public DecimalFormat() {
        this("#,##0.###");
    }

    public DecimalFormat(String pattern) {
        this(pattern, new DecimalFormatSymbols());
    }

    public DecimalFormat(String pattern, DecimalFormatSymbols symbols) {
        this.symbols = symbols;
        applyPattern(pattern);
    }

    public void setDecimalFormatSymbols(DecimalFormatSymbols symbols) {
        this.symbols = symbols;
    }

    public void setGroupingSize(int size) {
        groupSize = size;
    }

    public void setParseBigDecimal(boolean isExact) {
        parsesExactly = isExact;
    }

    public void applyPattern(String pattern) {
        String affix = "((?:'[^']*'|[^#0,.;'])*)";
        Matcher parts = Pattern.compile(
            affix + "([#0,]*)(?:\\.(0*)(#*))?(?:E(0+))?" + affix + "(?:;" + affix + "[#0,.E]*" + affix + ")?"
        ).matcher(pattern);
        if (!parts.matches()) throw new IllegalArgumentException("Malformed pattern \"" + pattern + "\"");
        IntFunction<String> part = group -> Objects.toString(parts.group(group), "");
        String whole = part.apply(2);
        isGrouped = whole.contains(",");
        groupSize = whole.length() - 1 - whole.lastIndexOf(',');
        mostWhole = whole.replace(",", "").length();
        leastFraction = part.apply(3).length();
        mostFraction = leastFraction + part.apply(4).length();
        leastWhole = !pattern.contains("0") && parts.group(3) != null ? 1 : whole.replaceAll("[#,]", "").length();
        exponentDigits = part.apply(5).length();
        shift = pattern.replaceAll("'[^']*'", "").contains("%") ? 2 : 0;
        String[] texts = {
            part.apply(1),
            part.apply(6),
            parts.group(7) == null ? "-" + part.apply(1) : part.apply(7),
            part.apply(parts.group(7) == null ? 6 : 8),
        };
        Arrays.setAll(affixes, i -> texts[i].replaceAll("'('?)", "$1").replace("¤¤", "USD"));
    }

    @Override
    BigDecimal nearest(double number) {
        BigDecimal shortest = BigDecimal.valueOf(number).stripTrailingZeros();
        boolean isTie =
            exponentDigits > 0 || (shortest.scale() == mostFraction + shift + 1 && mode.name().startsWith("HALF"));
        return isTie ? new BigDecimal(number) : shortest;
    }

    @Override
    String format(BigDecimal magnitude, boolean isNegative) {
        return (
            affixes[isNegative ? 2 : 0] +
            (magnitude == null
                    ? "∞"
                    : exponentDigits > 0
                        ? scientific(magnitude.movePointRight(shift))
                        : plain(magnitude.movePointRight(shift), isNegative)) +
            affixes[isNegative ? 3 : 1]
        );
    }

    private String scientific(BigDecimal magnitude) {
        BigDecimal rounded = magnitude.round(new MathContext(Math.max(leastWhole, 1) + mostFraction, mode));
        int exponent = rounded.signum() == 0 ? 0 : rounded.precision() - rounded.scale() - 1;
        exponent -= mostWhole > Math.max(leastWhole, 1)
            ? Math.floorMod(exponent, mostWhole)
            : rounded.signum() == 0 ? 0 : Math.max(leastWhole, 1) - 1;
        return plain(rounded.scaleByPowerOfTen(-exponent), false) + "E" + Strings.padded(exponent, exponentDigits);
    }

    private String plain(BigDecimal magnitude, boolean isNegative) {
        String[] parts =
            ((isNegative ? magnitude.negate() : magnitude).setScale(mostFraction, mode).abs().toPlainString() +
                ".").split("\\.", -1);
        String fraction = parts[1].replaceFirst("(?<=.{" + leastFraction + "})0+$", "");
        StringBuilder whole = new StringBuilder(parts[0].equals("0") && !fraction.isEmpty() ? "" : parts[0]);
        whole.insert(0, "0".repeat(Math.max(leastWhole - whole.length(), 0)));
        for (int i = whole.length() - groupSize; isGrouped && groupSize > 0 && i > 0; i -= groupSize) whole.insert(
            i,
            symbols.getGroupingSeparator()
        );
        return whole + (fraction.isEmpty() ? "" : symbols.getDecimalSeparator() + fraction);
    }

    @Override
    public Number parse(String text) throws ParseException {
        for (int sign = 2; sign >= 0; sign -= 2) {
            String digits =
                "([\\d" +
                (isGrouped ? symbols.getGroupingSeparator() : "") +
                "]*)(?:[" +
                symbols.getDecimalSeparator() +
                "](\\d*))?(E-?\\d+)?";
            Matcher parts = Pattern.compile(
                Pattern.quote(affixes[sign]) + "(?=.?\\d)" + digits + Pattern.quote(affixes[sign + 1])
            ).matcher(text);
            if (!parts.lookingAt()) continue;
            BigDecimal value = new BigDecimal(
                (sign == 0 ? "0" : "-0") +
                parts.group(1).replaceAll("\\D", "") +
                "." +
                Objects.toString(parts.group(2), "") +
                Objects.toString(parts.group(3), "")
            ).movePointLeft(shift);
            if (parsesExactly) return value;
            return value.compareTo(BigDecimal.valueOf(value.longValue())) == 0
                ? (Number) value.longValue()
                : (Number) value.doubleValue();
        }
        throw new ParseException("Unparseable number: \"" + text + "\"", 0);
    }
}
