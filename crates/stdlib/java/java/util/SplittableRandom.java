package java.util;

import java.util.random.RandomGenerator;

/** SplitMix64, from Steele, Lea and Flood, "Fast splittable pseudorandom number generators" (2014). */
public final class SplittableRandom implements RandomGenerator {

    private long seed;
    private final long gamma;

    private SplittableRandom(long seed, long gamma) {
        this.seed = seed;
        this.gamma = gamma;
    }

    public SplittableRandom(long seed) {
        this(seed, 0x9e3779b97f4a7c15L);
    }

    public SplittableRandom() {
        this(Random.freshSeed());
    }

    private static long round(long bits, int shift, long multiplier) {
        return (bits ^ (bits >>> shift)) * multiplier;
    }

    static long mix(long bits) {
        return round(round(round(bits, 30, 0xbf58476d1ce4e5b9L), 27, 0x94d049bb133111ebL), 31, 1);
    }

    @Override
    public long nextLong() {
        return mix(seed += gamma);
    }

    @Override
    public int nextInt() {
        return (int) (round(round(seed += gamma, 33, 0x62a9d9ed799705f5L), 28, 0xcb24d0a5c88c35b3L) >>> 32);
    }

    public SplittableRandom split() {
        long start = nextLong(), step =
            round(round(round(seed += gamma, 33, 0xff51afd7ed558ccdL), 33, 0xc4ceb9fe1a85ec53L), 33, 1) | 1;
        return new SplittableRandom(start, Long.bitCount(step ^ (step >>> 1)) < 24 ? step ^ 0xaaaaaaaaaaaaaaaaL : step);
    }
}
