package java.lang;

import ark.internal.Checks;
import ark.internal.Intrinsics;
import ark.internal.Pure;
import java.util.Random;

public final class Math {

    public static final double E = 2.718281828459045, PI = 3.141592653589793, TAU = 2 * PI;

    private Math() {}
    // include MathMethods
}
