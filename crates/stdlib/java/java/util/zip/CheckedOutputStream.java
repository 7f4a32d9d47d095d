package java.util.zip;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;

public class CheckedOutputStream extends FilterOutputStream {

    private final Checksum checksum;

    public CheckedOutputStream(OutputStream out, Checksum checksum) {
        super(out);
        this.checksum = checksum;
    }

    public Checksum getChecksum() {
        return checksum;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] { (byte) value });
    }

    @Override
    public void write(byte[] bytes, int start, int count) throws IOException {
        out.write(bytes, start, count);
        checksum.update(bytes, start, count);
    }
}
