package java.util.zip;

public class Inflater implements AutoCloseable {

    public Inflater() {
        this(false);
    }

    public Inflater(boolean isRaw) {
        this.isRaw = isRaw;
        reset();
    }

    // include CodecMethods

    public void reset() {
        if (codec != null) end();
        codec = new Codec(-1, isRaw);
    }

    /** A stream that needs a dictionary counts as damaged. */
    public boolean needsDictionary() {
        return false;
    }

    public int getRemaining() {
        return codec.remaining;
    }

    public int inflate(byte[] output) throws DataFormatException {
        return inflate(output, 0, output.length);
    }

    public int inflate(byte[] output, int start, int count) throws DataFormatException {
        int written = codec.step(output, start, count, Deflater.NO_FLUSH);
        if (written < 0) throw new DataFormatException("invalid compressed data");
        return written;
    }
}
