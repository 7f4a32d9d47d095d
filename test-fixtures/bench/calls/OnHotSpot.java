public class OnHotSpot {
    public static void main(String[] args) {
        System.load(args[0]);
        Native.main(args);
    }
}
