package ark.internal;

/** A TypeScript value. The compiler adds the field that holds it, and TypeScript's library uses the others. */
public class ScriptObject {

    Object type;
    ScriptObject next;
    boolean isNominal;
    boolean hasEquality;

    protected ScriptObject() {}

    @Override
    public boolean equals(Object other) {
        return other instanceof ScriptObject adapter && Script.adaptersAreEqual(this, adapter);
    }

    @Override
    public int hashCode() {
        return Script.hashOfAdapter(this);
    }

    @Override
    public String toString() {
        return Script.textOfAdapter(this);
    }
}
