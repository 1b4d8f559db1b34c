package io.turnwise.bots.go;

import static io.turnwise.bots.go.Points.PASS;

import java.util.ArrayList;
import java.util.List;

/** Reads whether a chain can be taken by one atari after another. It is not thread-safe. */
final class Ladders {
    /** Enough to cross the board twice. A longer reading counts as an escape. */
    private static final int MAX_MOVES = 120;

    private final Tactics tactics = new Tactics();

    /** One for each depth of the reading. */
    private final List<Board> boards = new ArrayList<>();

    private int movesLeft;

    /** Whether the legal atari at a point takes the chain of a stone. */
    boolean captures(Board board, int atari, int stone) {
        movesLeft = MAX_MOVES;
        return !escapes(after(board, atari, 0), stone, 1);
    }

    /** Whether a stone of the mover's can be taken after a legal move, which may be that stone or a pass. */
    boolean isCapturedAfter(Board board, int move, int stone) {
        movesLeft = MAX_MOVES;
        return isCaptured(after(board, move, 0), stone, 1);
    }

    /** The attacker is to move. */
    private boolean isCaptured(Board board, int stone, int depth) {
        long liberties = board.liberties(board.chain(stone));
        if (Liberties.count(liberties) != 2) {
            return Liberties.count(liberties) == 1 && board.isLegal(Liberties.sum(liberties));
        }
        int higher = Liberties.higher(liberties);
        int lower = Liberties.sum(liberties) - higher;
        return isCapturedBy(board, stone, higher, lower, depth) || isCapturedBy(board, stone, lower, higher, depth);
    }

    private boolean isCapturedBy(Board board, int stone, int atari, int exit, int depth) {
        return movesLeft > 0
                && board.isLegal(atari)
                && Tactics.libertiesAfter(board, exit, board.color(stone), atari) < Tactics.MANY
                && !escapes(after(board, atari, depth), stone, depth + 1);
    }

    /** The stone is in atari, and its side is to move. */
    private boolean escapes(Board board, int stone, int depth) {
        int chain = board.chain(stone);
        PointSet attackers = tactics.weakNeighbours(board, chain, 1);
        int capture = attackers.size() == 0 ? PASS : Liberties.sum(board.liberties(attackers.get(0)));
        return attackers.size() > 1
                || escapesBy(board, stone, capture, depth)
                || escapesBy(board, stone, Liberties.sum(board.liberties(chain)), depth);
    }

    private boolean escapesBy(Board board, int stone, int move, int depth) {
        return board.isLegal(move) && !isCaptured(after(board, move, depth), stone, depth + 1);
    }

    private Board after(Board board, int move, int depth) {
        if (depth == boards.size()) {
            boards.add(new Board(board));
        }
        Board next = boards.get(depth);
        next.copyFrom(board);
        next.play(move);
        movesLeft--;
        return next;
    }
}
