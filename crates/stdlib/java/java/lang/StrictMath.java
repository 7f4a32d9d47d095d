package java.lang;

import ark.internal.Checks;
import ark.internal.Intrinsics;
import ark.internal.Pure;
import java.util.Random;

public final class StrictMath {

    public static final double E = Math.E, PI = Math.PI, TAU = Math.TAU;

    private StrictMath() {}

    public static double sin(double x) {
        return Pure.sin(x);
    }

    public static double cos(double x) {
        return Pure.cos(x);
    }

    public static double tan(double x) {
        return Pure.tan(x);
    }

    public static double tanh(double x) {
        return Pure.tanh(x);
    }

    public static double cbrt(double x) {
        return Pure.strictCbrt(x);
    }

    public static double exp(double x) {
        return Pure.exp(x);
    }

    public static double log(double x) {
        return Pure.log(x);
    }

    public static double log10(double x) {
        return Pure.log10(x);
    }

    public static double pow(double x, double y) {
        return abs(x) == 1 && !Double.isFinite(y) ? Double.NaN : Pure.pow(x, y);
    }
    // include MathMethods
}
