package java.security;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** MD5 (RFC 1321), SHA-1 and SHA-256 (FIPS 180-4). */
public class MessageDigest {

    private static final int[] MD5_SHIFTS = { 7, 12, 17, 22, 5, 9, 14, 20, 4, 11, 16, 23, 6, 10, 15, 21 };
    private static final int[] SINES = IntStream.rangeClosed(1, 64)
        .map(i -> (int) (long) (Math.abs(Math.sin(i)) * 0x1p32))
        .toArray(), CUBE_ROOTS = rootsOfPrimes(Math::cbrt, 64);
    private final String algorithm;
    private final int[] initial;
    private final ByteBuffer block = ByteBuffer.allocate(64);
    private int[] state;
    private long length;

    private MessageDigest(String algorithm, int[] initial) {
        this.algorithm = algorithm;
        this.initial = initial;
        block.order(initial.length == 4 ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        reset();
    }

    /** The first 32 bits of the fractions of the roots of the first primes. */
    private static int[] rootsOfPrimes(DoubleUnaryOperator root, int count) {
        return IntStream.iterate(2, n -> n + 1)
            .filter(n -> IntStream.range(2, n).allMatch(d -> n % d != 0))
            .limit(count)
            .map(n -> (int) (long) (root.applyAsDouble(n) * 0x1p32))
            .toArray();
    }

    public static MessageDigest getInstance(String algorithm) throws NoSuchAlgorithmException {
        String name = algorithm.toUpperCase().replace("-", "");
        if (name.equals("SHA384") || name.equals("SHA512")) return new WideDigest(
            algorithm,
            name.equals("SHA384") ? 48 : 64
        );
        int[] counting = { 0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0 };
        return new MessageDigest(
            algorithm,
            switch (name) {
                case "MD5" -> Arrays.copyOf(counting, 4);
                case "SHA", "SHA1" -> counting;
                case "SHA256" -> rootsOfPrimes(Math::sqrt, 8);
                default -> throw new NoSuchAlgorithmException(algorithm + " MessageDigest not available");
            }
        );
    }

    public static boolean isEqual(byte[] left, byte[] right) {
        int difference = left.length ^ right.length;
        for (int i = 0; i < Math.min(left.length, right.length); i++) difference |= left[i] ^ right[i];
        return difference == 0;
    }

    public String getAlgorithm() {
        return algorithm;
    }

    public int getDigestLength() {
        return 4 * initial.length;
    }

    public void reset() {
        state = initial.clone();
        length = 0;
        block.clear();
    }

    public void update(byte value) {
        length++;
        if (!block.put(value).hasRemaining()) compress();
    }

    public void update(byte[] bytes) {
        update(bytes, 0, bytes.length);
    }

    public void update(byte[] bytes, int start, int count) {
        for (int i = 0; i < count; i++) update(bytes[start + i]);
    }

    public byte[] digest(byte[] bytes) {
        update(bytes);
        return digest();
    }

    public byte[] digest() {
        long bits = 8 * length;
        for (update((byte) 0x80); block.remaining() != 8;) update((byte) 0);
        block.putLong(bits);
        compress();
        ByteBuffer result = ByteBuffer.allocate(getDigestLength()).order(block.order());
        for (int word : state) result.putInt(word);
        reset();
        return result.array();
    }

    private void compress() {
        int[] words = new int[80], v = state.clone();
        block.clear().asIntBuffer().get(words, 0, 16);
        for (int i = 0; i < (v.length == 5 ? 80 : 64); i++) {
            int first = v.length == 4 ? md5(v, words, i) : v.length == 5 ? sha1(v, words, i) : sha256(v, words, i);
            System.arraycopy(v, 0, v, 1, v.length - 1);
            v[0] = first;
        }
        for (int i = 0; i < v.length; i++) state[i] += v[i];
    }

    private static int choose(int mask, int ifSet, int ifClear) {
        return (mask & ifSet) | (~mask & ifClear);
    }

    private static int mix(int word, int first, int second) {
        return Integer.rotateRight(word, first) ^ Integer.rotateRight(word, second);
    }

    // Each round changes the variables in place, and gives the one that becomes the first when they move along.
    private static int md5(int[] v, int[] words, int i) {
        int mixed = i < 16
            ? choose(v[1], v[2], v[3])
            : i < 32 ? choose(v[3], v[1], v[2]) : i < 48 ? v[1] ^ v[2] ^ v[3] : v[2] ^ (v[1] | ~v[3]);
        int index = i < 16 ? i : i < 32 ? 5 * i + 1 : i < 48 ? 3 * i + 5 : 7 * i;
        v[0] =
            v[1] + Integer.rotateLeft(v[0] + mixed + SINES[i] + words[index & 15], MD5_SHIFTS[(i / 16) * 4 + (i % 4)]);
        return v[3];
    }

    private static int sha1(int[] v, int[] words, int i) {
        if (i >= 16) words[i] = Integer.rotateLeft(words[i - 3] ^ words[i - 8] ^ words[i - 14] ^ words[i - 16], 1);
        int parity = v[1] ^ v[2] ^ v[3], mixed = i < 20
            ? choose(v[1], v[2], v[3]) + 0x5a827999
            : i < 40
                ? parity + 0x6ed9eba1
                : i < 60 ? choose(v[1] ^ v[2], v[3], v[1]) + 0x8f1bbcdc : parity + 0xca62c1d6;
        v[1] = Integer.rotateLeft(v[1], 30);
        return Integer.rotateLeft(v[0], 5) + mixed + v[4] + words[i];
    }

    private static int sha256(int[] v, int[] words, int i) {
        if (i >= 16) words[i] =
            words[i - 16] +
            (mix(words[i - 15], 7, 18) ^ (words[i - 15] >>> 3)) +
            words[i - 7] +
            (mix(words[i - 2], 17, 19) ^ (words[i - 2] >>> 10));
        int sum =
            v[7] +
            (mix(v[4], 6, 11) ^ Integer.rotateRight(v[4], 25)) +
            choose(v[4], v[5], v[6]) +
            CUBE_ROOTS[i] +
            words[i];
        v[3] += sum;
        return sum + (mix(v[0], 2, 13) ^ Integer.rotateRight(v[0], 22)) + choose(v[0] ^ v[1], v[2], v[0]);
    }

    /** For a subclass that keeps all of the state itself. */
    MessageDigest(String algorithm) {
        this.algorithm = algorithm;
        initial = null;
    }

    public void update(ByteBuffer bytes) {
        while (bytes.hasRemaining()) update(bytes.get());
    }
}
