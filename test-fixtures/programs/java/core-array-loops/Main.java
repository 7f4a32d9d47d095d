import java.util.function.IntSupplier;

/** Loops that are skimmed, tallied, unrolled or given one branch, at lengths around a vector's, and with their odd cases. */
class Main {
    static int seed = 7;

    static int random(int bound) {
        seed = seed * 1103515245 + 12345;
        return (seed >>> 8) % bound;
    }

    static long sumBytes(byte[] a, int from, int to) {
        long sum = Long.MAX_VALUE - 100;
        for (int i = from; i < to; i++) sum += a[i];
        return sum;
    }

    static int sumChars(char[] a) {
        int sum = Integer.MAX_VALUE - 5;
        for (char c : a) sum += c;
        return sum;
    }

    static long sumShorts(short[] a) {
        long sum = 0;
        for (short s : a) sum += 3 - s;
        return sum;
    }

    static int countEqual(byte[] a, int wanted) {
        int count = 0;
        for (byte b : a) if (b == wanted) count++;
        return count;
    }

    static int countAbove(char[] a, int least) {
        int count = 0;
        for (char c : a) if (c > least) count++;
        return count;
    }

    static int countClear(boolean[] a) {
        int count = 0;
        for (boolean b : a) if (!b) count++;
        return count;
    }

    static long sieve(int size) {
        boolean[] crossed = new boolean[size];
        long sum = 0;
        for (int i = 2; i < size; i++) {
            if (!crossed[i]) {
                sum += i;
                if (i + i < size) crossed[i + i] = true;
            }
        }
        return sum;
    }

    /** Each find makes another further on, if the arrays are the same one. */
    static int spread(int[] read, int[] written, int step) {
        int hash = 0;
        for (int i = 0; i < read.length; i++) {
            if (read[i] < 0) {
                hash = hash * 31 + i;
                if (i + step < written.length) written[i + step] = -1;
            }
        }
        return hash;
    }

    static int mixShifted(int[] a, short[] b, int from, int to, int shift) {
        int hash = 0;
        for (int i = from; i < to; i++) a[i] = hash = hash * 31 + a[i] + b[i + shift];
        return hash;
    }

    static int visited;

    static int visit(short[] a, int to, int wanted) {
        for (int i = 0; i < to; i++) if (a[i] == wanted) visited = visited * 31 + i;
        return visited;
    }

    static int all(boolean[] a, boolean[] b, int[] c, int size) {
        int count = 0;
        for (int i = 0; i < size; i++) if (a[i] && !b[i + 1] && c[2 * i] > 0) count += i + 1;
        return count;
    }

    static String attempt(IntSupplier work) {
        try {
            return String.valueOf(work.getAsInt());
        } catch (ArrayIndexOutOfBoundsException failure) {
            return failure.getMessage();
        } catch (NullPointerException failure) {
            return "null";
        }
    }

    public static void main(String[] args) {
        for (int size : new int[] {0, 1, 15, 16, 17, 63, 64, 65, 130, 1000}) {
            byte[] bytes = new byte[size];
            char[] chars = new char[size];
            short[] shorts = new short[size];
            boolean[] flags = new boolean[size];
            int[] ints = new int[size];
            for (int i = 0; i < size; i++) {
                bytes[i] = (byte) (random(4) == 0 ? -1 : random(256));
                chars[i] = (char) random(65536);
                shorts[i] = (short) (random(9) == 0 ? -2 : random(65536));
                flags[i] = random(3) == 0;
                ints[i] = random(40) - 1;
            }
            System.out.println(size + ": " + sumBytes(bytes, size / 5, size) + " " + sumChars(chars) + " " + sumShorts(shorts));
            System.out.println(countEqual(bytes, -1) + " " + countEqual(bytes, 255) + " " + countAbove(chars, 40000) + " "
                + countAbove(chars, -1) + " " + countClear(flags) + " " + sieve(size));
            for (int step : new int[] {0, 1, 15, 16, 17}) {
                int[] same = ints.clone();
                System.out.print(spread(same, same, step) + " " + spread(ints, ints.clone(), step) + " ");
            }
            System.out.println(visit(shorts, size, -2) + " " + visit(shorts, size, 65534));
            System.out.println(attempt(() -> visit(shorts, size + 70, -2)) + " " + visited);
            System.out.println(attempt(() -> (int) sumBytes(bytes, -1, size)) + "; " + attempt(() -> (int) sumBytes(bytes, 0, size + 20)));
            for (int shift : new int[] {0, 3, -1, Integer.MAX_VALUE}) {
                int[] mixed = ints.clone();
                System.out.println(attempt(() -> mixShifted(mixed, shorts, 1, size, shift)) + " " + java.util.Arrays.hashCode(mixed));
            }
            System.out.println(attempt(() -> all(flags, flags, ints, size / 2)) + "; " + attempt(() -> all(flags, flags, ints, size))
                + "; " + attempt(() -> all(new boolean[size], null, null, size)) + "; " + attempt(() -> all(flags, flags, null, size)));
        }
        int[] marks = new int[100 + args.length];
        marks[5] = marks[7] = 1;
        System.out.println(scanCatching(marks));
    }

    static int shares(int parts) {
        int sum = 0;
        for (int i = 0; i < 3; i++) for (int j = 0; j < 3; j++) sum += 100 / parts;
        return sum;
    }

    static int scanCatching(int[] marks) {
        int sum = 0;
        for (int i = 0; i < marks.length; i++) {
            if (marks[i] == 1) {
                marks[i] = 2;
                try {
                    sum += shares(i - 5);
                } catch (ArithmeticException e) {
                    sum += 1000;
                }
            }
        }
        return sum;
    }
}
