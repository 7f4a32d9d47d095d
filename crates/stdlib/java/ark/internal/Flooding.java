package ark.internal;

/** For hash tables whose keys collide in great numbers, as they do when an attacker has chosen them. */
public final class Flooding {

    private Flooding() {}

    /** A hash that cannot be foreseen, wherever the key has more to tell apart than its {@code hashCode}. */
    public static int hash(Object key) {
        if (key instanceof String text) return Pure.secretHash(text);
        if (key instanceof Long number) return Pure.secretHashOfBits(number);
        if (key instanceof Double number) return Pure.secretHashOfBits(Double.doubleToLongBits(number));
        return Pure.secretHashOfBits(key == null ? 0 : key.hashCode());
    }
}
