package java.lang;

import ark.internal.FileCalls;

public interface ProcessHandle {
    long pid();

    static ProcessHandle current() {
        return FileCalls::ownProcess;
    }
}
