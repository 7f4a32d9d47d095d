package java.math;

import ark.internal.Host;
import ark.internal.Intrinsics;
import java.util.Arrays;
import java.util.Random;

/** The runtime does the arithmetic. */
public class BigInteger extends Number implements Comparable<BigInteger> {

    public static final BigInteger ZERO = valueOf(0), ONE = valueOf(1), TWO = valueOf(2), TEN = valueOf(10);
    private static final int CHUNK_DIGITS = 12;
    /** The fewest that hold the number in two's complement, and at least one. The least significant is first. */
    private final int[] words;

    private BigInteger(int[] words) {
        this.words = words;
    }

    private BigInteger(BigInteger value) {
        this(value.words);
    }

    public BigInteger(String text) {
        this(text, 10);
    }

    public BigInteger(String text, int radix) {
        this(parse(text, radix));
    }

    public BigInteger(byte[] bytes) {
        this(fromBytes(bytes, true));
    }

    public BigInteger(int sign, byte[] magnitude) {
        this(fromBytes(magnitude, false).withSign(sign));
    }

    public BigInteger(int bits, Random random) {
        this(1, randomBytes(bits, random));
    }

    public BigInteger(int bits, int certainty, Random random) {
        this(probablePrime(bits, random));
    }

    public static BigInteger valueOf(long value) {
        int low = (int) value;
        return new BigInteger(low == value ? new int[] { low } : new int[] { low, (int) (value >> 32) });
    }

    private BigInteger withSign(int sign) {
        if (sign < -1 || sign > 1) throw new NumberFormatException("Invalid signum value");
        if (sign == 0 && signum() != 0) throw new NumberFormatException("signum-magnitude mismatch");
        return sign < 0 ? negate() : this;
    }

    private static byte[] randomBytes(int bits, Random random) {
        byte[] bytes = new byte[(bits + 7) / 8];
        random.nextBytes(bytes);
        if (bits > 0) bytes[0] &= 0xff >> (-bits & 7);
        return bytes;
    }

    private static BigInteger parse(String text, int radix) {
        int start = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        if (start == text.length()) throw new NumberFormatException("Zero length BigInteger");
        if (text.lastIndexOf('-') > 0 || text.lastIndexOf('+') > 0) throw new NumberFormatException(
            "Illegal embedded sign character"
        );
        if (text.length() <= CHUNK_DIGITS) return valueOf(Long.parseLong(text, radix));
        int split = (start + text.length()) / 2;
        BigInteger value = parse(text.substring(start, split), radix)
            .multiply(valueOf(radix).pow(text.length() - split))
            .add(parse(text.substring(split), radix));
        return text.startsWith("-") ? value.negate() : value;
    }

    private static BigInteger fromBytes(byte[] bytes, boolean isSigned) {
        int[] words = new int[bytes.length / 4 + 1];
        int fill = isSigned && bytes.length > 0 ? bytes[0] >> 7 : 0, length = words.length;
        for (int i = 0; i < length * 4; i++) {
            words[i / 4] |= ((i < bytes.length ? bytes[bytes.length - 1 - i] : fill) & 0xff) << (8 * i);
        }
        while (length > 1 && words[length - 1] == words[length - 2] >> 31) length--;
        return new BigInteger(Arrays.copyOf(words, length));
    }

    public byte[] toByteArray() {
        byte[] bytes = new byte[bitLength() / 8 + 1];
        for (int i = 0; i < bytes.length; i++) bytes[bytes.length - 1 - i] = (byte) (words[i / 4] >> (8 * i));
        return bytes;
    }

    /** What every word beyond the last one is. */
    private int fill() {
        return words[words.length - 1] >> 31;
    }

    private int word(int index) {
        return index < words.length ? words[index] : fill();
    }

    public int signum() {
        return words.length == 1 ? Integer.signum(words[0]) : fill() | 1;
    }

    /** Whether it is within 2^62 of zero, so that sums of two such fit a long. */
    boolean isSmall() {
        return words.length == 1 || (words.length == 2 && Intrinsics.below(words[1] + (1 << 30), 1 << 31));
    }

    public BigInteger negate() {
        return ZERO.subtract(this);
    }

    public BigInteger abs() {
        return signum() < 0 ? negate() : this;
    }

    public BigInteger add(BigInteger other) {
        if (isSmall() && other.isSmall()) return valueOf(longValue() + other.longValue());
        return new BigInteger(Host.bigintAdd(Intrinsics.thread(), words, other.words));
    }

    public BigInteger subtract(BigInteger other) {
        if (isSmall() && other.isSmall()) return valueOf(longValue() - other.longValue());
        return new BigInteger(Host.bigintSubtract(Intrinsics.thread(), words, other.words));
    }

    public BigInteger multiply(BigInteger other) {
        if (isSmall() && other.isSmall()) {
            long left = longValue(), right = other.longValue(), product = left * right;
            if (Math.multiplyHigh(left, right) == product >> 63) return valueOf(product);
        }
        return new BigInteger(Host.bigintMultiply(Intrinsics.thread(), words, other.words));
    }

    private int[] asDivisor() {
        if (signum() == 0) throw new ArithmeticException("BigInteger divide by zero");
        return words;
    }

    public BigInteger divide(BigInteger divisor) {
        return new BigInteger(Host.bigintDivide(Intrinsics.thread(), words, divisor.asDivisor()));
    }

    public BigInteger remainder(BigInteger divisor) {
        return new BigInteger(Host.bigintRemainder(Intrinsics.thread(), words, divisor.asDivisor()));
    }

    public BigInteger[] divideAndRemainder(BigInteger divisor) {
        BigInteger quotient = divide(divisor);
        return new BigInteger[] { quotient, subtract(quotient.multiply(divisor)) };
    }

    public BigInteger mod(BigInteger modulus) {
        if (modulus.signum() <= 0) throw new ArithmeticException("BigInteger: modulus not positive");
        BigInteger rest = remainder(modulus);
        return rest.signum() < 0 ? rest.add(modulus) : rest;
    }

    public BigInteger pow(int exponent) {
        if (exponent < 0) throw new ArithmeticException("Negative exponent");
        requireRange((long) (abs().bitLength() - 1) * exponent);
        return new BigInteger(Host.bigintPower(Intrinsics.thread(), words, exponent));
    }

    private static void requireRange(long highestBit) {
        if (highestBit >= Integer.MAX_VALUE) throw new ArithmeticException("BigInteger would overflow supported range");
    }

    public BigInteger modPow(BigInteger exponent, BigInteger modulus) {
        int[] base = (exponent.signum() < 0 ? modInverse(modulus) : mod(modulus)).words;
        return new BigInteger(Host.bigintModularPower(Intrinsics.thread(), base, exponent.abs().words, modulus.words));
    }

    public BigInteger modInverse(BigInteger modulus) {
        BigInteger a = mod(modulus), b = modulus, x = ONE, y = ZERO;
        while (b.signum() != 0) {
            BigInteger[] step = a.divideAndRemainder(b);
            BigInteger next = x.subtract(step[0].multiply(y));
            a = b;
            b = step[1];
            x = y;
            y = next;
        }
        if (!a.equals(ONE)) throw new ArithmeticException("BigInteger not invertible.");
        return x.mod(modulus);
    }

    public BigInteger gcd(BigInteger other) {
        BigInteger a = abs(), b = other.abs();
        while (b.signum() != 0) {
            BigInteger rest = a.remainder(b);
            a = b;
            b = rest;
        }
        return a;
    }

    public BigInteger sqrt() {
        if (signum() < 0) throw new ArithmeticException("Negative BigInteger");
        if (signum() == 0) return this;
        BigInteger root = ONE.shiftLeft((bitLength() + 1) / 2);
        for (BigInteger next; (next = root.add(divide(root)).shiftRight(1)).compareTo(root) < 0;) root = next;
        return root;
    }

    public BigInteger[] sqrtAndRemainder() {
        BigInteger root = sqrt();
        return new BigInteger[] { root, subtract(root.multiply(root)) };
    }

    /** Miller and Rabin's test, with the first primes as bases. */
    public boolean isProbablePrime(int certainty) {
        BigInteger number = abs(), less = number.subtract(ONE);
        int[] bases = { 2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71 };
        if (certainty <= 0 || less.signum() <= 0) return certainty <= 0;
        for (int base : bases) if (number.remainder(valueOf(base)).signum() == 0) return number.equals(valueOf(base));
        int twos = less.getLowestSetBit();
        for (int base : bases) {
            BigInteger power = valueOf(base).modPow(less.shiftRight(twos), number);
            if (power.equals(ONE)) continue;
            for (int i = 1; i < twos && !power.equals(less); i++) power = power.multiply(power).mod(number);
            if (!power.equals(less)) return false;
        }
        return true;
    }

    public BigInteger nextProbablePrime() {
        if (signum() < 0) throw new ArithmeticException("start < 0: " + this);
        BigInteger next = add(ONE);
        while (!next.isProbablePrime(100)) next = next.add(ONE);
        return next;
    }

    public static BigInteger probablePrime(int bits, Random random) {
        if (bits < 2) throw new ArithmeticException("bitLength < 2");
        while (true) {
            BigInteger prime = new BigInteger(bits, random).setBit(bits - 1);
            if (prime.isProbablePrime(100)) return prime;
        }
    }

    private BigInteger shift(long leftward) {
        if (leftward > 0 && signum() != 0) requireRange(bitLength() - 1 + leftward);
        return new BigInteger(Host.bigintShift(Intrinsics.thread(), words, (int) leftward));
    }

    public BigInteger shiftLeft(int distance) {
        return shift(distance);
    }

    public BigInteger shiftRight(int distance) {
        return shift(-(long) distance);
    }

    public BigInteger and(BigInteger other) {
        return new BigInteger(Host.bigintAnd(Intrinsics.thread(), words, other.words));
    }

    public BigInteger or(BigInteger other) {
        return new BigInteger(Host.bigintOr(Intrinsics.thread(), words, other.words));
    }

    public BigInteger xor(BigInteger other) {
        return new BigInteger(Host.bigintXor(Intrinsics.thread(), words, other.words));
    }

    public BigInteger andNot(BigInteger other) {
        return and(other.not());
    }

    public BigInteger not() {
        return xor(valueOf(-1));
    }

    public boolean testBit(int index) {
        if (index < 0) throw new ArithmeticException("Negative bit address");
        return ((word(index / 32) >>> index) & 1) != 0;
    }

    public BigInteger setBit(int index) {
        return or(ONE.shiftLeft(index));
    }

    public BigInteger clearBit(int index) {
        return andNot(ONE.shiftLeft(index));
    }

    public BigInteger flipBit(int index) {
        return xor(ONE.shiftLeft(index));
    }

    public int getLowestSetBit() {
        for (int i = 0; i < words.length; i++) if (words[i] != 0) return 32 * i + Integer.numberOfTrailingZeros(words[i]);
        return -1;
    }

    public int bitLength() {
        return 32 * words.length - Integer.numberOfLeadingZeros(words[words.length - 1] ^ fill());
    }

    public int bitCount() {
        int count = 0;
        for (int word : words) count += Integer.bitCount(word ^ fill());
        return count;
    }

    @Override
    public int compareTo(BigInteger other) {
        if (fill() != other.fill()) return fill() | 1;
        for (int i = Math.max(words.length, other.words.length) - 1; i >= 0; i--) {
            if (word(i) != other.word(i)) return Integer.compareUnsigned(word(i), other.word(i));
        }
        return 0;
    }

    public BigInteger min(BigInteger other) {
        return compareTo(other) < 0 ? this : other;
    }

    public BigInteger max(BigInteger other) {
        return compareTo(other) > 0 ? this : other;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof BigInteger number && Arrays.equals(words, number.words);
    }

    @Override
    public int hashCode() {
        int hash = 0;
        int[] magnitude = abs().words;
        for (int i = magnitude.length - 1; i >= 0; i--) hash = 31 * hash + magnitude[i];
        return hash * signum();
    }

    @Override
    public String toString() {
        return toString(10);
    }

    public String toString(int radix) {
        if (bitLength() < 64) return Long.toString(longValue(), radix);
        boolean isValid = radix >= Character.MIN_RADIX && radix <= Character.MAX_RADIX;
        return Host.bigintToString(Intrinsics.thread(), words, isValid ? radix : 10);
    }

    @Override
    public long longValue() {
        return words.length == 1 ? words[0] : ((long) words[1] << 32) | Integer.toUnsignedLong(words[0]);
    }

    @Override
    public int intValue() {
        return (int) longValue();
    }

    // repeat for byte short int long
    public $prim$ $prim$ValueExact() {
        if (bitLength() >= $Box$.SIZE) throw new ArithmeticException("BigInteger out of $prim$ range");
        return ($prim$) longValue();
    }

    // end repeat

    // repeat for float double
    /** Keeps the top bits and whether any below them is set, so that there is only one rounding. */
    @Override
    public $prim$ $prim$Value() {
        int excess = Math.max(abs().bitLength() - 62, 0);
        return (
            signum() *
            Math.scalb(
                ($prim$) (abs().shiftRight(excess).longValue() | (signum() != 0 && getLowestSetBit() < excess ? 1 : 0)),
                excess
            )
        );
    }
    // end repeat
}
