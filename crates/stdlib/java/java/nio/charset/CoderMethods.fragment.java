package java.nio.charset;

/** What encoders and decoders share. */
class CoderMethods {

    private final Charset charset;
    /** What follows a byte order mark. */
    private Charset current;
    private CodingErrorAction onMalformed = CodingErrorAction.REPORT, onUnmappable = CodingErrorAction.REPORT;

    $This$(Charset charset) {
        current = this.charset = charset;
    }

    public final Charset charset() {
        return charset;
    }

    public final $This$ reset() {
        current = charset;
        return this;
    }

    public final $This$ onMalformedInput(CodingErrorAction action) {
        onMalformed = action;
        return this;
    }

    public final $This$ onUnmappableCharacter(CodingErrorAction action) {
        onUnmappable = action;
        return this;
    }

    public CodingErrorAction malformedInputAction() {
        return onMalformed;
    }

    public CodingErrorAction unmappableCharacterAction() {
        return onUnmappable;
    }
}
