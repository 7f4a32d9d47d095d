package java.lang;

import ark.internal.Checks;
import ark.internal.Intrinsics;
import ark.internal.Pure;
import java.util.Random;

public final class StrictMath {

    public static final double E = Math.E, PI = Math.PI, TAU = Math.TAU;

    private StrictMath() {}
    // include MathMethods
}
