package java.util;

public interface Set<E> extends Collection<E> {
    static <E> Set<E> of(E element) {
        return copyOf(List.of(element));
    }

    @SafeVarargs
    static <E> Set<E> of(E... elements) {
        Set<E> set = new LinkedHashSet<>();
        for (E element : elements) if (!set.add(Objects.requireNonNull(element))) throw new IllegalArgumentException(
            "duplicate element: " + element
        );
        return Collections.unmodifiableSet(set);
    }

    static <E> Set<E> copyOf(Collection<? extends E> elements) {
        return Collections.unmodifiableSet(new LinkedHashSet<>(List.copyOf(elements)));
    }
}
