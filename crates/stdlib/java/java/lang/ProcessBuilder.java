package java.lang;

import ark.internal.ChildCalls;
import ark.internal.FileCalls;
import ark.internal.Intrinsics;
import ark.internal.OpenFile;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

public final class ProcessBuilder {

    public static class Redirect {

        public enum Type {
            PIPE,
            INHERIT,
            READ,
            WRITE,
            APPEND,
        }

        public static final Redirect PIPE = new Redirect(Type.PIPE, null);
        public static final Redirect INHERIT = new Redirect(Type.INHERIT, null);
        public static final Redirect DISCARD = to(new File("/dev/null"));
        private final Type type;
        private final File file;

        private Redirect(Type type, File file) {
            this.type = type;
            this.file = file;
        }

        public static Redirect from(File file) {
            return new Redirect(Type.READ, Objects.requireNonNull(file));
        }

        public static Redirect to(File file) {
            return new Redirect(Type.WRITE, Objects.requireNonNull(file));
        }

        public static Redirect appendTo(File file) {
            return new Redirect(Type.APPEND, Objects.requireNonNull(file));
        }

        public Type type() {
            return type;
        }

        public File file() {
            return file;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Redirect redirect && type == redirect.type && Objects.equals(file, redirect.file);
        }

        @Override
        public int hashCode() {
            return Objects.hash(type, file);
        }
    }

    private static final int INPUT = 0, OUTPUT = 1, ERRORS = 2;
    private List<String> command;
    private File directory;
    private Map<String, String> environment;
    private boolean mergesErrors;
    private final Redirect[] redirects = { Redirect.PIPE, Redirect.PIPE, Redirect.PIPE };

    public ProcessBuilder(List<String> command) {
        command(command);
    }

    public ProcessBuilder(String... command) {
        command(command);
    }

    public ProcessBuilder command(List<String> command) {
        this.command = Objects.requireNonNull(command);
        return this;
    }

    public ProcessBuilder command(String... command) {
        return command(new ArrayList<>(Arrays.asList(command)));
    }

    public List<String> command() {
        return command;
    }

    public File directory() {
        return directory;
    }

    public ProcessBuilder directory(File directory) {
        this.directory = directory;
        return this;
    }

    public Map<String, String> environment() {
        if (environment == null) environment = new HashMap<>(System.getenv());
        return environment;
    }

    public boolean redirectErrorStream() {
        return mergesErrors;
    }

    public ProcessBuilder redirectErrorStream(boolean merges) {
        mergesErrors = merges;
        return this;
    }

    private ProcessBuilder redirect(int stream, Redirect redirect) {
        if (
            redirect.file != null && (stream == INPUT) != (redirect.type == Redirect.Type.READ)
        ) throw new IllegalArgumentException("Redirect invalid for " + (stream == INPUT ? "reading" : "writing"));
        redirects[stream] = redirect;
        return this;
    }

    public ProcessBuilder redirectInput(Redirect source) {
        return redirect(INPUT, source);
    }

    public ProcessBuilder redirectOutput(Redirect target) {
        return redirect(OUTPUT, target);
    }

    public ProcessBuilder redirectError(Redirect target) {
        return redirect(ERRORS, target);
    }

    public ProcessBuilder redirectInput(File file) {
        return redirectInput(Redirect.from(file));
    }

    public ProcessBuilder redirectOutput(File file) {
        return redirectOutput(Redirect.to(file));
    }

    public ProcessBuilder redirectError(File file) {
        return redirectError(Redirect.to(file));
    }

    public Redirect redirectInput() {
        return redirects[INPUT];
    }

    public Redirect redirectOutput() {
        return redirects[OUTPUT];
    }

    public Redirect redirectError() {
        return redirects[ERRORS];
    }

    public ProcessBuilder inheritIO() {
        Arrays.fill(redirects, Redirect.INHERIT);
        return this;
    }

    public Process start() throws IOException {
        return start(new OpenFile[3]);
    }

    public static List<Process> startPipeline(List<ProcessBuilder> builders) throws IOException {
        List<Process> processes = new ArrayList<>();
        OpenFile previous = null;
        for (int i = 0; i < builders.size(); i++) {
            OpenFile[] next = i + 1 < builders.size() ? pipe() : new OpenFile[2];
            processes.add(builders.get(i).start(new OpenFile[] { previous, next[OUTPUT], null }));
            previous = next[INPUT];
        }
        return processes;
    }

    /** The reading end, and then the writing one. */
    private static OpenFile[] pipe() throws IOException {
        long ends = FileCalls.check(ChildCalls.pipeCreate());
        return new OpenFile[] { new OpenFile(ends >> 32), new OpenFile((int) ends) };
    }

    private static String executable(String name) {
        if (name.contains("/")) return name;
        for (String folder : System.getenv().getOrDefault("PATH", "/bin:/usr/bin").split(":", -1)) {
            File file = new File(folder.isEmpty() ? "." : folder, name);
            if (file.isFile() && file.canExecute()) return file.getAbsolutePath();
        }
        return "";
    }

    private static String terminated(Stream<String> strings) throws IOException {
        StringBuilder text = new StringBuilder();
        for (String string : strings.toList()) {
            if (string.indexOf(0) >= 0) throw new IOException("invalid null character in command");
            text.append(string).append('\0');
        }
        return text.toString();
    }

    /** Opens the child's end of a standard stream, and for a pipe the other end too. */
    private void connect(int stream, OpenFile[] childEnds, OpenFile[] ownEnds) throws IOException {
        Redirect redirect = redirects[stream];
        int writing = FileCalls.WRITE | FileCalls.CREATE;
        switch (redirect.type) {
            case PIPE -> {
                OpenFile[] ends = pipe();
                childEnds[stream] = ends[stream == INPUT ? 0 : 1];
                ownEnds[stream] = ends[stream == INPUT ? 1 : 0];
            }
            case READ -> childEnds[stream] = OpenFile.of(redirect.file.getPath(), FileCalls.READ);
            case WRITE -> childEnds[stream] = OpenFile.of(redirect.file.getPath(), writing | FileCalls.TRUNCATE);
            case APPEND -> childEnds[stream] = OpenFile.of(redirect.file.getPath(), writing | FileCalls.APPEND);
            case INHERIT -> {}
        }
    }

    private Process start(OpenFile[] childEnds) throws IOException {
        String program = command.get(0);
        OpenFile[] ownEnds = new OpenFile[3];
        try {
            int[] streams = { INPUT, OUTPUT, ERRORS };
            for (int stream = INPUT; stream <= (mergesErrors ? OUTPUT : ERRORS); stream++) {
                if (childEnds[stream] == null) connect(stream, childEnds, ownEnds);
                if (childEnds[stream] != null) streams[stream] = childEnds[stream].descriptor();
            }
            if (mergesErrors) streams[ERRORS] = streams[OUTPUT];
            String variables = terminated(environment().entrySet().stream().map(Object::toString));
            long pid = ChildCalls.childSpawn(
                Intrinsics.thread(),
                executable(program),
                terminated(command.stream()),
                variables,
                Objects.toString(directory, ""),
                streams
            );
            if (pid < 0) throw new IOException("Exec failed, error: " + -pid + " (" + FileCalls.reason(pid) + ") ");
            return new ChildProcess((int) pid, ownEnds);
        } catch (IOException e) {
            for (OpenFile end : ownEnds) if (end != null) end.close();
            String place = directory == null ? "" : " (in directory \"" + directory + "\")";
            throw new IOException("Cannot run program \"" + program + "\"" + place + ": " + e.getMessage(), e);
        } finally {
            for (OpenFile end : childEnds) if (end != null) end.close();
        }
    }
}
