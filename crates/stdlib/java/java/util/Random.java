package java.util;

import ark.internal.Host;
import ark.internal.Intrinsics;
import java.io.Serializable;
import java.util.random.RandomGenerator;

/** The linear congruential generator that the specification prescribes. */
public class Random implements RandomGenerator, Serializable {

    private static final long MULTIPLIER = 0x5deece66dL, MASK = (1L << 48) - 1;
    private static long instances;
    private long seed;
    private double spareGaussian = Double.NaN;

    public Random() {
        this(freshSeed());
    }

    public Random(long seed) {
        this.seed = (seed ^ MULTIPLIER) & MASK;
    }

    static long freshSeed() {
        return SplittableRandom.mix(Host.timeWall() + Intrinsics.fetchAdd(instances, MULTIPLIER));
    }

    public void setSeed(long seed) {
        this.seed = (seed ^ MULTIPLIER) & MASK;
        spareGaussian = Double.NaN;
    }

    protected int next(int bits) {
        return (int) ((seed = (seed * MULTIPLIER + 11) & MASK) >>> (48 - bits));
    }

    @Override
    public int nextInt() {
        return next(32);
    }

    @Override
    public int nextInt(int bound) {
        if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
        int draw = next(31);
        if ((bound & (bound - 1)) == 0) return (int) ((bound * (long) draw) >> 31);
        while (draw - (draw % bound) + (bound - 1) < 0) draw = next(31);
        return draw % bound;
    }

    @Override
    public long nextLong() {
        return ((long) next(32) << 32) + next(32);
    }

    @Override
    public boolean nextBoolean() {
        return next(1) != 0;
    }

    @Override
    public float nextFloat() {
        return next(24) * 0x1p-24f;
    }

    @Override
    public double nextDouble() {
        return (((long) next(26) << 27) + next(27)) * 0x1p-53;
    }

    @Override
    public void nextBytes(byte[] bytes) {
        for (int i = 0, bits = 0; i < bytes.length; i++, bits >>= 8) bytes[i] = (byte) (bits = i % 4 == 0
                ? nextInt()
                : bits);
    }

    @Override
    public double nextGaussian() {
        double spare = spareGaussian, x, y, square;
        spareGaussian = Double.NaN;
        if (spare == spare) return spare;
        do {
            x = 2 * nextDouble() - 1;
            y = 2 * nextDouble() - 1;
            square = x * x + y * y;
        } while (square >= 1 || square == 0);
        double scale = StrictMath.sqrt((-2 * StrictMath.log(square)) / square);
        spareGaussian = y * scale;
        return x * scale;
    }
}
