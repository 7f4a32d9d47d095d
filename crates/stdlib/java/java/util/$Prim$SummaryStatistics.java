// repeat for int long double
package java.util;

import java.util.function.*;

public class $Prim$SummaryStatistics implements $Prim$Consumer {

    private long count;
    // only for int long
    private long sum;
    private $prim$ min = $Box$.MAX_VALUE, max = $Box$.MIN_VALUE;

    private void add(long value) {
        sum += value;
    }

    public final long getSum() {
        return sum;
    }

    @Override
    public String toString() {
        return String.format(
            "$Prim$SummaryStatistics{count=%d, sum=%d, min=%d, average=%f, max=%d}",
            count,
            sum,
            min,
            getAverage(),
            max
        );
    }

    // end only

    // only for double
    private double sum, error, plainSum, min = Double.POSITIVE_INFINITY, max = Double.NEGATIVE_INFINITY;

    /** Kahan's compensated summation. */
    private void add(double value) {
        double corrected = value - error, total = sum + corrected;
        error = (total - sum) - corrected;
        sum = total;
        plainSum += value;
    }

    public final double getSum() {
        return Double.isNaN(sum - error) && Double.isInfinite(plainSum) ? plainSum : sum - error;
    }

    @Override
    public String toString() {
        return String.format(
            "DoubleSummaryStatistics{count=%d, sum=%f, min=%f, average=%f, max=%f}",
            count,
            getSum(),
            min,
            getAverage(),
            max
        );
    }

    // end only

    @Override
    public void accept($prim$ value) {
        count++;
        add(value);
        min = Math.min(min, value);
        max = Math.max(max, value);
    }

    public void combine($Prim$SummaryStatistics other) {
        count += other.count;
        add(other.getSum());
        min = Math.min(min, other.min);
        max = Math.max(max, other.max);
    }

    public final long getCount() {
        return count;
    }

    public final $prim$ getMin() {
        return min;
    }

    public final $prim$ getMax() {
        return max;
    }

    public final double getAverage() {
        return count == 0 ? 0 : (double) getSum() / count;
    }
}
