package java.text;

import ark.internal.Host;
import ark.internal.Intrinsics;

public final class Normalizer {

    public enum Form {
        NFD,
        NFC,
        NFKD,
        NFKC,
    }

    private Normalizer() {}

    public static String normalize(CharSequence text, Form form) {
        return Host.jsNormalize(
            Intrinsics.thread(),
            text.toString(),
            form == Form.NFC || form == Form.NFKC,
            form == Form.NFKD || form == Form.NFKC
        );
    }

    public static boolean isNormalized(CharSequence text, Form form) {
        return normalize(text, form).contentEquals(text);
    }
}
