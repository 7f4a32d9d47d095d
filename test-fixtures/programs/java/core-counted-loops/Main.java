import java.util.Arrays;
import java.util.function.Consumer;

public class Main {
    static void blend(int[] from, int[] to, int row, int shift, int first, int last) {
        for (int x = first; x <= last; x++) to[row + x] = from[row + (x - 1)] + from[row + x + 1] - from[x - shift];
    }

    static void relax(int[] from, int[] to, int first, int last, int shift) {
        for (int x = first; last >= x; x++) {
            if (from[x - shift] + 3 < to[x]) to[x] = from[x - shift] + 3;
        }
    }

    static void wrapAround(int[] values, int first, int base) {
        for (int x = first; x <= Integer.MAX_VALUE; x++) values[x - base] += 1;
    }

    static void show(Consumer<int[]> loop) {
        int[] values = new int[150];
        Arrays.setAll(values, index -> index * index % 61);
        String end = "ends";
        try {
            loop.accept(values);
        } catch (ArrayIndexOutOfBoundsException failure) {
            end = failure.getMessage();
        }
        System.out.println(Arrays.hashCode(values) + " " + end);
    }

    public static void main(String[] args) {
        int[] other = new int[140];
        Arrays.setAll(other, index -> index * 7 % 53);
        for (int last : new int[] { 0, 16, 17, 98, 99, 200 }) {
            for (int shift : new int[] { 0, 1, 2, -40, Integer.MIN_VALUE }) {
                show(values -> blend(other, values, 40, shift, 1, last));
                show(values -> blend(values, values, 40, shift, 1, last));
                show(values -> relax(other, values, 1, last, shift));
                show(values -> relax(values, values, 2, last, shift));
            }
        }
        for (int before : new int[] { 3, 31, 32, 64, 149 }) {
            show(values -> wrapAround(values, Integer.MAX_VALUE - before, Integer.MAX_VALUE - before));
        }
    }
}
