package java.util.regex;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** One step of a backtracking match. It succeeds only if all the steps after it do. */
abstract class Step {

    Step next;

    abstract boolean match(Matcher matcher, int index);

    /** Whether a match could start with this ASCII character. */
    boolean mayStartWith(int unit) {
        return true;
    }

    interface Test {
        boolean holds(Matcher matcher, int index);
    }

    /** Matches nothing, where its test holds. */
    static final class Assertion extends Step {

        private final Test test;

        Assertion(Test test) {
            this.test = test;
        }

        @Override
        boolean match(Matcher matcher, int index) {
            return test.holds(matcher, index) && (next == null || next.match(matcher, index));
        }
    }

    /** Between {@code min} and {@code max} characters of a set, without recursion. */
    static final class Characters extends Step {

        final IntPredicate set;
        private final boolean[] ascii = new boolean[128];
        int min = 1, max = 1;
        boolean isLazy, isPossessive;

        Characters(IntPredicate set) {
            this.set = set;
            for (int unit = 0; unit < 128; unit++) ascii[unit] = set.test(unit);
        }

        @Override
        boolean mayStartWith(int unit) {
            return min == 0 || ascii[unit];
        }

        /** The end of the run of ASCII members that starts at {@code index}, or {@code limit}. */
        private int endOfRun(String text, int index, int limit) {
            for (int unit; index < limit && (unit = text.charAt(index)) < ascii.length && ascii[unit];) index++;
            return index;
        }

        /** The index after one more character, or -1. */
        int advance(Matcher matcher, int index) {
            if (index >= matcher.to) {
                matcher.hitEnd = true;
                return -1;
            }
            int unit = matcher.text.charAt(index);
            if (unit < 128) return ascii[unit] ? index + 1 : -1;
            int letter = matcher.text.codePointAt(index);
            return set.test(letter) ? index + Character.charCount(letter) : -1;
        }

        @Override
        boolean match(Matcher matcher, int index) {
            int count = 0;
            for (; count < min; count++) if ((index = advance(matcher, index)) < 0) return false;
            if (isLazy) {
                while (!next.match(matcher, index)) if (
                    count++ == max || (index = advance(matcher, index)) < 0
                ) return false;
                return true;
            }
            if (count == max) return next.match(matcher, index);
            int least = index;
            index = endOfRun(matcher.text, index, index + Math.min(matcher.to - index, max - count));
            count += index - least;
            for (int after; count < max && (after = advance(matcher, index)) >= 0; count++) index = after;
            for (
                ;
                index > least && !isPossessive;
                index -= Character.charCount(matcher.text.codePointBefore(index))
            ) if (next.match(matcher, index)) return true;
            return next.match(matcher, index);
        }
    }

    static final class Choice extends Step {

        final List<Step> alternatives = new ArrayList<>();

        @Override
        boolean mayStartWith(int unit) {
            for (Step alternative : alternatives) if (alternative.mayStartWith(unit)) return true;
            return false;
        }

        @Override
        boolean match(Matcher matcher, int index) {
            for (int i = 0; i < alternatives.size(); i++) if (alternatives.get(i).match(matcher, index)) return true;
            return false;
        }
    }

    /** Notes where a group starts, in a slot that {@link Close} reads. */
    static final class Open extends Step {

        private final int slot;

        Open(int slot) {
            this.slot = slot;
        }

        @Override
        boolean mayStartWith(int unit) {
            return next.mayStartWith(unit);
        }

        @Override
        boolean match(Matcher matcher, int index) {
            int old = matcher.slots[slot];
            matcher.slots[slot] = index;
            boolean found = next.match(matcher, index);
            matcher.slots[slot] = old;
            return found;
        }
    }

    static final class Close extends Step {

        private final int slot, group;

        Close(int slot, int group) {
            this.slot = slot;
            this.group = group;
        }

        @Override
        boolean match(Matcher matcher, int index) {
            int[] groups = matcher.groups;
            int start = groups[2 * group], end = groups[2 * group + 1];
            groups[2 * group] = matcher.slots[slot];
            groups[2 * group + 1] = index;
            if (next.match(matcher, index)) return true;
            groups[2 * group] = start;
            groups[2 * group + 1] = end;
            return false;
        }
    }

    /** Repeats a body whose last step leads back to {@link #again}. It keeps its count and last position in two slots. */
    static final class Loop extends Step {

        private final Step body;
        private final int slot, min, max;
        private final boolean isLazy;

        Loop(Step body, int slot, int min, int max, boolean isLazy) {
            this.body = body;
            this.slot = slot;
            this.min = min;
            this.max = max;
            this.isLazy = isLazy;
        }

        @Override
        boolean match(Matcher matcher, int index) {
            return attempt(matcher, index, 0);
        }

        @Override
        boolean mayStartWith(int unit) {
            return min == 0 || body.mayStartWith(unit);
        }

        boolean again(Matcher matcher, int index) {
            return index == matcher.slots[slot + 1]
                ? next.match(matcher, index)
                : attempt(matcher, index, matcher.slots[slot]);
        }

        private boolean attempt(Matcher matcher, int index, int count) {
            if (count >= min && isLazy && next.match(matcher, index)) return true;
            if (count < max) {
                int oldCount = matcher.slots[slot], oldIndex = matcher.slots[slot + 1];
                matcher.slots[slot] = count + 1;
                matcher.slots[slot + 1] = index;
                if (body.match(matcher, index)) return true;
                matcher.slots[slot] = oldCount;
                matcher.slots[slot + 1] = oldIndex;
            }
            return count >= min && !isLazy && next.match(matcher, index);
        }
    }

    interface Advance {
        int from(Matcher matcher, int index);
    }

    /** Goes on from the one place that its function gives, unless that is negative. */
    static final class Jump extends Step {

        private final Advance advance;

        Jump(Advance advance) {
            this.advance = advance;
        }

        @Override
        boolean match(Matcher matcher, int index) {
            int after = advance.from(matcher, index);
            return after >= 0 && next.match(matcher, after);
        }
    }
}
