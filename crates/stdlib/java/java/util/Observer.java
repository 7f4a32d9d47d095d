package java.util;

@Deprecated
public interface Observer {
    void update(Observable source, Object argument);
}
