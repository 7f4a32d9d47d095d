package java.util;

import ark.internal.Resources;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.reflect.InvocationTargetException;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds providers through the files in {@code META-INF/services}. */
public final class ServiceLoader<S> implements Iterable<S> {

    public interface Provider<S> extends Supplier<S> {
        Class<? extends S> type();
    }

    private final Class<S> service;
    private final Map<String, S> instances = new HashMap<>();

    private ServiceLoader(Class<S> service) {
        this.service = Objects.requireNonNull(service);
    }

    public static <S> ServiceLoader<S> load(Class<S> service) {
        return new ServiceLoader<>(service);
    }

    public static <S> ServiceLoader<S> load(Class<S> service, ClassLoader loader) {
        return load(service);
    }

    private Stream<String> names() {
        String file = "META-INF/services/" + service.getName();
        return IntStream.range(0, Resources.count(file))
            .boxed()
            .flatMap(index -> new BufferedReader(new InputStreamReader(Resources.open(file, index))).lines())
            .map(line -> (line.contains("#") ? line.substring(0, line.indexOf('#')) : line).strip())
            .filter(name -> !name.isEmpty())
            .distinct();
    }

    private Provider<S> provider(String name) {
        String prefix = service.getName() + ": Provider " + name;
        Class<? extends S> type;
        try {
            type = Class.forName(name).asSubclass(service);
        } catch (ClassNotFoundException e) {
            throw new ServiceConfigurationError(prefix + " not found");
        } catch (ClassCastException e) {
            throw new ServiceConfigurationError(service.getName() + ": " + name + " not a subtype");
        }
        return new Provider<>() {
            @Override
            public Class<? extends S> type() {
                return type;
            }

            @Override
            public S get() {
                try {
                    return type.getConstructor().newInstance();
                } catch (ReflectiveOperationException e) {
                    throw new ServiceConfigurationError(
                        prefix + " could not be instantiated",
                        e instanceof InvocationTargetException ? e.getCause() : e
                    );
                }
            }
        };
    }

    public Stream<Provider<S>> stream() {
        return names().map(this::provider);
    }

    @Override
    public Iterator<S> iterator() {
        Iterator<String> names = names().toList().iterator();
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return names.hasNext();
            }

            @Override
            public S next() {
                return instances.computeIfAbsent(names.next(), name -> provider(name).get());
            }
        };
    }

    public Optional<S> findFirst() {
        return iterator().hasNext() ? Optional.of(iterator().next()) : Optional.empty();
    }

    public void reload() {
        instances.clear();
    }

    @Override
    public String toString() {
        return "java.util.ServiceLoader[" + service.getName() + "]";
    }
}
