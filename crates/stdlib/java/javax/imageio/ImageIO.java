package javax.imageio;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/** Writes PNG, and no other format. */
public final class ImageIO {

    private static final long SIGNATURE = 0x89504e470d0a1a0aL;
    private static final byte DEPTH = 8, OPAQUE = 2, WITH_ALPHA = 6, UNFILTERED = 0;

    private ImageIO() {}

    public static boolean write(BufferedImage image, String format, File file) throws IOException {
        try (OutputStream out = new FileOutputStream(file)) {
            return write(image, format, out);
        }
    }

    public static boolean write(BufferedImage image, String format, OutputStream target) throws IOException {
        if (!format.equalsIgnoreCase("png")) throw new IOException(
            "ark-lsp's class library cannot write " + format + " images"
        );
        boolean hasAlpha = image.getType() == BufferedImage.TYPE_INT_ARGB;
        ByteArrayOutputStream compressed = new ByteArrayOutputStream();
        try (OutputStream rows = new DeflaterOutputStream(compressed)) {
            ByteBuffer row = ByteBuffer.allocate(1 + 4 * image.getWidth());
            for (int y = 0; y < image.getHeight(); y++) {
                row.clear().put(UNFILTERED);
                // Without alpha, each pixel's last byte is overwritten by the next pixel.
                for (int x = 0; x < image.getWidth(); x++) row
                    .putInt(Integer.rotateLeft(image.getRGB(x, y), 8))
                    .position(row.position() - (hasAlpha ? 0 : 1));
                rows.write(row.array(), 0, row.position());
            }
        }
        DataOutputStream out = new DataOutputStream(target);
        out.writeLong(SIGNATURE);
        chunk(
            out,
            "IHDR",
            ByteBuffer.allocate(13)
                .putInt(image.getWidth())
                .putInt(image.getHeight())
                .put(DEPTH)
                .put(hasAlpha ? WITH_ALPHA : OPAQUE)
                .array()
        );
        chunk(out, "IDAT", compressed.toByteArray());
        chunk(out, "IEND", new byte[0]);
        return true;
    }

    private static void chunk(DataOutputStream out, String kind, byte[] data) throws IOException {
        CRC32 crc = new CRC32();
        out.writeInt(data.length);
        for (byte[] part : new byte[][] { kind.getBytes(), data }) {
            out.write(part);
            crc.update(part);
        }
        out.writeInt((int) crc.getValue());
    }
}
