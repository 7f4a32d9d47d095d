import java.util.Random;
import java.util.function.DoubleUnaryOperator;

public class Main {
    static final double[] EDGES = {
        0.0, -0.0, 1, -1, 0.5, 2, 10, 1e-9, 1e-310, 699.5, 709.5, -745, 1e15, 1e300, Math.PI, Math.PI / 2, Math.PI / 4,
        Double.MIN_NORMAL, Double.MAX_VALUE, Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY,
    };

    /** `StrictMath` is defined to the bit. `Math` may be two steps away from it, and no more. */
    static void compare(String name, DoubleUnaryOperator strict, DoubleUnaryOperator usual) {
        Random random = new Random(7);
        long digest = 0;
        int distant = 0;
        for (int i = 0; i < 3000 + EDGES.length; i++) {
            double x = i < EDGES.length ? EDGES[i] : Math.scalb(random.nextDouble() - 0.25, random.nextInt(40) - 26);
            long exact = Double.doubleToLongBits(strict.applyAsDouble(x));
            digest = digest * 31 + exact;
            long distance = exact - Double.doubleToLongBits(usual.applyAsDouble(x));
            if (distance < -2 || distance > 2) distant++;
        }
        System.out.println(name + " " + digest + " " + distant);
    }

    public static void main(String[] args) {
        compare("sin", StrictMath::sin, Math::sin);
        compare("cos", StrictMath::cos, Math::cos);
        compare("tan", StrictMath::tan, Math::tan);
        compare("tanh", StrictMath::tanh, Math::tanh);
        compare("exp", StrictMath::exp, Math::exp);
        compare("log", StrictMath::log, Math::log);
        compare("log10", StrictMath::log10, Math::log10);
        compare("log1p", StrictMath::log1p, Math::log1p);
        compare("expm1", StrictMath::expm1, Math::expm1);
        compare("sinh", StrictMath::sinh, Math::sinh);
        compare("cosh", StrictMath::cosh, Math::cosh);
        compare("cbrt", StrictMath::cbrt, Math::cbrt);
        compare("asin", StrictMath::asin, Math::asin);
        compare("acos", StrictMath::acos, Math::acos);
        compare("atan", StrictMath::atan, Math::atan);
        for (double y : new double[] { 0, 1.37, 3e-310, 1e300, Double.NaN, Double.NEGATIVE_INFINITY }) {
            compare("hypot " + y, x -> StrictMath.hypot(x, y), x -> Math.hypot(x, y));
            compare("atan2 " + y, x -> StrictMath.atan2(x, y), x -> Math.atan2(x, y));
        }
        for (double y : new double[] { -3, -0.5, 0, 1, 2.5, 7, 64, Double.POSITIVE_INFINITY }) {
            compare("pow " + y, x -> StrictMath.pow(x, y), x -> Math.pow(x, y));
        }
        for (int i = 1; i <= 30; i++) {
            double x = i / 3.0;
            System.out.println(Math.sin(x) + " " + Math.cos(x) + " " + Math.tan(x) + " " + Math.tanh(x));
            System.out.println(Math.exp(x) + " " + Math.log(x) + " " + Math.log10(x) + " " + Math.pow(x, 1.7));
        }
        System.out.println(Math.exp(1) + " " + StrictMath.exp(1) + " " + Math.sin(Math.PI) + " " + Math.log10(1000));
        System.out.println(Math.pow(3, 34) + " " + Math.pow(-7, 19) + " " + Math.pow(2, 100) + " " + Math.pow(10, -5));
        Random random = new Random(1);
        long digest = 0;
        for (int i = 0; i < 2000; i++) digest = digest * 31 + Double.doubleToLongBits(random.nextGaussian());
        System.out.println(digest);
    }
}
