package io.turnwise.bots.morris;

import static io.turnwise.bots.morris.MillBoard.ALL;
import static io.turnwise.bots.morris.TableIndex.MIN_TOKENS;

import java.util.function.Consumer;
import java.util.function.IntPredicate;

/**
 * Retrograde analysis. A position's value is 0 for a draw, else one more than the plies to the end with best play: an
 * odd number of plies is a win, and an even number a loss.
 *
 * <p>Materials are solved from the fewest tokens up, so that a removal always leads to a finished value. Within one,
 * values spread backwards in order of distance.
 */
final class Solver {
    private static final int DRAW = 0;
    private static final int LOST_NOW = 1;
    private static final int MAX_VALUE = 255;

    private final MillRules rules;
    private final MillBoard board;
    private final TableIndex index;
    private final int maxTokens;
    private final byte[] values;
    private int highest;

    Solver(MillRules rules, MillBoard board, int maxTokens) {
        this.rules = rules;
        this.board = board;
        this.maxTokens = maxTokens;
        index = new TableIndex(board, maxTokens);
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
        forBothSides(fewer, more, number -> true, (number, movers, others) -> set(number, judge(movers, others, 0)));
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
        boolean removable = removable(movers) != 0;
        for (int tokens = others; tokens != 0; tokens &= tokens - 1) {
            int to = Integer.numberOfTrailingZeros(tokens);
            if (removable && board.inMill(to, others)) {
                continue;
            }
            for (int origins = reach(to, others, movers); origins != 0; origins &= origins - 1) {
                int before = others ^ 1 << to ^ Integer.lowestOneBit(origins);
                int known = value(index.of(before, movers));
                if (isWin(value) && known == DRAW) {
                    setAll(before, movers, judge(before, movers, value));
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
    private int judge(int movers, int others, int settled) {
        int quickestWin = Integer.MAX_VALUE;
        int slowestLoss = 0;
        boolean escapes = false;
        for (int tokens = movers; tokens != 0; tokens &= tokens - 1) {
            int from = Integer.numberOfTrailingZeros(tokens);
            for (int targets = reach(from, movers, others); targets != 0; targets &= targets - 1) {
                int to = Integer.numberOfTrailingZeros(targets);
                int moved = movers ^ 1 << from ^ 1 << to;
                int victims = board.inMill(to, moved) ? removable(others) : 0;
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
            return rules.blockLoses() ? LOST_NOW : DRAW;
        }
        return quickestWin != Integer.MAX_VALUE ? quickestWin : escapes ? DRAW : slowestLoss;
    }

    private int reach(int point, int friends, int enemies) {
        boolean flies = rules.flies() && Integer.bitCount(friends) == MIN_TOKENS;
        return (flies ? ALL : board.neighbours(point)) & ~(friends | enemies);
    }

    private int removable(int tokens) {
        int unprotected = 0;
        for (int rest = tokens; rest != 0; rest &= rest - 1) {
            unprotected |= board.inMill(Integer.numberOfTrailingZeros(rest), tokens) ? 0 : Integer.lowestOneBit(rest);
        }
        return unprotected == 0 && rules.breaksMills() ? tokens : unprotected;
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

    static boolean isWin(int value) {
        return value != DRAW && value % 2 == 0;
    }
}
