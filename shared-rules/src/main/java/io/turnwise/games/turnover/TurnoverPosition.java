package io.turnwise.games.turnover;

import static io.turnwise.games.turnover.Rings.BISHOP;
import static io.turnwise.games.turnover.Rings.CASTLE;
import static io.turnwise.games.turnover.Rings.KNIGHT;
import static io.turnwise.games.turnover.Rings.PAWN;
import static io.turnwise.games.turnover.Rings.QUEEN;
import static io.turnwise.games.turnover.Rings.ROOK;

import io.turnwise.rules.InvalidPositionException;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import org.jspecify.annotations.Nullable;

/** A position of open Turnover, in which a last Castle may not be left attacked. */
final class TurnoverPosition extends RingPosition {
    /** With fewer pieces, having to move may do harm. */
    private static final int NULL_MOVE_PIECES = 4;

    private TurnoverPosition(byte[] codes, Seat toMove) {
        super(codes, toMove);
    }

    private TurnoverPosition(TurnoverPosition original) {
        super(original);
    }

    static TurnoverPosition parse(String text) {
        TurnoverPosition position = parse(text, TurnoverPosition::new);
        if (position.isInCheck(position.side() ^ 1)) {
            throw new InvalidPositionException("the side that is not to move is in check");
        }
        return position;
    }

    @Override
    long keepingACastle(int from, long targets, long others) {
        if (others == 0) {
            return unattacked(targets & castleSites(from));
        }
        int castle = Long.numberOfTrailingZeros(others);
        boolean vacates = Rings.leftBehind(pieceAt(from)) == Pieces.NONE;
        long attackers = attackers(side() ^ 1, castle, vacates ? occupied() ^ 1L << from : occupied());
        if (attackers == 0) {
            return targets;
        }
        // One move stops one attacker at most, but a second Castle answers any number.
        long stops = Long.bitCount(attackers) > 1
                ? 0
                : attackers | Reach.between(castle, Long.numberOfTrailingZeros(attackers));
        return targets & (stops | castleSites(from));
    }

    private long unattacked(long sites) {
        long safe = 0;
        for (; sites != 0; sites &= sites - 1) {
            if (attackers(side() ^ 1, Long.numberOfTrailingZeros(sites), occupied()) == 0) {
                safe |= Long.lowestOneBit(sites);
            }
        }
        return safe;
    }

    long attackers(int attacker, int square, long occupied) {
        long queens = pieces(attacker, QUEEN);
        return (Reach.straight(square, occupied) & (queens | pieces(attacker, ROOK)))
                | (Reach.diagonal(square, occupied) & (queens | pieces(attacker, BISHOP)))
                | (Reach.leaps(square) & pieces(attacker, KNIGHT))
                | (Reach.diagonallyAhead(attacker ^ 1, 1L << square)
                        & (pieces(attacker, PAWN) | pieces(attacker, CASTLE)));
    }

    private boolean isInCheck(int owner) {
        long castles = pieces(owner, CASTLE);
        return Long.bitCount(castles) == 1
                && attackers(owner ^ 1, Long.numberOfTrailingZeros(castles), occupied()) != 0;
    }

    @Override
    public @Nullable Result result() {
        return canMove()
                ? null
                : Result.win(toMove().other(), isInCheck(side()) ? Result.Reason.GOAL : Result.Reason.NO_MOVES);
    }

    /** A last Castle is never taken, so every game ends for want of a move. */
    @Override
    public @Nullable Result evidentResult() {
        return null;
    }

    /** A quiet move counts as safe. */
    @Override
    public int exchange(long move, int[] pieceValues) {
        return isForcing(move) ? StaticExchange.of(this, move, pieceValues) : 0;
    }

    @Override
    public boolean makeNullMove() {
        if (Long.bitCount(army(side())) < NULL_MOVE_PIECES) {
            return false;
        }
        passTurn();
        return true;
    }

    @Override
    public void unmakeNullMove() {
        passTurn();
    }

    @Override
    public boolean isThreatened() {
        return isInCheck(side());
    }

    @Override
    public int threatenedCell() {
        return Long.numberOfTrailingZeros(pieces(side(), CASTLE));
    }

    @Override
    public TurnoverPosition copy() {
        return new TurnoverPosition(this);
    }
}
