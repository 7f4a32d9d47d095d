package java.util.zip;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;

public class DeflaterOutputStream extends FilterOutputStream {

    protected Deflater def;
    protected byte[] buf = new byte[8192];

    public DeflaterOutputStream(OutputStream out) {
        this(out, new Deflater());
    }

    public DeflaterOutputStream(OutputStream out, Deflater deflater) {
        super(out);
        def = deflater;
    }

    protected void deflate() throws IOException {
        out.write(buf, 0, def.deflate(buf));
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] { (byte) value });
    }

    @Override
    public void write(byte[] bytes, int start, int count) throws IOException {
        if (def.finished()) throw new IOException("write beyond end of stream");
        for (def.setInput(bytes, start, count); !def.needsInput();) deflate();
    }

    public void finish() throws IOException {
        for (def.finish(); !def.finished();) deflate();
    }

    @Override
    public void close() throws IOException {
        finish();
        out.close();
    }
}
