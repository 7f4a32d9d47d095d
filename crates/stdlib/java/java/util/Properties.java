package java.util;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public class Properties extends Hashtable<Object, Object> {

    protected Properties defaults;

    public Properties() {}

    public Properties(Properties defaults) {
        this.defaults = defaults;
    }

    @Override
    public Set<Entry<Object, Object>> entrySet() {
        return Snapshots.entries(this, () -> {
            Map<Object, Object> hashed = new HashMap<>();
            base.forEach(hashed::put);
            return hashed.entrySet();
        });
    }

    public String getProperty(String key) {
        return get(key) instanceof String value ? value : defaults == null ? null : defaults.getProperty(key);
    }

    public String getProperty(String key, String fallback) {
        String value = getProperty(key);
        return value == null ? fallback : value;
    }

    public Object setProperty(String key, String value) {
        return put(key, value);
    }

    public Set<String> stringPropertyNames() {
        Set<String> names = new HashSet<>(defaults == null ? Set.of() : defaults.stringPropertyNames());
        for (Object key : keySet()) if (key instanceof String name) names.add(name);
        return names;
    }

    public void load(InputStream input) throws IOException {
        load(new InputStreamReader(input, StandardCharsets.ISO_8859_1));
    }

    public void load(Reader reader) throws IOException {
        Pattern entry = Pattern.compile("((?:\\\\.|[^\\s=:\\\\])*)\\s*[=:]?\\s*(.*)");
        for (String line : reader
            .readAllAsString()
            .replaceAll("(?m)^\\s*[#!].*", "")
            .replaceAll("(?<!\\\\)((?:\\\\\\\\)*)\\\\\\R[ \\t]*", "$1")
            .split("\\R")) {
            Matcher parts = entry.matcher(line.stripLeading());
            if (!line.isBlank() && parts.matches()) put(unescape(parts.group(1)), unescape(parts.group(2)));
        }
    }

    private static String unescape(String text) {
        return Pattern.compile("\\\\(u\\p{XDigit}{4}|.)")
            .matcher(text)
            .replaceAll(match -> {
                String escape = match.group(1);
                return Matcher.quoteReplacement(
                    escape.length() > 1
                        ? Character.toString(Integer.parseInt(escape.substring(1), 16))
                        : "tnrf".contains(escape) ? match.group().translateEscapes() : escape
                );
            });
    }

    public Enumeration<?> propertyNames() {
        return Collections.enumeration(stringPropertyNames());
    }

    private static String escape(String text, boolean isKey, boolean isAscii) {
        StringBuilder escaped = new StringBuilder();
        for (char unit : text.toCharArray()) {
            int control = "\t\n\r\f".indexOf(unit);
            if (control >= 0) escaped.append('\\').append("tnrf".charAt(control));
            else if ("\\=:#!".indexOf(unit) >= 0 || (unit == ' ' && (isKey || escaped.isEmpty()))) escaped
                .append('\\')
                .append(unit);
            else if (isAscii && (unit < ' ' || unit > '~')) escaped
                .append("\\u")
                .append(HexFormat.of().withUpperCase().toHexDigits(unit));
            else escaped.append(unit);
        }
        return escaped.toString();
    }

    private void store(Writer writer, String comments, boolean isAscii) throws IOException {
        if (comments != null) writer.write("#" + comments.replaceAll("\\R(?![#!])", "\n#") + "\n");
        writer.write("#" + System.getProperty("java.properties.date", new Date().toString()) + "\n");
        for (Entry<Object, Object> entry : new TreeMap<>(this).entrySet()) writer.write(
            escape((String) entry.getKey(), true, isAscii) +
            "=" +
            escape((String) entry.getValue(), false, isAscii) +
            "\n"
        );
        writer.flush();
    }

    public void store(Writer writer, String comments) throws IOException {
        store(writer, comments, false);
    }

    public void store(OutputStream out, String comments) throws IOException {
        store(new OutputStreamWriter(out, StandardCharsets.ISO_8859_1), comments, true);
    }

    public void list(PrintStream out) {
        out.println("-- listing properties --");
        for (String key : stringPropertyNames()) out.println(
            key + "=" + getProperty(key).replaceFirst("(?s)^(.{37}).{4,}", "$1...")
        );
    }
}
