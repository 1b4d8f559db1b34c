package io.turnwise.rules;

/**
 * The draws that depend on a game's past. {@link History} applies them.
 *
 * @param threefold whether the third occurrence of a position draws
 * @param quietLimit how many plies in a row without progress draw
 */
public record DrawRules(boolean threefold, int quietLimit) {
    /** Every game is drawn after this many moves, set-ups aside. */
    public static final int MOVE_LIMIT = 4000;
}
