import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/** A key that was only passed to the library must not stay in the frame that then collects. */
public class Main {
    static final List<Object> owners = new ArrayList<>();

    static void enter(Map<Object, Integer> ranks, int count) {
        for (int rank = 0; rank < count; rank++) {
            owners.add(new Object());
            ranks.put(owners.get(rank), rank);
        }
    }

    static int survivors(Map<Object, Integer> ranks) throws InterruptedException {
        for (int turn = 0; turn < 20 && !ranks.isEmpty(); turn++) {
            System.gc();
            Thread.sleep(5);
        }
        return ranks.size();
    }

    public static void main(String[] args) throws InterruptedException {
        Map<Object, Integer> ranks = new WeakHashMap<>();
        enter(ranks, 8);
        System.out.println(ranks.get(owners.get(1)));
        System.out.println(ranks.containsKey(owners.get(2)));
        System.out.println(ranks.getOrDefault(owners.get(3), -1));
        System.out.println(owners.indexOf(owners.get(4)));
        owners.clear();
        System.out.println(survivors(ranks));
    }
}
