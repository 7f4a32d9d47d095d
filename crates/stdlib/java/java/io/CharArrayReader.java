package java.io;

import java.util.Arrays;

public class CharArrayReader extends StringReader {

    public CharArrayReader(char[] chars) {
        super(new String(chars));
    }

    public CharArrayReader(char[] chars, int start, int count) {
        this(Arrays.copyOfRange(chars, start, Math.min(start + count, chars.length)));
    }
}
