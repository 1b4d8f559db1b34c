package io.turnwise.games.turnover;

import static io.turnwise.games.turnover.Rings.CASTLE;
import static io.turnwise.games.turnover.Rings.PAWN;
import static io.turnwise.games.turnover.Rings.ROOK;

import io.turnwise.rules.MoveList;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Position;
import io.turnwise.rules.Seat;
import java.util.function.IntPredicate;
import java.util.random.RandomGenerator;

/** One seat's running guess at the whole board. After every step it agrees with that seat's {@link Sight}. */
final class Guess {
    private static final int NOWHERE = -1;

    private final int enemy;
    private final RandomGenerator random;
    private final DarkPosition position;
    private final MoveList moves = new MoveList();

    /** Starts with an enemy army that mirrors the seat's own, as it does at the usual start. */
    Guess(Seat toMove, Sight sight, RandomGenerator random) {
        this.random = random;
        enemy = sight.seat().other().ordinal();
        position = new DarkPosition(new byte[64], toMove);
        for (int square = 0; square < 64; square++) {
            int piece = sight.pieceAt(square);
            if (piece != Pieces.NONE && Pieces.owner(piece) == sight.seat()) {
                position.put(square ^ 56, Pieces.code(enemy, Pieces.kind(piece)));
            }
        }
        correct(sight);
    }

    /** A copy that goes on with other chance. */
    Guess(Guess original, RandomGenerator random) {
        this.random = random;
        enemy = original.enemy;
        position = original.position.copy();
    }

    /** Takes in what an enemy move showed, without guessing the move. */
    void skipEnemy(Sight after) {
        position.passTurn();
        correct(after);
    }

    void playOwn(String move, Sight after) {
        position.make(position.parseMove(move));
        correct(after);
    }

    /** Plays a random one of the moves that leave the fewest squares unexplained. */
    void playEnemy(Sight after) {
        long wrong = after.contradictions(position);
        long best = Position.NO_MOVE;
        int fewest = Integer.MAX_VALUE;
        position.legalMoves(moves);
        for (int left = moves.size(); left > 0 && fewest > 0; left--) {
            moves.swap(random.nextInt(left), left - 1);
            int unexplained = unexplained(moves.get(left - 1), wrong, after);
            if (unexplained < fewest) {
                fewest = unexplained;
                best = moves.get(left - 1);
            }
        }
        if (best == Position.NO_MOVE) {
            position.passTurn();
        } else {
            position.make(best);
        }
        correct(after);
    }

    private int unexplained(long move, long wrong, Sight after) {
        long touched = 1L << RingPosition.from(move) | 1L << RingPosition.to(move);
        if ((touched & wrong) == 0) {
            return Long.bitCount((touched & ~after.fog()) | wrong);
        }
        position.make(move);
        int count = Long.bitCount(after.contradictions(position));
        position.unmake(move);
        return count;
    }

    /** The guess, changed at random in the fog for as long as the enemy is to move and cannot. */
    DarkPosition unfinished(Sight sight) {
        while (position.result() != null) {
            int square = near(random.nextInt(64), sight.fog(), any -> true);
            int piece = Pieces.code(enemy, random.nextInt(CASTLE + 1));
            position.put(square, random.nextBoolean() || Rings.promotes(piece, square) ? Pieces.NONE : piece);
            ensureCastle(sight.fog());
        }
        return position;
    }

    /** Sets the seen squares right, and moves rings into or out of the fog so that the enemy keeps their number. */
    private void correct(Sight sight) {
        long wrong = sight.contradictions(position);
        if (wrong != 0) {
            int spot = Long.numberOfTrailingZeros(wrong);
            var surplus = new int[ROOK + 1];
            for (; wrong != 0; wrong &= wrong - 1) {
                int square = Long.numberOfTrailingZeros(wrong);
                count(position.pieceAt(square), surplus, 1);
                count(sight.pieceAt(square), surplus, -1);
                position.put(square, sight.pieceAt(square));
            }
            for (int ring = PAWN; ring <= ROOK; ring++) {
                for (int i = surplus[ring]; i < 0; i++) {
                    withdraw(ring, spot, sight.fog());
                }
            }
            for (int ring = ROOK; ring >= PAWN; ring--) {
                for (int i = 0; i < surplus[ring]; i++) {
                    hide(ring, spot, sight.fog());
                }
            }
        }
        ensureCastle(sight.fog());
    }

    private void count(int piece, int[] rings, int sign) {
        if (piece != Pieces.NONE && Pieces.owner(piece).ordinal() == enemy) {
            for (int ring = PAWN; ring <= ROOK; ring++) {
                rings[ring] += sign * (Rings.of(piece) >>> ring & 1);
            }
        }
    }

    /** Takes a ring off a hidden piece that could have moved it. */
    private void withdraw(int ring, int spot, long fog) {
        int square = near(spot, fog & position.army(enemy), at -> Rings.outermost(position.pieceAt(at)) == ring);
        if (square != NOWHERE) {
            position.put(square, Rings.leftBehind(position.pieceAt(square)));
        }
    }

    /** Puts a ring into the fog, no further forward than the spot. */
    private void hide(int ring, int spot, long fog) {
        int piece = Pieces.code(enemy, ring);
        long notAhead = enemy == 0 ? -1L >>> (63 - (spot | 7)) : -1L << (spot & 56);
        int square = near(spot, fog & notAhead & ~Reach.lastRank(enemy), at -> Rings.fits(piece, position.pieceAt(at)));
        if (square != NOWHERE) {
            position.put(square, Rings.landed(piece, position.pieceAt(square)));
        }
    }

    /** The game went on, so the enemy had a Castle: most likely at home, where some other piece was guessed. */
    private void ensureCastle(long fog) {
        if (position.pieces(enemy, CASTLE) == 0) {
            long sites = fog & ~Reach.lastRank(enemy);
            long pieces = sites & position.army(enemy);
            int home = 56 * enemy + random.nextInt(8);
            position.put(near(home, pieces != 0 ? pieces : sites, any -> true), Pieces.code(enemy, CASTLE));
        }
    }

    /** A suitable one of the squares, more likely the nearer it is to the spot, or {@link #NOWHERE}. */
    private int near(int spot, long squares, IntPredicate suits) {
        int best = NOWHERE;
        double least = Double.MAX_VALUE;
        for (; squares != 0; squares &= squares - 1) {
            int square = Long.numberOfTrailingZeros(squares);
            if (suits.test(square)) {
                int distance = 1 + Math.abs(square % 8 - spot % 8) + Math.abs(square / 8 - spot / 8);
                double cost = distance * distance * random.nextDouble();
                if (cost < least) {
                    least = cost;
                    best = square;
                }
            }
        }
        return best;
    }
}
