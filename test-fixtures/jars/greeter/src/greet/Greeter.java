package greet;

public interface Greeter {
    String greet(String name);
}
