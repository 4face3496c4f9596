package judge;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Loads a solution's classes anew, so that their statics start again. */
final class Fresh extends ClassLoader {
    private static final String FOLDER = System.getProperty("java.class.path").split(File.pathSeparator)[0];
    private static final Map<String, byte[]> CODE = new HashMap<>();
    /** What these do would outlast a run, or would wait for the machine's end. */
    private static final List<String> LASTING = Arrays.asList(
        "addShutdownHook", "setProperty", "java/lang/Process", "java/lang/ProcessBuilder", "java/util/concurrent/ForkJoinPool");

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) return loaded;
        try {
            if (!CODE.containsKey(name)) {
                File file = new File(FOLDER, name.replace('.', '/') + ".class");
                CODE.put(name, file.isFile() ? withOwnExit(Files.readAllBytes(file.toPath())) : null);
            }
        } catch (IOException error) {
            throw new ClassNotFoundException(name, error);
        }
        byte[] code = CODE.get(name);
        return code == null ? super.loadClass(name, resolve) : defineClass(name, code, 0, code.length);
    }

    /** Makes `System.exit` mean {@link Server#exit}. Only the table of constants changes. */
    private static byte[] withOwnExit(byte[] code) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(code);
        DataInputStream table = new DataInputStream(new ByteArrayInputStream(code, 10, code.length));
        int count = bytes.getChar(8);
        int[] tags = new int[count];
        int[] places = new int[count];
        String[] texts = new String[count];
        for (int i = 1; i < count; i++) {
            int tag = tags[i] = table.read();
            places[i] = code.length - table.available();
            if (tag == 1) texts[i] = table.readUTF();
            else table.skipBytes(sizeOf(tag));
            // With no reply, the runner starts a machine for each input.
            if (LASTING.contains(texts[i])) Runtime.getRuntime().halt(1);
            // A long and a double take two numbers.
            if (tag == 5 || tag == 6) i++;
        }
        for (int i = 1; i < count; i++) {
            if (tags[i] != 10) continue;
            String owner = texts[bytes.getChar(places[bytes.getChar(places[i])])];
            String method = texts[bytes.getChar(places[bytes.getChar(places[i] + 2)])];
            if (owner.equals("java/lang/System") && method.equals("exit")) bytes.putChar(places[i], (char) (count + 1));
        }
        bytes.putChar(8, (char) (count + 2));
        int end = code.length - table.available();
        ByteArrayOutputStream changed = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(changed);
        out.write(code, 0, end);
        // Two more constants: a name, and the class of that name.
        out.write(1);
        out.writeUTF("judge/Server");
        out.write(7);
        out.writeChar(count);
        out.write(code, end, code.length - end);
        return changed.toByteArray();
    }

    /** The bytes of a constant that is no text, as in section 4.4 of the JVM's specification. */
    private static int sizeOf(int tag) {
        switch (tag) {
            case 5: case 6: return 8;
            case 7: case 8: case 16: case 19: case 20: return 2;
            case 15: return 3;
            default: return 4;
        }
    }
}
