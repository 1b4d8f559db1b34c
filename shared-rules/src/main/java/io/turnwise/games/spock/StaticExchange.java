package io.turnwise.games.spock;

import static io.turnwise.games.spock.SpockPosition.SPOCK;
import static io.turnwise.games.spock.SpockPosition.converted;
import static io.turnwise.games.spock.SpockPosition.mover;
import static io.turnwise.games.spock.SpockPosition.occupant;
import static io.turnwise.games.spock.SpockPosition.to;

import io.turnwise.rules.Pieces;

/** Plays out the captures and conversions on one square, for as long as they pay. */
final class StaticExchange {
    private StaticExchange() {}

    /** What the mover gains by a move onto an occupied square. The position ends as it began. */
    static int of(SpockPosition position, long move, int[] pieceValues) {
        int kind = Pieces.kind(occupant(move));
        int gain = position.victim(move) == Pieces.NONE ? -pieceValues[kind] : pieceValues[kind];
        if (Pieces.kind(mover(move)) == SPOCK) {
            gain += pieceValues[converted(kind)];
        }
        int attackers = position.attackersAfter(move);
        if (attackers == 0) {
            return gain;
        }
        position.make(move);
        int spocks = position.spocks();
        int loss = 0;
        if (spocks != 0) {
            // A conversion gains a piece besides taking one.
            int from = Integer.numberOfTrailingZeros((attackers & spocks) != 0 ? attackers & spocks : attackers);
            loss = Math.max(0, of(position, position.move(from, to(move)), pieceValues));
        }
        position.unmake(move);
        return gain - loss;
    }
}
