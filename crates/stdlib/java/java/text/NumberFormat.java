package java.text;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;

public abstract class NumberFormat {

    int leastWhole = 1, leastFraction, mostFraction = 3;
    boolean isGrouped = true;
    RoundingMode mode = RoundingMode.HALF_EVEN;

    NumberFormat() {}

    private static NumberFormat of(String pattern, Locale locale) {
        return new DecimalFormat(pattern, new DecimalFormatSymbols(locale));
    }

    public static NumberFormat getInstance() {
        return getNumberInstance();
    }

    public static NumberFormat getInstance(Locale locale) {
        return getNumberInstance(locale);
    }

    public static NumberFormat getNumberInstance() {
        return getNumberInstance(Locale.getDefault());
    }

    public static NumberFormat getNumberInstance(Locale locale) {
        return of("#,##0.###", locale);
    }

    public static NumberFormat getIntegerInstance() {
        return getIntegerInstance(Locale.getDefault());
    }

    public static NumberFormat getIntegerInstance(Locale locale) {
        return of("#,##0", locale);
    }

    public static NumberFormat getPercentInstance() {
        return getPercentInstance(Locale.getDefault());
    }

    public static NumberFormat getPercentInstance(Locale locale) {
        return of(locale.getLanguage().equals("de") ? "#,##0\u00a0%" : "#,##0%", locale);
    }

    public static NumberFormat getCurrencyInstance() {
        return getCurrencyInstance(Locale.getDefault());
    }

    public static NumberFormat getCurrencyInstance(Locale locale) {
        return of(
            switch (locale.getCountry()) {
                case "US", "CA", "AU" -> "$#,##0.00";
                case "GB" -> "£#,##0.00";
                case "JP" -> "￥#,##0";
                case "DE", "FR", "IT", "ES" -> "#,##0.00\u00a0€";
                case "" -> "¤#,##0.00";
                default -> throw new UnsupportedOperationException("the currency of " + locale + " is not known");
            },
            locale
        );
    }

    abstract String format(BigDecimal magnitude, boolean isNegative);

    public final String format(long number) {
        return format(BigDecimal.valueOf(number));
    }

    public final String format(double number) {
        return number != number
            ? "NaN"
            : format(
                Double.isInfinite(number) ? null : nearest(Math.abs(number)),
                Double.doubleToRawLongBits(number) < 0
            );
    }

    /** The shortest digits of a number, or all of them where a seeming tie has to be broken. */
    abstract BigDecimal nearest(double number);

    public final String format(Object number) {
        if (number instanceof BigDecimal exact) return format(exact.abs(), exact.signum() < 0);
        if (number instanceof Double || number instanceof Float) return format(((Number) number).doubleValue());
        if (number instanceof Number) return format(new BigDecimal(number.toString()));
        throw new IllegalArgumentException("Cannot format given Object as a Number");
    }

    // repeat for long double
    public StringBuffer format($prim$ number, StringBuffer target, FieldPosition position) {
        return target.append(format(number));
    }

    // end repeat

    public abstract Number parse(String text) throws ParseException;

    public void setMinimumIntegerDigits(int count) {
        leastWhole = count;
    }

    public void setGroupingUsed(boolean isUsed) {
        isGrouped = isUsed;
    }

    public void setRoundingMode(RoundingMode mode) {
        this.mode = mode;
    }

    public void setMinimumFractionDigits(int count) {
        leastFraction = count;
        mostFraction = Math.max(mostFraction, count);
    }

    public void setMaximumFractionDigits(int count) {
        mostFraction = count;
        leastFraction = Math.min(leastFraction, count);
    }

    public int getMaximumFractionDigits() {
        return mostFraction;
    }

    public int getMinimumFractionDigits() {
        return leastFraction;
    }
}
