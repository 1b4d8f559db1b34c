package io.turnwise.bots.go;

import static io.turnwise.bots.go.Board.BLACK;
import static io.turnwise.bots.go.Board.EMPTY;
import static io.turnwise.bots.go.Board.WHITE;

import io.turnwise.bots.Deadline;
import java.util.Arrays;

/** Who ends up with each point when a position is played out many times. */
final class Ownership {
    /** A chain is dead if its {@link #share} is below this. */
    private static final float DEAD = -0.2f;

    private final Board board;
    private final int[] blackLeads = new int[Points.LIMIT];
    private int playouts;

    /** Plays out at least once, and until either limit. The sides take turns to begin. */
    Ownership(Board board, Playout playout, int maxPlayouts, Deadline deadline) {
        this.board = board;
        var scratch = new Board(board);
        var firstPlayers = new byte[Points.LIMIT];
        do {
            scratch.copyFrom(board);
            if (playouts % 2 == 1) {
                scratch.play(Points.PASS);
            }
            playout.run(scratch, firstPlayers);
            for (int point : board.points()) {
                blackLeads[point] += sign(scratch.owner(point));
            }
        } while (++playouts < maxPlayouts && !deadline.hasPassed());
    }

    /** 1 for Black, -1 for White and 0 for nobody. */
    static int sign(int color) {
        return color == BLACK ? 1 : color == WHITE ? -1 : 0;
    }

    int playouts() {
        return playouts;
    }

    /** Black's mean lead in area. */
    float blackLead() {
        return (float) Arrays.stream(blackLeads).sum() / playouts;
    }

    /** From 1 if the point always ends up this colour's, to -1 if it is always the other's. */
    float share(int point, int color) {
        return (float) (sign(color) * blackLeads[point]) / playouts;
    }

    /** From 0 if the point goes either way, to 1. */
    float certainty(int point) {
        return Math.abs(share(point, BLACK));
    }

    /** The mean share of the chain's colour in its points. */
    float shareOfChain(int chain) {
        float sum = 0;
        int stone = chain;
        do {
            sum += share(stone, board.color(chain));
            stone = board.nextStone(stone);
        } while (stone != chain);
        return sum / board.stoneCount(chain);
    }

    int[] chains() {
        return Arrays.stream(board.points())
                .filter(point -> board.color(point) != EMPTY && board.chain(point) == point)
                .toArray();
    }

    boolean isDead(int chain) {
        return shareOfChain(chain) < DEAD;
    }

    int[] deadChains() {
        return Arrays.stream(chains()).filter(this::isDead).toArray();
    }
}
