package judge;

import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Runs a solution on a deep stack. The arguments are a kind of task and the file's classes. Unless
 * the kind is `program`, the wanted class follows, and each function as {@link Wanted} reads it.
 *
 * <p>It has no lambdas, since the first one costs 30 ms at each start.
 */
public final class Driver implements Runnable {
    /** This only reserves addresses. Memory is used once recursion reaches it. */
    static final long STACK_BYTES = 256L << 20;
    private static final PrintStream ERRORS = System.err;

    private final String[] task;
    private final ClassLoader loader;
    private final String kind;
    private final String[] classes;
    private final List<Wanted> functions = new ArrayList<>();
    private final Map<String, Wanted> methods = new HashMap<>();
    private Wanted constructor = new Wanted("new,0,0");

    Driver(String[] task, ClassLoader loader) {
        this.loader = loader;
        this.task = task;
        kind = task[0];
        classes = task[1].isEmpty() ? new String[0] : task[1].split(",");
    }

    public static void main(String[] task) throws IOException, InterruptedException {
        if (System.getenv("JUDGE_FORK_SERVER") != null) Server.serve(task);
        else new Thread(null, new Driver(task, Driver.class.getClassLoader()), "main", STACK_BYTES).start();
    }

    @Override
    public void run() {
        try {
            if (kind.equals("program")) runProgram();
            else System.exit(answerAll() ? 0 : 1);
        } catch (Throwable error) {
            report(error);
            if (loader instanceof Fresh) Server.end(1);
            else System.exit(1);
        }
    }

    /** One line, with the place in the solution. */
    private static void report(Throwable error) {
        while (error.getCause() != null
            && (error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError)) {
            error = error.getCause();
        }
        String place = "";
        for (StackTraceElement frame : error.getStackTrace()) {
            if (place.isEmpty() && "the-solution.java".equals(frame.getFileName())) {
                place = String.format("@line@", frame.getLineNumber());
            }
        }
        byte[] line = (place + error + "\n").getBytes(StandardCharsets.UTF_8);
        ERRORS.write(line, 0, line.length);
    }

    private Class<?> load(String name) throws ClassNotFoundException {
        return Class.forName(name, false, loader);
    }

    private void runProgram() throws ReflectiveOperationException {
        for (String name : classes) {
            Method main;
            try {
                main = load(name).getDeclaredMethod("main", String[].class);
            } catch (NoSuchMethodException absent) {
                continue;
            }
            main.setAccessible(true);
            main.invoke(null, (Object) java.util.Arrays.copyOfRange(task, 2, task.length));
            System.out.flush();
            return;
        }
        throw new NoSuchMethodException("@no_main@");
    }

    private Class<?> solution() throws ClassNotFoundException {
        for (String wanted : new String[] {task[2], "Solution"}) {
            for (String name : classes) {
                if (Wanted.letters(name).equals(Wanted.letters(wanted))) return load(name);
            }
        }
        throw new ClassNotFoundException(String.format("@no_class@", task[2]));
    }

    private void findFunctions() throws ReflectiveOperationException {
        Class<?> solution = solution();
        for (int i = 3; i < task.length; i++) functions.add(new Wanted(task[i]));
        if (kind.equals("design")) constructor = functions.remove(0);
        constructor.findConstructor(solution);
        for (Wanted function : functions) {
            function.findMethod(solution);
            methods.put(Wanted.letters(function.name), function);
        }
    }

    /** Says whether every call was answered. */
    private boolean answerAll() throws IOException, ReflectiveOperationException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        String path = System.getenv("JUDGE_ANSWERS");
        OutputStream answers = path == null ? System.out : new FileOutputStream(path);
        PrintStream nowhere = new PrintStream(new OutputStream() {
            @Override
            public void write(int ignored) {}

            @Override
            public void write(byte[] ignored, int start, int length) {}
        });
        System.setOut(nowhere);
        System.setErr(nowhere);
        findFunctions();

        int count = kind.equals("design") ? 2 : functions.get(0).shapes.length;
        boolean answersAll = true;
        do {
            List<Object> values = new ArrayList<>();
            while (values.size() < count) {
                String line = input.readLine();
                if (line == null) return answersAll;
                values.add(Json.parse(line));
            }
            String answer = "!";
            try {
                answer = answer(values);
            } catch (Throwable error) {
                report(error);
                answersAll = false;
            }
            answers.write((answer + "\n").getBytes(StandardCharsets.UTF_8));
        } while (count > 0);
        return answersAll;
    }

    private Object create(List<?> values) throws ReflectiveOperationException {
        return ((Constructor<?>) constructor.found).newInstance(constructor.arguments(values));
    }

    private String answer(List<Object> values) throws ReflectiveOperationException {
        Writer writer = new Writer();
        if (kind.equals("design")) design((List<?>) values.get(0), (List<?>) values.get(1), writer);
        else function(values, writer);
        return writer.out.toString();
    }

    private void function(List<Object> values, Writer writer) throws ReflectiveOperationException {
        Wanted function = functions.get(0);
        Object object = create(values);
        Object[] arguments = function.arguments(values);
        Object result = function.call(object, arguments);
        if (kind.equals("round-trip")) {
            writer.write(functions.get(1).call(object, result), functions.get(1).returns);
        } else if (kind.equals("length")) {
            int length = ((Number) result).intValue();
            writer.write(Writer.items(arguments[0]).subList(0, length), function.shapes[0]);
        } else if (function.givesNothing() && arguments.length > 0) {
            writer.write(arguments[function.answerIn], function.shapes[function.answerIn]);
        } else {
            writer.write(result, function.returns);
        }
    }

    private void design(List<?> names, List<?> arguments, Writer writer) throws ReflectiveOperationException {
        Object object = create((List<?>) arguments.get(0));
        writer.out.append("[null");
        for (int i = 1; i < names.size(); i++) {
            Wanted method = methods.get(Wanted.letters((String) names.get(i)));
            if (method == null) throw new NoSuchMethodException("there is no method " + names.get(i));
            Object result = method.call(object, method.arguments((List<?>) arguments.get(i)));
            writer.out.append(',');
            writer.write(method.givesNothing() ? null : result, method.returns);
        }
        writer.out.append(']');
    }
}
