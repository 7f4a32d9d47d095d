package java.io;

public abstract class FilterReader extends Reader {
protected Reader in;

protected FilterReader(Reader in) { this.in = in; }

@Override
public int read() throws IOException { return in.read(); }

@Override
public int read(char[] target, int start, int count) throws IOException { return in.read(target, start, count); }

@Override
public boolean ready() throws IOException { return in.ready(); }

@Override
public void close() throws IOException { in.close(); }
}
