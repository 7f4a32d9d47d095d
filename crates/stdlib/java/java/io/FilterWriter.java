package java.io;

public abstract class FilterWriter extends Writer {
protected Writer out;

protected FilterWriter(Writer out) { this.out = out; }

@Override
public void write(int unit) throws IOException { out.write(unit); }

@Override
public void write(char[] chars, int start, int count) throws IOException { out.write(chars, start, count); }

@Override
public void write(String text, int start, int count) throws IOException { out.write(text, start, count); }

@Override
public void flush() throws IOException { out.flush(); }

@Override
public void close() throws IOException { out.close(); }
}
