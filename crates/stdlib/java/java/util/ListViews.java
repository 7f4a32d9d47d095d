package java.util;

import ark.internal.Checks;

/** Lists that show part or all of another. */
final class ListViews {

    private ListViews() {}

    static final class Part<E> extends AbstractList<E> implements RandomAccess {

        private final AbstractList<E> base;
        private final int offset;
        private int size;

        Part(AbstractList<E> base, int offset, int size) {
            this.base = base;
            this.offset = offset;
            this.size = size;
            modCount = base.modCount;
        }

        @Override
        public int size() {
            if (modCount != base.modCount) Checks.modified();
            return size;
        }

        private void resized(int change) {
            size += change;
            modCount = base.modCount;
        }

        @Override
        public E get(int index) {
            return base.get(offset + Objects.checkIndex(index, size()));
        }

        @Override
        public E set(int index, E element) {
            return base.set(offset + Objects.checkIndex(index, size()), element);
        }

        @Override
        public void add(int index, E element) {
            checkPosition(index, size());
            base.add(offset + index, element);
            resized(1);
        }

        @Override
        public E remove(int index) {
            E old = base.remove(offset + Objects.checkIndex(index, size()));
            resized(-1);
            return old;
        }

        @Override
        protected void removeRange(int start, int end) {
            base.removeRange(offset + start, offset + end);
            resized(start - end);
        }
    }

    static final class Reversed<E> extends AbstractList<E> {

        private final List<E> base;

        Reversed(List<E> base) {
            this.base = base;
        }

        private int flip(int index) {
            return size() - 1 - Objects.checkIndex(index, size());
        }

        @Override
        public int size() {
            return base.size();
        }

        @Override
        public E get(int index) {
            return base.get(flip(index));
        }

        @Override
        public E set(int index, E element) {
            return base.set(flip(index), element);
        }

        @Override
        public void add(int index, E element) {
            base.add(size() - index, element);
        }

        @Override
        public E remove(int index) {
            return base.remove(flip(index));
        }

        @Override
        public List<E> reversed() {
            return base;
        }
    }
}
