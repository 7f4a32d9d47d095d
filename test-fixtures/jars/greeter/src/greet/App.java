package greet;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.List;
import java.util.ServiceLoader;

public class App {

    @Retention(RetentionPolicy.RUNTIME)
    @interface Command {
        String[] names();
    }

    record Guest(String name) {}

    public class Badge {

        @Override
        public String toString() {
            return "badge of " + host;
        }
    }

    private final String host = "Ann";

    @Command(names = { "hi", "hello" })
    static String run(Object guest) {
        return switch (guest) {
            case Guest(String name) -> ServiceLoader.load(Greeter.class).findFirst().orElseThrow().greet(name);
            default -> new javax.swing.JLabel().getText();
        };
    }

    public static void main(String[] args) throws Exception {
        var method = App.class.getDeclaredMethod("run", Object.class);
        System.out.println(List.of(method.getAnnotation(Command.class).names()) + " in release " + Release.name());
        System.out.println(method.invoke(null, new Guest("Bob")));
    }
}
