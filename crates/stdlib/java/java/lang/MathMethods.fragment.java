package java.lang;

import ark.internal.Checks;
import ark.internal.Intrinsics;
import ark.internal.Pure;
import java.util.Random;

class MathMethods {

    public static double asin(double x) {
        return Pure.asin(x);
    }

    public static double acos(double x) {
        return Pure.acos(x);
    }

    public static double atan(double x) {
        return Pure.atan(x);
    }

    public static double atan2(double y, double x) {
        return Pure.atan2(y, x);
    }

    public static double sinh(double x) {
        return Pure.sinh(x);
    }

    public static double cosh(double x) {
        return Pure.cosh(x);
    }

    public static double expm1(double x) {
        return Pure.expm1(x);
    }

    public static double log1p(double x) {
        return Pure.log1p(x);
    }

    public static double hypot(double x, double y) {
        return Pure.hypot(x, y);
    }

    public static double IEEEremainder(double x, double y) {
        return Pure.remainder(x, y);
    }

    public static double sqrt(double x) {
        return Intrinsics.sqrt(x);
    }

    public static double floor(double x) {
        return Intrinsics.floor(x);
    }

    public static double ceil(double x) {
        return Intrinsics.ceil(x);
    }

    public static double rint(double x) {
        return Intrinsics.nearest(x);
    }

    public static double toRadians(double degrees) {
        return degrees * 0.017453292519943295;
    }

    public static double toDegrees(double radians) {
        return radians * 57.29577951308232;
    }

    public static long round(double x) {
        double below = floor(x);
        return (long) (x - below >= 0.5 ? below + 1 : below);
    }

    public static int round(float x) {
        return (int) floor(x + 0.5);
    }

    private static final class Shared {

        static final Random RANDOM = new Random();
    }

    public static double random() {
        return Shared.RANDOM.nextDouble();
    }

    // repeat for int long float double
    public static $prim$ abs($prim$ x) {
        return Intrinsics.abs(x);
    }

    public static $prim$ min($prim$ left, $prim$ right) {
        return Intrinsics.min(left, right);
    }

    public static $prim$ max($prim$ left, $prim$ right) {
        return Intrinsics.max(left, right);
    }

    // end repeat

    public static int clamp(long x, int low, int high) {
        return (int) clamp(x, (long) low, (long) high);
    }

    // repeat for long float double
    public static $prim$ clamp($prim$ x, $prim$ low, $prim$ high) {
        if (!(low <= high)) throw new IllegalArgumentException(low + " > " + high);
        return min(high, max(x, low));
    }

    // end repeat

    private static int narrow(long x) {
        if ((int) x != x) Checks.overflow("integer");
        return (int) x;
    }

    public static int toIntExact(long x) {
        return narrow(x);
    }

    public static int addExact(int left, int right) {
        return narrow((long) left + right);
    }

    public static int subtractExact(int left, int right) {
        return narrow((long) left - right);
    }

    public static int multiplyExact(int left, int right) {
        return narrow((long) left * right);
    }

    public static long addExact(long left, long right) {
        long sum = left + right;
        if (((left ^ sum) & (right ^ sum)) < 0) Checks.overflow("long");
        return sum;
    }

    public static long subtractExact(long left, long right) {
        long rest = left - right;
        if (((left ^ right) & (left ^ rest)) < 0) Checks.overflow("long");
        return rest;
    }

    public static long multiplyExact(long left, long right) {
        long product = left * right;
        if (multiplyHigh(left, right) != product >> 63) Checks.overflow("long");
        return product;
    }

    public static long multiplyFull(int left, int right) {
        return (long) left * right;
    }

    public static long multiplyHigh(long left, long right) {
        return Intrinsics.mulhi(left, right);
    }

    public static long unsignedMultiplyHigh(long left, long right) {
        return Intrinsics.umulhi(left, right);
    }

    public static int floorMod(long dividend, int divisor) {
        return (int) floorMod(dividend, (long) divisor);
    }

    // repeat for int long
    public static $prim$ incrementExact($prim$ x) {
        return addExact(x, 1);
    }

    public static $prim$ decrementExact($prim$ x) {
        return subtractExact(x, 1);
    }

    public static $prim$ negateExact($prim$ x) {
        return subtractExact(0, x);
    }

    public static $prim$ absExact($prim$ x) {
        if (x == $Box$.MIN_VALUE) throw new ArithmeticException(
            "Overflow to represent absolute value of $Box$.MIN_VALUE"
        );
        return abs(x);
    }

    public static $prim$ divideExact($prim$ dividend, $prim$ divisor) {
        return divisor == -1 ? negateExact(dividend) : dividend / divisor;
    }

    public static $prim$ powExact($prim$ base, int exponent) {
        if (exponent < 0) throw new ArithmeticException("negative exponent");
        return exponent == 0
            ? 1
            : exponent == 1
                ? base
                : multiplyExact(powExact(multiplyExact(base, base), exponent / 2), exponent % 2 == 0 ? 1 : base);
    }

    public static $prim$ floorDiv($prim$ dividend, $prim$ divisor) {
        $prim$ quotient = dividend / divisor;
        return (dividend ^ divisor) < 0 && quotient * divisor != dividend ? quotient - 1 : quotient;
    }

    public static $prim$ floorMod($prim$ dividend, $prim$ divisor) {
        $prim$ rest = dividend % divisor;
        return (rest ^ divisor) < 0 && rest != 0 ? rest + divisor : rest;
    }

    public static $prim$ ceilDiv($prim$ dividend, $prim$ divisor) {
        return floorDiv(dividend, divisor) + (dividend % divisor == 0 ? 0 : 1);
    }

    public static $prim$ ceilMod($prim$ dividend, $prim$ divisor) {
        return dividend - ceilDiv(dividend, divisor) * divisor;
    }

    // end repeat

    // repeat for float double
    public static $prim$ signum($prim$ x) {
        return x > 0 ? 1 : x < 0 ? -1 : x;
    }

    public static $prim$ copySign($prim$ magnitude, $prim$ sign) {
        return Intrinsics.copysign(magnitude, sign);
    }

    public static $prim$ fma($prim$ left, $prim$ right, $prim$ addend) {
        return Intrinsics.fma(left, right, addend);
    }

    public static int getExponent($prim$ x) {
        return (int) (Intrinsics.bitcast(abs(x)) >> ($Box$.PRECISION - 1)) - $Box$.MAX_EXPONENT;
    }

    public static $prim$ ulp($prim$ x) {
        return !$Box$.isFinite(x)
            ? abs(x)
            : scalb(($prim$) 1, max(getExponent(x), $Box$.MIN_EXPONENT) - $Box$.PRECISION + 1);
    }

    public static $prim$ nextUp($prim$ x) {
        return !(x < $Box$.POSITIVE_INFINITY) ? x : Intrinsics.bitcast(Intrinsics.bitcast(x + 0) + (x >= 0 ? 1 : -1));
    }

    public static $prim$ nextDown($prim$ x) {
        return -nextUp(-x);
    }

    public static $prim$ nextAfter($prim$ x, double direction) {
        return direction > x ? nextUp(x) : direction < x ? nextDown(x) : x == x ? ($prim$) direction : x;
    }

    // end repeat

    public static float scalb(float x, int exponent) {
        return (float) scalb((double) x, exponent);
    }

    /** Takes the smallest step first, so that only the last can round. */
    public static double scalb(double x, int exponent) {
        exponent = max(-2200, min(2200, exponent));
        for (int step = exponent % 512; exponent != 0; exponent -= step, step = exponent < 0 ? -512 : 512) x *=
            Double.longBitsToDouble((long) (step + Double.MAX_EXPONENT) << 52);
        return x;
    }

    public static long multiplyExact(long left, int right) {
        return multiplyExact(left, (long) right);
    }

    public static long floorDiv(long dividend, int divisor) {
        return floorDiv(dividend, (long) divisor);
    }

    public static long ceilDiv(long dividend, int divisor) {
        return ceilDiv(dividend, (long) divisor);
    }

    // repeat for int long
    public static $prim$ floorDivExact($prim$ dividend, $prim$ divisor) {
        return divisor == -1 ? negateExact(dividend) : floorDiv(dividend, divisor);
    }

    public static $prim$ ceilDivExact($prim$ dividend, $prim$ divisor) {
        return divisor == -1 ? negateExact(dividend) : ceilDiv(dividend, divisor);
    }
    // end repeat

}
