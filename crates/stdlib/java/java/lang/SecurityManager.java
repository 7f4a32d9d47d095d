package java.lang;

/** None can be installed, as on any JVM since Java 24. */
@Deprecated
public class SecurityManager {}
