
/** Records a Java program. It is added to the program's own file, so it imports nothing. */
final class GridreplayRecorder {
    private static final long[] BOUNDS = {ALL_BOUNDS};
    private static final int FIRST = new java.io.File("DETAIL_FILE").exists() ? 4 : 0;
    private static final long MOST_HITS = BOUNDS[FIRST], SIDE = BOUNDS[FIRST + 1], MOST_ITEMS = SIDE * SIDE + 700;
    private static final int DEEPEST = 6, LONGEST_TEXT = 16;
    private static final java.io.PrintStream OUT = System.out;
    private static final java.util.Map<String, Object> LOCALS = new java.util.LinkedHashMap<>();
    private static final java.util.Map<String, String> PRINTED = new java.util.HashMap<>();
    private static final java.util.Map<Integer, Integer> HITS = new java.util.HashMap<>();
    private static final java.util.Map<Class<?>, java.lang.reflect.Field[]> FIELDS = new java.util.HashMap<>();
    private static final java.util.Set<Class<?>> ENTERED = new java.util.LinkedHashSet<>();
    private static final StringBuilder SITES = new StringBuilder();
    private static long eventsLeft = BOUNDS[FIRST + 2], sizeLeft = BOUNDS[FIRST + 3];
    private static int current, nonzeros;
    private static boolean isCut;

    /** Notes that a method of a class has begun, and returns the site that called it. */
    static int enter(Class<?> owner) {
        ENTERED.add(owner);
        return current;
    }

    static void leave(int caller) {
        if (caller != 0 && !isCut) reach(-caller);
    }

    /** Notes a site. `locals` holds the name and then the value of each local variable there. */
    static boolean reach(int site, Object... locals) {
        if (isCut) throw new Error();
        isCut = --eventsLeft < 0 || sizeLeft < 0;
        if (isCut) site = 0;
        current = Math.abs(site);
        SITES.append(site).append(',');
        for (int at = 0; at < locals.length; at += 2) LOCALS.put((String) locals[at], locals[at + 1]);
        if (HITS.merge(site, 1, Integer::sum) > MOST_HITS) return true;
        StringBuilder row = new StringBuilder("\u001e[[").append(SITES);
        close(row, "],{");
        LOCALS.forEach((name, value) -> addIfChanged(row, name, value));
        for (Class<?> owner : ENTERED) {
            for (java.lang.reflect.Field field : fieldsOf(owner)) {
                if (isStatic(field)) addIfChanged(row, field.getName(), valueOf(field, null));
            }
        }
        close(row, "}]\n");
        SITES.setLength(0);
        byte[] bytes = row.toString().getBytes(java.nio.charset.StandardCharsets.UTF_8);
        OUT.write(bytes, 0, bytes.length);
        sizeLeft -= bytes.length;
        return true;
    }

    private static void addIfChanged(StringBuilder row, String name, Object value) {
        StringBuilder json = new StringBuilder();
        write(json, value, 0, false);
        String text = json.toString();
        if (!text.equals(PRINTED.put(name, text))) row.append('"').append(name).append("\":").append(text).append(',');
    }

    private static void write(StringBuilder to, Object value, int depth, boolean isRow) {
        if (value instanceof Number) number(to, ((Number) value).longValue());
        else if (value instanceof Boolean) number(to, (Boolean) value ? 1 : 0);
        else if (value instanceof Character) number(to, (Character) value);
        else if (value instanceof Enum) number(to, ((Enum<?>) value).ordinal());
        else if (value instanceof String) text(to, (String) value);
        else if (value == null || depth == DEEPEST) to.append("null");
        else if (value.getClass().isArray()) array(to, value, depth, isRow);
        else if (value instanceof java.util.Collection) items(to, (java.util.Collection<?>) value, depth);
        else if (value instanceof java.util.Map) {
            items(to.append("{\"#\":"), ((java.util.Map<?, ?>) value).entrySet(), depth);
            to.append('}');
        } else if (value instanceof java.util.Map.Entry) {
            java.util.Map.Entry<?, ?> entry = (java.util.Map.Entry<?, ?>) value;
            items(to, java.util.Arrays.asList(entry.getKey(), entry.getValue()), depth);
        } else {
            to.append('{');
            for (java.lang.reflect.Field field : fieldsOf(value.getClass())) {
                if (isStatic(field)) continue;
                write(to.append('"').append(field.getName()).append("\":"), valueOf(field, value), depth + 1, false);
                to.append(',');
            }
            close(to, "}");
        }
    }

    private static void number(StringBuilder to, long value) {
        if (value != 0) nonzeros++;
        to.append(value);
    }

    private static void text(StringBuilder to, String value) {
        nonzeros++;
        to.append(value.length() <= LONGEST_TEXT && value.matches("[\\w ,.#-]*") ? '"' + value + '"' : "null");
    }

    /** Writes the part of an array that a small input can reach, without most of its trailing zeros. */
    private static void array(StringBuilder to, Object array, int depth, boolean isRow) {
        int length = java.lang.reflect.Array.getLength(array), end = to.append('[').length();
        Object first = length == 0 ? null : java.lang.reflect.Array.get(array, 0);
        boolean hasRows = first != null && first.getClass().isArray() && java.lang.reflect.Array.getLength(first) > 9;
        long count = Math.min(length, hasRows || (isRow && length < 600) ? SIDE : MOST_ITEMS);
        for (int at = 0, last = -1; at < count; at++) {
            int before = nonzeros;
            if (array instanceof int[]) number(to, ((int[]) array)[at]);
            else write(to, java.lang.reflect.Array.get(array, at), depth + 1, true);
            to.append(',');
            if (nonzeros > before) last = at;
            if (at <= last + 1 || length <= 9) end = to.length();
        }
        to.setLength(end);
        close(to, "]");
    }

    private static void items(StringBuilder to, Iterable<?> items, int depth) {
        long left = 4 * MOST_ITEMS;
        to.append('[');
        for (Object item : items) {
            if (left-- == 0) break;
            write(to, item, depth + 1, false);
            to.append(',');
        }
        close(to, "]");
    }

    /** Returns all the fields of the program's own classes, and the public ones of others, such as Point. */
    private static java.lang.reflect.Field[] fieldsOf(Class<?> owner) {
        return FIELDS.computeIfAbsent(owner, key -> {
            if (owner.getClassLoader() != GridreplayRecorder.class.getClassLoader()) return owner.getFields();
            java.util.List<java.lang.reflect.Field> own = new java.util.ArrayList<>();
            for (java.lang.reflect.Field field : owner.getDeclaredFields()) {
                field.setAccessible(true);
                if (!field.isSynthetic()) own.add(field);
            }
            return own.toArray(new java.lang.reflect.Field[0]);
        });
    }

    private static boolean isStatic(java.lang.reflect.Field field) {
        return java.lang.reflect.Modifier.isStatic(field.getModifiers());
    }

    private static Object valueOf(java.lang.reflect.Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException error) {
            return null;
        }
    }

    private static void close(StringBuilder text, String bracket) {
        if (text.charAt(text.length() - 1) == ',') text.setLength(text.length() - 1);
        text.append(bracket);
    }
}
