package io.turnwise.sgf;

import io.turnwise.rules.Line;
import java.util.Arrays;
import java.util.List;

/** All that a record must keep of a line. */
public final class LineFacts {
    private LineFacts() {}

    public static List<?> of(Line line) {
        return Arrays.asList(
                line.game().settings(),
                line.startPosition(),
                line.moves(),
                line.resumedAt(),
                line.result(),
                line.score(),
                line.counted());
    }
}
