package java.text;

import java.io.Serializable;
import java.util.Currency;
import java.util.Locale;
import java.util.Objects;

public class DecimalFormatSymbols implements Cloneable, Serializable {

    private final Locale locale;
    private char decimal, grouping, minus = '-';
    private String infinity = "∞", notANumber = "NaN", exponent = "E";
    /** Null until asked for, since few formats need them. */
    private String currencySymbol;
    private Currency currency;

    public DecimalFormatSymbols() {
        this(Locale.getDefault());
    }

    public DecimalFormatSymbols(Locale locale) {
        this.locale = locale;
        decimal = locale.separators().charAt(0);
        grouping = locale.separators().charAt(1);
    }

    public static DecimalFormatSymbols getInstance() {
        return new DecimalFormatSymbols();
    }

    public static DecimalFormatSymbols getInstance(Locale locale) {
        return new DecimalFormatSymbols(locale);
    }

    public Locale getLocale() {
        return locale;
    }

    public char getZeroDigit() {
        return '0';
    }

    public char getPercent() {
        return '%';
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

    public char getMinusSign() {
        return minus;
    }

    public void setMinusSign(char unit) {
        minus = unit;
    }

    public String getInfinity() {
        return infinity;
    }

    public void setInfinity(String text) {
        infinity = text;
    }

    public String getNaN() {
        return notANumber;
    }

    public void setNaN(String text) {
        notANumber = text;
    }

    public String getExponentSeparator() {
        return exponent;
    }

    public void setExponentSeparator(String text) {
        exponent = text;
    }

    public Currency getCurrency() {
        return currency != null
            ? currency
            : locale.getCountry().isEmpty() ? Currency.getInstance("XXX") : Currency.getInstance(locale);
    }

    public void setCurrency(Currency currency) {
        this.currency = Objects.requireNonNull(currency);
        currencySymbol = null;
    }

    public String getCurrencySymbol() {
        return currencySymbol != null ? currencySymbol : getCurrency().getSymbol(locale);
    }

    public void setCurrencySymbol(String symbol) {
        currencySymbol = symbol;
    }

    public String getInternationalCurrencySymbol() {
        return getCurrency().getCurrencyCode();
    }

    @Override
    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException e) {
            throw new InternalError(e);
        }
    }
}
