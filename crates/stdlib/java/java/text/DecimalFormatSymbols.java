package java.text;

import java.util.Locale;

public class DecimalFormatSymbols {

    private char decimal, grouping;

    public DecimalFormatSymbols() {
        this(Locale.getDefault());
    }

    public DecimalFormatSymbols(Locale locale) {
        decimal = locale.separators().charAt(0);
        grouping = locale.separators().charAt(1);
    }

    public static DecimalFormatSymbols getInstance() {
        return new DecimalFormatSymbols();
    }

    public static DecimalFormatSymbols getInstance(Locale locale) {
        return new DecimalFormatSymbols(locale);
    }

    public char getDecimalSeparator() {
        return decimal;
    }

    public void setDecimalSeparator(char unit) {
        decimal = unit;
    }

    public char getGroupingSeparator() {
        return grouping;
    }

    public void setGroupingSeparator(char unit) {
        grouping = unit;
    }
}
