package java.io;

public class LineNumberReader extends BufferedReader {

    private int line;

    public LineNumberReader(Reader in) {
        super(in);
    }

    public int getLineNumber() {
        return line;
    }

    public void setLineNumber(int line) {
        this.line = line;
    }

    @Override
    public int read() throws IOException {
        int unit = super.read();
        if (unit == '\n') line++;
        return unit;
    }

    @Override
    public String readLine() throws IOException {
        String text = super.readLine();
        if (text != null) line++;
        return text;
    }
}
