package java.math;

import ark.internal.Intrinsics;
import java.util.Objects;

public class BigDecimal extends Number implements Comparable<BigDecimal> {

    public static final BigDecimal ZERO = valueOf(0), ONE = valueOf(1), TWO = valueOf(2), TEN = valueOf(10);
    public static final int ROUND_UP = 0, ROUND_DOWN = 1, ROUND_CEILING = 2, ROUND_FLOOR = 3, ROUND_HALF_UP =
        4, ROUND_HALF_DOWN = 5, ROUND_HALF_EVEN = 6, ROUND_UNNECESSARY = 7;
    private static final int MOST_EXPONENT = 999_999_999;
    private final BigInteger unscaled;
    private final int scale;

    public BigDecimal(BigInteger unscaled, int scale) {
        this.unscaled = Objects.requireNonNull(unscaled);
        this.scale = scale;
    }

    private BigDecimal(BigDecimal value) {
        this(value.unscaled, value.scale);
    }

    public BigDecimal(BigInteger value) {
        this(value, 0);
    }

    public BigDecimal(int value) {
        this((long) value);
    }

    public BigDecimal(long value) {
        this(BigInteger.valueOf(value));
    }

    public BigDecimal(double value) {
        this(exactly(value));
    }

    public BigDecimal(double value, MathContext context) {
        this(exactly(value).round(context));
    }

    public BigDecimal(BigInteger value, MathContext context) {
        this(new BigDecimal(value).round(context));
    }

    public BigDecimal(char[] text) {
        this(new String(text));
    }

    public BigDecimal(String text, MathContext context) {
        this(new BigDecimal(text).round(context));
    }

    public BigDecimal(String text) {
        int marker = Math.max(text.indexOf('e'), text.indexOf('E')), end = marker < 0 ? text.length() : marker, point =
            text.indexOf('.');
        long size = 0;
        int digits = 0;
        for (int i = 0; i < end; i++) {
            char unit = text.charAt(i);
            if (Character.isDigit(unit)) {
                size = size * 10 + Character.digit(unit, 10);
                digits++;
                continue;
            }
            if (unit == '.' && i != point) throw new NumberFormatException(
                "Character array contains more than one decimal point."
            );
            if (unit != '.' && !(i == 0 && (unit == '-' || unit == '+'))) throw new NumberFormatException(
                "Character " +
                unit +
                " is neither a decimal digit number, decimal point, nor \"e\" notation exponential mark."
            );
        }
        unscaled = digits > 0 && digits <= 18
            ? BigInteger.valueOf(text.charAt(0) == '-' ? -size : size)
            : new BigInteger(text.substring(0, end).replace(".", ""));
        scale = (point < 0 ? 0 : end - point - 1) - (marker < 0 ? 0 : Integer.parseInt(text.substring(marker + 1)));
    }

    private static BigDecimal exactly(double value) {
        if (!Double.isFinite(value)) throw new NumberFormatException("Infinite or NaN");
        int exponent = Math.max(Math.getExponent(value), Double.MIN_EXPONENT) - 52;
        BigInteger significand = BigInteger.valueOf((long) Math.scalb(value, -exponent));
        return exponent >= 0
            ? new BigDecimal(significand.shiftLeft(exponent))
            : new BigDecimal(significand.multiply(BigInteger.valueOf(5).pow(-exponent)), -exponent).towardsScale(0);
    }

    public static BigDecimal valueOf(long value) {
        return valueOf(value, 0);
    }

    public static BigDecimal valueOf(long unscaled, int scale) {
        return new BigDecimal(BigInteger.valueOf(unscaled), scale);
    }

    public static BigDecimal valueOf(double value) {
        return Double.isFinite(value) ? new BigDecimal(Double.toString(value)) : exactly(value);
    }

    private static BigInteger timesTenTo(BigInteger value, int exponent) {
        return exponent <= 0 ? value : value.multiply(Powers.ofTen(exponent));
    }

    private static final class Powers {

        private static final BigInteger[] KNOWN = new BigInteger[256];

        /** Threads that race here find the same numbers. */
        static BigInteger ofTen(int exponent) {
            BigInteger power = exponent < KNOWN.length ? Intrinsics.getVolatile(KNOWN[exponent]) : null;
            if (power != null) return power;
            power = BigInteger.TEN.pow(exponent);
            if (exponent < KNOWN.length) Intrinsics.setVolatile(KNOWN[exponent], power);
            return power;
        }
    }

    private BigInteger at(int wanted) {
        return timesTenTo(unscaled, wanted - scale);
    }

    public int scale() {
        return scale;
    }

    public int signum() {
        return unscaled.signum();
    }

    public BigInteger unscaledValue() {
        return unscaled;
    }

    public int precision() {
        BigInteger size = unscaled.abs();
        // The factor is just above the logarithm of two, so this is the answer or one more.
        int digits = (int) ((size.bitLength() * 1_292_913_987L) >>> 32) + 1;
        return digits == 1 || size.compareTo(Powers.ofTen(digits - 1)) >= 0 ? digits : digits - 1;
    }

    public BigDecimal ulp() {
        return valueOf(1, scale);
    }

    public BigDecimal negate() {
        return new BigDecimal(unscaled.negate(), scale);
    }

    public BigDecimal plus() {
        return this;
    }

    public BigDecimal abs() {
        return signum() < 0 ? negate() : this;
    }

    public BigDecimal add(BigDecimal other) {
        int shared = Math.max(scale, other.scale);
        return new BigDecimal(at(shared).add(other.at(shared)), shared);
    }

    public BigDecimal subtract(BigDecimal other) {
        int shared = Math.max(scale, other.scale);
        return new BigDecimal(at(shared).subtract(other.at(shared)), shared);
    }

    public BigDecimal multiply(BigDecimal other) {
        return new BigDecimal(unscaled.multiply(other.unscaled), scale + other.scale);
    }

    public BigDecimal pow(int exponent) {
        if (exponent < 0 || exponent > MOST_EXPONENT) throw new ArithmeticException("Invalid operation");
        return new BigDecimal(unscaled.pow(exponent), scale * exponent);
    }

    public BigDecimal add(BigDecimal other, MathContext context) {
        return add(other).round(context);
    }

    public BigDecimal subtract(BigDecimal other, MathContext context) {
        return subtract(other).round(context);
    }

    public BigDecimal multiply(BigDecimal other, MathContext context) {
        return multiply(other).round(context);
    }

    public BigDecimal abs(MathContext context) {
        return abs().round(context);
    }

    /** As ANSI X3.274 has it, each step is rounded, with a few digits to spare. */
    public BigDecimal pow(int exponent, MathContext context) {
        if (context.getPrecision() == 0) return pow(exponent);
        int size = Math.abs(exponent), digits = Integer.toString(size).length();
        if (size < 0 || size > MOST_EXPONENT || digits > context.getPrecision()) throw new ArithmeticException("Invalid operation");
        MathContext working = new MathContext(context.getPrecision() + digits + 1, context.getRoundingMode());
        BigDecimal power = ONE;
        for (int bit = Integer.highestOneBit(size); bit != 0; bit >>= 1) {
            power = power.multiply(power, working);
            if ((size & bit) != 0) power = power.multiply(this, working);
        }
        return (exponent < 0 ? ONE.divide(power, working) : power).round(context);
    }

    public BigDecimal divide(BigDecimal divisor, int wanted, RoundingMode mode) {
        if (divisor.signum() == 0) throw new ArithmeticException("/ by zero");
        int shift = wanted + divisor.scale - scale, sign = signum() * divisor.signum();
        BigInteger dividend = timesTenTo(unscaled, shift), by = timesTenTo(divisor.unscaled, -shift);
        if (dividend.isSmall() && by.isSmall()) {
            long size = Math.abs(dividend.longValue()), step = Math.abs(by.longValue()), whole = size / step, rest = size - whole * step;
            if (rest != 0 && mode.roundsAway(sign, Long.compare(rest, step - rest), (whole & 1) != 0)) whole++;
            return valueOf(sign * whole, wanted);
        }
        BigInteger[] parts = dividend.divideAndRemainder(by);
        boolean isRoundedAway =
            parts[1].signum() != 0 &&
            mode.roundsAway(sign, parts[1].abs().shiftLeft(1).compareTo(by.abs()), parts[0].abs().testBit(0));
        return new BigDecimal(isRoundedAway ? parts[0].add(BigInteger.valueOf(sign)) : parts[0], wanted);
    }

    public BigDecimal divide(BigDecimal divisor, int wanted, int mode) {
        return divide(divisor, wanted, RoundingMode.valueOf(mode));
    }

    public BigDecimal divide(BigDecimal divisor, RoundingMode mode) {
        return divide(divisor, scale, mode);
    }

    /** Drops trailing zeros until the scale is {@code preferred} or there are none. */
    private BigDecimal towardsScale(int preferred) {
        if (signum() == 0) return valueOf(0, preferred);
        BigDecimal value = this;
        for (
            BigInteger[] parts;
            value.scale > preferred && (parts = value.unscaled.divideAndRemainder(BigInteger.TEN))[1].signum() == 0;
        ) value = new BigDecimal(parts[0], value.scale - 1);
        return value;
    }

    private void checkDivisor(BigDecimal divisor) {
        if (divisor.signum() == 0) throw new ArithmeticException(
            signum() == 0 ? "Division undefined" : "Division by zero"
        );
    }

    public BigDecimal divide(BigDecimal divisor) {
        checkDivisor(divisor);
        BigDecimal quotient = divide(divisor, scale - divisor.scale + divisor.unscaled.bitLength(), RoundingMode.DOWN);
        if (quotient.multiply(divisor).compareTo(this) != 0) throw new ArithmeticException(
            "Non-terminating decimal expansion; no exact representable decimal result."
        );
        return quotient.towardsScale(scale - divisor.scale);
    }

    public BigDecimal divide(BigDecimal divisor, MathContext context) {
        if (context.getPrecision() == 0) return divide(divisor);
        checkDivisor(divisor);
        int wanted = context.getPrecision() - (precision() - scale) + (divisor.precision() - divisor.scale);
        if (divide(divisor, wanted, RoundingMode.DOWN).precision() > context.getPrecision()) wanted--;
        BigDecimal quotient = divide(divisor, wanted, context.getRoundingMode()).round(context);
        return quotient.multiply(divisor).compareTo(this) == 0
            ? quotient.towardsScale(scale - divisor.scale)
            : quotient;
    }

    public BigDecimal divideToIntegralValue(BigDecimal divisor) {
        checkDivisor(divisor);
        BigDecimal whole = divide(divisor, 0, RoundingMode.DOWN);
        return scale > divisor.scale
            ? whole.setScale(scale - divisor.scale)
            : whole.towardsScale(scale - divisor.scale);
    }

    public BigDecimal remainder(BigDecimal divisor) {
        return subtract(divideToIntegralValue(divisor).multiply(divisor));
    }

    public BigDecimal[] divideAndRemainder(BigDecimal divisor) {
        return new BigDecimal[] { divideToIntegralValue(divisor), remainder(divisor) };
    }

    public BigDecimal sqrt(MathContext context) {
        if (signum() < 0) throw new ArithmeticException("Attempted square root of negative BigDecimal");
        int wanted = Math.max(scale, 0) + context.getPrecision() + 1;
        BigInteger[] root = at(2 * wanted).sqrtAndRemainder();
        if (root[1].signum() == 0) return new BigDecimal(root[0], wanted).round(context).towardsScale(scale / 2);
        if (context.getPrecision() == 0) throw new ArithmeticException("Computed square root not exact.");
        return new BigDecimal(root[0].multiply(BigInteger.TEN).add(BigInteger.ONE), wanted + 1)
            .round(context)
            .towardsScale(scale / 2);
    }

    public BigDecimal round(MathContext context) {
        int excess = context.getPrecision() == 0 ? 0 : precision() - context.getPrecision();
        return excess <= 0 ? this : setScale(scale - excess, context.getRoundingMode()).round(context);
    }

    public BigDecimal setScale(int wanted) {
        return setScale(wanted, RoundingMode.UNNECESSARY);
    }

    public BigDecimal setScale(int wanted, int mode) {
        return setScale(wanted, RoundingMode.valueOf(mode));
    }

    public BigDecimal setScale(int wanted, RoundingMode mode) {
        return wanted >= scale ? new BigDecimal(at(wanted), wanted) : divide(ONE, wanted, mode);
    }

    public BigDecimal scaleByPowerOfTen(int exponent) {
        return new BigDecimal(unscaled, scale - exponent);
    }

    public BigDecimal movePointRight(int places) {
        return scaleByPowerOfTen(places).setScale(Math.max(scale - places, 0));
    }

    public BigDecimal movePointLeft(int places) {
        return movePointRight(-places);
    }

    public BigDecimal stripTrailingZeros() {
        return signum() == 0 ? ZERO : towardsScale(Integer.MIN_VALUE);
    }

    @Override
    public int compareTo(BigDecimal other) {
        if (scale == other.scale) return unscaled.compareTo(other.unscaled);
        return signum() != other.signum() ? Integer.compare(signum(), other.signum()) : subtract(other).signum();
    }

    public BigDecimal min(BigDecimal other) {
        return compareTo(other) <= 0 ? this : other;
    }

    public BigDecimal max(BigDecimal other) {
        return compareTo(other) >= 0 ? this : other;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof BigDecimal number && scale == number.scale && unscaled.equals(number.unscaled);
    }

    @Override
    public int hashCode() {
        return 31 * unscaled.hashCode() + scale;
    }

    public BigInteger toBigInteger() {
        return setScale(0, RoundingMode.DOWN).unscaled;
    }

    public BigInteger toBigIntegerExact() {
        return setScale(0).unscaled;
    }

    @Override
    public long longValue() {
        return toBigInteger().longValue();
    }

    @Override
    public int intValue() {
        return (int) longValue();
    }

    @Override
    public double doubleValue() {
        return Double.parseDouble(toString());
    }

    @Override
    public float floatValue() {
        return Float.parseFloat(toString());
    }

    // repeat for int long
    public $prim$ $prim$ValueExact() {
        if (toBigIntegerExact().bitLength() >= $Box$.SIZE) throw new ArithmeticException("Overflow");
        return ($prim$) longValue();
    }

    // end repeat

    public String toPlainString() {
        if (scale <= 0) return at(0).toString();
        String digits = unscaled.abs().toString();
        int whole = digits.length() - scale;
        StringBuilder text = new StringBuilder(Math.max(whole, 1) + scale + 10).append(signum() < 0 ? "-" : "");
        if (whole > 0) return text.append(digits, 0, whole).append('.').append(digits, whole, digits.length()).toString();
        return text.append("0.").repeat('0', -whole).append(digits).toString();
    }

    private String withExponent(int multiple) {
        int exponent = precision() - 1 - scale;
        if (scale >= 0 && exponent >= -6) return toPlainString();
        exponent -= Math.floorMod(exponent, multiple);
        return (
            scaleByPowerOfTen(-exponent).toPlainString() + (exponent == 0 ? "" : (exponent > 0 ? "E+" : "E") + exponent)
        );
    }

    public String toEngineeringString() {
        return withExponent(3);
    }

    @Override
    public String toString() {
        return withExponent(1);
    }

    public BigDecimal negate(MathContext context) {
        return negate().round(context);
    }

    public BigDecimal plus(MathContext context) {
        return round(context);
    }

    public BigDecimal(int value, MathContext context) {
        this((long) value, context);
    }

    public BigDecimal(long value, MathContext context) {
        this(Long.toString(value), context);
    }

    @Deprecated
    public BigDecimal divide(BigDecimal divisor, int mode) {
        return divide(divisor, RoundingMode.values()[mode]);
    }

    public BigDecimal remainder(BigDecimal divisor, MathContext context) {
        if (
            context.getPrecision() > 0 &&
            divideToIntegralValue(divisor).stripTrailingZeros().toBigInteger().abs().toString().length() >
            context.getPrecision()
        ) throw new ArithmeticException("Division impossible");
        return remainder(divisor);
    }

    public BigDecimal(char[] chars, int start, int count) {
        this(new String(chars, start, count));
    }

    public BigDecimal divideToIntegralValue(BigDecimal divisor, MathContext context) {
        remainder(divisor, context);
        return divideToIntegralValue(divisor).round(context);
    }
}
