package greet;

import java.util.ResourceBundle;

public class Polite implements Greeter {

    @Override
    public String greet(String name) {
        return ResourceBundle.getBundle("greet.words").getString("hello") + ", " + name;
    }
}
