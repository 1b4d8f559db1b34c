package io.turnwise.bots.go;

import static io.turnwise.bots.go.Board.BLACK;

import io.turnwise.games.go.Go;
import io.turnwise.rules.Line;
import io.turnwise.rules.ScoredPosition;
import io.turnwise.rules.Seat;

/**
 * What the end of a playout is worth to Black, from 0 to 1. Most of it is for winning, and the rest for doing better
 * than the margin that was expected, so that the bot still fights for points when the game is decided.
 *
 * <p>Playouts fill the board, and so are counted by area. A count by territory is that less a point for each stone
 * played, so it becomes a komi: the stones played so far, and half a stone for having the next move.
 */
final class Reward {
    private static final float MARGIN_SHARE = 0.2f;

    private final int size;
    private final float komi;
    private final boolean stonesCost;
    private final float expected;

    Reward(Line line, Board board, Ownership ownership) {
        Go go = (Go) line.game();
        size = go.size();
        stonesCost = go.countsTerritory() && line.resumptions() == 0;
        komi = (float) go.komi() + (go.countsTerritory() ? leadInStonesPlayed(line, board) : 0);
        expected = ownership.blackLead() - komi;
    }

    private static float leadInStonesPlayed(Line line, Board board) {
        var position = (ScoredPosition) line.position();
        int lead = position.prisoners(Seat.SECOND) - position.prisoners(Seat.FIRST);
        for (int point : board.points()) {
            lead += Ownership.sign(board.color(point));
        }
        return lead + 0.5f * Ownership.sign(board.toMove());
    }

    /**
     * Black's lead in points.
     *
     * @param leadInPasses how many more times Black has passed than White, before the playout
     */
    float margin(Board end, int leadInPasses) {
        int area = 0;
        for (int point : end.points()) {
            area += Ownership.sign(end.owner(point));
        }
        return area - komi + (stonesCost ? leadInPasses : 0);
    }

    float forBlack(float margin) {
        float gain = margin - expected;
        float lead = (1 - MARGIN_SHARE) * Math.signum(margin) + MARGIN_SHARE * gain / (Math.abs(gain) + size);
        return (1 + lead) / 2;
    }

    /** The chance of winning that a mean reward stands for. */
    static float chance(float reward) {
        return Math.max(0, Math.min(1, (reward - MARGIN_SHARE / 2) / (1 - MARGIN_SHARE)));
    }

    static float forSide(int color, float forBlack) {
        return color == BLACK ? forBlack : 1 - forBlack;
    }
}
