package java.nio.channels;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;

public final class Channels {

    private Channels() {}

    public static InputStream newInputStream(ReadableByteChannel channel) {
        return new InputStream() {
            @Override
            public int read() throws IOException {
                return readOne();
            }

            @Override
            public int read(byte[] bytes, int start, int count) throws IOException {
                return channel.read(ByteBuffer.wrap(bytes, start, count));
            }

            @Override
            public void close() throws IOException {
                channel.close();
            }
        };
    }

    public static OutputStream newOutputStream(WritableByteChannel channel) {
        return new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                write(new byte[] { (byte) value });
            }

            @Override
            public void write(byte[] bytes, int start, int count) throws IOException {
                for (ByteBuffer rest = ByteBuffer.wrap(bytes, start, count); rest.hasRemaining();) channel.write(rest);
            }

            @Override
            public void close() throws IOException {
                channel.close();
            }
        };
    }

    public static ReadableByteChannel newChannel(InputStream in) {
        return new OverStreams(in, OutputStream.nullOutputStream());
    }

    public static WritableByteChannel newChannel(OutputStream out) {
        return new OverStreams(InputStream.nullInputStream(), out);
    }

    private static final class OverStreams implements ByteChannel {

        private final InputStream in;
        private final OutputStream out;
        private boolean isClosed;

        OverStreams(InputStream in, OutputStream out) {
            this.in = in;
            this.out = out;
        }

        @Override
        public int read(ByteBuffer target) throws IOException {
            byte[] bytes = new byte[target.remaining()];
            int count = in.read(bytes);
            target.put(bytes, 0, Math.max(count, 0));
            return count;
        }

        @Override
        public int write(ByteBuffer source) throws IOException {
            byte[] bytes = new byte[source.remaining()];
            source.get(bytes);
            out.write(bytes);
            return bytes.length;
        }

        @Override
        public boolean isOpen() {
            return !isClosed;
        }

        @Override
        public void close() throws IOException {
            isClosed = true;
            in.close();
            out.close();
        }
    }
}
