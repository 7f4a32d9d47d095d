package java.io;

public class CharArrayReader extends StringReader {

    public CharArrayReader(char[] chars) {
        super(new String(chars));
    }
}
