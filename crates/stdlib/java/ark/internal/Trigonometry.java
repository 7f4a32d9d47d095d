package ark.internal;

/** Sines, cosines and tangents for {@code Math}, made in the way of {@link Exponentials}. */
public final class Trigonometry {

    /** In a right angle, and in a circle. */
    private static final int QUARTER = 64, STEPS = 4 * QUARTER;
    /** One step's angle, in three parts. */
    private static final double STEP = Math.TAU / STEPS;
    private static final double STEP_REST = 2.4492935982947064e-16 / STEPS, STEP_LAST = -5.989539619436679e-33 / STEPS;
    /** The two halves of each step's sine. */
    private static final double[] SINES = new double[2 * STEPS];

    static {
        for (int step = 1; step <= QUARTER; step++) {
            Wide angle = new Wide(STEP, STEP_REST).times(step), series = Wide.ONE;
            for (int even = 32; even > 0; even -= 2) {
                series = series.times(angle).times(angle).over(new Wide(-even * (even + 1), 0)).plus(Wide.ONE);
            }
            Wide sine = step == QUARTER ? Wide.ONE : series.times(angle);
            for (int place : new int[] { 2 * step, STEPS - 2 * step }) {
                SINES[place + STEPS] = -(SINES[place] = sine.high);
                SINES[place + STEPS + 1] = -(SINES[place + 1] = sine.low);
            }
        }
    }

    private Trigonometry() {}

    private static boolean isUsual(double angle) {
        return Intrinsics.abs(angle) > 0x1p-27 && Intrinsics.abs(angle) < 0x1p24;
    }

    /** The sine of an angle that is first turned by so many steps. */
    private static Wide sine(double angle, int turn) {
        double steps = Intrinsics.nearest(angle * (1 / STEP));
        Wide excess = Wide.product(steps, -STEP_REST), offset = Wide.sum(Intrinsics.fma(steps, -STEP, angle), excess.high);
        double r = offset.high, rest = offset.low + excess.low - steps * STEP_LAST, square = r * r;
        int step = Exponentials.wholeOf(steps) + turn;
        int sinePlace = 2 * (step & (STEPS - 1)), cosinePlace = 2 * ((step + QUARTER) & (STEPS - 1));
        double sine = SINES[sinePlace], cosine = SINES[cosinePlace];
        double even = square * (-1.0 / 2 + square * (1.0 / 24 - square * (1.0 / 720)));
        double odd = square * r * (-1.0 / 6 + square * (1.0 / 120 - square * (1.0 / 5040)));
        Wide linear = Wide.product(cosine, r), sum = Wide.orderedSum(sine, linear.high);
        double small = SINES[sinePlace + 1] + SINES[cosinePlace + 1] * r + linear.low + sum.low;
        return new Wide(sum.high, small + cosine * (rest + odd) + sine * even);
    }

    public static double sin(double x) {
        return isUsual(x) ? sine(x, 0).rounded() : Pure.sin(x);
    }

    public static double cos(double x) {
        return isUsual(x) ? sine(x, QUARTER).rounded() : Pure.cos(x);
    }

    public static double tan(double x) {
        return isUsual(x) ? sine(x, 0).over(sine(x, QUARTER)).high : Pure.tan(x);
    }
}
