package java.util.concurrent;

import java.util.Random;

public final class ThreadLocalRandom extends Random {

    private static final ThreadLocal<ThreadLocalRandom> CURRENT = ThreadLocal.withInitial(ThreadLocalRandom::new);

    private ThreadLocalRandom() {}

    public static ThreadLocalRandom current() {
        return CURRENT.get();
    }
}
