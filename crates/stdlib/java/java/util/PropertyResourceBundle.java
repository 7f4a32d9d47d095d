package java.util;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;

public class PropertyResourceBundle extends ResourceBundle {

    private final Properties properties = new Properties();

    public PropertyResourceBundle(InputStream input) throws IOException {
        this(new StringReader(decode(input.readAllBytes())));
    }

    public PropertyResourceBundle(Reader reader) throws IOException {
        properties.load(reader);
    }

    private static String decode(byte[] bytes) {
        String text = new String(bytes);
        return text.indexOf(0xfffd) < 0 ? text : new String(bytes, StandardCharsets.ISO_8859_1);
    }

    @Override
    public Object handleGetObject(String key) {
        return properties.get(key);
    }

    @Override
    public Enumeration<String> getKeys() {
        return withInherited(properties.stringPropertyNames());
    }
}
