package java.lang;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Walks a copy of the stack. */
public final class StackWalker {

    public enum Option {
        RETAIN_CLASS_REFERENCE,
        DROP_METHOD_INFO,
        SHOW_REFLECT_FRAMES,
        SHOW_HIDDEN_FRAMES,
    }

    public interface StackFrame {
        StackTraceElement toStackTraceElement();

        default String getClassName() {
            return toStackTraceElement().getClassName();
        }

        default String getMethodName() {
            return toStackTraceElement().getMethodName();
        }

        default String getFileName() {
            return toStackTraceElement().getFileName();
        }

        default int getLineNumber() {
            return toStackTraceElement().getLineNumber();
        }
    }

    private record Frame(StackTraceElement toStackTraceElement) implements StackFrame {
        @Override
        public String toString() {
            return toStackTraceElement.toString();
        }
    }

    private StackWalker() {}

    public static StackWalker getInstance() {
        return new StackWalker();
    }

    public static StackWalker getInstance(Option option) {
        return getInstance();
    }

    public <T> T walk(Function<? super Stream<StackFrame>, ? extends T> function) {
        return function.apply(
            Stream.of(new Throwable().getStackTrace())
                .dropWhile(frame -> frame.getClassName().equals(getClass().getName()))
                .<StackFrame>map(Frame::new)
        );
    }

    public void forEach(Consumer<? super StackFrame> action) {
        walk(Stream::toList).forEach(action);
    }
}
