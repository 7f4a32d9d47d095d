package java.math;

public enum RoundingMode {
    UP,
    DOWN,
    CEILING,
    FLOOR,
    HALF_UP,
    HALF_DOWN,
    HALF_EVEN,
    UNNECESSARY;

    public static RoundingMode valueOf(int legacy) {
        return values()[legacy];
    }

    /** Whether an inexact result moves away from zero. {@code half} compares the dropped part with one half. */
    boolean roundsAway(int sign, int half, boolean isOdd) {
        return switch (this) {
            case UP -> true;
            case DOWN -> false;
            case CEILING -> sign > 0;
            case FLOOR -> sign < 0;
            case HALF_UP -> half >= 0;
            case HALF_DOWN -> half > 0;
            case HALF_EVEN -> half > 0 || (half == 0 && isOdd);
            case UNNECESSARY -> throw new ArithmeticException("Rounding necessary");
        };
    }
}
