package zoo;

import java.util.*;
import java.util.function.*;

public final class Kit {
    public enum Colour {
        RED, GREEN { @Override public String toString() { return "green!"; } };
    }

    public interface Visitor {
        void open(String name);
        default String close() { return "default"; }
    }

    public static String kind(int value) { return "int"; }
    public static String kind(double value) { return "double"; }
    public static String kind(long value) { return "long"; }
    public static String kind(String value) { return "String"; }
    public static String kind(Shape value) { return "Shape"; }
    public static String kind(Shape.Circle value) { return "Circle"; }
    public static String kind(int[] value) { return "int[]"; }
    public static String kind(Object value) { return "Object"; }

    public static int sum(int... values) { return Arrays.stream(values).sum(); }
    public static String join(String glue, Object... parts) { return glue + Arrays.toString(parts); }
    public static int narrow(byte small, short medium) { return small + medium; }
    public static long negate(long value) { return -value; }
    public static char next(char letter) { return (char) (letter + 1); }
    public static boolean not(boolean value) { return !value; }
    public static Integer boxed(Integer value) { return value == null ? null : value + 1; }
    public static Object same(Object value) { return value; }
    public static boolean identical(Object a, Object b) { return a == b; }
    public static double strangeNaN() { return Double.longBitsToDouble(-1L); }

    public static Map<Integer, List<Integer>> groups() { return new TreeMap<>(Map.of(1, new ArrayList<>(List.of(2)))); }
    public static int total(Map<Integer, List<Integer>> groups) {
        return groups.values().stream().flatMap(List::stream).mapToInt(it -> it).sum();
    }
    public static String push(List<Integer> values) {
        int first = values.get(0);
        if (values instanceof ArrayList) values.add(first + 1);
        return values.toString();
    }
    public static String lookUp(Map<Integer, String> names) { return names.get(1); }
    public static int twice(Function<Integer, Integer> step) { return step.apply(step.apply(1)); }
    public static IntUnaryOperator adder(int amount) { return value -> value + amount; }
    public static int count(Iterable<String> words) {
        int length = 0;
        for (String word : words) length += word.length();
        return length;
    }
    public static String visit(Visitor visitor) {
        visitor.open("root");
        return visitor.close();
    }
    public static boolean isVisitor(Object value) { return value instanceof Visitor; }

    public static final String[] NAMES = { "a", "b" };
    public static final double[][] GRID = { { 1, 2 }, { 3, 4 } };
    public static String first(String[] names) { return names[0]; }
    public static double[] fill(double[] values) {
        Arrays.fill(values, 7);
        return values;
    }
    public static long[] longs() { return new long[] { Long.MIN_VALUE }; }

    public static String elsewhere(Runnable action) throws InterruptedException {
        String[] outcome = { "ran" };
        Thread thread = new Thread(() -> {
            try {
                action.run();
            } catch (IllegalStateException refused) {
                outcome[0] = refused.getMessage();
            }
        });
        thread.start();
        thread.join();
        return outcome[0];
    }

    public static String caught(Runnable action) {
        try {
            action.run();
            return "nothing";
        } catch (NoSuchElementException own) {
            return "own " + own.getMessage();
        } catch (RuntimeException thrown) {
            return thrown.getMessage() + " from " + thrown.getStackTrace()[0].getFileName();
        }
    }
    public static void run(Runnable action) { action.run(); }
    public static void fail() { throw new IllegalArgumentException("bad"); }
    public static int recurse(int depth) { return recurse(depth + 1) + 1; }
}
