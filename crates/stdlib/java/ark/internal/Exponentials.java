package ark.internal;

/**
 * Powers and logarithms for {@code Math}. Like HotSpot's, and unlike {@code StrictMath}'s, nearly every result is the
 * nearest double. A table gives most of a result, and a short series the rest.
 */
public final class Exponentials {

    private static final int STEP_BITS = 7, STEPS = 1 << STEP_BITS;
    private static final double LN2 = 0.6931471805599453, LN2_REST = 2.3190468138462996e-17;
    /** Within this bound, a power of e neither overflows nor loses bits. */
    private static final double LARGEST_EXPONENT = 700;
    /** The bits of about the square root of a half. A logarithm's argument is scaled to between this and twice this. */
    private static final long LEAST_SCALED = 0x3fe6a000_00000000L;

    private Exponentials() {}

    private static final class Powers {

        /** The two halves of 2 to the power of each {@code step / STEPS}. */
        static final double[] TABLE = new double[2 * STEPS];

        static {
            Wide exponent = new Wide(LN2 / STEPS, LN2_REST / STEPS), root = Wide.ONE, power = Wide.ONE;
            for (int term = 12; term > 0; term--) root = root.times(exponent).over(new Wide(term, 0)).plus(Wide.ONE);
            for (int step = 0; step < STEPS; step++, power = power.times(root)) {
                TABLE[2 * step] = power.high;
                TABLE[2 * step + 1] = power.low;
            }
        }
    }

    private static final class Logarithms {

        /** For each step, a short factor that takes its numbers near to 1, and the two halves of minus its logarithm. */
        static final double[] TABLE = new double[3 * STEPS];

        static {
            for (int step = 0; step < STEPS; step++) {
                double start = Intrinsics.bitcast(LEAST_SCALED + ((long) step << (52 - STEP_BITS)));
                double grain = start < 1 ? STEPS : 2 * STEPS;
                double factor = start == 1 ? 1 : Intrinsics.nearest(grain / (start + grain / (4 * STEPS * STEPS))) / grain;
                Wide ratio = new Wide(1 - factor, 0).over(new Wide(1 + factor, 0)), series = new Wide(0, 0);
                for (int odd = 35; odd > 0; odd -= 2) {
                    series = series.times(ratio).times(ratio).plus(new Wide(2, 0).over(new Wide(odd, 0)));
                }
                Wide logarithm = series.times(ratio);
                TABLE[3 * step] = factor;
                TABLE[3 * step + 1] = coarse(logarithm.high);
                TABLE[3 * step + 2] = logarithm.high - coarse(logarithm.high) + logarithm.low;
            }
        }
    }

    /** Drops the last bits of a number below 1, so that its multiples and their sums are exact. */
    private static double coarse(double number) {
        return Intrinsics.nearest(number * 0x1p42) * 0x1p-42;
    }

    private static boolean isPositiveAndNormal(double x) {
        return x >= Double.MIN_NORMAL && x <= Double.MAX_VALUE;
    }

    /** The power of e, over the {@link #scaleOf} its steps. */
    private static Wide unscaledPower(double exponent, double exponentRest, double steps) {
        double r = Intrinsics.fma(steps, -LN2 / STEPS, exponent), rest = exponentRest - steps * (LN2_REST / STEPS);
        double x = r + rest, square = x * x;
        rest += square * (1.0 / 2 + x * (1.0 / 6) + square * (1.0 / 24 + x * (1.0 / 120) + square * (1.0 / 720)));
        int place = 2 * (wholeOf(steps) & (STEPS - 1));
        double high = Powers.TABLE[place], low = Powers.TABLE[place + 1];
        Wide linear = Wide.product(high, r), sum = Wide.orderedSum(high, linear.high);
        return new Wide(sum.high, sum.low + linear.low + (low + low * x) + high * rest);
    }

    private static double stepsIn(double exponent) {
        return Intrinsics.nearest(exponent * (STEPS / LN2));
    }

    /** As a cast, without its tests for overflow. */
    static int wholeOf(double whole) {
        return (int) Intrinsics.bitcast(whole + 0x1.8p52);
    }

    private static double scaleOf(double steps) {
        return Intrinsics.bitcast((long) (1023 + (wholeOf(steps) >> STEP_BITS)) << 52);
    }

    private static double power(double exponent, double exponentRest) {
        double steps = stepsIn(exponent);
        return unscaledPower(exponent, exponentRest, steps).rounded() * scaleOf(steps);
    }

    private static Wide logarithm(double x) {
        long bits = Intrinsics.bitcast(x), distance = bits - LEAST_SCALED, doublings = distance >> 52;
        int place = 3 * ((int) (distance >> (52 - STEP_BITS)) & (STEPS - 1));
        double[] table = Logarithms.TABLE;
        // The factor is so short that this is exact.
        double r = Intrinsics.fma(Intrinsics.bitcast(bits - (doublings << 52)), table[place], -1), square = r * r;
        Wide linear = Wide.orderedSum(doublings * coarse(LN2) + table[place + 1], r);
        Wide second = Wide.product(-0.5 * r, r), sum = Wide.orderedSum(linear.high, second.high);
        double late = 1.0 / 7 - r * (1.0 / 8) + square * (1.0 / 9 - r * (1.0 / 10));
        double series = 1.0 / 3 - r * (1.0 / 4) + square * (1.0 / 5 - r * (1.0 / 6) + square * late);
        double rest = doublings * (LN2 - coarse(LN2) + LN2_REST) + table[place + 2];
        return Wide.orderedSum(sum.high, rest + linear.low + second.low + sum.low + square * r * series);
    }

    public static double exp(double x) {
        return Intrinsics.abs(x) < LARGEST_EXPONENT ? power(x, 0) : Pure.exp(x);
    }

    public static double log(double x) {
        return isPositiveAndNormal(x) ? logarithm(x).high : Pure.log(x);
    }

    public static double log10(double x) {
        Wide ofE = new Wide(0.4342944819032518, 1.098319650216765e-17);
        return isPositiveAndNormal(x) ? logarithm(x).times(ofE).high : Pure.log10(x);
    }

    /** Exact before it is rounded, for the whole numbers whose powers lie halfway between two doubles. */
    private static double multiplied(double x, int count) {
        Wide power = new Wide(x, 0);
        for (int bit = 30 - Intrinsics.clz(count); bit >= 0; bit--) {
            power = power.times(power);
            if (((count >> bit) & 1) != 0) power = power.times(x);
        }
        return power.rounded();
    }

    public static double pow(double x, double y) {
        boolean isModerate = Intrinsics.abs(x) > 0x1p-14 && Intrinsics.abs(x) < (y < 32 ? 0x1p32 : 0x1p16);
        if (y >= 1 && y < 64 && wholeOf(y) == y && isModerate) return multiplied(x, wholeOf(y));
        if (isPositiveAndNormal(Intrinsics.abs(x)) && (x > 0 || Intrinsics.nearest(y) == y)) {
            Wide exponent = logarithm(Intrinsics.abs(x)).times(y);
            if (Intrinsics.abs(exponent.high) < LARGEST_EXPONENT) {
                double size = power(exponent.high, exponent.low);
                return x > 0 || Intrinsics.nearest(y / 2) == y / 2 ? size : -size;
            }
        }
        return StrictMath.pow(x, y);
    }

    public static double tanh(double x) {
        double twice = 2 * Intrinsics.abs(x), steps = stepsIn(twice);
        if (!(twice > 0x1p-26 && twice < 44)) return twice < 1 ? x : Pure.tanh(x);
        Wide power = unscaledPower(twice, 0, steps).times(scaleOf(steps));
        return Intrinsics.copysign(power.plus(new Wide(-1, 0)).over(power.plus(Wide.ONE)).high, x);
    }
}
