package ark.internal;

import java.util.Comparator;

/** A stable merge sort for objects, and an introsort for primitives. */
public final class Sorts {

    private static final int SMALL = 24, SMALL_RUN = 8;
    /** The objects of a longer merge may have left the cache, so they are fetched some at a time, ahead of it. */
    private static final int LONGEST_CACHED_MERGE = 2048, AHEAD = 16;

    private Sorts() {}

    public static <T> int compareNaturally(T left, T right) {
        return ((Comparable<T>) left).compareTo(right);
    }

    public static <T> void sort(T[] values, int start, int end, Comparator<? super T> order) {
        if (order == null) mergeSort(
            values,
            start,
            end,
            (T[]) new Object[(end - start + 1) / 2],
            Sorts::compareNaturally
        );
        else mergeSort(values, start, end, (T[]) new Object[(end - start + 1) / 2], order);
    }

    private static <T> void mergeSort(T[] values, int start, int end, T[] spare, Comparator<? super T> order) {
        if (end - start <= SMALL_RUN) {
            if (spare.length > LONGEST_CACHED_MERGE) Host.prefetchElements(values, end, end + SMALL_RUN);
            for (int i = start + 1; i < end; i++) {
                T value = values[i];
                int hole = i;
                for (; hole > start && order.compare(value, values[hole - 1]) < 0; hole--) Intrinsics.set(
                    values[hole],
                    values[hole - 1]
                );
                Intrinsics.set(values[hole], value);
            }
            return;
        }
        int middle = (start + end) >>> 1, count = middle - start, left = 0, right = middle, next = start;
        mergeSort(values, start, middle, spare, order);
        mergeSort(values, middle, end, spare, order);
        if (order.compare(values[middle], values[middle - 1]) >= 0) return;
        Intrinsics.copyReferences(values, start, spare, 0, count);
        try {
            while (left < count && right < end) {
                int stop = end;
                if (count > LONGEST_CACHED_MERGE) {
                    stop = next + AHEAD;
                    Host.prefetchElements(spare, left + AHEAD, left + 2 * AHEAD);
                    Host.prefetchElements(values, right + AHEAD, right + 2 * AHEAD);
                }
                while (next < stop && left < count && right < end) {
                    T value = order.compare(values[right], spare[left]) < 0 ? values[right++] : spare[left++];
                    Intrinsics.set(values[next++], value);
                }
            }
        } finally {
            Intrinsics.copyReferences(spare, left, values, next, count - left);
        }
    }

    // repeat for byte short char int long float double
    public static void sort($prim$[] values, int start, int end) {
        // only for float double
        for (int i = end - 1; i >= start; i--) if (values[i] != values[i]) swap(values, i, --end);
        // end only
        quicksort(values, start, end, 2 * (32 - Integer.numberOfLeadingZeros(end - start)), true);
        // only for float double
        for (int i = start, next = start; i < end && values[i] <= 0; i++) if (Intrinsics.bitcast(values[i]) < 0) swap(
            values,
            i,
            next++
        );
        // end only
    }

    private static void swap($prim$[] values, int first, int second) {
        $prim$ value = values[first];
        values[first] = values[second];
        values[second] = value;
    }

    private static void order($prim$[] values, int first, int second) {
        if (values[second] < values[first]) swap(values, first, second);
    }

    private static void median($prim$[] values, int low, int middle, int high) {
        order(values, low, middle);
        order(values, middle, high);
        order(values, low, middle);
    }

    /** Unless the range is leftmost, the element before it is no greater than any in it. */
    private static void quicksort($prim$[] values, int start, int end, int budget, boolean isLeftmost) {
        while (end - start > SMALL) {
            if (budget-- == 0) {
                heapsort(values, start, end - start);
                return;
            }
            int middle = (start + end) >>> 1, step = (end - start) >>> 3;
            median(values, start, start + step, start + 2 * step);
            median(values, middle - step, middle, middle + step);
            median(values, end - 1 - 2 * step, end - 1 - step, end - 1);
            median(values, start + step, middle, end - 1 - step);
            swap(values, start, middle);
            $prim$ pivot = values[start];
            int split = start + 1;
            if (!isLeftmost && values[start - 1] == pivot) {
                for (int i = split; i < end; i++) if (values[i] == pivot) swap(values, i, split++);
                start = split;
                continue;
            }
            // Swapping every time leaves no branch to mispredict.
            for (int i = split; i < end; i++) {
                $prim$ value = values[i];
                values[i] = values[split];
                values[split] = value;
                split += Intrinsics.convert(value < pivot);
            }
            swap(values, start, split - 1);
            quicksort(values, start, split - 1, budget, isLeftmost);
            start = split;
            isLeftmost = false;
        }
        for (int i = start + 1; i < end; i++) {
            $prim$ value = values[i];
            int hole = i;
            for (; hole > start && value < values[hole - 1]; hole--) values[hole] = values[hole - 1];
            values[hole] = value;
        }
    }

    private static void heapsort($prim$[] values, int start, int count) {
        for (int root = count / 2; count > 1;) {
            if (root > 0) root--;
            else swap(values, start, start + --count);
            for (int parent = root, child; (child = 2 * parent + 1) < count; parent = child) {
                if (child + 1 < count && values[start + child] < values[start + child + 1]) child++;
                if (!(values[start + parent] < values[start + child])) break;
                swap(values, start + parent, start + child);
            }
        }
    }
    // end repeat
}
