package java.util;

public abstract class ListResourceBundle extends ResourceBundle {

    private Map<String, Object> entries;

    public ListResourceBundle() {}

    protected abstract Object[][] getContents();

    private synchronized Map<String, Object> entries() {
        if (entries == null) {
            entries = new HashMap<>();
            for (Object[] pair : getContents()) entries.put((String) pair[0], pair[1]);
        }
        return entries;
    }

    @Override
    public final Object handleGetObject(String key) {
        return entries().get(key);
    }

    @Override
    public Enumeration<String> getKeys() {
        return withInherited(entries().keySet());
    }
}
