package java.math;

import java.util.Arrays;
import java.util.Random;
import java.util.function.LongBinaryOperator;

public class BigInteger extends Number implements Comparable<BigInteger> {

    public static final BigInteger ZERO = valueOf(0), ONE = valueOf(1), TWO = valueOf(2), TEN = valueOf(10);
    private static final int CHUNK_DIGITS = 12;
    private final int sign;
    private final long[] words;

    private BigInteger(int sign, long[] words) {
        this.sign = words.length == 0 ? 0 : sign;
        this.words = words;
    }

    private BigInteger(BigInteger value) {
        this(value.sign, value.words);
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
        this(sign, fromBytes(magnitude, false).words);
    }

    public BigInteger(int bits, Random random) {
        this(1, randomBytes(bits, random));
    }

    public BigInteger(int bits, int certainty, Random random) {
        this(probablePrime(bits, random));
    }

    public static BigInteger valueOf(long value) {
        return new BigInteger(Long.signum(value), value == 0 ? new long[0] : new long[] { Math.abs(value) });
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
        long[] bits = new long[bytes.length / 8 + 1];
        long fill = isSigned && bytes.length > 0 ? (bytes[0] >> 7) & 0xff : 0;
        for (int i = 0; i < bits.length * 8; i++) bits[i / 8] |=
            (i < bytes.length ? bytes[bytes.length - 1 - i] & 0xffL : fill) << (8 * i);
        return fromBits(bits);
    }

    private static long[] negated(long[] bits) {
        boolean carries = true;
        for (int i = 0; i < bits.length; i++) {
            bits[i] = carries ? -bits[i] : ~bits[i];
            carries &= bits[i] == 0;
        }
        return bits;
    }

    private static BigInteger fromBits(long[] bits) {
        return bits[bits.length - 1] < 0
            ? new BigInteger(-1, Magnitudes.trim(negated(bits)))
            : new BigInteger(1, Magnitudes.trim(bits));
    }

    /** In two's complement. */
    private long[] toBits(int length) {
        long[] bits = Arrays.copyOf(words, length);
        return sign < 0 ? negated(bits) : bits;
    }

    public byte[] toByteArray() {
        long[] bits = toBits(words.length + 1);
        byte[] bytes = new byte[bitLength() / 8 + 1];
        for (int i = 0; i < bytes.length; i++) bytes[bytes.length - 1 - i] = (byte) (bits[i / 8] >> (8 * i));
        return bytes;
    }

    public int signum() {
        return sign;
    }

    public BigInteger negate() {
        return new BigInteger(-sign, words);
    }

    public BigInteger abs() {
        return sign < 0 ? negate() : this;
    }

    public BigInteger add(BigInteger other) {
        if (sign * other.sign >= 0) return new BigInteger(sign | other.sign, Magnitudes.add(words, other.words));
        return Magnitudes.compare(words, other.words) >= 0
            ? new BigInteger(sign, Magnitudes.subtract(words, other.words))
            : other.add(this);
    }

    public BigInteger subtract(BigInteger other) {
        return add(other.negate());
    }

    public BigInteger multiply(BigInteger other) {
        return new BigInteger(sign * other.sign, Magnitudes.multiply(words, other.words));
    }

    public BigInteger[] divideAndRemainder(BigInteger divisor) {
        if (divisor.sign == 0) throw new ArithmeticException("BigInteger divide by zero");
        long[][] parts = Magnitudes.divide(words, divisor.words);
        return new BigInteger[] { new BigInteger(sign * divisor.sign, parts[0]), new BigInteger(sign, parts[1]) };
    }

    public BigInteger divide(BigInteger divisor) {
        return divideAndRemainder(divisor)[0];
    }

    public BigInteger remainder(BigInteger divisor) {
        return divideAndRemainder(divisor)[1];
    }

    public BigInteger mod(BigInteger modulus) {
        if (modulus.sign <= 0) throw new ArithmeticException("BigInteger: modulus not positive");
        BigInteger rest = remainder(modulus);
        return rest.sign < 0 ? rest.add(modulus) : rest;
    }

    public BigInteger pow(int exponent) {
        if (exponent < 0) throw new ArithmeticException("Negative exponent");
        BigInteger result = ONE;
        for (int bit = Integer.highestOneBit(exponent); bit > 0; bit >>= 1) result = (exponent & bit) == 0
            ? result.multiply(result)
            : result.multiply(result).multiply(this);
        return result;
    }

    public BigInteger modPow(BigInteger exponent, BigInteger modulus) {
        if (exponent.sign < 0) return modInverse(modulus).modPow(exponent.negate(), modulus);
        BigInteger base = mod(modulus), result = ONE.mod(modulus);
        for (int bit = exponent.bitLength() - 1; bit >= 0; bit--) {
            result = result.multiply(result).mod(modulus);
            if (exponent.testBit(bit)) result = result.multiply(base).mod(modulus);
        }
        return result;
    }

    public BigInteger modInverse(BigInteger modulus) {
        BigInteger a = mod(modulus), b = modulus, x = ONE, y = ZERO;
        while (b.sign != 0) {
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
        while (b.sign != 0) {
            BigInteger rest = a.remainder(b);
            a = b;
            b = rest;
        }
        return a;
    }

    public BigInteger sqrt() {
        if (sign < 0) throw new ArithmeticException("Negative BigInteger");
        if (sign == 0) return this;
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
        if (certainty <= 0 || less.sign <= 0) return certainty <= 0;
        for (int base : bases) if (number.remainder(valueOf(base)).sign == 0) return number.equals(valueOf(base));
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
        if (sign < 0) throw new ArithmeticException("start < 0: " + this);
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

    public BigInteger shiftLeft(int distance) {
        return distance < 0 ? shiftRight(-distance) : new BigInteger(sign, Magnitudes.shiftLeft(words, distance));
    }

    public BigInteger shiftRight(int distance) {
        return distance < 0
            ? shiftLeft(-distance)
            : sign < 0
                ? not().shiftRight(distance).not()
                : new BigInteger(sign, Magnitudes.shiftRight(words, distance));
    }

    private BigInteger bitwise(BigInteger other, LongBinaryOperator operation) {
        int length = Math.max(words.length, other.words.length) + 1;
        long[] bits = toBits(length), others = other.toBits(length);
        for (int i = 0; i < length; i++) bits[i] = operation.applyAsLong(bits[i], others[i]);
        return fromBits(bits);
    }

    public BigInteger and(BigInteger other) {
        return bitwise(other, (left, right) -> left & right);
    }

    public BigInteger or(BigInteger other) {
        return bitwise(other, (left, right) -> left | right);
    }

    public BigInteger xor(BigInteger other) {
        return bitwise(other, (left, right) -> left ^ right);
    }

    public BigInteger andNot(BigInteger other) {
        return and(other.not());
    }

    public BigInteger not() {
        return negate().subtract(ONE);
    }

    public boolean testBit(int index) {
        if (index < 0) throw new ArithmeticException("Negative bit address");
        return sign < 0 ? !not().testBit(index) : index / 64 < words.length && ((words[index / 64] >>> index) & 1) != 0;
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
        for (int i = 0; i < words.length; i++) if (words[i] != 0) return 64 * i + Long.numberOfTrailingZeros(words[i]);
        return -1;
    }

    public int bitLength() {
        return sign < 0
            ? not().bitLength()
            : sign == 0 ? 0 : 64 * words.length - Long.numberOfLeadingZeros(words[words.length - 1]);
    }

    public int bitCount() {
        int count = 0;
        for (long word : (sign < 0 ? not() : this).words) count += Long.bitCount(word);
        return count;
    }

    @Override
    public int compareTo(BigInteger other) {
        return sign != other.sign ? Integer.compare(sign, other.sign) : sign * Magnitudes.compare(words, other.words);
    }

    public BigInteger min(BigInteger other) {
        return compareTo(other) < 0 ? this : other;
    }

    public BigInteger max(BigInteger other) {
        return compareTo(other) > 0 ? this : other;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof BigInteger number && compareTo(number) == 0;
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (int i = words.length - 1; i >= 0; i--) hash = 31 * (31 * hash + (int) (words[i] >>> 32)) + (int) words[i];
        return hash * sign;
    }

    @Override
    public String toString() {
        return toString(10);
    }

    public String toString(int radix) {
        if (bitLength() < 64) return Long.toString(longValue(), radix);
        if (sign < 0) return "-" + negate().toString(radix);
        if (radix < Character.MIN_RADIX || radix > Character.MAX_RADIX) return toString();
        int digits = (int) ((bitLength() * Math.log(2)) / Math.log(radix) / 2);
        BigInteger[] halves = divideAndRemainder(valueOf(radix).pow(digits));
        String low = halves[1].toString(radix);
        return halves[0].toString(radix) + "0".repeat(digits - low.length()) + low;
    }

    @Override
    public long longValue() {
        return sign == 0 ? 0 : sign * words[0];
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
            sign *
            Math.scalb(
                ($prim$) (abs().shiftRight(excess).longValue() | (sign != 0 && getLowestSetBit() < excess ? 1 : 0)),
                excess
            )
        );
    }
    // end repeat
}
