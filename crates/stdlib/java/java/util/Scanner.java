package java.util;

import ark.internal.Checks;
import ark.internal.Pipeline;
import java.io.Closeable;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Splits text into tokens and lines. It reads a whole line ahead, and no further unless it must. */
public final class Scanner implements Iterator<String>, Closeable {

    private final Reader source;
    private final char[] chunk = new char[8192];
    private String text = "";
    private int position;
    private boolean isExhausted, isClosed;
    /** Null for whitespace, which needs no pattern. */
    private Pattern delimiter;

    public Scanner(Readable source) {
        this.source = (Reader) source;
    }

    public Scanner(String source) {
        this(new StringReader(source));
    }

    public Scanner(InputStream source) {
        this(new InputStreamReader(source));
    }

    public Scanner(InputStream source, Charset charset) {
        this(new InputStreamReader(source, charset));
    }

    public Scanner(InputStream source, String charset) {
        this(source, Charset.forName(charset));
    }

    public Scanner(File source) throws FileNotFoundException {
        this(new FileInputStream(source));
    }

    public Scanner(File source, Charset charset) throws IOException {
        this(new FileInputStream(source), charset);
    }

    public Scanner(File source, String charset) throws FileNotFoundException {
        this(new FileInputStream(source), charset);
    }

    public Scanner(Path source, Charset charset) throws IOException {
        this(Files.newInputStream(source), charset);
    }

    public Scanner(Path source) throws IOException {
        this(Files.newInputStream(source));
    }

    public Scanner useDelimiter(String pattern) {
        return useDelimiter(Pattern.compile(pattern));
    }

    public Scanner useDelimiter(Pattern pattern) {
        delimiter = pattern;
        return this;
    }

    public Scanner useLocale(Locale locale) {
        this.locale = Objects.requireNonNull(locale);
        return this;
    }

    /** Whether there is a character so far past the position, reading more if need be. */
    private boolean has(int offset) {
        if (isClosed) throw new IllegalStateException("Scanner closed");
        while (position + offset >= text.length() && !isExhausted) {
            int count;
            try {
                count = source.read(chunk);
            } catch (IOException e) {
                count = -1;
            }
            isExhausted = count < 0;
            if (count > 0) {
                text = text.substring(position) + new String(chunk, 0, count);
                position = 0;
            }
        }
        return position + offset < text.length();
    }

    private int skip(int offset, IntPredicate test) {
        while (has(offset) && test.test(text.charAt(position + offset))) offset++;
        return offset;
    }

    private int tokenEnd;

    /** The next token, or null. */
    private String peek() {
        int start;
        if (delimiter == null) tokenEnd = skip(start = skip(0, Character::isWhitespace), unit ->
            !Character.isWhitespace(unit)
        );
        else while (true) {
            Matcher matcher = delimiter.matcher(text).region(position, text.length());
            start = matcher.lookingAt() ? matcher.end() - position : 0;
            matcher.region(position + start, text.length());
            boolean isFound = matcher.find() && (matcher.end() > position + start || matcher.find());
            tokenEnd = (isFound ? matcher.start() : text.length()) - position;
            if ((isFound && !matcher.hitEnd()) || !has(text.length() - position)) break;
        }
        return has(start) ? text.substring(position + start, position + tokenEnd) : null;
    }

    private <T> T take(Function<String, T> parse, boolean consumes) {
        String token = peek();
        if (token == null) {
            if (consumes) Checks.noElement();
            return null;
        }
        try {
            T value = parse.apply(token);
            if (consumes) position += tokenEnd;
            return value;
        } catch (IllegalArgumentException e) {
            if (consumes) throw new InputMismatchException(token.matches("[-+]?\\d+") ? e.getMessage() : null);
            return null;
        }
    }

    @Override
    public boolean hasNext() {
        return peek() != null;
    }

    @Override
    public String next() {
        return take(token -> token, true);
    }

    private static String matching(String token, String pattern) {
        if (token.matches(pattern)) return token;
        throw new IllegalArgumentException();
    }

    public boolean hasNext(String pattern) {
        return take(token -> matching(token, pattern), false) != null;
    }

    public String next(String pattern) {
        return take(token -> matching(token, pattern), true);
    }

    // repeat for byte short int long float double
    public boolean hasNext$Prim$() {
        return take(token -> $Box$.valueOf(plain(token)), false) != null;
    }

    public $prim$ next$Prim$() {
        return take(token -> $Box$.valueOf(plain(token)), true);
    }

    // end repeat

    public int nextInt(int radix) {
        return take(token -> Integer.valueOf(token, radix), true);
    }

    public boolean hasNextInt(int radix) {
        return take(token -> Integer.valueOf(token, radix), false) != null;
    }

    public long nextLong(int radix) {
        return take(token -> Long.valueOf(token, radix), true);
    }

    public boolean hasNextBoolean() {
        return hasNext("(?i)true|false");
    }

    public boolean nextBoolean() {
        return Boolean.parseBoolean(next("(?i)true|false"));
    }

    public boolean hasNextBigInteger() {
        return take(BigInteger::new, false) != null;
    }

    public BigInteger nextBigInteger() {
        return take(BigInteger::new, true);
    }

    public boolean hasNextBigDecimal() {
        return take(BigDecimal::new, false) != null;
    }

    public BigDecimal nextBigDecimal() {
        return take(BigDecimal::new, true);
    }

    public Stream<String> tokens() {
        return Pipeline.of(() -> this);
    }

    private String restOfLine() {
        int length = skip(0, unit -> unit != '\n' && unit != '\r');
        return text.substring(position, position + length);
    }

    public String findInLine(String pattern) {
        return findInLine(Pattern.compile(pattern));
    }

    public String findInLine(Pattern pattern) {
        Matcher matcher = pattern.matcher(restOfLine());
        return matcher.find() ? consume(matcher) : null;
    }

    public boolean hasNextLine() {
        return has(0);
    }

    public String nextLine() {
        if (!has(0)) throw new NoSuchElementException("No line found");
        String line = restOfLine();
        int length = line.length();
        int ending = !has(length)
            ? 0
            : text.charAt(position + length) == '\r' && has(length + 1) && text.charAt(position + length + 1) == '\n'
                ? 2
                : 1;
        position += length + ending;
        return line;
    }

    @Override
    public void close() {
        isClosed = true;
        try {
            source.close();
        } catch (IOException e) {
            isExhausted = true;
        }
    }

    private Locale locale = Locale.getDefault();

    private MatchResult match;

    public Locale locale() {
        return locale;
    }

    public Pattern delimiter() {
        return delimiter != null ? delimiter : Pattern.compile("\\p{javaWhitespace}+");
    }

    public Scanner reset() {
        delimiter = null;
        return useLocale(Locale.getDefault());
    }

    /** A number without the locale's separators. Tokens of digits alone, which are the most, pass at once. */
    private String plain(String token) {
        char decimal = locale.separators().charAt(0), grouping = locale.separators().charAt(1);
        if (token.indexOf(grouping) >= 0) {
            if (
                !token.matches("[-+]?[1-9]\\d{0,2}(\\" + grouping + "\\d{3})+(\\" + decimal + "\\d*)?")
            ) throw new IllegalArgumentException();
            token = token.replace(String.valueOf(grouping), "");
        }
        return decimal == '.' ? token : token.replace(decimal, '.');
    }

    public boolean hasNext(Pattern pattern) {
        return peek() instanceof String token && pattern.matcher(token).matches();
    }

    public String next(Pattern pattern) {
        return take(token -> pattern.matcher(token).matches() ? token : matching(token, "(?!)"), true);
    }

    public MatchResult match() {
        if (match == null) throw new IllegalStateException("No match result available");
        return match;
    }

    /** Moves past a match of the text at the position. */
    private String consume(Matcher matcher) {
        match = matcher.toMatchResult();
        position += matcher.end() - matcher.regionStart();
        return matcher.group();
    }

    /** Reads on for as long as more text could change the outcome. A horizon of 0 is none. */
    private String search(Pattern pattern, int horizon, Predicate<Matcher> attempt) {
        while (true) {
            int end = horizon == 0 ? text.length() : (int) Math.min(text.length(), (long) position + horizon);
            Matcher matcher = pattern.matcher(text).region(position, end);
            boolean isFound = attempt.test(matcher);
            if (!matcher.hitEnd() || end < text.length() || !has(text.length() - position)) return isFound
                ? consume(matcher)
                : null;
        }
    }

    public String findWithinHorizon(Pattern pattern, int horizon) {
        return search(pattern, horizon, Matcher::find);
    }

    public String findWithinHorizon(String pattern, int horizon) {
        return findWithinHorizon(Pattern.compile(pattern), horizon);
    }

    public Scanner skip(String pattern) {
        return skip(Pattern.compile(pattern));
    }

    public Scanner skip(Pattern pattern) {
        if (search(pattern, 0, Matcher::lookingAt) == null) Checks.noElement();
        return this;
    }

    public Stream<MatchResult> findAll(String pattern) {
        return findAll(Pattern.compile(pattern));
    }

    public Stream<MatchResult> findAll(Pattern pattern) {
        return Stream.generate(() -> findWithinHorizon(pattern, 0) == null ? null : match).takeWhile(Objects::nonNull);
    }
}
