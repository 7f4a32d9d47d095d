package java.net;

import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.regex.Pattern;

public final class URLEncoder {
private URLEncoder() {}

public static String encode(String text, String charset) throws UnsupportedEncodingException { return encode(text, Charset.forName(charset)); }

public static String encode(String text, Charset charset) {
HexFormat escapes = HexFormat.of().withPrefix("%").withUpperCase();
return Pattern.compile("[^\\w.* -]+").matcher(text).replaceAll(run -> escapes.formatHex(run.group().getBytes(charset))).replace(' ', '+');
}
}
