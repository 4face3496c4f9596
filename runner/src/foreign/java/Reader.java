package judge;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Makes a parameter's value of parsed JSON. */
final class Reader {
    /** A node's class is known by its fields, since a solution may define it itself. */
    static final class Nodes {
        private static final Map<Class<?>, Nodes> KNOWN = new HashMap<>();

        Field value;
        /** `next`, or `left` and `right`. None if the class is no node. */
        final List<Field> links = new ArrayList<>();
        private Constructor<?> constructor;

        static Nodes of(Class<?> type) {
            if (!KNOWN.containsKey(type)) KNOWN.put(type, new Nodes(type));
            return KNOWN.get(type);
        }

        private Nodes(Class<?> type) {
            value = field(type, "val");
            if (value == null) return;
            if (field(type, "left") != null) {
                Collections.addAll(links, field(type, "left"), field(type, "right"));
            } else if (field(type, "next") != null) {
                links.add(field(type, "next"));
            }
            for (Constructor<?> each : type.getDeclaredConstructors()) {
                if (constructor == null || each.getParameterCount() < constructor.getParameterCount()) {
                    constructor = each;
                }
            }
            constructor.setAccessible(true);
        }

        private static Field field(Class<?> type, String name) {
            try {
                Field field = type.getDeclaredField(name);
                field.setAccessible(true);
                return field;
            } catch (NoSuchFieldException absent) {
                return null;
            }
        }

        private Object create(Object json) throws ReflectiveOperationException {
            Class<?>[] parameters = constructor.getParameterTypes();
            Object[] zeros = new Object[parameters.length];
            for (int i = 0; i < zeros.length; i++) zeros[i] = parameters[i].isPrimitive() ? 0 : null;
            Object node = constructor.newInstance(zeros);
            value.set(node, read(json, value.getType()));
            return node;
        }

        /** A list is a level order too, with one link in each node. */
        Object build(List<?> values) throws ReflectiveOperationException {
            List<Object> nodes = new ArrayList<>();
            for (int at = 0; at < values.size(); at++) {
                if (values.get(at) == null) continue;
                Object node = create(values.get(at));
                if (at > 0) links.get((at - 1) % links.size()).set(nodes.get((at - 1) / links.size()), node);
                nodes.add(node);
            }
            return nodes.isEmpty() ? null : nodes.get(0);
        }
    }

    private static Class<?> raw(Type type) {
        if (type instanceof Class) return (Class<?>) type;
        if (type instanceof ParameterizedType) return raw(((ParameterizedType) type).getRawType());
        if (type instanceof WildcardType) return raw(((WildcardType) type).getUpperBounds()[0]);
        if (type instanceof GenericArrayType) return Array.newInstance(raw(item(type)), 0).getClass();
        return Object.class;
    }

    /** Null unless the type is an array or a list. */
    private static Type item(Type type) {
        if (type instanceof WildcardType) return item(((WildcardType) type).getUpperBounds()[0]);
        if (type instanceof GenericArrayType) return ((GenericArrayType) type).getGenericComponentType();
        if (type instanceof ParameterizedType && raw(type).isAssignableFrom(ArrayList.class)) {
            return ((ParameterizedType) type).getActualTypeArguments()[0];
        }
        return raw(type).getComponentType();
    }

    static int shape(Type type) {
        Class<?> raw = raw(type);
        if (item(type) != null) return Wanted.LIST + shape(item(type));
        if (raw == String.class || raw == char.class || raw == Character.class) return Wanted.TEXT;
        if (raw.isPrimitive() || raw == Boolean.class || Number.class.isAssignableFrom(raw)) {
            return Wanted.NUMBER;
        }
        int links = Nodes.of(raw).links.size();
        return links == 0 ? Wanted.NOTHING : links == 1 ? Wanted.LINKED : Wanted.TREE;
    }

    static Object read(Object json, Type type) throws ReflectiveOperationException {
        if (json == null) return null;
        Class<?> raw = raw(type);
        if (json instanceof String) return scalar((String) json, raw);
        List<?> values = (List<?>) json;
        Type item = item(type);
        if (raw.isArray()) {
            Object array = Array.newInstance(raw.getComponentType(), values.size());
            for (int i = 0; i < values.size(); i++) Array.set(array, i, read(values.get(i), item));
            return array;
        }
        if (item != null) {
            List<Object> items = new ArrayList<>(values.size());
            for (Object value : values) items.add(read(value, item));
            return items;
        }
        if (Nodes.of(raw).links.isEmpty()) throw new IllegalArgumentException(String.format("@is_no@", "[...]", type));
        return Nodes.of(raw).build(values);
    }

    private static Object scalar(String text, Class<?> type) {
        if (type == int.class || type == Integer.class) return Integer.valueOf(text);
        if (type == String.class) return text;
        if (type == long.class || type == Long.class) return Long.valueOf(text);
        if (type == double.class || type == Double.class) return Double.valueOf(text);
        if (type == float.class || type == Float.class) return Float.valueOf(text);
        if (type == short.class || type == Short.class) return Short.valueOf(text);
        if (type == byte.class || type == Byte.class) return Byte.valueOf(text);
        if (type == boolean.class || type == Boolean.class) return text.equals("true") || text.equals("1");
        if ((type == char.class || type == Character.class) && text.length() == 1) return text.charAt(0);
        throw new IllegalArgumentException(String.format("@is_no@", text, type.getSimpleName()));
    }
}
