package ark.internal;

import java.lang.reflect.Executable;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.GenericDeclaration;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.Arrays;
import java.util.Objects;
import java.util.StringJoiner;

/** A type that is more than a class. The compiler makes the instances, as static data. */
abstract class GenericType implements Type {

    /** The arguments, the component or the bounds. */
    Type[] parts;

    final String join(String separator) {
        StringJoiner text = new StringJoiner(separator);
        for (Type part : parts) text.add(part.getTypeName());
        return text.toString();
    }

    static final class Parameterized extends GenericType implements ParameterizedType {

        private Class<?> raw;

        @Override
        public Type getRawType() {
            return raw;
        }

        @Override
        public Type getOwnerType() {
            return raw.getDeclaringClass();
        }

        @Override
        public Type[] getActualTypeArguments() {
            return parts.clone();
        }

        @Override
        public boolean equals(Object other) {
            return (
                other instanceof ParameterizedType type &&
                raw == type.getRawType() &&
                Arrays.equals(parts, type.getActualTypeArguments())
            );
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(parts) ^ Objects.hashCode(getOwnerType()) ^ raw.hashCode();
        }

        @Override
        public String toString() {
            return parts.length == 0 ? raw.getName() : raw.getName() + "<" + join(", ") + ">";
        }
    }

    static final class GenericArray extends GenericType implements GenericArrayType {

        @Override
        public Type getGenericComponentType() {
            return parts[0];
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof GenericArrayType type && parts[0].equals(type.getGenericComponentType());
        }

        @Override
        public int hashCode() {
            return parts[0].hashCode();
        }

        @Override
        public String toString() {
            return join("") + "[]";
        }
    }

    static final class Variable extends GenericType implements TypeVariable<GenericDeclaration> {

        private String name;
        private Class<?> owner;
        private boolean isOfMethod;

        @Override
        public String getName() {
            return name;
        }

        @Override
        public Type[] getBounds() {
            return parts.clone();
        }

        @Override
        public GenericDeclaration getGenericDeclaration() {
            if (!isOfMethod) return owner;
            for (Executable[] candidates : new Executable[][] {
                owner.getDeclaredMethods(),
                owner.getDeclaredConstructors(),
            }) {
                for (Executable candidate : candidates) {
                    for (Type variable : candidate.getTypeParameters()) if (variable == this) return candidate;
                }
            }
            return owner;
        }

        @Override
        public boolean equals(Object other) {
            return (
                this == other ||
                (other instanceof Variable variable &&
                    !isOfMethod &&
                    !variable.isOfMethod &&
                    owner == variable.owner &&
                    name.equals(variable.name))
            );
        }

        @Override
        public int hashCode() {
            return owner.hashCode() ^ name.hashCode();
        }

        @Override
        public String toString() {
            return name;
        }
    }

    static final class Wildcard extends GenericType implements WildcardType {

        private boolean isLower;

        @Override
        public Type[] getUpperBounds() {
            return isLower ? new Type[] { Object.class } : parts.clone();
        }

        @Override
        public Type[] getLowerBounds() {
            return isLower ? parts.clone() : new Type[0];
        }

        @Override
        public boolean equals(Object other) {
            return (
                other instanceof WildcardType type &&
                Arrays.equals(getLowerBounds(), type.getLowerBounds()) &&
                Arrays.equals(getUpperBounds(), type.getUpperBounds())
            );
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(getLowerBounds()) ^ Arrays.hashCode(getUpperBounds());
        }

        @Override
        public String toString() {
            return isLower ? "? super " + join("") : parts[0] == Object.class ? "?" : "? extends " + join("");
        }
    }
}
