package java.lang;

/** A program is closed once it is built, so there is one loader and it defines nothing. */
public abstract class ClassLoader {

    private static final ClassLoader SYSTEM = new ClassLoader() {};

    protected ClassLoader() {}

    public static ClassLoader getSystemClassLoader() {
        return SYSTEM;
    }

    public Class<?> loadClass(String name) throws ClassNotFoundException {
        return Class.forName(name, false, this);
    }
}
