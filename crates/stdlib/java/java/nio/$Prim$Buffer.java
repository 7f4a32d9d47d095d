// repeat for byte char short int long float double
package java.nio;

import ark.internal.Primitives;
import java.util.Arrays;
import java.util.Objects;

/** Its elements are in an array of their own type, or else in a byte buffer's. */
public abstract class $Prim$Buffer extends Buffer implements Comparable<$Prim$Buffer>, $Text$ {

    $Prim$Buffer(int capacity) {
        super(capacity);
    }

    abstract $prim$ load(int index);

    abstract void store(int index, $prim$ value);

    public abstract $Prim$Buffer slice(int start, int count);

    public boolean hasArray() {
        return false;
    }

    public $prim$[] array() {
        throw new UnsupportedOperationException();
    }

    public int arrayOffset() {
        throw new UnsupportedOperationException();
    }

    private static final class Heap extends $Prim$Buffer {

        private final $prim$[] elements;
        private final int offset;

        Heap($prim$[] elements, int offset, int count) {
            super(count);
            this.elements = elements;
            this.offset = offset;
        }

        @Override
        $prim$ load(int index) {
            return elements[offset + index];
        }

        @Override
        void store(int index, $prim$ value) {
            elements[offset + index] = value;
        }

        @Override
        public $Prim$Buffer slice(int start, int count) {
            return new Heap(elements, offset + checked(start, count), count);
        }

        @Override
        public boolean hasArray() {
            return true;
        }

        @Override
        public $prim$[] array() {
            return elements;
        }

        @Override
        public int arrayOffset() {
            return offset;
        }
    }

    public static $Prim$Buffer allocate(int capacity) {
        return new Heap(new $prim$[Math.max(capacity, 0)], 0, capacity);
    }

    public static $Prim$Buffer wrap($prim$[] elements) {
        return new Heap(elements, 0, elements.length);
    }

    public static $Prim$Buffer wrap($prim$[] elements, int start, int count) {
        return wrap(elements).limit(start + count).position(start);
    }

    public $Prim$Buffer slice() {
        return slice(position(), remaining());
    }

    public $Prim$Buffer duplicate() {
        int limit = limit();
        $Prim$Buffer copy = limit(capacity()).slice(0, capacity());
        limit(limit);
        return copy.limit(limit).position(position());
    }

    @Override
    public $Prim$Buffer position(int position) {
        super.position(position);
        return this;
    }

    @Override
    public $Prim$Buffer limit(int limit) {
        super.limit(limit);
        return this;
    }

    @Override
    public $Prim$Buffer mark() {
        super.mark();
        return this;
    }

    @Override
    public $Prim$Buffer reset() {
        super.reset();
        return this;
    }

    @Override
    public $Prim$Buffer rewind() {
        super.rewind();
        return this;
    }

    @Override
    public $Prim$Buffer clear() {
        super.clear();
        return this;
    }

    @Override
    public $Prim$Buffer flip() {
        super.flip();
        return this;
    }

    public $Prim$Buffer compact() {
        $Prim$Buffer rest = slice();
        return clear().put(rest);
    }

    public $prim$ get() {
        return load(advance(1, false));
    }

    public $prim$ get(int index) {
        return load(checked(index, 1));
    }

    public $Prim$Buffer get($prim$[] target) {
        return get(target, 0, target.length);
    }

    public $Prim$Buffer get($prim$[] target, int start, int count) {
        Objects.checkFromIndexSize(start, count, target.length);
        int from = advance(count, false);
        if (hasArray()) System.arraycopy(array(), arrayOffset() + from, target, start, count);
        else for (int i = 0; i < count; i++) target[start + i] = load(from + i);
        return this;
    }

    public $Prim$Buffer put($prim$ value) {
        store(advance(1, true), value);
        return this;
    }

    public $Prim$Buffer put(int index, $prim$ value) {
        store(checked(index, 1), value);
        return this;
    }

    public $Prim$Buffer put($prim$[] values) {
        return put(wrap(values));
    }

    public $Prim$Buffer put($prim$[] values, int start, int count) {
        return put(wrap(values, start, count));
    }

    public $Prim$Buffer put($Prim$Buffer source) {
        int count = source.remaining(), to = advance(count, true);
        if (hasArray()) source.get(array(), arrayOffset() + to, count);
        else while (source.hasRemaining()) store(to++, source.get());
        return this;
    }

    private $prim$[] rest() {
        $prim$[] values = new $prim$[remaining()];
        slice().get(values);
        return values;
    }

    @Override
    public int compareTo($Prim$Buffer other) {
        return Arrays.compare(rest(), other.rest());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof $Prim$Buffer buffer && compareTo(buffer) == 0;
    }

    @Override
    public int hashCode() {
        int hash = 1;
        for (int i = limit() - 1; i >= position(); i--) hash = 31 * hash + (int) load(i);
        return hash;
    }

    // only for byte short int long float double
    @Override
    public String toString() {
        return "java.nio.Heap$Prim$Buffer[pos=" + position() + " lim=" + limit() + " cap=" + capacity() + "]";
    }

    // end only

    // only for char
    public static CharBuffer wrap(CharSequence text) {
        return wrap(text.toString().toCharArray());
    }

    public CharBuffer put(String text) {
        return put(text.toCharArray());
    }

    @Override
    public int length() {
        return remaining();
    }

    @Override
    public char charAt(int index) {
        return get(position() + Objects.checkIndex(index, remaining()));
    }

    @Override
    public CharBuffer subSequence(int start, int end) {
        return slice(position() + start, end - start);
    }

    @Override
    public String toString() {
        return new String(rest());
    }

    // end only

    // only for char short int long float double
    static $Prim$Buffer view(ByteBuffer bytes) {
        return new $Prim$Buffer(bytes.capacity() / $Box$.BYTES) {
            @Override
            $prim$ load(int index) {
                return bytes.get$Prim$(index * $Box$.BYTES);
            }

            @Override
            void store(int index, $prim$ value) {
                bytes.put$Prim$(index * $Box$.BYTES, value);
            }

            @Override
            public $Prim$Buffer slice(int start, int count) {
                return view(bytes.slice(checked(start, count) * $Box$.BYTES, count * $Box$.BYTES).order(bytes.order()));
            }
        };
    }

    // end only

    // only for byte
    // include ByteBufferMethods
    // end only

    public $Prim$Buffer asReadOnlyBuffer() {
        class ReadOnly extends $Prim$Buffer {

            private final $Prim$Buffer base;

            ReadOnly($Prim$Buffer base) {
                super(base.capacity());
                this.base = base;
            }

            @Override
            $prim$ load(int index) {
                return base.load(index);
            }

            @Override
            void store(int index, $prim$ value) {
                throw new ReadOnlyBufferException();
            }

            @Override
            public $Prim$Buffer slice(int start, int count) {
                return new ReadOnly(base.slice(checked(start, count), count));
            }

            @Override
            public boolean isReadOnly() {
                return true;
            }
        }
        return new ReadOnly(duplicate().clear()).limit(limit()).position(position());
    }

    public $Prim$Buffer get(int index, $prim$[] target) {
        slice(index, target.length).get(target);
        return this;
    }

    public $Prim$Buffer put(int index, $prim$[] values) {
        slice(index, values.length).put(values);
        return this;
    }
}
