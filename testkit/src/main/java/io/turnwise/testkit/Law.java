package io.turnwise.testkit;

import java.util.Formatter;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The kit's assertions, which need no test framework. */
final class Law {
    private Law() {}

    /** @param law a {@link Formatter} text */
    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency.
    static void require(boolean holds, String law, @Nullable Object... facts) {
        if (!holds) {
            throw new AssertionError(String.format(Locale.ROOT, law, facts));
        }
    }

    static void requireSame(@Nullable Object expected, @Nullable Object actual, String law) {
        require(Objects.equals(expected, actual), "%s%n  expected: %s%n   but was: %s", law, expected, actual);
    }
}
