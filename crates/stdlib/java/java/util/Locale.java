package java.util;

import java.io.Serializable;

/** A language, a country and a variant. It has no script and no extensions. */
public final class Locale implements Serializable {

    public static final Locale ROOT = of(""), ENGLISH = of("en"), US = of("en", "US"), UK = of("en", "GB"), CANADA = of(
        "en",
        "CA"
    ), GERMAN = of("de"), GERMANY = of("de", "DE"), FRENCH = of("fr"), FRANCE = of("fr", "FR"), ITALIAN = of(
        "it"
    ), ITALY = of("it", "IT"), JAPANESE = of("ja"), JAPAN = of("ja", "JP"), CHINESE = of("zh"), CHINA = of("zh", "CN");
    private static Locale current = US;
    private final String language, country;

    public Locale(String language) {
        this(language, "");
    }

    public Locale(String language, String country) {
        this(language, country, "");
    }

    public static Locale of(String language) {
        return new Locale(language);
    }

    public static Locale of(String language, String country) {
        return new Locale(language, country);
    }

    public static Locale forLanguageTag(String tag) {
        int dash = tag.indexOf('-');
        return dash < 0 ? of(tag) : of(tag.substring(0, dash), tag.substring(dash + 1));
    }

    public static Locale getDefault() {
        return current;
    }

    public static void setDefault(Locale locale) {
        current = Objects.requireNonNull(locale);
    }

    public String getLanguage() {
        return language;
    }

    public String getCountry() {
        return country;
    }

    public String toLanguageTag() {
        return (language.isEmpty() ? "und" : "") + toString().replace('_', '-');
    }

    /** For the library: the decimal separator, and then the grouping one. */
    public String separators() {
        return switch (language) {
            case "de", "it", "es", "pt", "nl", "tr", "da", "id" -> ",.";
            case "fr" -> ",\u202f";
            case "ru", "pl", "cs", "sv", "fi", "uk" -> ",\u00a0";
            default -> ".,";
        };
    }

    @Override
    public boolean equals(Object other) {
        return (
            other instanceof Locale locale &&
            language.equals(locale.language) &&
            country.equals(locale.country) &&
            variant.equals(locale.variant)
        );
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    @Override
    public String toString() {
        return !variant.isEmpty()
            ? language + "_" + country + "_" + variant
            : country.isEmpty() ? language : language + "_" + country;
    }

    public enum Category {
        DISPLAY,
        FORMAT,
    }

    public static final Locale KOREAN = of("ko"), KOREA = of("ko", "KR"), CANADA_FRENCH = of("fr", "CA"), TAIWAN = of(
        "zh",
        "TW"
    ), SIMPLIFIED_CHINESE = CHINA;

    private final String variant;

    public Locale(String language, String country, String variant) {
        this.language = language.toLowerCase();
        this.country = country.toUpperCase();
        this.variant = Objects.requireNonNull(variant);
    }

    public static Locale of(String language, String country, String variant) {
        return new Locale(language, country, variant);
    }

    public static Locale getDefault(Category category) {
        return current;
    }

    public String getVariant() {
        return variant;
    }

    public String getScript() {
        return "";
    }

    /** For the library: refuses to give English names of {@code things} for another language. */
    public void requireEnglish(String things) {
        if (!language.isEmpty() && !language.equals("en")) throw new UnsupportedOperationException(
            "the names of " + things + " in " + this + " are not known"
        );
    }

    private static String nameIn(String table, String code) {
        current.requireEnglish("locales");
        int start = table.indexOf("|" + code + " ");
        return start < 0 ? code : table.substring(start + code.length() + 2, table.indexOf('|', start + 1));
    }

    public String getDisplayLanguage() {
        return nameIn(
            "|ar Arabic|de German|en English|es Spanish|fr French|hi Hindi|it Italian|ja Japanese|ko Korean|" +
            "nl Dutch|pl Polish|pt Portuguese|ru Russian|sv Swedish|tr Turkish|zh Chinese|",
            language
        );
    }

    public String getDisplayCountry() {
        return nameIn(
            "|AU Australia|BR Brazil|CA Canada|CH Switzerland|CN China|DE Germany|ES Spain|FR France|" +
            "GB United Kingdom|IN India|IT Italy|JP Japan|KR South Korea|MX Mexico|US United States|",
            country
        );
    }

    public String getDisplayName() {
        return getDisplayLanguage() + (country.isEmpty() ? "" : " (" + getDisplayCountry() + ")");
    }
}
