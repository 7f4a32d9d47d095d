package java.nio.charset;

public final class StandardCharsets {

    public static final Charset UTF_8 = new Charset("UTF-8", Charset.Form.UTF_8), US_ASCII = new Charset(
        "US-ASCII",
        Charset.Form.ASCII
    ), ISO_8859_1 = new Charset("ISO-8859-1", Charset.Form.LATIN_1);
    public static final Charset UTF_16 = new Charset("UTF-16", Charset.Form.MARKED), UTF_16BE = new Charset(
        "UTF-16BE",
        Charset.Form.BIG_ENDIAN
    ), UTF_16LE = new Charset("UTF-16LE", Charset.Form.LITTLE_ENDIAN);

    private StandardCharsets() {}
}
