package java.math;

import java.io.Serializable;

public final class MathContext implements Serializable {

    public static final MathContext UNLIMITED = new MathContext(0), DECIMAL32 = new MathContext(
        7,
        RoundingMode.HALF_EVEN
    ), DECIMAL64 = new MathContext(16, RoundingMode.HALF_EVEN), DECIMAL128 = new MathContext(
        34,
        RoundingMode.HALF_EVEN
    );
    private final int precision;
    private final RoundingMode mode;

    public MathContext(int precision) {
        this(precision, RoundingMode.HALF_UP);
    }

    public MathContext(int precision, RoundingMode mode) {
        if (precision < 0) throw new IllegalArgumentException("Digits < 0");
        this.precision = precision;
        this.mode = mode;
    }

    public int getPrecision() {
        return precision;
    }

    public RoundingMode getRoundingMode() {
        return mode;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof MathContext context && precision == context.precision && mode == context.mode;
    }

    @Override
    public int hashCode() {
        return precision + mode.ordinal() * 59;
    }

    @Override
    public String toString() {
        return "precision=" + precision + " roundingMode=" + mode;
    }
}
