import java.util.function.IntUnaryOperator;

/** Prints the best time of each call into C, in nanoseconds. */
public class Native {
    private static final int CALLS = 5_000_000, ROUNDS = 40;

    static native int add(int left, int right);

    static native int first(int[] values);

    static int addAll(int count) {
        int sum = 0;
        for (int index = 0; index < count; index++) sum = add(sum, index);
        return sum;
    }

    static int readAll(int count) {
        int[] values = { 1 };
        int sum = 0;
        for (int index = 0; index < count; index++) sum += first(values);
        return sum;
    }

    public static void main(String[] args) {
        for (IntUnaryOperator loop : new IntUnaryOperator[] { Native::addAll, Native::readAll }) {
            long best = Long.MAX_VALUE;
            for (int round = 0; round < ROUNDS; round++) {
                long start = System.nanoTime();
                loop.applyAsInt(CALLS);
                best = Math.min(best, System.nanoTime() - start);
            }
            System.out.println((double) best / CALLS);
        }
    }
}
