package java.util;

/** An executable holds no resources, so only the bundles that a program makes itself exist. */
public abstract class ResourceBundle {

    public static ResourceBundle getBundle(String name) {
        return getBundle(name, Locale.getDefault());
    }

    public static ResourceBundle getBundle(String name, Locale locale) {
        throw new MissingResourceException(
            "Can't find bundle for base name " + name + ", locale " + locale,
            name + "_" + locale,
            ""
        );
    }

    protected abstract Object handleGetObject(String key);

    public abstract Enumeration<String> getKeys();

    public boolean containsKey(String key) {
        return handleGetObject(key) != null;
    }

    public final Object getObject(String key) {
        Object value = handleGetObject(key);
        if (value != null) return value;
        String name = getClass().getName();
        throw new MissingResourceException("Can't find resource for bundle " + name + ", key " + key, name, key);
    }

    public final String getString(String key) {
        return (String) getObject(key);
    }
}
