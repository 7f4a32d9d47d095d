package java.util.zip;

/** What {@code Deflater} and {@code Inflater} share. */
class CodecMethods {

    private final boolean isRaw;
    private Codec codec;

    public void setInput(byte[] bytes) {
        setInput(bytes, 0, bytes.length);
    }

    public void setInput(byte[] bytes, int start, int count) {
        codec.setInput(bytes, start, count);
    }

    public boolean needsInput() {
        return codec.remaining == 0;
    }

    public boolean finished() {
        return codec.hasEnded;
    }

    public long getBytesRead() {
        return codec.read;
    }

    public long getBytesWritten() {
        return codec.written;
    }

    public int getTotalIn() {
        return (int) codec.read;
    }

    public int getTotalOut() {
        return (int) codec.written;
    }

    public void end() {
        codec.end();
    }

    @Override
    public void close() {
        end();
    }
}
