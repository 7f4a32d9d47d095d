package work;

import java.util.function.IntUnaryOperator;
import ts.steps;

/** The same as {@code steps.ts}, and the loops that run in Java. */
public final class Steps {
    private double total;

    public static int mix(int state, int input) {
        return (state ^ input) + (state >> 3) & 0xffffff;
    }

    public static double blend(double state, double input) {
        return state * 0.5 + input;
    }

    public double add(double amount) {
        return total += amount;
    }

    public static double blendInJava(int count) {
        double state = 0;
        for (int index = 0; index < count; index++) state = blend(state, index);
        return state;
    }

    public static double blendInTypeScript(int count) {
        double state = 0;
        for (int index = 0; index < count; index++) state = steps.blend(state, index);
        return state;
    }

    public static double addInJava(Steps sum, int count) {
        for (int index = 0; index < count; index++) sum.add(index);
        return sum.add(0);
    }

    public static double addInTypeScript(steps.Sum sum, int count) {
        for (int index = 0; index < count; index++) sum.add(index);
        return sum.add(0);
    }

    public static int repeat(int count, IntUnaryOperator step) {
        int state = 0;
        for (int index = 0; index < count; index++) state = step.applyAsInt(state);
        return state;
    }

    public static int repeatInJava(int count) {
        return repeat(count, state -> mix(state, 12345));
    }
}
