package java.util;

import ark.internal.Resources;
import java.io.IOException;
import java.io.InputStream;

public abstract class ResourceBundle {

    protected ResourceBundle parent;
    private Locale locale;
    private String baseName;

    public ResourceBundle() {}

    public static ResourceBundle getBundle(String name) {
        return getBundle(name, Locale.getDefault());
    }

    public static ResourceBundle getBundle(String name, Locale locale, ClassLoader loader) {
        return getBundle(name, locale);
    }

    public static ResourceBundle getBundle(String name, Locale locale) {
        ResourceBundle bundle = chain(name, locale);
        if (bundle == null || (bundle.locale.equals(Locale.ROOT) && !locale.equals(Locale.ROOT))) bundle = chain(
            name,
            Locale.getDefault()
        );
        if (bundle != null) return bundle;
        throw new MissingResourceException(
            "Can't find bundle for base name " + name + ", locale " + locale,
            name + "_" + locale,
            ""
        );
    }

    /** The most specific bundle for a locale, with the others as its parents. */
    private static ResourceBundle chain(String name, Locale wanted) {
        ResourceBundle found = null;
        for (Locale locale : new LinkedHashSet<>(List.of(Locale.ROOT, Locale.of(wanted.getLanguage()), wanted))) {
            ResourceBundle bundle = load(locale.equals(Locale.ROOT) ? name : name + "_" + locale);
            if (bundle == null) continue;
            bundle.parent = found;
            bundle.locale = locale;
            bundle.baseName = name;
            found = bundle;
        }
        return found;
    }

    private static ResourceBundle load(String name) {
        try {
            InputStream file = Resources.open(name.replace('.', '/') + ".properties", 0);
            return file != null
                ? new PropertyResourceBundle(file)
                : Class.forName(name).getConstructor().newInstance() instanceof ResourceBundle bundle ? bundle : null;
        } catch (IOException | ReflectiveOperationException e) {
            return null;
        }
    }

    protected abstract Object handleGetObject(String key);

    public abstract Enumeration<String> getKeys();

    protected void setParent(ResourceBundle parent) {
        this.parent = parent;
    }

    public Locale getLocale() {
        return locale;
    }

    public String getBaseBundleName() {
        return baseName;
    }

    public Set<String> keySet() {
        return new HashSet<>(Collections.list(getKeys()));
    }

    /** The keys of a subclass, with those of its parents. */
    final Enumeration<String> withInherited(Set<String> own) {
        Set<String> keys = new LinkedHashSet<>(own);
        if (parent != null) keys.addAll(parent.keySet());
        return Collections.enumeration(keys);
    }

    private Object find(String key) {
        Object value = handleGetObject(key);
        return value != null || parent == null ? value : parent.find(key);
    }

    public boolean containsKey(String key) {
        return find(key) != null;
    }

    public final Object getObject(String key) {
        if (find(key) instanceof Object value) return value;
        String name = getClass().getName();
        throw new MissingResourceException("Can't find resource for bundle " + name + ", key " + key, name, key);
    }

    public final String getString(String key) {
        return (String) getObject(key);
    }

    public final String[] getStringArray(String key) {
        return (String[]) getObject(key);
    }
}
