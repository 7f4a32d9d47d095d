package java.security;

import ark.internal.DigestCalls;
import ark.internal.Intrinsics;
import java.nio.ByteBuffer;

/** MD5, SHA-1 and SHA-2. */
public class MessageDigest implements Cloneable {

    private final String algorithm;
    private final int length;
    private final byte[] state;

    private MessageDigest(String algorithm, int length, byte[] state) {
        this.algorithm = algorithm;
        this.length = length;
        this.state = state;
    }

    public static MessageDigest getInstance(String algorithm) throws NoSuchAlgorithmException {
        int length =
            switch (algorithm.toUpperCase().replace("-", "")) {
                case "MD5" -> 16;
                case "SHA", "SHA1" -> 20;
                case "SHA224" -> 28;
                case "SHA256" -> 32;
                case "SHA384" -> 48;
                case "SHA512" -> 64;
                default -> throw new NoSuchAlgorithmException(algorithm + " MessageDigest not available");
            };
        MessageDigest digest = new MessageDigest(algorithm, length, new byte[DigestCalls.digestStateSize()]);
        digest.reset();
        return digest;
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
        return length;
    }

    // The lock keeps racing threads from leaving the runtime a torn state.
    public synchronized void reset() {
        DigestCalls.digestBegin(state, length);
    }

    public void update(byte value) {
        update(new byte[] { value });
    }

    public void update(byte[] bytes) {
        update(bytes, 0, bytes.length);
    }

    public synchronized void update(byte[] bytes, int start, int count) {
        if (bytes == null) throw new IllegalArgumentException("No input buffer given");
        if (bytes.length - start < count) throw new IllegalArgumentException("Input buffer too short");
        if (count == 0) return;
        if (start < 0 || count < 0) throw new ArrayIndexOutOfBoundsException();
        DigestCalls.digestUpdate(state, Intrinsics.addressOf(bytes[start]), count);
    }

    public void update(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.remaining()];
        buffer.get(bytes);
        update(bytes);
    }

    public byte[] digest(byte[] bytes) {
        update(bytes);
        return digest();
    }

    public synchronized byte[] digest() {
        byte[] result = new byte[length];
        DigestCalls.digestEnd(state, result);
        return result;
    }

    @Override
    public synchronized Object clone() throws CloneNotSupportedException {
        return new MessageDigest(algorithm, length, state.clone());
    }
}
