package gridreplay;

import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;

/** Runs a main class again and again: java gridreplay.Worker CLASSES MAIN_CLASS STREAMS_FOLDER. */
public final class Worker {
    private static volatile PrintStream output;
    private static volatile Integer exitStatus;

    /** Unwinds a program that has called exit. */
    @SuppressWarnings("serial")
    private static final class Exit extends Error {}

    /** Loads the program's classes anew, which gives every static field its first value again. */
    private static final class Loader extends URLClassLoader {
        Loader(URL[] classes) {
            super(classes, ClassLoader.getSystemClassLoader().getParent());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            return name.equals(Worker.class.getName()) ? Worker.class : super.findClass(name);
        }
    }

    /** Stands in for System.exit, which would end the worker too. */
    public static void exit(int status) {
        if (exitStatus == null) exitStatus = status;
        // A real exit runs no finally block, so nothing that one prints may count.
        output.close();
        throw new Exit();
    }

    public static void main(String[] arguments) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        PrintStream replies = System.out;
        File streams = new File(arguments[2]);
        URL[] classes = {new File(arguments[0]).toURI().toURL()};
        replies.println("ready");
        replies.flush();
        while (requests.readLine() != null) {
            try (InputStream in = new BufferedInputStream(new FileInputStream(new File(streams, "stdin")));
                    PrintStream out = printing(new File(streams, "stdout"));
                    PrintStream errors = printing(new File(streams, "stderr"));
                    URLClassLoader loader = new Loader(classes)) {
                System.setIn(in);
                System.setOut(output = out);
                System.setErr(errors);
                exitStatus = null;
                run(loader, arguments[1]);
            }
            replies.println(exitStatus == null ? 0 : exitStatus);
            replies.flush();
        }
    }

    private static PrintStream printing(File file) throws IOException {
        return new PrintStream(new BufferedOutputStream(new FileOutputStream(file)));
    }

    private static void run(ClassLoader loader, String name) throws InterruptedException {
        try {
            Method main = loader.loadClass(name).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (Throwable error) {
            if (exitStatus == null) {
                (error instanceof InvocationTargetException ? error.getCause() : error).printStackTrace();
                exitStatus = 1;
            }
        }
        // Programs that recurse deeply do their work in a thread with a larger stack.
        Thread[] threads = new Thread[Thread.activeCount() + 8];
        for (int at = Thread.enumerate(threads) - 1; at >= 0; at--) {
            if (threads[at] != Thread.currentThread() && !threads[at].isDaemon()) threads[at].join();
        }
    }
}
