import java.net.*;
import java.util.*;

public class Main {

    public static void main(String[] args) throws Exception {
        switch (args[0]) {
            case "pipe" -> {
                while (!System.out.checkError()) System.out.println("line");
                System.err.println("saw the error");
            }
            case "busy" -> {
                System.out.println("started");
                while (System.nanoTime() != 0) {}
            }
            case "hook" -> {
                Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook")));
                System.out.println("started");
                Thread.sleep(Long.MAX_VALUE);
            }
            case "listen" -> {
                try (var listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
                    System.out.println(listener.getLocalPort());
                    listener.accept().close();
                }
            }
            case "memory" -> {
                for (List<long[]> all = new ArrayList<>(); ; ) all.add(new long[10_000]);
            }
            case "flood" -> flood();
        }
    }

    /** Every string has the same hash code, and so has every number. */
    static void flood() {
        Map<String, Integer> strings = new LinkedHashMap<>();
        Map<Long, Integer> numbers = new HashMap<>();
        for (int i = 0; i < 1 << 17; i++) {
            strings.put(Integer.toBinaryString(i | (1 << 17)).replace("0", "Aa").replace("1", "BB"), i);
            numbers.merge(((long) i << 32) | i, 1, Integer::sum);
        }
        strings.keySet().removeIf(key -> key.endsWith("Aa"));
        System.out.println(strings.size() + " " + strings.get("BB".repeat(18)) + " " + numbers.get(0L));
        System.out.println(strings.values().iterator().next() + " " + numbers.size());
    }
}
