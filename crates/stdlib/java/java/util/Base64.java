package java.util;

import java.nio.charset.StandardCharsets;

public class Base64 {

    private static final byte[] BASIC = alphabetWith("+/"), URL = alphabetWith("-_");
    private static final byte[] BASIC_VALUES = valuesOf(BASIC), URL_VALUES = valuesOf(URL);

    private Base64() {}

    private static byte[] alphabetWith(String last) {
        String digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789" + last;
        return digits.getBytes(StandardCharsets.ISO_8859_1);
    }

    /** Each byte's value as a digit, or -1. */
    private static byte[] valuesOf(byte[] alphabet) {
        byte[] values = new byte[256];
        Arrays.fill(values, (byte) -1);
        for (int i = 0; i < alphabet.length; i++) values[alphabet[i]] = (byte) i;
        return values;
    }

    public static Encoder getEncoder() {
        return new Encoder(BASIC, true);
    }

    public static Encoder getUrlEncoder() {
        return new Encoder(URL, true);
    }

    public static Decoder getDecoder() {
        return new Decoder(BASIC_VALUES);
    }

    public static Decoder getUrlDecoder() {
        return new Decoder(URL_VALUES);
    }

    public static class Encoder {

        private final byte[] alphabet;
        private final boolean pads;

        private Encoder(byte[] alphabet, boolean pads) {
            this.alphabet = alphabet;
            this.pads = pads;
        }

        public Encoder withoutPadding() {
            return new Encoder(alphabet, false);
        }

        public byte[] encode(byte[] bytes) {
            int digits = (int) ((bytes.length * 4L + 2) / 3), at = 0, i = 0;
            byte[] text = new byte[pads ? (digits + 3) & -4 : digits];
            for (; i < bytes.length - 2; i += 3, at += 4) {
                int bits = ((bytes[i] & 0xff) << 16) | ((bytes[i + 1] & 0xff) << 8) | (bytes[i + 2] & 0xff);
                text[at] = alphabet[bits >> 18];
                text[at + 1] = alphabet[(bits >> 12) & 63];
                text[at + 2] = alphabet[(bits >> 6) & 63];
                text[at + 3] = alphabet[bits & 63];
            }
            int rest = 0;
            for (int shift = 24; i < bytes.length; shift -= 8) rest |= (bytes[i++] & 0xff) << shift;
            for (; at < text.length; at++, rest <<= 6) text[at] = at < digits ? alphabet[rest >>> 26] : (byte) '=';
            return text;
        }

        public String encodeToString(byte[] bytes) {
            return new String(encode(bytes), StandardCharsets.ISO_8859_1);
        }
    }

    public static class Decoder {

        private final byte[] values;

        private Decoder(byte[] values) {
            this.values = values;
        }

        public byte[] decode(String text) {
            return decode(text.getBytes(StandardCharsets.ISO_8859_1));
        }

        public byte[] decode(byte[] text) {
            int end = text.length, at = 0, i = 0;
            while (end > Math.max(text.length - 2, 0) && text[end - 1] == '=') end--;
            byte[] bytes = new byte[(int) ((end * 6L) / 8)];
            for (; i < end - 3; i += 4, at += 3) {
                int bits = (value(text[i]) << 18) | (value(text[i + 1]) << 12) | (value(text[i + 2]) << 6) | value(text[i + 3]);
                bytes[at] = (byte) (bits >> 16);
                bytes[at + 1] = (byte) (bits >> 8);
                bytes[at + 2] = (byte) bits;
            }
            int rest = 0;
            for (int shift = 26; i < end; shift -= 6) rest |= value(text[i++]) << shift;
            for (; at < bytes.length; at++, rest <<= 8) bytes[at] = (byte) (rest >> 24);
            if (end % 4 == 1) throw new IllegalArgumentException("Last unit does not have enough valid bits");
            return bytes;
        }

        private int value(byte digit) {
            int value = values[digit & 0xff];
            if (value < 0) throw new IllegalArgumentException("Illegal base64 character " + Integer.toString(digit, 16));
            return value;
        }
    }

    private static final class Lines extends Encoder {

        private final int length;
        private final String separator;

        Lines(int length, String separator, boolean pads) {
            super(BASIC, pads);
            this.length = length;
            this.separator = separator;
        }

        @Override
        public Encoder withoutPadding() {
            return new Lines(length, separator, false);
        }

        @Override
        public byte[] encode(byte[] bytes) {
            String text = new String(super.encode(bytes), StandardCharsets.ISO_8859_1);
            StringJoiner lines = new StringJoiner(separator);
            for (int i = 0; i < text.length(); i += length) lines.add(
                text.substring(i, Math.min(i + length, text.length()))
            );
            return lines.toString().getBytes(StandardCharsets.ISO_8859_1);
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
        return new Decoder(BASIC_VALUES) {
            @Override
            public byte[] decode(byte[] text) {
                byte[] kept = new byte[text.length];
                int count = 0;
                for (byte unit : text) if (unit == '=' || BASIC_VALUES[unit & 0xff] >= 0) kept[count++] = unit;
                return super.decode(Arrays.copyOf(kept, count));
            }
        };
    }
}
