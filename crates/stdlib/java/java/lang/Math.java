package java.lang;

import ark.internal.Checks;
import ark.internal.Exponentials;
import ark.internal.Intrinsics;
import ark.internal.Pure;
import ark.internal.Trigonometry;
import java.util.Random;

public final class Math {

    public static final double E = 2.718281828459045, PI = 3.141592653589793, TAU = 2 * PI;

    private Math() {}

    public static double sin(double x) {
        return Trigonometry.sin(x);
    }

    public static double cos(double x) {
        return Trigonometry.cos(x);
    }

    public static double tan(double x) {
        return Trigonometry.tan(x);
    }

    public static double tanh(double x) {
        return Exponentials.tanh(x);
    }

    public static double cbrt(double x) {
        return Pure.cbrt(x);
    }

    public static double exp(double x) {
        return Exponentials.exp(x);
    }

    public static double log(double x) {
        return Exponentials.log(x);
    }

    public static double log10(double x) {
        return Exponentials.log10(x);
    }

    public static double pow(double x, double y) {
        return y == 2 ? x * x : Exponentials.pow(x, y);
    }
    // include MathMethods
}
