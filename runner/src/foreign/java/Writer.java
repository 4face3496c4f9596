package judge;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;

/** Writes an answer as compact JSON. */
final class Writer {
    /** Subtrees may be shared, so only the size tells a cycle in a tree. */
    private static final int MOST_PLACES = 1 << 22;

    final StringBuilder out = new StringBuilder();

    /** The shape tells what null stands for, and whether a node is answered by its value. */
    void write(Object value, int shape) throws ReflectiveOperationException {
        if (value == null) {
            out.append(shape == Wanted.TREE || shape == Wanted.LINKED ? "[]" : "null");
        } else if (value instanceof Double || value instanceof Float) {
            // This throws for NaN and infinity, which are no answers.
            BigDecimal exact = new BigDecimal(((Number) value).doubleValue());
            out.append(exact.setScale(5, RoundingMode.HALF_EVEN).toPlainString());
        } else if (value instanceof Number || value instanceof Boolean) {
            out.append(value);
        } else if (value instanceof CharSequence || value instanceof Character) {
            text(value.toString());
        } else if (value instanceof Iterable || value.getClass().isArray()) {
            out.append('[');
            for (Object item : items(value)) {
                write(item, shape - Wanted.LIST);
                out.append(',');
            }
            closeList();
        } else {
            node(value, shape);
        }
    }

    /** Those of an array or a collection. */
    static List<Object> items(Object value) {
        List<Object> items = new ArrayList<>();
        if (value instanceof Iterable) {
            for (Object item : (Iterable<?>) value) items.add(item);
        } else {
            for (int i = 0; i < Array.getLength(value); i++) items.add(Array.get(value, i));
        }
        return items;
    }

    private void text(String text) {
        out.append('"');
        for (char letter : text.toCharArray()) {
            if (letter == '"' || letter == '\\') out.append('\\');
            if (letter >= ' ') out.append(letter);
            else out.append(letter < 16 ? "\\u000" : "\\u00").append(Integer.toHexString(letter));
        }
        out.append('"');
    }

    private void node(Object first, int shape) throws ReflectiveOperationException {
        Reader.Nodes nodes = Reader.Nodes.of(first.getClass());
        if (nodes.links.isEmpty()) throw new IllegalStateException(String.format("@answer_is@", first.getClass()));
        if (shape == Wanted.NODE) {
            out.append(nodes.value.get(first));
            return;
        }
        int end = out.append('[').length();
        List<Object> places = new ArrayList<>();
        places.add(first);
        for (int at = 0; at < places.size(); at++) {
            Object node = places.get(at);
            if (node == null) {
                out.append("null,");
                continue;
            }
            if (at > MOST_PLACES || nodes.links.size() == 1 && at > 0 && node == places.get(at / 2)) {
                throw new IllegalStateException("@cycle@");
            }
            end = out.append(nodes.value.get(node)).length();
            out.append(',');
            for (Field link : nodes.links) places.add(link.get(node));
        }
        out.setLength(end);
        closeList();
    }

    private void closeList() {
        if (out.charAt(out.length() - 1) == ',') out.setLength(out.length() - 1);
        out.append(']');
    }
}
