package java.util;

import java.io.Serializable;
import java.util.function.LongBinaryOperator;
import java.util.stream.IntStream;

public class BitSet implements Cloneable, Serializable {

    private long[] words;

    public BitSet() {
        this(64);
    }

    public BitSet(int bits) {
        words = new long[bits < 0 ? bits : (int) ((bits + 63L) >> 6)];
    }

    public static BitSet valueOf(long[] words) {
        BitSet set = new BitSet(0);
        set.words = words.clone();
        return set;
    }

    public static BitSet valueOf(byte[] bytes) {
        BitSet set = new BitSet(bytes.length * 8);
        for (int i = 0; i < bytes.length; i++) set.words[i / 8] |= (bytes[i] & 0xffL) << (8 * i);
        return set;
    }

    public byte[] toByteArray() {
        byte[] bytes = new byte[(length() + 7) / 8];
        for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) (words[i / 8] >> (8 * i));
        return bytes;
    }

    public long[] toLongArray() {
        return Arrays.copyOf(words, (length() + 63) >> 6);
    }

    private static int wordOf(int index) {
        if (index < 0) throw new IndexOutOfBoundsException("bitIndex < 0: " + index);
        return index >> 6;
    }

    private long word(int position) {
        return position < words.length ? words[position] : 0;
    }

    private int reserve(int position) {
        if (position >= words.length) words = Arrays.copyOf(words, Math.max(position + 1, words.length * 2));
        return position;
    }

    public boolean get(int index) {
        return (word(wordOf(index)) & (1L << index)) != 0;
    }

    public BitSet get(int start, int end) {
        BitSet part = new BitSet();
        for (int i = nextSetBit(start); i >= 0 && i < end; i = nextSetBit(i + 1)) part.set(i - start);
        return part;
    }

    public void set(int index) {
        int position = reserve(wordOf(index));
        words[position] |= 1L << index;
    }

    public void set(int index, boolean value) {
        if (value) set(index);
        else clear(index);
    }

    public void flip(int index) {
        int position = reserve(wordOf(index));
        words[position] ^= 1L << index;
    }

    public void clear(int index) {
        if (wordOf(index) < words.length) words[index >> 6] &= ~(1L << index);
    }

    public void clear() {
        Arrays.fill(words, 0);
    }

    private void change(int start, int end, LongBinaryOperator operation) {
        Objects.checkFromToIndex(start, end, Integer.MAX_VALUE);
        if (start == end) return;
        for (int first = start >> 6, last = reserve((end - 1) >> 6), i = first; i <= last; i++) words[i] =
            operation.applyAsLong(words[i], (i == first ? -1L << start : -1) & (i == last ? -1L >>> -end : -1));
    }

    public void set(int start, int end) {
        change(start, end, (word, mask) -> word | mask);
    }

    public void set(int start, int end, boolean value) {
        if (value) set(start, end);
        else clear(start, end);
    }

    public void clear(int start, int end) {
        change(start, end, (word, mask) -> word & ~mask);
    }

    public void flip(int start, int end) {
        change(start, end, (word, mask) -> word ^ mask);
    }

    private void combine(BitSet other, LongBinaryOperator operation) {
        reserve((other.length() - 1) >> 6);
        for (int i = 0; i < words.length; i++) words[i] = operation.applyAsLong(words[i], other.word(i));
    }

    public void and(BitSet other) {
        combine(other, (left, right) -> left & right);
    }

    public void or(BitSet other) {
        combine(other, (left, right) -> left | right);
    }

    public void xor(BitSet other) {
        combine(other, (left, right) -> left ^ right);
    }

    public void andNot(BitSet other) {
        combine(other, (left, right) -> left & ~right);
    }

    public boolean intersects(BitSet other) {
        for (int i = 0; i < words.length; i++) if ((words[i] & other.word(i)) != 0) return true;
        return false;
    }

    private int next(int start, long invert) {
        int position = wordOf(start);
        long word = (word(position) ^ invert) & (-1L << start);
        while (word == 0) {
            if (++position > words.length) return -1;
            word = word(position) ^ invert;
        }
        return position * 64 + Long.numberOfTrailingZeros(word);
    }

    private int previous(int start, long invert) {
        for (int position = start >> 6; position >= 0; position--) {
            long word = (word(position) ^ invert) & (position == start >> 6 ? -1L >>> ~start : -1);
            if (word != 0) return position * 64 + 63 - Long.numberOfLeadingZeros(word);
        }
        return -1;
    }

    public int nextSetBit(int start) {
        return next(start, 0);
    }

    public int nextClearBit(int start) {
        return next(start, -1);
    }

    public int previousSetBit(int start) {
        return previous(start, 0);
    }

    public int previousClearBit(int start) {
        return previous(start, -1);
    }

    public int length() {
        return previousSetBit(size() - 1) + 1;
    }

    public int size() {
        return words.length * 64;
    }

    public boolean isEmpty() {
        return length() == 0;
    }

    public int cardinality() {
        int count = 0;
        for (long word : words) count += Long.bitCount(word);
        return count;
    }

    public IntStream stream() {
        return IntStream.iterate(nextSetBit(0), index -> index >= 0, index -> nextSetBit(index + 1));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof BitSet set && Arrays.equals(toLongArray(), set.toLongArray());
    }

    @Override
    public int hashCode() {
        long hash = 1234;
        for (int i = 0; i < words.length; i++) hash ^= words[i] * (i + 1);
        return Long.hashCode(hash);
    }

    @Override
    public Object clone() {
        return valueOf(words);
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (int i = nextSetBit(0); i >= 0; i = nextSetBit(i + 1)) text.add(Integer.toString(i));
        return text.toString();
    }
}
