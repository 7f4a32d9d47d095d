package java.security;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;

/** SHA-384 and SHA-512 (FIPS 180-4), which work on 64-bit words. */
final class WideDigest extends MessageDigest {

    private static final int[] PRIMES = IntStream.range(2, 410)
        .filter(n -> IntStream.range(2, n).allMatch(d -> n % d != 0))
        .toArray();
    private static final long[] CUBE_ROOTS = IntStream.of(PRIMES)
        .mapToLong(prime -> fractionOfRoot(prime, 3))
        .toArray();
    private final int digestLength;
    private final ByteBuffer pending = ByteBuffer.allocate(128);
    private long[] sums;
    private long count;

    WideDigest(String algorithm, int digestLength) {
        super(algorithm);
        this.digestLength = digestLength;
        reset();
    }

    private static long fractionOfRoot(int number, int degree) {
        BigInteger power = BigInteger.valueOf(number).shiftLeft(64 * degree), root = BigInteger.ZERO;
        for (int bit = 68; bit >= 0; bit--) if (root.setBit(bit).pow(degree).compareTo(power) <= 0) root = root.setBit(
            bit
        );
        return root.longValue();
    }

    @Override
    public int getDigestLength() {
        return digestLength;
    }

    @Override
    public void reset() {
        sums = IntStream.of(PRIMES)
            .skip(digestLength == 64 ? 0 : 8)
            .limit(8)
            .mapToLong(prime -> fractionOfRoot(prime, 2))
            .toArray();
        count = 0;
        pending.clear();
    }

    @Override
    public void update(byte value) {
        count++;
        if (!pending.put(value).hasRemaining()) absorb();
    }

    @Override
    public byte[] digest() {
        long bits = 8 * count;
        for (update((byte) 0x80); pending.remaining() != 16;) update((byte) 0);
        pending.putLong(0).putLong(bits);
        absorb();
        pending.asLongBuffer().put(sums);
        byte[] result = Arrays.copyOf(pending.array(), digestLength);
        reset();
        return result;
    }

    private static long rotations(long word, int first, int second) {
        return Long.rotateRight(word, first) ^ Long.rotateRight(word, second);
    }

    private void absorb() {
        long[] words = new long[80], v = sums.clone();
        pending.clear().asLongBuffer().get(words, 0, 16);
        for (int i = 0; i < words.length; i++) {
            if (i >= 16) words[i] =
                words[i - 16] +
                (rotations(words[i - 15], 1, 8) ^ (words[i - 15] >>> 7)) +
                words[i - 7] +
                (rotations(words[i - 2], 19, 61) ^ (words[i - 2] >>> 6));
            long sum =
                v[7] +
                (rotations(v[4], 14, 18) ^ Long.rotateRight(v[4], 41)) +
                ((v[4] & v[5]) | (~v[4] & v[6])) +
                CUBE_ROOTS[i] +
                words[i];
            long first =
                sum + (rotations(v[0], 28, 34) ^ Long.rotateRight(v[0], 39)) + ((v[0] & v[1]) | (v[2] & (v[0] | v[1])));
            v[3] += sum;
            System.arraycopy(v, 0, v, 1, 7);
            v[0] = first;
        }
        for (int i = 0; i < v.length; i++) sums[i] += v[i];
    }
}
