package ark.internal;

import java.util.Iterator;
import java.util.NoSuchElementException;

/** Whatever TypeScript's {@code for…of} can go through. */
public final class ScriptIterable<T> extends ScriptObject implements Iterable<T> {

    @Override
    public Iterator<T> iterator() {
        return iterate(this);
    }

    public static <T> Iterator<T> iterate(ScriptObject iterable) {
        Object cursor = Script.openScriptCursor(iterable);
        return new Iterator<>() {
            private Object ahead;
            private boolean hasLooked;

            @Override
            public boolean hasNext() {
                if (!hasLooked) ahead = Script.stepScriptCursor(cursor, iterable);
                hasLooked = true;
                return ahead != cursor;
            }

            @Override
            public T next() {
                if (!hasNext()) throw new NoSuchElementException();
                hasLooked = false;
                return (T) ahead;
            }
        };
    }
}
