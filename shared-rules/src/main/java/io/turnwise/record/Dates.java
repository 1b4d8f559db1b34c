package io.turnwise.record;

import static java.util.Objects.requireNonNullElse;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Dates, which may be known only in part: {@code 1997.05.??} in PGN is {@code 1997-05} in SGF. */
final class Dates {
    /** The year must come first, as 01/02/2024 is ambiguous. */
    private static final Pattern DATE =
            Pattern.compile("\\s*((?!0000)\\d{4})(?:[./-](0?[1-9]|1[0-2])(?:[./-](0?[1-9]|[12]\\d|3[01]))?)?(?!\\d)");

    private Dates() {}

    /** The date that a text in either form begins with; null if not even its year is known. */
    static @Nullable String toSgf(String date) {
        Matcher parts = DATE.matcher(date);
        return parts.lookingAt() ? parts.group(1) + padded(parts.group(2)) + padded(parts.group(3)) : null;
    }

    static String toPgn(String date) {
        String known = requireNonNullElse(toSgf(date), "").replace('-', '.');
        return known + "????.??.??".substring(known.length());
    }

    private static String padded(@Nullable String part) {
        return part == null ? "" : part.length() == 1 ? "-0" + part : "-" + part;
    }
}
