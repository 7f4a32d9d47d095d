package ark.internal;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** The files that the build embedded. The URL of one is {@code resource:/NAME#N}, where N counts files of the same name. */
public final class Resources {

    public static final String PROTOCOL = "resource";

    private Resources() {}

    /** The contents of each resource called {@code name}, a byte to a character. */
    private static List<String> named(String name) {
        String[] table = Intrinsics.resources();
        List<String> found = new ArrayList<>();
        for (int i = 0; i < table.length; i += 2) if (table[i].equals(name)) found.add(table[i + 1]);
        return found;
    }

    public static int count(String name) {
        return named(name).size();
    }

    /** Null if there is none. */
    public static InputStream open(String name, int index) {
        List<String> found = named(name);
        return index < found.size()
            ? new ByteArrayInputStream(found.get(index).getBytes(StandardCharsets.ISO_8859_1))
            : null;
    }

    public static List<URL> locate(String name) {
        List<URL> found = new ArrayList<>();
        try {
            for (int i = 0; i < count(name); i++) found.add(new URL(PROTOCOL + ":/" + name + (i == 0 ? "" : "#" + i)));
        } catch (MalformedURLException e) {
            throw new IllegalArgumentException(name, e);
        }
        return found;
    }
}
