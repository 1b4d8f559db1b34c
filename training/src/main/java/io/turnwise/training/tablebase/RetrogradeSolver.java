package io.turnwise.training.tablebase;

import static io.turnwise.bots.tablebase.MorrisTablebase.isWin;
import static io.turnwise.games.morris.Variant.MIN_TOKENS;

import io.turnwise.bots.tablebase.MorrisTablebase;
import io.turnwise.bots.tablebase.TableIndex;
import io.turnwise.games.morris.MillGame;
import io.turnwise.games.morris.Points;
import io.turnwise.games.morris.Variant;
import io.turnwise.rules.Seat;
import java.util.function.Consumer;
import java.util.function.IntPredicate;

/**
 * Retrograde analysis, which finds the values of a {@link MorrisTablebase}.
 *
 * <p>Materials are solved from the fewest tokens up, so that a removal always leads to a finished value. Within one,
 * values spread backwards in order of distance.
 */
final class RetrogradeSolver {
    private static final int DRAW = 0;
    private static final int LOST_NOW = 1;
    private static final int MAX_VALUE = 255;

    private final Variant variant;
    private final int blockedValue;
    private final TableIndex index;
    private final int maxTokens;
    private final byte[] values;
    private int highest;

    RetrogradeSolver(MillGame game, int maxTokens) {
        variant = game.variant();
        blockedValue = variant.blocked(Seat.FIRST).winner() == null ? DRAW : LOST_NOW;
        this.maxTokens = maxTokens;
        index = new TableIndex(game, maxTokens);
        values = new byte[index.size()];
    }

    /** The values, by the numbers of {@link TableIndex}. */
    byte[] solve(Consumer<String> progress) {
        for (int tokens = 2 * MIN_TOKENS; tokens <= maxTokens; tokens++) {
            for (int fewer = MIN_TOKENS; 2 * fewer <= tokens; fewer++) {
                solve(fewer, tokens - fewer);
                progress.accept(fewer + " against " + (tokens - fewer) + ": at most " + longest(fewer, tokens - fewer)
                        + " plies");
            }
        }
        return values;
    }

    private void solve(int fewer, int more) {
        highest = 0;
        forBothSides(fewer, more, number -> true, (number, movers, others) -> set(number, evaluate(movers, others, 0)));
        for (int value = LOST_NOW; value <= highest; value++) {
            int reached = value;
            forBothSides(
                    fewer,
                    more,
                    number -> values[number] == (byte) reached,
                    (number, movers, others) -> retract(movers, others, reached));
        }
    }

    private int longest(int fewer, int more) {
        highest = 0;
        forBothSides(
                fewer, more, number -> value(number) > highest, (number, movers, others) -> highest = value(number));
        return Math.max(0, highest - 1);
    }

    private void forBothSides(int fewer, int more, IntPredicate wanted, TableIndex.Visitor visitor) {
        index.forEach(fewer, more, wanted, visitor);
        if (fewer != more) {
            index.forEach(more, fewer, wanted, visitor);
        }
    }

    /** Passes a final value back to every position that leads here by a move that removes nothing. */
    private void retract(int movers, int others, int value) {

        for (int tokens = others; tokens != 0; tokens &= tokens - 1) {
            int to = Integer.numberOfTrailingZeros(tokens);
            if (victims(to, others, movers) != 0) {
                continue;
            }
            for (int origins = reach(to, others, movers); origins != 0; origins &= origins - 1) {
                int before = others ^ 1 << to ^ Integer.lowestOneBit(origins);
                int known = value(index.of(before, movers));
                if (isWin(value) && known == DRAW) {
                    setAll(before, movers, evaluate(before, movers, value));
                } else if (!isWin(value) && (known == DRAW || known > value + 1)) {
                    setAll(before, movers, value + 1);
                }
            }
        }
    }

    /**
     * The value of a position, as far as removals and the values up to {@code settled} tell; else a draw. After the
     * first pass a position that can win is never asked about, so the first open move ends the question.
     */
    private int evaluate(int movers, int others, int settled) {
        int quickestWin = Integer.MAX_VALUE;
        int slowestLoss = 0;
        boolean escapes = false;
        for (int tokens = movers; tokens != 0; tokens &= tokens - 1) {
            int from = Integer.numberOfTrailingZeros(tokens);
            for (int targets = reach(from, movers, others); targets != 0; targets &= targets - 1) {
                int to = Integer.numberOfTrailingZeros(targets);
                int moved = movers ^ 1 << from ^ 1 << to;
                int victims = victims(to, moved, others);
                if (victims == 0) {
                    int reply = settled == 0 ? DRAW : value(index.of(others, moved));
                    escapes |= !isWin(reply) || reply > settled;
                    if (escapes && settled > 0) {
                        return DRAW;
                    }
                    slowestLoss = Math.max(slowestLoss, reply + 1);
                }
                for (; victims != 0; victims &= victims - 1) {
                    int left = others ^ Integer.lowestOneBit(victims);
                    int reply = Integer.bitCount(left) < MIN_TOKENS ? LOST_NOW : value(index.of(left, moved));
                    escapes |= reply == DRAW;
                    slowestLoss = Math.max(slowestLoss, reply + 1);
                    quickestWin = reply == DRAW || isWin(reply) ? quickestWin : Math.min(quickestWin, reply + 1);
                }
            }
        }
        if (slowestLoss == 0) {
            return blockedValue;
        }
        return quickestWin != Integer.MAX_VALUE ? quickestWin : escapes ? DRAW : slowestLoss;
    }

    /** The points that a token can move to, and so also those that it can have come from. */
    int reach(int point, int friends, int enemies) {
        return (variant.flies(friends) ? Points.ALL : Points.neighbours(1 << point)) & ~(friends | enemies);
    }

    /** The enemies of which one is removed when a token has arrived on a point. */
    int victims(int point, int friends, int enemies) {
        return (Points.completions(friends) >> point & 1) == 0 ? 0 : variant.removable(enemies);
    }

    private void setAll(int movers, int others, int value) {
        for (int ways = value == DRAW ? 0 : index.symmetries(movers); ways != 0; ways &= ways - 1) {
            set(index.of(movers, others, Integer.numberOfTrailingZeros(ways)), value);
        }
    }

    private void set(int number, int value) {
        if (value > MAX_VALUE) {
            throw new IllegalStateException("an ending is too long for a byte");
        }
        values[number] = (byte) value;
        highest = Math.max(highest, value);
    }

    private int value(int number) {
        return Byte.toUnsignedInt(values[number]);
    }
}
