import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.*;
import java.util.zip.CRC32;
import java.util.zip.GZIPInputStream;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/**
 * Runs gridreplay's tests on the solution beside this file, and prints one line to paste back.
 * It needs Java 8 or later, and sends nothing anywhere.
 *
 * The line is "gridreplay:", a body in base64url, ":" and the body's CRC-32. The body's fields are
 * separated by NUL: the tests' checksum, how many ran, how the program reads, and for the first
 * failure of each kind its number, its ending, the end of its output and its error.
 */
public class Tests {
    private static final String MAIN = "{main}";
    private static final String FILE = "{file}";
    private static final int SECONDS = 10;
    private static final int MOST_OUTPUT = 8000000;
    private static final PrintStream CONSOLE = System.out;
    private static final Map<String, byte[]> CLASSES = new HashMap<>();

    private static File compiled;
    private static volatile Run current;

    public static void main(String[] arguments) throws Exception {
        if (!compile() || classBytes(MAIN) == null) {
            CONSOLE.println("{missing}" + " " + FILE);
            return;
        }
        CONSOLE.println("{running}");
        byte[] packed = Base64.getDecoder().decode(String.join("", tests()));
        byte[] plain = readAll(new GZIPInputStream(new ByteArrayInputStream(packed)));
        String[] tests = new String(plain, StandardCharsets.US_ASCII).split("\\|", -1);
        String habit = habit(tests[0], tests[1]);
        Map<String, String> failures = new LinkedHashMap<>();
        int ran = 0;
        while (2 * ran < tests.length && !habit.equals("file")) {
            // Java cannot stop a thread, so a run that never ends is the last.
            Run run = current != null && current.isStuck() ? current
                    : new Run((habit.equals("numbered") ? "1\n" : "") + tests[2 * ran]).finish();
            String output = run.output();
            if (habit.equals("numbered")) output = output.replaceAll("(?m)^# ?1\\b[ \\t:]*", "");
            String kind = run.ending.isEmpty() ? difference(output, tests[2 * ran + 1]) : run.ending;
            if (kind != null && !failures.containsKey(kind)) {
                String end = output.substring(Math.max(output.length() - 120, 0));
                failures.put(kind, "\0" + ran + "\0" + run.ending + "\0" + end + "\0" + run.error);
            }
            ran++;
            if (!run.ending.isEmpty() && !run.ending.equals("crash")) break;
        }
        String fields = "{plan}" + "\0" + ran + "\0" + habit + String.join("", failures.values());
        String body = Base64.getUrlEncoder().withoutPadding()
                .encodeToString(fields.getBytes(StandardCharsets.UTF_8));
        CRC32 checksum = new CRC32();
        checksum.update(body.getBytes(StandardCharsets.US_ASCII));
        CONSOLE.printf("%s%n%ngridreplay:%s:%08x%n", "{done}", body, checksum.getValue());
        CONSOLE.flush();
        if (compiled != null) delete(compiled);
        Runtime.getRuntime().halt(0);
    }

    /** Returns null for the right output, and otherwise whether it at least ends in the answer. */
    private static String difference(String output, String answer) {
        String lines = output.replaceAll("[ \\t\\r]*\\n[ \\t]*", "\n");
        if (lines.equals(answer)) return null;
        String end = " " + lines.substring(Math.max(lines.length() - answer.length() - 1, 0));
        return end.matches("(?s).*[^-0-9]\\Q" + answer + "\\E") ? "extra" : "wrong";
    }

    /** Finds out whether the program reads a count of tests first, or a file instead of its input. */
    private static String habit(String input, String answer) throws InterruptedException {
        Run plain = new Run(input).finish();
        boolean isUnread = plain.input.available() == input.length();
        if (isUnread && (plain.error.contains("File") || namesFiles())) return "file";
        if (plain.isStuck() || difference(plain.output(), answer) == null) return "";
        Run twice = new Run("2\n" + input + input).finish();
        current = null;
        return twice.output().matches("(?ms).*^# ?1\\b.*^# ?2\\b(?!.*^# ?3\\b).*") ? "numbered" : "";
    }

    private static boolean namesFiles() {
        for (byte[] code : CLASSES.values()) {
            String text = code == null ? "" : new String(code, StandardCharsets.ISO_8859_1);
            if (text.contains("java/io/File") || text.contains("java/nio/file")) return true;
        }
        return false;
    }

    /** Compiles the source if it is in the current folder, because its class file may be stale. */
    private static boolean compile() throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null || !new File(FILE).isFile()) return true;
        compiled = Files.createTempDirectory("gridreplay").toFile();
        byte[] source = Files.readAllBytes(new File(FILE).toPath());
        boolean isUtf8 = new String(source, StandardCharsets.UTF_8).indexOf('\uFFFD') < 0;
        String encoding = isUtf8 ? "UTF-8" : "MS949";
        String folder = compiled.getPath();
        if (compiler.run(null, null, null, "-nowarn", "-encoding", encoding, "-d", folder, FILE) == 0) {
            return true;
        }
        delete(compiled);
        return false;
    }

    private static void delete(File file) {
        if (file.isDirectory()) for (File each : file.listFiles()) delete(each);
        file.delete();
    }

    /** One run of the solution, in a thread with a large stack and with its classes loaded anew. */
    private static final class Run extends ThreadGroup {
        final ByteArrayInputStream input;
        final ByteArrayOutputStream printed = new ByteArrayOutputStream();
        volatile String ending = "";
        volatile String error = "";
        volatile boolean hasEnded;

        Run(String text) {
            super("solution");
            input = new ByteArrayInputStream(text.getBytes(StandardCharsets.US_ASCII));
        }

        Run finish() throws InterruptedException {
            current = this;
            System.setIn(input);
            System.setOut(new PrintStream(new OutputStream() {
                @Override
                public void write(int value) {
                    if (printed.size() > MOST_OUTPUT) throw end("output");
                    if (!hasEnded) printed.write(value);
                }
            }));
            System.setErr(new PrintStream(new OutputStream() {
                @Override
                public void write(int value) {}
            }));
            new Thread(this, this::callMain, "main", 1 << 26).start();
            long deadline = System.nanoTime() + SECONDS * 1000000000L;
            // Programs that recurse deeply do their work in a thread of their own.
            for (Thread[] alive = new Thread[1]; enumerate(alive) > 0; alive[0].join(50)) {
                if (System.nanoTime() > deadline) {
                    end("time");
                    break;
                }
            }
            return this;
        }

        private void callMain() {
            try {
                Method main = new Loader().loadClass(MAIN).getMethod("main", String[].class);
                main.setAccessible(true);
                main.invoke(null, (Object) new String[0]);
            } catch (Throwable thrown) {
                uncaughtException(null, thrown);
            }
        }

        @Override
        public void uncaughtException(Thread thread, Throwable thrown) {
            while (thrown.getCause() != null && (thrown instanceof InvocationTargetException
                    || thrown instanceof ExceptionInInitializerError)) thrown = thrown.getCause();
            if (hasEnded) return;
            end(thrown instanceof OutOfMemoryError ? "memory" : "crash");
            String message = thrown.toString().replace('\0', ' ');
            error = message.substring(0, Math.min(message.length(), 120));
            for (StackTraceElement frame : thrown.getStackTrace()) {
                if (FILE.equals(frame.getFileName())) {
                    error += "\n  at " + frame;
                    return;
                }
            }
        }

        /** Records the first way in which the run ends, and returns an error that unwinds it. */
        Error end(String how) {
            if (!hasEnded) ending = how;
            hasEnded = true;
            return new Error();
        }

        boolean isStuck() {
            return ending.equals("time");
        }

        String output() {
            return printed.toString().replace('\0', ' ').trim();
        }
    }

    /** Stands in for System.exit, which would end the tests too. */
    public static void exit(int status) {
        throw current.end(status == 0 ? "" : "crash");
    }

    /** Stands in for System.setIn, so that a program that redirects it still reads each test. */
    public static void setIn(InputStream file) throws IOException {
        file.close();
    }

    /** Stands in for System.setOut, for the same reason. */
    public static void setOut(PrintStream file) {
        file.close();
    }

    /** Defines the solution's classes again, which gives every static field its first value. */
    private static final class Loader extends ClassLoader {
        Loader() {
            super(getSystemClassLoader().getParent());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.equals(Tests.class.getName())) return Tests.class;
            byte[] code = classBytes(name);
            if (code == null) throw new ClassNotFoundException(name);
            return defineClass(name, code, 0, code.length);
        }
    }

    private static synchronized byte[] classBytes(String name) {
        return CLASSES.computeIfAbsent(name, unknown -> {
            String path = name.replace('.', '/') + ".class";
            try (InputStream file = compiled != null ? new FileInputStream(new File(compiled, path))
                    : Tests.class.getResourceAsStream("/" + path)) {
                return file == null ? null : withStandIns(readAll(file));
            } catch (IOException missing) {
                return null;
            }
        });
    }

    /** Points a class file's calls of System.exit, setIn and setOut at this class (JVMS 4.4). */
    private static byte[] withStandIns(byte[] code) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(code);
        int count = bytes.getChar(8), end = 10;
        int[] starts = new int[count];
        // The size of each kind of constant, by its tag. A text has its own length too.
        int[] sizes = {0, 3, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3};
        for (int index = 1; index < count; index++) {
            int tag = code[starts[index] = end];
            end += sizes[tag] + (tag == 1 ? bytes.getChar(end + 1) : 0);
            if (sizes[tag] == 9) index++;
        }
        for (int start : starts) {
            if (start == 0 || code[start] != 10) continue;
            String method = nameAt(bytes, starts, start + 1) + "." + nameAt(bytes, starts, start + 3);
            if (method.matches("java/lang/System\\.(exit|setIn|setOut)")) {
                bytes.putChar(start + 1, (char) (count + 1));
            }
        }
        bytes.putChar(8, (char) (count + 2));
        ByteArrayOutputStream patched = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(patched);
        out.write(code, 0, end);
        out.writeByte(1);
        out.writeUTF(Tests.class.getName().replace('.', '/'));
        out.writeByte(7);
        out.writeChar(count);
        out.write(code, end, code.length - end);
        return patched.toByteArray();
    }

    /** Returns the name of the class or the member whose constant's number stands at a position. */
    private static String nameAt(ByteBuffer bytes, int[] starts, int position) {
        int text = starts[bytes.getChar(starts[bytes.getChar(position)] + 1)];
        return new String(bytes.array(), text + 3, bytes.getChar(text + 1), StandardCharsets.UTF_8);
    }

    private static byte[] readAll(InputStream stream) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        byte[] buffer = new byte[65536];
        for (int size; (size = stream.read(buffer)) > 0;) all.write(buffer, 0, size);
        return all.toByteArray();
    }

    /** Returns each input and its answer, separated by "|", as gzip in base64. */
    private static String[] tests() {
        return new String[] {
        "{ tests }"
        };
    }
}
