package java.util.random;

import java.util.SplittableRandom;
import java.util.stream.*;

public interface RandomGenerator {
    long nextLong();

    static RandomGenerator getDefault() {
        return new SplittableRandom();
    }

    default int nextInt() {
        return (int) (nextLong() >>> 32);
    }

    default boolean nextBoolean() {
        return nextInt() < 0;
    }

    default float nextFloat() {
        return (nextInt() >>> 8) * 0x1p-24f;
    }

    default double nextDouble() {
        return (nextLong() >>> 11) * 0x1p-53;
    }

    default void nextBytes(byte[] bytes) {
        long bits = 0;
        for (int i = 0; i < bytes.length; i++, bits >>>= 8) bytes[i] = (byte) (bits = i % 8 == 0 ? nextLong() : bits);
    }

    default double nextGaussian() {
        return Math.sqrt(-2 * Math.log(1 - nextDouble())) * Math.cos(Math.TAU * nextDouble());
    }

    default double nextGaussian(double mean, double deviation) {
        return mean + deviation * nextGaussian();
    }

    default double nextExponential() {
        return -Math.log(1 - nextDouble());
    }

    // repeat for int long float double
    default $prim$ next$Prim$($prim$ bound) {
        if (!(bound > 0)) throw new IllegalArgumentException("bound must be positive");
        return within(0, bound);
    }

    default $prim$ next$Prim$($prim$ origin, $prim$ bound) {
        if (!(origin < bound)) throw new IllegalArgumentException("bound must be greater than origin");
        return within(origin, bound);
    }

    // only for int long
    /** Rejects the draws that would favour small values. */
    private $prim$ within($prim$ origin, $prim$ bound) {
        $prim$ span = bound - origin, draw = next$Prim$();
        if ((span & (span - 1)) == 0) return (draw & (span - 1)) + origin;
        if (span < 0) {
            while (draw < origin || draw >= bound) draw = next$Prim$();
            return draw;
        }
        for (draw >>>= 1; draw + (span - 1) - (draw % span) < 0;) draw = next$Prim$() >>> 1;
        return (draw % span) + origin;
    }

    // end only

    // only for float double
    private $prim$ within($prim$ origin, $prim$ bound) {
        return Math.min(next$Prim$() * (bound - origin) + origin, Math.nextDown(bound));
    }

    // end only

    // only for int long double
    default $Prim$Stream $prim$s() {
        return $Prim$Stream.generate(this::next$Prim$);
    }

    default $Prim$Stream $prim$s(long count) {
        return $prim$s().limit(count);
    }

    default $Prim$Stream $prim$s($prim$ origin, $prim$ bound) {
        return $Prim$Stream.generate(() -> next$Prim$(origin, bound));
    }

    default $Prim$Stream $prim$s(long count, $prim$ origin, $prim$ bound) {
        return $prim$s(origin, bound).limit(count);
    }
    // end only
    // end repeat
}
