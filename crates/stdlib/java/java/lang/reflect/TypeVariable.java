package java.lang.reflect;

public interface TypeVariable<D> extends Type {
    String getName();
}
