package java.util.concurrent;

import java.util.Collection;
import java.util.Comparator;
import java.util.TreeSet;

public class ConcurrentSkipListSet<E> extends TreeSet<E> {

    public ConcurrentSkipListSet() {
        this((Comparator<E>) null);
    }

    public ConcurrentSkipListSet(Comparator<? super E> order) {
        super(new ConcurrentSkipListMap<E, Object>(order), true);
    }

    public ConcurrentSkipListSet(Collection<? extends E> other) {
        this();
        addAll(other);
    }
}
