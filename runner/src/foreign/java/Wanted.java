package judge;

import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** A function of the Rust signature, and the solution's method or constructor for it. */
final class Wanted {
    /** The numbers of shape.rs. */
    static final int NOTHING = 0, NUMBER = 1, TEXT = 2, TREE = 3, LINKED = 4, NODE = 5, LIST = 10;

    final String name;
    final int answerIn;
    final int returns;
    final int[] shapes;
    Executable found;
    private Type[] types;

    /** From the name, the argument that may hold the answer, the result's shape and the parameters'. */
    Wanted(String description) {
        String[] parts = description.split(",");
        name = parts[0];
        answerIn = Integer.parseInt(parts[1]);
        returns = Integer.parseInt(parts[2]);
        shapes = new int[parts.length - 3];
        for (int i = 0; i < shapes.length; i++) shapes[i] = Integer.parseInt(parts[i + 3]);
    }

    /** Is the same for a name in snake_case and in camelCase. */
    static String letters(String name) {
        return name.replace("_", "").toLowerCase(Locale.ROOT);
    }

    void findMethod(Class<?> owner) throws NoSuchMethodException {
        List<Executable> named = new ArrayList<>();
        for (Class<?> each = owner; each != null; each = each.getSuperclass()) {
            for (Method method : each.getDeclaredMethods()) {
                if (!method.isBridge() && letters(method.getName()).equals(letters(name))) {
                    named.add(method);
                }
            }
            if (!named.isEmpty()) break;
        }
        choose(named, "@no_method_for@", owner.getName(), name, shapes.length);
    }

    void findConstructor(Class<?> owner) throws NoSuchMethodException {
        choose(Arrays.asList(owner.getDeclaredConstructors()), "@no_constructor@", owner.getName(), shapes.length);
    }

    /** Of several overloads, takes the one whose types fit best, and then the public one. */
    private void choose(List<? extends Executable> candidates, String lack, Object... details)
        throws NoSuchMethodException {
        int best = -1;
        for (Executable candidate : candidates) {
            Type[] parameters = candidate.getGenericParameterTypes();
            if (parameters.length != shapes.length) continue;
            int score = Modifier.isPublic(candidate.getModifiers()) ? 1 : 0;
            for (int i = 0; i < shapes.length; i++) {
                if (Reader.shape(parameters[i]) == (shapes[i] == NODE ? TREE : shapes[i])) score += 2;
            }
            if (score > best) {
                best = score;
                found = candidate;
                types = parameters;
            }
        }
        if (found == null) throw new NoSuchMethodException(String.format(lack, details));
        found.setAccessible(true);
    }

    Object[] arguments(List<?> values) throws ReflectiveOperationException {
        Object[] arguments = new Object[shapes.length];
        for (int i = 0; i < shapes.length; i++) {
            arguments[i] = shapes[i] == NODE && Reader.shape(types[i]) == TREE
                ? node(arguments[0], (String) values.get(i))
                : Reader.read(values.get(i), types[i]);
        }
        return arguments;
    }

    private static Object node(Object root, String value) throws ReflectiveOperationException {
        List<Object> places = new ArrayList<>();
        places.add(root);
        for (int at = 0; at < places.size(); at++) {
            Object node = places.get(at);
            if (node == null) continue;
            Reader.Nodes nodes = Reader.Nodes.of(node.getClass());
            if (nodes.value.get(node).toString().equals(value)) return node;
            for (Field link : nodes.links) places.add(link.get(node));
        }
        throw new IllegalArgumentException(String.format("@no_node@", value));
    }

    Object call(Object object, Object... arguments) throws ReflectiveOperationException {
        return ((Method) found).invoke(object, arguments);
    }

    boolean givesNothing() {
        return returns == NOTHING || ((Method) found).getReturnType() == void.class;
    }
}
