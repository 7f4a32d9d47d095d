package ark.internal;

/** The constant labels of a class file's pattern switches. */
final class Labels {

    private Labels() {}

    static boolean matches(Object value, String text) {
        return text.equals(value instanceof Enum<?> constant ? constant.name() : value);
    }

    static boolean matches(Object value, int number) {
        return value instanceof Character letter
            ? letter == number
            : value instanceof Number boxed && boxed.intValue() == number;
    }
}
