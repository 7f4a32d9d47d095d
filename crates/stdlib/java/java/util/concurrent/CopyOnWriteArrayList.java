package java.util.concurrent;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Immutable;
import java.util.Iterator;
import java.util.List;
import java.util.Locked;

/** Copies when it is iterated over, and not when it is written to. */
public class CopyOnWriteArrayList<E> extends Locked.OfList<E> {

    public CopyOnWriteArrayList() {
        this(List.of());
    }

    public CopyOnWriteArrayList(E[] elements) {
        this(Arrays.asList(elements));
    }

    public CopyOnWriteArrayList(Collection<? extends E> other) {
        super(new ArrayList<>(other));
    }

    public synchronized boolean addIfAbsent(E element) {
        return !contains(element) && add(element);
    }

    @Override
    public Iterator<E> iterator() {
        return Immutable.<E>adopt(toArray()).iterator();
    }
}
