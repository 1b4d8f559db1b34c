package io.turnwise.cli.gtp;

/** How a game is counted: by our own area rules, or by one of those that {@code kgs-rules} names. */
enum Rules {
    OURS,
    CHINESE,
    JAPANESE,
    AGA,
    NEW_ZEALAND;

    /** The points that White gets for a handicap. */
    int compensation(int stones) {
        return switch (this) {
            case CHINESE -> stones;
            case AGA -> Math.max(0, stones - 1);
            case OURS, JAPANESE, NEW_ZEALAND -> 0;
        };
    }
}
