package ark.internal;

/** A number as the sum of two doubles, of which the second is far the smaller. It has about 104 bits. */
final class Wide {

    static final Wide ONE = new Wide(1, 0);

    final double high, low;

    Wide(double high, double low) {
        this.high = high;
        this.low = low;
    }

    /** Exact, if {@code larger} is zero or at least as far from it. */
    static Wide orderedSum(double larger, double smaller) {
        double sum = larger + smaller;
        return new Wide(sum, smaller - (sum - larger));
    }

    static Wide sum(double left, double right) {
        double sum = left + right, taken = sum - left;
        return new Wide(sum, left - (sum - taken) + (right - taken));
    }

    static Wide product(double left, double right) {
        double product = left * right;
        return new Wide(product, Intrinsics.fma(left, right, -product));
    }

    double rounded() {
        return high + low;
    }

    Wide plus(Wide other) {
        Wide sum = sum(high, other.high);
        return orderedSum(sum.high, sum.low + low + other.low);
    }

    Wide times(double factor) {
        Wide product = product(high, factor);
        return new Wide(product.high, product.low + low * factor);
    }

    Wide times(Wide other) {
        Wide product = times(other.high);
        return orderedSum(product.high, product.low + high * other.low);
    }

    Wide over(Wide divisor) {
        double quotient = rounded() / divisor.rounded();
        return orderedSum(quotient, plus(divisor.times(-quotient)).rounded() / divisor.rounded());
    }
}
