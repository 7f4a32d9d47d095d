package java.util;

import java.io.Serializable;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;

public final class UUID implements Serializable, Comparable<UUID> {

    private final long high, low;

    public UUID(long high, long low) {
        this.high = high;
        this.low = low;
    }

    public static UUID randomUUID() {
        Random random = new SecureRandom();
        return of(random.nextLong(), random.nextLong(), 4);
    }

    public static UUID fromString(String text) {
        if (!text.matches("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}")) throw new IllegalArgumentException(
            "Invalid UUID string: " + text
        );
        String digits = text.replace("-", "");
        return new UUID(
            Long.parseUnsignedLong(digits.substring(0, 16), 16),
            Long.parseUnsignedLong(digits.substring(16), 16)
        );
    }

    public long getMostSignificantBits() {
        return high;
    }

    public long getLeastSignificantBits() {
        return low;
    }

    public int version() {
        return (int) (high >> 12) & 15;
    }

    @Override
    public int compareTo(UUID other) {
        return high != other.high ? Long.compare(high, other.high) : Long.compare(low, other.low);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof UUID id && compareTo(id) == 0;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(high ^ low);
    }

    @Override
    public String toString() {
        return new StringBuilder(HexFormat.of().toHexDigits(high) + HexFormat.of().toHexDigits(low))
            .insert(20, '-')
            .insert(16, '-')
            .insert(12, '-')
            .insert(8, '-')
            .toString();
    }

public int variant() { return low >= 0 ? 0 : low << 1 >= 0 ? 2 : (int) (low >>> 61); }

public static UUID nameUUIDFromBytes(byte[] name) { try { ByteBuffer hash = ByteBuffer.wrap(MessageDigest.getInstance("MD5").digest(name)); return of(hash.getLong(), hash.getLong(), 3); } catch (NoSuchAlgorithmException e) { throw new InternalError(e.getMessage()); } }

private static UUID of(long high, long low, int version) { return new UUID((high & ~0xf000L) | (version << 12), (low & (-1L >>> 2)) | Long.MIN_VALUE); }
}
