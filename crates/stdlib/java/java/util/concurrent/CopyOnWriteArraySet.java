package java.util.concurrent;

import java.util.Collection;
import java.util.Immutable;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locked;

public class CopyOnWriteArraySet<E> extends Locked.OfSet<E> {

    public CopyOnWriteArraySet() {
        this(List.of());
    }

    public CopyOnWriteArraySet(Collection<? extends E> other) {
        super(new LinkedHashSet<>(other));
    }

    @Override
    public Iterator<E> iterator() {
        return Immutable.<E>adopt(toArray()).iterator();
    }
}
