package java.lang;

import ark.internal.FileCalls;
import ark.internal.Host;
import ark.internal.Intrinsics;
import ark.internal.Launcher;
import ark.internal.Pure;
import ark.internal.StandardInput;
import java.io.InputStream;
import java.io.PrintStream;
import java.text.MessageFormat;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.ResourceBundle;
import java.util.function.Supplier;

public final class System {

    public static final InputStream in = new StandardInput();
    public static final PrintStream out = new ark.internal.Console(1);
    public static final PrintStream err = new ark.internal.Console(2);
    private static Properties properties;

    private System() {}

    public static void setIn(InputStream stream) {
        Intrinsics.set(in, stream);
    }

    public static void setOut(PrintStream stream) {
        Intrinsics.set(out, stream);
    }

    public static void setErr(PrintStream stream) {
        Intrinsics.set(err, stream);
    }

    public static long currentTimeMillis() {
        return Host.timeWall() / 1_000_000;
    }

    public static long nanoTime() {
        return Host.timeMonotonic();
    }

    public static String lineSeparator() {
        return "\n";
    }

    public static void exit(int status) {
        Launcher.exit(status);
    }

    public static void gc() {
        Host.collect(Intrinsics.thread());
    }

    public static int identityHashCode(Object object) {
        return (int) ((Pure.identity(object) * 0x9e3779b97f4a7c15L) >>> 33);
    }

    /** The compiler handles calls whose array types are known, such as those below. */
    public static void arraycopy(Object from, int start, Object to, int offset, int count) {
        if (from instanceof Object[] source && to instanceof Object[] target) {
            arraycopy(source, start, target, offset, count);
            return;
        }
        // repeat for boolean byte short char int long float double
        if (from instanceof $prim$[] source && to instanceof $prim$[] target) {
            arraycopy(source, start, target, offset, count);
            return;
        }
        // end repeat
        throw new ArrayStoreException(
            "arraycopy: cannot copy " + from.getClass().getName() + " into " + to.getClass().getName()
        );
    }

    public static String getenv(String name) {
        return getenv().get(Objects.requireNonNull(name));
    }

    public static Map<String, String> getenv() {
        Map<String, String> variables = new HashMap<>();
        String entry;
        for (int i = 0; (entry = Host.environment(Intrinsics.thread(), i)) != null; i++) {
            int equals = entry.indexOf('=');
            if (equals > 0) variables.putIfAbsent(entry.substring(0, equals), entry.substring(equals + 1));
        }
        return Collections.unmodifiableMap(variables);
    }

    public static synchronized Properties getProperties() {
        if (properties == null) {
            properties = new Properties();
            String[] fixed = {
                "line.separator",
                "\n",
                "file.separator",
                "/",
                "path.separator",
                ":",
                "file.encoding",
                "UTF-8",
                "os.name",
                "Linux",
                "java.version",
                "25",
                "java.specification.version",
                "25",
                "os.arch",
                FileCalls.jsIsAarch64() ? "aarch64" : "amd64",
                "java.class.version",
                "69.0",
                "java.vm.name",
                "ark-lsp",
                "java.vendor",
                "ark-lsp",
                "java.io.tmpdir",
                "/tmp",
            };
            for (int i = 0; i < fixed.length; i += 2) properties.put(fixed[i], fixed[i + 1]);
            properties.put("user.dir", FileCalls.workingDirectory());
            properties.put("user.home", getenv().getOrDefault("HOME", "?"));
            properties.put("user.name", getenv().getOrDefault("USER", "?"));
        }
        return properties;
    }

    public static String getProperty(String name) {
        return getProperties().getProperty(name);
    }

    public static String getProperty(String name, String fallback) {
        return getProperties().getProperty(name, fallback);
    }

    public static String setProperty(String name, String value) {
        return (String) getProperties().setProperty(name, value);
    }

    public static String clearProperty(String name) {
        return (String) getProperties().remove(name);
    }

    /** Null unless both standard input and output are a terminal. */
    public static java.io.Console console() {
        return Host.isTerminal(0) && Host.isTerminal(1) ? java.io.Console.INSTANCE : null;
    }

    @Deprecated
    public static SecurityManager getSecurityManager() {
        return null;
    }

    public interface Logger {
        enum Level {
            ALL,
            TRACE,
            DEBUG,
            INFO,
            WARNING,
            ERROR,
            OFF;

            public String getName() {
                return name();
            }
        }

        String getName();
        boolean isLoggable(Level level);
        void log(Level level, ResourceBundle bundle, String message, Throwable thrown);

        default void log(Level level, String message) {
            log(level, null, message, null);
        }

        default void log(Level level, String message, Throwable thrown) {
            log(level, null, message, thrown);
        }

        default void log(Level level, Supplier<String> message) {
            if (isLoggable(level)) log(level, message.get());
        }

        default void log(Level level, String pattern, Object... arguments) {
            log(level, () -> MessageFormat.format(pattern, arguments));
        }
    }

    /** It writes through {@code java.util.logging}. */
    public static Logger getLogger(String name) {
        var target = java.util.logging.Logger.getLogger(name);
        return new Logger() {
            private static java.util.logging.Level convert(Logger.Level level) {
                return java.util.logging.Level.parse(
                    "ALL FINER FINE INFO WARNING SEVERE OFF".split(" ")[level.ordinal()]
                );
            }

            @Override
            public String getName() {
                return name;
            }

            @Override
            public boolean isLoggable(Logger.Level level) {
                return target.isLoggable(convert(level));
            }

            @Override
            public void log(Logger.Level level, ResourceBundle bundle, String message, Throwable thrown) {
                target.log(convert(level), message, thrown);
            }
        };
    }

    public static synchronized void setProperties(Properties replacement) {
        properties = replacement;
    }
}
