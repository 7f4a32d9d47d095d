package java.lang;

import java.io.Serializable;

public final class StackTraceElement implements Serializable {

    private final String className, methodName, fileName;
    private final int line;

    public StackTraceElement(String className, String methodName, String fileName, int line) {
        this.className = className;
        this.methodName = methodName;
        this.fileName = fileName;
        this.line = line;
    }

    public String getClassName() {
        return className;
    }

    public String getMethodName() {
        return methodName;
    }

    public String getFileName() {
        return fileName;
    }

    public int getLineNumber() {
        return line;
    }

    public boolean isNativeMethod() {
        return line == -2;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof StackTraceElement frame && toString().equals(frame.toString());
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    @Override
    public String toString() {
        return (
            (className.isEmpty() ? "" : className + ".") +
            methodName +
            "(" +
            (fileName == null ? "Unknown Source" : line < 0 ? fileName : fileName + ":" + line) +
            ")"
        );
    }
}
