package java.math;

import ark.internal.Intrinsics;
import java.util.Arrays;

/** Arithmetic on natural numbers as 64-bit words, least significant first, with no leading zero word. */
final class Magnitudes {

    private static final int KARATSUBA_WORDS = 40;

    private Magnitudes() {}

    static long[] trim(long[] words) {
        int length = words.length;
        while (length > 0 && words[length - 1] == 0) length--;
        return length == words.length ? words : Arrays.copyOf(words, length);
    }

    private static long isBelow(long left, long right) {
        return Intrinsics.convert(left + Long.MIN_VALUE < right + Long.MIN_VALUE);
    }

    static int compare(long[] left, long[] right) {
        if (left.length != right.length) return Integer.compare(left.length, right.length);
        for (int i = left.length - 1; i >= 0; i--) if (left[i] != right[i]) return Long.compareUnsigned(
            left[i],
            right[i]
        );
        return 0;
    }

    /** Adds {@code addend} into {@code target} from a word onwards, dropping a carry that does not fit. */
    private static void addInto(long[] target, int offset, long[] addend) {
        long carry = 0;
        for (int i = 0; (i < addend.length || carry != 0) && offset + i < target.length; i++) {
            long partial = target[offset + i] + carry, sum = partial + (i < addend.length ? addend[i] : 0);
            carry = isBelow(partial, carry) | isBelow(sum, partial);
            target[offset + i] = sum;
        }
    }

    static long[] add(long[] left, long[] right) {
        if (left.length < right.length) return add(right, left);
        boolean mayCarry =
            left.length > 0 &&
            (left[left.length - 1] < 0 || (right.length == left.length && right[right.length - 1] < 0));
        long[] sum = Arrays.copyOf(left, left.length + (mayCarry ? 1 : 0));
        addInto(sum, 0, right);
        return trim(sum);
    }

    static long[] subtract(long[] left, long[] right) {
        long[] rest = new long[left.length];
        long borrow = 0;
        for (int i = 0; i < left.length; i++) {
            long partial = left[i] - borrow, word = i < right.length ? right[i] : 0;
            borrow = isBelow(left[i], borrow) | isBelow(partial, word);
            rest[i] = partial - word;
        }
        return trim(rest);
    }

    private static long[] slice(long[] words, int start, int end) {
        return trim(Arrays.copyOfRange(words, Math.min(start, words.length), Math.min(end, words.length)));
    }

    static long[] multiply(long[] left, long[] right) {
        if (left.length < right.length) return multiply(right, left);
        long[] product = new long[left.length + right.length];
        if (right.length >= KARATSUBA_WORDS) {
            int half = (left.length + 1) / 2;
            long[] a = slice(left, 0, half), b = slice(left, half, left.length), c = slice(right, 0, half), d = slice(
                right,
                half,
                left.length
            ), low = multiply(a, c), high = multiply(b, d);
            addInto(product, 0, low);
            addInto(product, half, subtract(subtract(multiply(add(a, b), add(c, d)), low), high));
            addInto(product, 2 * half, high);
            return trim(product);
        }
        for (int j = 0; j < right.length; j++) {
            long carry = 0, factor = right[j];
            for (int i = 0; i < left.length; i++) {
                long partial = left[i] * factor + carry, sum = partial + product[i + j];
                carry = Math.unsignedMultiplyHigh(left[i], factor) + isBelow(partial, carry) + isBelow(sum, partial);
                product[i + j] = sum;
            }
            product[left.length + j] = carry;
        }
        return trim(product);
    }

    static long[] shiftLeft(long[] words, int distance) {
        long[] result = new long[words.length + distance / 64 + 1];
        for (int i = 0; i < words.length; i++) {
            result[i + distance / 64] |= words[i] << distance;
            result[i + distance / 64 + 1] = (words[i] >>> 1) >>> ~distance;
        }
        return trim(result);
    }

    static long[] shiftRight(long[] words, int distance) {
        long[] result = new long[Math.max(words.length - distance / 64, 0)];
        for (int i = 0, from = distance / 64; i < result.length; i++, from++) result[i] =
            (words[from] >>> distance) | (from + 1 < words.length ? (words[from + 1] << 1) << ~distance : 0);
        return trim(result);
    }

    /** One half-word of a quotient, where the divisor's top bit is set and {@code high} is below it. */
    private static long halfQuotient(long high, long low, long divisor) {
        long digit = Math.min(Long.divideUnsigned(high, divisor >>> 32), 0xffffffffL), rest =
            high - digit * (divisor >>> 32);
        for (
            ;
            rest >>> 32 == 0 && isBelow((rest << 32) | low, digit * (divisor & 0xffffffffL)) != 0;
            rest += divisor >>> 32
        ) digit--;
        return digit;
    }

    private static long quotient(long high, long low, long divisor) {
        long upper = halfQuotient(high, low >>> 32, divisor);
        return (
            (upper << 32) | halfQuotient(((high << 32) | (low >>> 32)) - upper * divisor, low & 0xffffffffL, divisor)
        );
    }

    /** The quotient and the remainder, by Knuth's algorithm D. */
    static long[][] divide(long[] dividend, long[] divisor) {
        if (compare(dividend, divisor) < 0) return new long[][] { {}, dividend };
        int shift = Long.numberOfLeadingZeros(divisor[divisor.length - 1]), count = divisor.length;
        long[] by = shiftLeft(divisor, shift), rest = Arrays.copyOf(
            shiftLeft(dividend, shift),
            dividend.length + 1
        ), result = new long[dividend.length - count + 1];
        for (int j = result.length - 1; j >= 0; j--) {
            long digit = rest[j + count] == by[count - 1]
                ? -1
                : quotient(rest[j + count], rest[j + count - 1], by[count - 1]), borrow = 0;
            for (int i = 0; i < count; i++) {
                long part = by[i] * digit + borrow;
                borrow = Math.unsignedMultiplyHigh(by[i], digit) + isBelow(part, borrow) + isBelow(rest[i + j], part);
                rest[i + j] -= part;
            }
            // The estimate is at most two too large. A carry out of the top word lands where nothing reads it again.
            for (rest[j + count] -= borrow; rest[j + count] != 0; digit--) addInto(rest, j, by);
            result[j] = digit;
        }
        return new long[][] { trim(result), shiftRight(slice(rest, 0, count), shift) };
    }
}
