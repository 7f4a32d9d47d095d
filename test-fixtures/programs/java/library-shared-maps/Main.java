import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;

public class Main {
    static void race() throws InterruptedException {
        var map = new ConcurrentHashMap<Integer, Integer>();
        AtomicInteger created = new AtomicInteger(), lost = new AtomicInteger();
        for (int key = -8; key < 0; key++) map.put(key * 4096, key);
        List<Thread> threads = new ArrayList<>();
        for (int t = 0; t < 4; t++) threads.add(Thread.ofPlatform().start(() -> {
            for (int i = 0; i < 600; i++) {
                map.computeIfAbsent(100 + i, key -> created.incrementAndGet());
                map.merge(i % 5, 1, Integer::sum);
                map.compute(50, (key, old) -> old == null ? (Integer) 1 : null);
                if (!map.containsKey((-1 - i % 8) * 4096)) lost.incrementAndGet();
            }
        }));
        for (Thread thread : threads) thread.join();
        System.out.println(map.size() + " " + created + " " + lost + " " + map.get(3) + " " + map.get(50));
    }

    static void readWhileComputing() throws InterruptedException {
        var map = new ConcurrentHashMap<String, String>();
        map.put("a", "first");
        CountDownLatch started = new CountDownLatch(1), read = new CountDownLatch(1);
        Thread slow = Thread.ofPlatform().start(() -> map.computeIfAbsent("b", key -> {
            started.countDown();
            while (read.getCount() > 0) Thread.yield();
            return "second";
        }));
        started.await();
        System.out.println(map.get("a") + " " + map.get("b") + " " + map.replace("a", "again") + " " + map.size());
        read.countDown();
        slow.join();
        System.out.println(map);
    }

    public static void main(String[] args) throws InterruptedException {
        race();
        readWhileComputing();
        var map = new ConcurrentHashMap<String, Integer>();
        System.out.println(map.put("a", 1) + " " + map.put("a", 2) + " " + map.putIfAbsent("a", 3) + " " + map.putIfAbsent("b", 4));
        System.out.println(map.replace("c", 1) + " " + map.replace("a", 1, 5) + " " + map.replace("a", 2, 5) + " " + map);
        System.out.println(map.remove("a", 1) + " " + map.remove("a", null) + " " + map.remove("a", 5) + " " + map.getOrDefault("a", 0));
        System.out.println(map.computeIfPresent("z", (key, old) -> 1) + " " + map.computeIfAbsent("z", key -> null) + " " + map);
        map.put("c", 6);
        map.replaceAll((key, old) -> old * 2);
        map.values().removeIf(value -> value == 8);
        System.out.println(new TreeMap<>(map) + " " + map.merge("c", 1, (old, given) -> null) + " " + map.isEmpty());
        map.put("d", 7);
        map.clear();
        try {
            map.containsKey(null);
        } catch (NullPointerException expected) {
            System.out.println("no null in " + map);
        }
    }
}
