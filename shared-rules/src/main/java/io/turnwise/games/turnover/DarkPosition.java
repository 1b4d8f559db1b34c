package io.turnwise.games.turnover;

import static io.turnwise.games.turnover.Rings.CASTLE;

import io.turnwise.rules.Board;
import io.turnwise.rules.HiddenPosition;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Turn;
import io.turnwise.rules.Viewer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A position of Dark Turnover: there is no check, and a seat sees only what its pieces reach. */
final class DarkPosition extends RingPosition implements HiddenPosition {
    DarkPosition(byte[] codes, Seat toMove) {
        super(codes, toMove);
    }

    private DarkPosition(DarkPosition original) {
        super(original);
    }

    @Override
    long keepingACastle(int from, long targets, long others) {
        return others != 0 ? targets : targets & castleSites(from);
    }

    @Override
    public @Nullable Result result() {
        if (pieces(side(), CASTLE) == 0) {
            return Result.win(toMove().other(), Result.Reason.GOAL);
        }
        return canMove() ? null : Result.win(toMove().other(), Result.Reason.NO_MOVES);
    }

    @Override
    public Board board(Viewer viewer) {
        return switch (viewer) {
            case FIRST -> seenThrough(sight(0));
            case SECOND -> seenThrough(sight(1));
            case SPECTATOR -> seenThrough(0);
            case REFEREE -> Board.open(this, 64);
        };
    }

    private long sight(int owner) {
        long seen = army(owner);
        for (long origins = seen; origins != 0; origins &= origins - 1) {
            int from = Long.numberOfTrailingZeros(origins);
            seen |= Reach.of(owner, Pieces.kind(pieceAt(from)), from, occupied());
        }
        return seen;
    }

    /** An observation has a board for every ply, so its lists are made at their size, and not copied again. */
    private Board seenThrough(long seen) {
        var pieces = new Board.Piece[Long.bitCount(seen & occupied())];
        var visible = new Integer[Long.bitCount(seen)];
        for (int i = 0, count = 0; seen != 0; seen &= seen - 1) {
            int square = Long.numberOfTrailingZeros(seen);
            int piece = pieceAt(square);
            visible[i++] = square;
            if (piece != Pieces.NONE) {
                pieces[count++] = new Board.Piece(square, Pieces.owner(piece), Pieces.kind(piece));
            }
        }
        return new Board(List.of(pieces), List.of(visible));
    }

    @Override
    public Turn witness(long move, Viewer viewer) {
        return new Turn(toMove(), viewer.knows(toMove()) ? moveText(move) : null);
    }

    @Override
    public DarkPosition copy() {
        return new DarkPosition(this);
    }
}
