package io.turnwise.match;

import io.turnwise.http.Field;

/** Whether anyone may watch a match. */
public enum Visibility {
    PRIVATE,
    PUBLIC;

    public static Visibility read(Field field) {
        return field.optional(value -> value.choice(Visibility.class)).orElse(PRIVATE);
    }
}
