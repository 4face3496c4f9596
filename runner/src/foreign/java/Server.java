package judge;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * Runs a whole program on many inputs in one machine. Java cannot fork, so each run gets new classes
 * and new streams. `exec`'s `fork_server.rs` has the protocol.
 */
public final class Server {
    private static final ThreadGroup THREADS = new ThreadGroup("main");
    /** Of the current run, once it has called `exit`. */
    private static volatile Integer exitCode;

    /** Unwinds the solution. What it prints on the way is dropped. */
    public static void exit(int code) {
        end(code);
        throw new Error("the program has ended");
    }

    static synchronized void end(int code) {
        if (exitCode != null) return;
        System.out.flush();
        exitCode = code & 255;
    }

    static void serve(String[] task) throws IOException, InterruptedException {
        InputStream requests = new FileInputStream("/proc/self/fd/198");
        OutputStream replies = new FileOutputStream("/proc/self/fd/199");
        Locale locale = Locale.getDefault();
        byte[] request = new byte[4096];
        replies.write("0 0 0 0\n".getBytes());
        for (int length; (length = requests.read(request)) > 0; ) {
            List<String> words = new ArrayList<>(Arrays.asList(task));
            for (String word : new String(request, 0, length, "UTF-8").split("\0")) {
                // Java cannot set a variable.
                if (word.startsWith("v")) return;
                words.add(word.substring(1));
            }
            long before = microseconds();
            Locale.setDefault(locale);
            boolean isClean = run(words.toArray(new String[0]));
            String reply = (exitCode << 8) + " " + (microseconds() - before) + " 0 " + (isClean ? 0 : 1);
            replies.write((reply + "\n").getBytes());
        }
    }

    /** Says whether the machine is fit for another run. */
    private static boolean run(String[] task) throws IOException, InterruptedException {
        exitCode = null;
        System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in)) {
            @Override
            public void close() {}
        });
        System.setOut(stream(FileDescriptor.out));
        System.setErr(stream(FileDescriptor.err));
        new Thread(THREADS, new Driver(task, new Fresh()), "main", Driver.STACK_BYTES).start();
        for (Thread thread; (thread = unfinished()) != null; ) thread.join();
        end(0);
        boolean areOpen = FileDescriptor.in.valid() && FileDescriptor.out.valid() && FileDescriptor.err.valid();
        return areOpen && THREADS.activeCount() == 0;
    }

    /** A thread that a machine would wait for before it ends. */
    private static Thread unfinished() {
        Thread[] threads = new Thread[THREADS.activeCount() + 64];
        THREADS.enumerate(threads);
        for (Thread thread : threads) {
            if (thread != null && !thread.isDaemon()) return thread;
        }
        return null;
    }

    /** Closing it leaves the descriptor open for the next run. */
    private static PrintStream stream(FileDescriptor descriptor) {
        OutputStream file = new FileOutputStream(descriptor) {
            @Override
            public void write(byte[] bytes, int start, int length) throws IOException {
                if (exitCode == null) super.write(bytes, start, length);
            }

            @Override
            public void close() {}
        };
        return new PrintStream(new BufferedOutputStream(file), true);
    }

    /** The machine's processor time, which Linux counts in steps of 10 ms. */
    private static long microseconds() throws IOException {
        String stat = new String(Files.readAllBytes(Paths.get("/proc/self/stat")));
        String[] fields = stat.substring(stat.lastIndexOf(')') + 2).split(" ");
        return 10_000 * (Long.parseLong(fields[11]) + Long.parseLong(fields[12]));
    }
}
