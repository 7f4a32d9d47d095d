package java.util;

public final class StringJoiner {

    private static final int FIRST_CAPACITY = 64;
    private final String separator, prefix, suffix;
    private StringBuilder text;
    private String whenEmpty;

    public StringJoiner(CharSequence separator) {
        this(separator, "", "");
    }

    public StringJoiner(CharSequence separator, CharSequence prefix, CharSequence suffix) {
        this.separator = separator.toString();
        this.prefix = prefix.toString();
        this.suffix = suffix.toString();
    }

    public StringJoiner setEmptyValue(CharSequence value) {
        whenEmpty = value.toString();
        return this;
    }

    public StringJoiner add(CharSequence part) {
        text = (text == null ? new StringBuilder(FIRST_CAPACITY).append(prefix) : text.append(separator)).append(part);
        return this;
    }

    public StringJoiner merge(StringJoiner other) {
        return other.text == null ? this : add(other.text.substring(other.prefix.length()));
    }

    public int length() {
        return toString().length();
    }

    @Override
    public String toString() {
        return text != null ? text.toString().concat(suffix) : whenEmpty != null ? whenEmpty : prefix + suffix;
    }
}
