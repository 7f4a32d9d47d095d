package java.net;

import ark.internal.Resources;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.Map;
import java.util.Objects;

/** Only files and embedded resources can be opened. */
public final class URL implements Serializable {

    private static final Map<String, Integer> PORTS = Map.of(
        "http",
        80,
        "https",
        443,
        "ftp",
        21,
        "file",
        -1,
        "jar",
        -1,
        "mailto",
        -1,
        Resources.PROTOCOL,
        -1
    );
    private final UriParts parts;

    public URL(String text) throws MalformedURLException {
        this(null, text);
    }

    public URL(String protocol, String host, String file) throws MalformedURLException {
        this(protocol, host, -1, file);
    }

    public URL(String protocol, String host, int port, String file) throws MalformedURLException {
        this(
            protocol + ":" + (host == null || host.isEmpty() ? "" : "//" + host + (port < 0 ? "" : ":" + port)) + file
        );
    }

    public URL(URL base, String text) throws MalformedURLException {
        UriParts found = UriParts.split(text.strip());
        if (base != null) found = found.scheme() == null && found.toString().startsWith("?")
            ? UriParts.split(base.toString().split("[?#]")[0] + found)
            : base.parts.resolve(found);
        if (found.scheme() == null) throw new MalformedURLException("no protocol: " + text);
        parts = new UriParts(
            found.scheme().toLowerCase(),
            "".equals(found.authority()) ? null : found.authority(),
            found.path(),
            found.query(),
            found.fragment()
        );
        if (!PORTS.containsKey(getProtocol())) throw new MalformedURLException("unknown protocol: " + getProtocol());
        try {
            getPort();
        } catch (NumberFormatException e) {
            throw new MalformedURLException(e.getMessage());
        }
    }

    public String getProtocol() {
        return parts.scheme();
    }

    public String getAuthority() {
        return parts.authority();
    }

    public String getUserInfo() {
        return parts.userInfo();
    }

    public String getHost() {
        return Objects.toString(parts.host(), "");
    }

    public int getPort() {
        return parts.port();
    }

    public int getDefaultPort() {
        return PORTS.get(getProtocol());
    }

    public String getPath() {
        return parts.path();
    }

    public String getQuery() {
        return parts.query();
    }

    public String getFile() {
        return parts.file();
    }

    public String getRef() {
        return parts.fragment();
    }

    public URI toURI() throws URISyntaxException {
        return new URI(toString());
    }

    public URLConnection openConnection() throws IOException {
        return new URLConnection(this) {
            @Override
            public void connect() throws IOException {
                getInputStream().close();
            }

            @Override
            public InputStream getInputStream() throws IOException {
                return openStream();
            }
        };
    }

    public InputStream openStream() throws IOException {
        if (getProtocol().equals("file")) return new FileInputStream(
            URI.create(toString().replace(" ", "%20")).filePath()
        );
        if (!getProtocol().equals(Resources.PROTOCOL)) throw new IOException(
            "ark-lsp's class library cannot open " + getProtocol() + " URLs"
        );
        if (
            Resources.open(getPath().substring(1), getRef() == null ? 0 : Integer.parseInt(getRef())) instanceof
            InputStream stream
        ) return stream;
        throw new FileNotFoundException(toString());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof URL url && parts.equals(url.parts);
    }

    @Override
    public int hashCode() {
        return parts.hashCode();
    }

    public String toExternalForm() {
        return toString();
    }

    @Override
    public String toString() {
        return parts.toString();
    }
}
