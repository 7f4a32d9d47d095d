package java.lang;

import ark.internal.Resources;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.Collections;
import java.util.Enumeration;

/** A program is closed once it is built, so there is one loader and it defines nothing. */
public abstract class ClassLoader {

    private static final ClassLoader SYSTEM = new ClassLoader(null) {};

    protected ClassLoader() {
        this(SYSTEM);
    }

    public static ClassLoader getSystemClassLoader() {
        return SYSTEM;
    }

    public Class<?> loadClass(String name) throws ClassNotFoundException {
        return Class.forName(name, false, this);
    }

    private final ClassLoader parent;

    protected ClassLoader(ClassLoader parent) {
        this.parent = parent;
    }

    public final ClassLoader getParent() {
        return parent;
    }

    public String getName() {
        return this == SYSTEM ? "app" : null;
    }

    public InputStream getResourceAsStream(String name) {
        return getSystemResourceAsStream(name);
    }

    public URL getResource(String name) {
        return getSystemResource(name);
    }

    public Enumeration<URL> getResources(String name) throws IOException {
        return getSystemResources(name);
    }

    public static InputStream getSystemResourceAsStream(String name) {
        return Resources.open(name, 0);
    }

    public static URL getSystemResource(String name) {
        return Resources.count(name) == 0 ? null : Resources.locate(name).getFirst();
    }

    public static Enumeration<URL> getSystemResources(String name) throws IOException {
        return Collections.enumeration(Resources.locate(name));
    }
}
