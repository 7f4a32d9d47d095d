package java.net;

import java.io.IOException;
import java.io.InputStream;

public abstract class URLConnection {

    protected URL url;
    protected boolean useCaches = true;

    protected URLConnection(URL url) {
        this.url = url;
    }

    public abstract void connect() throws IOException;

    public InputStream getInputStream() throws IOException {
        throw new IOException("protocol doesn't support input");
    }

    public URL getURL() {
        return url;
    }

    public boolean getUseCaches() {
        return useCaches;
    }

    public void setUseCaches(boolean uses) {
        useCaches = uses;
    }
}
