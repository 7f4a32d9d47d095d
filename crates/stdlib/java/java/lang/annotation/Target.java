package java.lang.annotation;

@Target(ElementType.ANNOTATION_TYPE)
@Retention(RetentionPolicy.RUNTIME)
public @interface Target {
    ElementType[] value();
}
