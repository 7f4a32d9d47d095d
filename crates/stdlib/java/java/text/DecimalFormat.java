package java.text;

import ark.internal.Strings;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.Currency;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public class DecimalFormat extends NumberFormat {

    private static final int POSITIVE = 0, NEGATIVE = 2;
    private DecimalFormatSymbols symbols;
    /** The patterns before and after a positive number, and then a negative one. */
    private String[] affixes;
    private int groupSize, exponentDigits, multiplier;
    private boolean parsesExactly, alwaysShowsPoint;

    public DecimalFormat() {
        this("#,##0.###");
    }

    public DecimalFormat(String pattern) {
        this(pattern, new DecimalFormatSymbols());
    }

    public DecimalFormat(String pattern, DecimalFormatSymbols symbols) {
        setDecimalFormatSymbols(symbols);
        applyPattern(pattern);
    }

    public DecimalFormatSymbols getDecimalFormatSymbols() {
        return (DecimalFormatSymbols) symbols.clone();
    }

    public void setDecimalFormatSymbols(DecimalFormatSymbols symbols) {
        this.symbols = (DecimalFormatSymbols) symbols.clone();
    }

    @Override
    public Currency getCurrency() {
        return symbols.getCurrency();
    }

    @Override
    public void setCurrency(Currency currency) {
        (symbols = getDecimalFormatSymbols()).setCurrency(currency);
    }

    public int getGroupingSize() {
        return groupSize;
    }

    public void setGroupingSize(int size) {
        groupSize = size;
    }

    public int getMultiplier() {
        return multiplier;
    }

    public void setMultiplier(int multiplier) {
        this.multiplier = multiplier;
    }

    public boolean isParseBigDecimal() {
        return parsesExactly;
    }

    public void setParseBigDecimal(boolean isExact) {
        parsesExactly = isExact;
    }

    public boolean isDecimalSeparatorAlwaysShown() {
        return alwaysShowsPoint;
    }

    public void setDecimalSeparatorAlwaysShown(boolean isShown) {
        alwaysShowsPoint = isShown;
    }

    public String getPositivePrefix() {
        return affix(POSITIVE);
    }

    public String getPositiveSuffix() {
        return affix(POSITIVE + 1);
    }

    public String getNegativePrefix() {
        return affix(NEGATIVE);
    }

    public String getNegativeSuffix() {
        return affix(NEGATIVE + 1);
    }

    public void setPositivePrefix(String text) {
        setAffix(POSITIVE, text);
    }

    public void setPositiveSuffix(String text) {
        setAffix(POSITIVE + 1, text);
    }

    public void setNegativePrefix(String text) {
        setAffix(NEGATIVE, text);
    }

    public void setNegativeSuffix(String text) {
        setAffix(NEGATIVE + 1, text);
    }

    /** A clone shares the array. */
    private void setAffix(int index, String text) {
        (affixes = affixes.clone())[index] = text.isEmpty() ? "" : "'" + text.replace("'", "''") + "'";
    }

    private String affix(int index) {
        String pattern = affixes[index];
        StringBuilder text = new StringBuilder();
        boolean isQuoted = false;
        for (int i = 0; i < pattern.length(); i++) {
            char unit = pattern.charAt(i);
            if (pattern.startsWith("''", i)) text.append(pattern.charAt(i++));
            else if (unit == '\'') isQuoted = !isQuoted;
            else if (isQuoted || unit != '¤') text.append(!isQuoted && unit == '-' ? symbols.getMinusSign() : unit);
            else if (!pattern.startsWith("¤¤", i)) text.append(symbols.getCurrencySymbol());
            else {
                text.append(symbols.getInternationalCurrencySymbol());
                i++;
            }
        }
        return text.toString();
    }

    public void applyPattern(String pattern) {
        String affix = "((?:'[^']*'|[^#0,.;'])*)";
        Matcher parts = Pattern.compile(
            affix + "([#0,]*)(?:\\.(0*)(#*))?(?:E(0+))?" + affix + "(?:;" + affix + "[#0,.E]*" + affix + ")?"
        ).matcher(pattern);
        if (!parts.matches()) throw new IllegalArgumentException("Malformed pattern \"" + pattern + "\"");
        IntFunction<String> part = group -> Objects.toString(parts.group(group), "");
        String whole = part.apply(2), marks = (part.apply(1) + part.apply(6)).replaceAll("'[^']*'", "");
        isGrouped = whole.contains(",");
        groupSize = isGrouped ? whole.length() - 1 - whole.lastIndexOf(',') : 0;
        leastFraction = part.apply(3).length();
        mostFraction = leastFraction + part.apply(4).length();
        alwaysShowsPoint = parts.group(3) != null && (mostFraction == 0 || whole.isEmpty());
        leastWhole = whole.replaceAll("[#,]", "").length();
        if (leastWhole + leastFraction == 0 && parts.group(3) != null) {
            if (whole.isEmpty()) leastFraction = 1;
            else leastWhole = 1;
        }
        exponentDigits = part.apply(5).length();
        mostWhole = exponentDigits > 0 ? whole.replace(",", "").length() : Integer.MAX_VALUE;
        multiplier = marks.contains("%") ? 100 : marks.contains("‰") ? 1000 : 1;
        boolean hasNegative = parts.group(7) != null;
        affixes = new String[] {
            part.apply(1),
            part.apply(6),
            hasNegative ? part.apply(7) : "-" + part.apply(1),
            part.apply(hasNegative ? 8 : 6),
        };
    }

    public String toPattern() {
        int wholeDigits = exponentDigits > 0
            ? mostWhole
            : Math.max(isGrouped ? groupSize + 1 : 1, leastWhole + (isGrouped ? 0 : 1));
        StringBuilder number = new StringBuilder(
            "#".repeat(Math.max(wholeDigits - leastWhole, 0)) + "0".repeat(leastWhole)
        );
        if (isGrouped && groupSize > 0) number.insert(number.length() - groupSize, ',');
        if (mostFraction > 0 || alwaysShowsPoint) number
            .append('.')
            .repeat('0', leastFraction)
            .repeat('#', mostFraction - leastFraction);
        if (exponentDigits > 0) number.append('E').repeat('0', exponentDigits);
        String positive = written(POSITIVE) + number + written(POSITIVE + 1), negative =
            written(NEGATIVE) + number + written(NEGATIVE + 1);
        return negative.equals("-" + positive) ? positive : positive + ";" + negative;
    }

    @Override
    public StringBuffer format(Object value, StringBuffer target, FieldPosition position) {
        if (!(value instanceof BigDecimal || value instanceof BigInteger)) return super.format(value, target, position);
        BigDecimal exact =
            (value instanceof BigInteger whole ? new BigDecimal(whole) : (BigDecimal) value).multiply(
                    BigDecimal.valueOf(multiplier)
                );
        return signed(exact.signum() < 0, digits(exact), target);
    }

    @Override
    public StringBuffer format(long number, StringBuffer target, FieldPosition position) {
        return format(BigDecimal.valueOf(number), target, position);
    }

    @Override
    public StringBuffer format(double number, StringBuffer target, FieldPosition position) {
        if (Double.isNaN(number *= multiplier)) return target.append(symbols.getNaN());
        return signed(
            Double.doubleToRawLongBits(number) < 0,
            Double.isInfinite(number) ? symbols.getInfinity() : digits(nearest(number)),
            target
        );
    }

    /** The shortest digits of a number, or all of them where a seeming tie has to be broken. */
    private BigDecimal nearest(double number) {
        BigDecimal shortest = BigDecimal.valueOf(number).stripTrailingZeros();
        boolean isTie = exponentDigits > 0
            ? shortest.precision() == significantDigits() + 1
            : shortest.scale() == mostFraction + 1;
        return isTie && mode.name().startsWith("HALF") ? new BigDecimal(number) : shortest;
    }

    private StringBuffer signed(boolean isNegative, String digits, StringBuffer target) {
        int sign = isNegative ? NEGATIVE : POSITIVE;
        return target.append(affix(sign)).append(digits).append(affix(sign + 1));
    }

    private int significantDigits() {
        return Math.max(mostWhole, 1) + mostFraction;
    }

    private String digits(BigDecimal number) {
        if (exponentDigits == 0) return plain(number.setScale(mostFraction, mode));
        BigDecimal rounded = number.round(new MathContext(significantDigits(), mode));
        int exponent = rounded.signum() == 0 ? 0 : rounded.precision() - rounded.scale() - 1;
        if (rounded.signum() != 0) exponent -= mostWhole > Math.max(leastWhole, 1)
            ? Math.floorMod(exponent, mostWhole)
            : Math.max(leastWhole, Math.min(mostWhole, 1)) - 1;
        return (
            plain(rounded.scaleByPowerOfTen(-exponent)) +
            symbols.getExponentSeparator() +
            Strings.padded(exponent, exponentDigits)
        );
    }

    private String plain(BigDecimal rounded) {
        BigDecimal shortest = rounded.abs().stripTrailingZeros();
        String text = shortest.setScale(Math.max(shortest.scale(), leastFraction)).toPlainString();
        int point = text.contains(".") ? text.indexOf('.') : text.length();
        String fraction = text.substring(Math.min(point + 1, text.length()));
        StringBuilder whole = new StringBuilder(
            text.startsWith("0.") ? "" : text.substring(Math.max(point - mostWhole, 0), point)
        );
        whole.insert(0, "0".repeat(Math.max(leastWhole - whole.length(), 0)));
        for (int i = whole.length() - groupSize; isGrouped && groupSize > 0 && i > 0; i -= groupSize) whole.insert(
            i,
            symbols.getGroupingSeparator()
        );
        return whole + (fraction.isEmpty() && !alwaysShowsPoint ? "" : symbols.getDecimalSeparator() + fraction);
    }

    static Number narrow(BigDecimal value) {
        return value.compareTo(BigDecimal.valueOf(value.longValue())) == 0
            ? (Number) value.longValue()
            : (Number) value.doubleValue();
    }

    @Override
    public Number parse(String text, ParsePosition position) {
        String whole = "([\\d" + (isGrouped ? "\\" + symbols.getGroupingSeparator() : "") + "]*)";
        String rest = parsesWholeOnly ? "()()" : "(?:\\" + symbols.getDecimalSeparator() + "(\\d*))?(E-?\\d+)?";
        boolean isNegativeLonger =
            affix(NEGATIVE).length() + affix(NEGATIVE + 1).length() >
            affix(POSITIVE).length() + affix(POSITIVE + 1).length();
        for (int sign : isNegativeLonger ? new int[] { NEGATIVE, POSITIVE } : new int[] { POSITIVE, NEGATIVE }) {
            Matcher parts = Pattern.compile(Pattern.quote(affix(sign)) + whole + rest + Pattern.quote(affix(sign + 1)))
                .matcher(text)
                .region(position.getIndex(), text.length());
            if (!parts.lookingAt()) continue;
            String digits = parts.group(1).replaceAll("\\D", "") + "." + Objects.toString(parts.group(2), "");
            if (digits.equals(".")) continue;
            position.setIndex(parts.end());
            BigDecimal value = new BigDecimal(
                (sign == POSITIVE ? "0" : "-0") + digits + Objects.toString(parts.group(3), "")
            );
            if (multiplier != 1) value = value.divide(BigDecimal.valueOf(multiplier), MathContext.DECIMAL128);
            return parsesExactly ? value : narrow(value);
        }
        position.setErrorIndex(position.getIndex());
        return null;
    }

    /** An affix's pattern, with quotes only if it needs them. */
    private String written(int index) {
        return affixes[index].matches("[^']*('[^'#0,.;%‰¤-]+'[^']*)*")
            ? affixes[index].replace("'", "")
            : affixes[index];
    }
}
