package java.net;

import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public final class URLDecoder {
private URLDecoder() {}

public static String decode(String text, String charset) throws UnsupportedEncodingException { return decode(text, Charset.forName(charset)); }

public static String decode(String text, Charset charset) {
return Pattern.compile("(?:%\\p{XDigit}{2})+|%").matcher(text.replace('+', ' ')).replaceAll(run -> {
if (run.group().length() == 1) throw new IllegalArgumentException("URLDecoder: Incomplete trailing escape (%) pattern");
return Matcher.quoteReplacement(new String(HexFormat.of().parseHex(run.group().replace("%", "")), charset));
});
}
}
