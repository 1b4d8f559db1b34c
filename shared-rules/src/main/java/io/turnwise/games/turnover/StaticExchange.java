package io.turnwise.games.turnover;

import static io.turnwise.games.turnover.RingPosition.mover;
import static io.turnwise.games.turnover.RingPosition.occupant;
import static io.turnwise.games.turnover.RingPosition.to;
import static io.turnwise.games.turnover.Rings.BISHOP;
import static io.turnwise.games.turnover.Rings.CASTLE;
import static io.turnwise.games.turnover.Rings.PAWN;
import static io.turnwise.games.turnover.Rings.QUEEN;

import io.turnwise.rules.Pieces;

/** Plays out the captures and turnovers on one square, for as long as they pay. It overlooks checks. */
final class StaticExchange {
    private StaticExchange() {}

    /** What the mover gains. The position ends as it began. */
    static int of(TurnoverPosition position, long move, int[] pieceValues) {
        int occupant = value(occupant(move), pieceValues);
        int gain = value(position.arrival(move), pieceValues)
                - ringCost(mover(move), pieceValues)
                + (position.victim(move) == Pieces.NONE ? -occupant : occupant);
        long attackers = attackersAfter(position, move);
        if (attackers == 0) {
            return gain;
        }
        position.make(move);
        long reply = position.move(cheapest(position, attackers, pieceValues), to(move));
        int loss = Math.max(0, of(position, reply, pieceValues));
        position.unmake(move);
        return gain - loss;
    }

    /** The enemies whose ring could land where the move ends. */
    private static long attackersAfter(TurnoverPosition position, long move) {
        int side = position.side();
        int kind = Pieces.kind(position.arrival(move));
        boolean vacates = Rings.leftBehind(mover(move)) == Pieces.NONE;
        long occupied = vacates ? position.occupied() ^ 1L << RingPosition.from(move) : position.occupied();
        long castles = position.pieces(side ^ 1, CASTLE);
        long attackers = position.attackers(side ^ 1, to(move), occupied);
        if (kind == BISHOP || kind == QUEEN) {
            // An outer ring joins these from straight ahead too.
            attackers |= (Reach.ahead(side, PAWN, to(move), occupied) & position.pieces(side ^ 1, PAWN))
                    | (Reach.ahead(side, CASTLE, to(move), occupied) & castles);
        }
        // A last Castle moves only to make another.
        return Long.bitCount(castles) == 1 && kind != QUEEN ? attackers & ~castles : attackers;
    }

    private static int cheapest(TurnoverPosition position, long attackers, int[] pieceValues) {
        int cheapest = 0;
        int least = Integer.MAX_VALUE;
        for (; attackers != 0; attackers &= attackers - 1) {
            int square = Long.numberOfTrailingZeros(attackers);
            int cost = ringCost(position.pieceAt(square), pieceValues);
            if (cost < least) {
                cheapest = square;
                least = cost;
            }
        }
        return cheapest;
    }

    /** How much less a piece is worth without the ring that moves. */
    private static int ringCost(int piece, int[] pieceValues) {
        return value(piece, pieceValues) - value(Rings.leftBehind(piece), pieceValues);
    }

    private static int value(int piece, int[] pieceValues) {
        return piece == Pieces.NONE ? 0 : pieceValues[Pieces.kind(piece)];
    }
}
