/** Overwrites references for a long time without allocating, so only the pauses can apply the decrements. */
public class Main {
    public static void main(String[] args) {
        String[] words = new String[150_000];
        for (int i = 0; i < words.length; i++) words[i] = "word" + i;
        for (int round = 0; round < 200; round++) {
            String first = words[0];
            System.arraycopy(words, 1, words, 0, words.length - 1);
            words[words.length - 1] = first;
        }
        System.out.println(words[0] + " " + words[words.length - 1]);
    }
}
