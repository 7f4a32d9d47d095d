package greet;

class Release {

    static String name() {
        return "21";
    }
}
