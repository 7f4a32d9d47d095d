package java.text;

import java.math.RoundingMode;
import java.util.Currency;
import java.util.Locale;
import java.util.Objects;

public abstract class NumberFormat extends Format {

    public static final int INTEGER_FIELD = 0, FRACTION_FIELD = 1;

    public enum Style {
        SHORT,
        LONG,
    }

    int leastWhole = 1, mostWhole = Integer.MAX_VALUE, leastFraction, mostFraction = 3;
    boolean isGrouped = true, parsesWholeOnly;
    RoundingMode mode = RoundingMode.HALF_EVEN;

    protected NumberFormat() {}

    private static DecimalFormat of(String pattern, Locale locale) {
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
        NumberFormat format = of("#,##0", locale);
        format.parsesWholeOnly = true;
        return format;
    }

    public static NumberFormat getPercentInstance() {
        return getPercentInstance(Locale.getDefault());
    }

    public static NumberFormat getPercentInstance(Locale locale) {
        return of(
            switch (locale.getLanguage()) {
                case "de", "es", "fr", "ru", "sv" -> "#,##0\u00a0%";
                default -> "#,##0%";
            },
            locale
        );
    }

    public static NumberFormat getCurrencyInstance() {
        return getCurrencyInstance(Locale.getDefault());
    }

    public static NumberFormat getCurrencyInstance(Locale locale) {
        String pattern =
            switch (locale.getLanguage()) {
                case "", "nl", "pt" -> "¤\u00a0#,##0.00";
                case "en", "ja", "ko", "zh", "hi" -> "¤#,##0.00";
                case "de", "es", "fr", "it", "pl", "ru", "sv" -> "#,##0.00\u00a0¤";
                default -> throw new UnsupportedOperationException(
                    "the currency format of " + locale + " is not known"
                );
            };
        DecimalFormat format = of(pattern, locale);
        if (!locale.getCountry().isEmpty()) format.leastFraction =
            format.mostFraction = Currency.getInstance(locale).getDefaultFractionDigits();
        return format;
    }

    public static NumberFormat getCompactNumberInstance() {
        return getCompactNumberInstance(Locale.getDefault(), Style.SHORT);
    }

    public static NumberFormat getCompactNumberInstance(Locale locale, Style style) {
        locale.requireEnglish("compact numbers");
        return new CompactNumberFormat(style);
    }

    // repeat for long double
    public final String format($prim$ number) {
        return format(number, new StringBuffer(), new FieldPosition(0)).toString();
    }

    public abstract StringBuffer format($prim$ number, StringBuffer target, FieldPosition position);

    // end repeat
    @Override
    public StringBuffer format(Object value, StringBuffer target, FieldPosition position) {
        if (!(value instanceof Number number)) throw new IllegalArgumentException(
            "Cannot format given Object as a Number"
        );
        return number instanceof Long
            ? format(number.longValue(), target, position)
            : format(number.doubleValue(), target, position);
    }

    public abstract Number parse(String text, ParsePosition position);

    public Number parse(String text) throws ParseException {
        return (Number) parseOrThrow(text, "Unparseable number: \"" + text + "\"");
    }

    @Override
    public final Object parseObject(String text, ParsePosition position) {
        return parse(text, position);
    }

    public boolean isParseIntegerOnly() {
        return parsesWholeOnly;
    }

    public void setParseIntegerOnly(boolean isWholeOnly) {
        parsesWholeOnly = isWholeOnly;
    }

    public boolean isGroupingUsed() {
        return isGrouped;
    }

    public void setGroupingUsed(boolean isUsed) {
        isGrouped = isUsed;
    }

    public RoundingMode getRoundingMode() {
        return mode;
    }

    public void setRoundingMode(RoundingMode mode) {
        this.mode = Objects.requireNonNull(mode);
    }

    public int getMinimumIntegerDigits() {
        return leastWhole;
    }

    public int getMaximumIntegerDigits() {
        return mostWhole;
    }

    public int getMinimumFractionDigits() {
        return leastFraction;
    }

    public int getMaximumFractionDigits() {
        return mostFraction;
    }

    public void setMinimumIntegerDigits(int count) {
        mostWhole = Math.max(mostWhole, leastWhole = Math.max(count, 0));
    }

    public void setMaximumIntegerDigits(int count) {
        leastWhole = Math.min(leastWhole, mostWhole = Math.max(count, 0));
    }

    public void setMinimumFractionDigits(int count) {
        mostFraction = Math.max(mostFraction, leastFraction = Math.max(count, 0));
    }

    public void setMaximumFractionDigits(int count) {
        leastFraction = Math.min(leastFraction, mostFraction = Math.max(count, 0));
    }

    public Currency getCurrency() {
        throw new UnsupportedOperationException();
    }

    public void setCurrency(Currency currency) {
        throw new UnsupportedOperationException();
    }
}
