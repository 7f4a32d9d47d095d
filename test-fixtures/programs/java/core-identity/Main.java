import java.lang.ref.WeakReference;
import java.util.*;

/** Identity outlasts the removal of boxes, and the moving of young objects. */
class Main {
    static class Token {
        final int number;
        Token next;

        Token(int number) {
            this.number = number;
        }
    }

    static Object litter;

    static boolean same(Object a, Object b) {
        return a == b;
    }

    public static void main(String[] args) {
        for (int number : new int[] {-129, -128, 0, 127, 128}) {
            Integer one = number, other = number, alias = one;
            Long wide = (long) number;
            Character letter = (char) number;
            System.out.println(same(one, other) + " " + same(one, alias) + " " + same(wide, (long) number) + " "
                + same(letter, (char) number) + " " + (one + other) + " " + (int) letter);
        }

        int count = 300;
        Token[] tokens = new Token[count];
        int[] hashes = new int[count];
        Map<Token, Integer> byHash = new HashMap<>(), byIdentity = new IdentityHashMap<>(), weakly = new WeakHashMap<>();
        List<WeakReference<Token>> references = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Token token = tokens[i] = new Token(i);
            token.next = tokens[i / 2];
            switch (i % 6) {
                case 0 -> hashes[i] = token.hashCode();
                case 1 -> byHash.put(token, i);
                case 2 -> byIdentity.put(token, i);
                case 3 -> weakly.put(token, i);
                case 4 -> references.add(new WeakReference<>(token));
                default -> {}
            }
            litter = new long[8000];
        }
        int right = 0;
        for (int i = 0; i < count; i++) {
            Token token = tokens[i];
            boolean isFound = switch (i % 6) {
                case 0 -> hashes[i] == token.hashCode();
                case 1 -> byHash.get(token) == i;
                case 2 -> byIdentity.get(token) == i;
                case 3 -> weakly.get(token) == i;
                case 4 -> references.get(i / 6).get() == token;
                default -> true;
            };
            if (isFound && token.number == i && token.next == tokens[i / 2]) right++;
        }
        System.out.println(right);
    }
}
