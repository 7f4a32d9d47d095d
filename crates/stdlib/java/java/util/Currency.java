package java.util;

import java.io.Serializable;
import java.util.function.Predicate;

/** The currencies of the largest economies. Others are refused. */
public final class Currency implements Serializable {

    /** The code, its number, the fraction's digits, the symbol at home and abroad, the countries, and the English name. */
    private static final String KNOWN =
        """
        USD|840|2|$|$|US|US Dollar
        EUR|978|2|€|€|AT BE DE ES FI FR GR IE IT LU NL PT|Euro
        GBP|826|2|£|£|GB|British Pound
        JPY|392|0|￥|¥|JP|Japanese Yen
        CNY|156|2|¥|CN¥|CN|Chinese Yuan
        CHF|756|2|CHF|CHF|CH|Swiss Franc
        CAD|124|2|$|CA$|CA|Canadian Dollar
        AUD|36|2|$|A$|AU|Australian Dollar
        NZD|554|2|$|NZ$|NZ|New Zealand Dollar
        INR|356|2|₹|₹|IN|Indian Rupee
        KRW|410|0|₩|₩|KR|South Korean Won
        BRL|986|2|R$|R$|BR|Brazilian Real
        MXN|484|2|$|MX$|MX|Mexican Peso
        SEK|752|2|kr|SEK|SE|Swedish Krona
        NOK|578|2|kr|NOK|NO|Norwegian Krone
        DKK|208|2|kr.|DKK|DK|Danish Krone
        PLN|985|2|zł|PLN|PL|Polish Zloty
        RUB|643|2|₽|RUB|RU|Russian Ruble
        SGD|702|2|$|SGD|SG|Singapore Dollar
        HKD|344|2|HK$|HK$|HK|Hong Kong Dollar
        ZAR|710|2|R|ZAR|ZA|South African Rand
        KWD|414|3|KWD|KWD|KW|Kuwaiti Dinar
        BHD|48|3|BHD|BHD|BH|Bahraini Dinar
        XXX|999|-1|¤|¤||Unknown Currency
        """;
    private static final List<Currency> ALL = KNOWN.lines().map(Currency::new).toList();
    private final String code, homeSymbol, symbol, countries, name;
    private final int number, digits;

    private Currency(String line) {
        String[] parts = line.split("\\|");
        code = parts[0];
        number = Integer.parseInt(parts[1]);
        digits = Integer.parseInt(parts[2]);
        homeSymbol = parts[3];
        symbol = parts[4];
        countries = parts[5];
        name = parts[6];
    }

    private static Currency find(Predicate<Currency> test, Object wanted) {
        return ALL.stream()
            .filter(test)
            .findFirst()
            .orElseThrow(() -> new IllegalArgumentException("the currency of " + wanted + " is not known"));
    }

    public static Currency getInstance(String code) {
        return find(currency -> code.equals(currency.code), code);
    }

    public static Currency getInstance(Locale locale) {
        return find(currency -> currency.isUsedIn(locale), locale);
    }

    private boolean isUsedIn(Locale locale) {
        return locale.getCountry().length() == 2 && countries.contains(locale.getCountry());
    }

    public String getCurrencyCode() {
        return code;
    }

    public int getNumericCode() {
        return number;
    }

    public int getDefaultFractionDigits() {
        return digits;
    }

    public String getSymbol() {
        return getSymbol(Locale.getDefault());
    }

    public String getSymbol(Locale locale) {
        return isUsedIn(locale) ? homeSymbol : symbol;
    }

    public String getDisplayName() {
        return getDisplayName(Locale.getDefault());
    }

    public String getDisplayName(Locale locale) {
        locale.requireEnglish("currencies");
        return name;
    }

    @Override
    public String toString() {
        return code;
    }
}
