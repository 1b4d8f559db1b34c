package io.turnwise.games.checkers;

import static io.turnwise.games.checkers.Squares.has;

import io.turnwise.rules.MoveList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Names the rule that bans a text which fits no legal move. */
final class Refusals {
    private Refusals() {}

    static @Nullable String explain(CheckersPosition position, String text) {
        int[] route = SquareNumbers.route(text);
        if (route.length == 0) {
            return null;
        }
        if (Arrays.stream(route).anyMatch(square -> square < 0)) {
            return "play is on the dark squares, 1 to 32";
        }
        if (!has(position.friends(), route[0])) {
            return Checkers.sideName(position.side()) + " has no piece on " + named(route[0]);
        }
        var legal = new MoveList();
        position.legalMoves(legal);
        for (long move : legal.toArray()) {
            int[] whole = Moves.route(move);
            int shared = Arrays.mismatch(whole, route);
            if (shared == route.length) {
                return "a piece must go on jumping while it can, as in " + spelled(position, move);
            }
            if (shared == whole.length && Moves.crowns(move)) {
                return "a move ends when its man is crowned";
            }
        }
        String ban = legBan(position, route);
        return ban == null && position.mustJump()
                ? "a jump is compulsory, such as " + spelled(position, legal.get(0))
                : ban;
    }

    private static @Nullable String legBan(CheckersPosition position, int[] route) {
        long enemies = position.enemies();
        for (int leg = 1; leg < route.length; leg++) {
            int from = route[leg - 1];
            int to = route[leg];
            int ranks = to / 8 - from / 8;
            if (ranks == 0 || Math.abs(ranks) != Math.abs(to % 8 - from % 8) || Math.abs(ranks) > 2) {
                return position.mustJump() ? null : "a piece steps one square diagonally";
            }
            if (!has(position.kings(), route[0]) && (ranks > 0) != (position.side() == Squares.BLACK)) {
                return "a man moves and jumps only forward";
            }
            if (!has(position.empty(), to) && to != route[0]) {
                return "a piece stands on " + named(to);
            }
            if (Math.abs(ranks) == 1) {
                return route.length == 2 ? null : "a move is one step, or only jumps";
            }
            if (!has(enemies, (from + to) / 2)) {
                return "a jump must pass over an enemy piece, and over none twice";
            }
            enemies ^= Squares.bit((from + to) / 2);
        }
        return null;
    }

    private static String named(int square) {
        return Squares.number(square) + " (" + Squares.name(square) + ")";
    }

    private static String spelled(CheckersPosition position, long move) {
        return new SquareNumbers().write(position, move) + " (" + position.moveText(move) + ")";
    }
}
