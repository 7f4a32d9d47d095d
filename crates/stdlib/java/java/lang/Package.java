package java.lang;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.util.HashMap;
import java.util.Map;

/** Manifests and {@code package-info} classes are not embedded, so a package has only its name. */
public class Package implements AnnotatedElement {

    private static final Map<String, Package> PACKAGES = new HashMap<>();
    private final String name;

    private Package(String name) {
        this.name = name;
    }

    static synchronized Package named(String name) {
        return PACKAGES.computeIfAbsent(name, Package::new);
    }

    public String getName() {
        return name;
    }

    /** Null means that it is not known. */
    public String getImplementationVersion() {
        return null;
    }

    public String getImplementationTitle() {
        return null;
    }

    @Override
    public Annotation[] getAnnotations() {
        return getDeclaredAnnotations();
    }

    @Override
    public Annotation[] getDeclaredAnnotations() {
        return new Annotation[0];
    }

    @Override
    public String toString() {
        return "package " + name;
    }
}
