package java.util;

import java.nio.charset.StandardCharsets;

public class Base64 {

    private static final String SHARED = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

    private Base64() {}

    public static Encoder getEncoder() {
        return new Encoder(SHARED + "+/", true);
    }

    public static Encoder getUrlEncoder() {
        return new Encoder(SHARED + "-_", true);
    }

    public static Decoder getDecoder() {
        return new Decoder(SHARED + "+/");
    }

    public static Decoder getUrlDecoder() {
        return new Decoder(SHARED + "-_");
    }

    public static class Encoder {

        private final String alphabet;
        private final boolean pads;

        private Encoder(String alphabet, boolean pads) {
            this.alphabet = alphabet;
            this.pads = pads;
        }

        public Encoder withoutPadding() {
            return new Encoder(alphabet, false);
        }

        public byte[] encode(byte[] bytes) {
            return encodeToString(bytes).getBytes(StandardCharsets.ISO_8859_1);
        }

        public String encodeToString(byte[] bytes) {
            StringBuilder text = new StringBuilder();
            int bits = 0, count = 0;
            for (byte value : bytes) for (bits = (bits << 8) | (value & 0xff), count += 8; count >= 6;) text.append(
                alphabet.charAt((bits >> (count -= 6)) & 63)
            );
            if (count > 0) text.append(alphabet.charAt((bits << (6 - count)) & 63));
            return text.repeat('=', pads ? -text.length() & 3 : 0).toString();
        }
    }

    public static class Decoder {

        private final String alphabet;

        private Decoder(String alphabet) {
            this.alphabet = alphabet;
        }

        public byte[] decode(byte[] text) {
            return decode(new String(text, StandardCharsets.ISO_8859_1));
        }

        public byte[] decode(String text) {
            int end = text.length() - (text.endsWith("==") ? 2 : text.endsWith("=") ? 1 : 0);
            byte[] bytes = new byte[(int) ((end * 6L) / 8)];
            for (int i = 0, next = 0, bits = 0, count = 0; i < end; i++) {
                int digit = alphabet.indexOf(text.charAt(i));
                if (digit < 0) throw new IllegalArgumentException(
                    "Illegal base64 character " + Integer.toHexString(text.charAt(i))
                );
                bits = (bits << 6) | digit;
                if ((count += 6) >= 8) bytes[next++] = (byte) (bits >> (count -= 8));
            }
            if (end % 4 == 1) throw new IllegalArgumentException("Last unit does not have enough valid bits");
            return bytes;
        }
    }

    private static final class Lines extends Encoder {

        private final int length;
        private final String separator;

        Lines(int length, String separator, boolean pads) {
            super(SHARED + "+/", pads);
            this.length = length;
            this.separator = separator;
        }

        @Override
        public Encoder withoutPadding() {
            return new Lines(length, separator, false);
        }

        @Override
        public String encodeToString(byte[] bytes) {
            String text = super.encodeToString(bytes);
            StringJoiner lines = new StringJoiner(separator);
            for (int i = 0; i < text.length(); i += length) lines.add(
                text.substring(i, Math.min(i + length, text.length()))
            );
            return lines.toString();
        }
    }

    public static Encoder getMimeEncoder() {
        return new Lines(76, "\r\n", true);
    }

    public static Encoder getMimeEncoder(int length, byte[] separator) {
        return length < 4
            ? getEncoder()
            : new Lines(length & ~3, new String(separator, StandardCharsets.ISO_8859_1), true);
    }

    public static Decoder getMimeDecoder() {
        return new Decoder(SHARED + "+/") {
            @Override
            public byte[] decode(String text) {
                return super.decode(text.replaceAll("[^A-Za-z0-9+/=]", ""));
            }
        };
    }
}
