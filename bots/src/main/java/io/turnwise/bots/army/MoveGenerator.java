package io.turnwise.bots.army;

import static io.turnwise.bots.army.ArmyRules.MOBILE;

/** The moves worth trying at one node of the search: every attack, and the quiet moves that could bear on one. */
final class MoveGenerator {
    static final int PASS = 0;

    private static final int RUN = 1 << 14;
    private static final int CAPACITY = 160;

    final int[] attacks = new int[CAPACITY];
    int attackCount;

    private final int[] quiet = new int[CAPACITY];
    private int quietCount;

    private final ArmyRules rules;
    private final BoardGeometry geometry;
    private final SearchBoard board;

    MoveGenerator(ArmyRules rules, SearchBoard board) {
        this.rules = rules;
        this.board = board;
        geometry = rules.geometry;
    }

    static int of(int from, int to) {
        return from | to << 7;
    }

    static int from(int move) {
        return move & 127;
    }

    static int to(int move) {
        return move >> 7 & 127;
    }

    /** Whether an attack comes from further than a step away. */
    static boolean isRun(int attack) {
        return (attack & RUN) != 0;
    }

    /** @param withRuns whether to try Scouts' attacks from afar, which are many and seldom matter */
    void findAttacks(int side, int repetition, boolean withRuns) {
        attackCount = 0;
        long enemiesLow = board.occupied(side ^ 1, 0);
        long enemiesHigh = board.occupied(side ^ 1, 1);
        long openLow = ~board.occupied(side, 0);
        long openHigh = ~board.occupied(side, 1);
        int runners = rules.runners == MOBILE || !withRuns ? 0 : rules.runners;
        for (int word = 0; word < 2; word++) {
            for (long rest = board.movablePieces(side, word); rest != 0; rest &= rest - 1) {
                int from = 64 * word + Long.numberOfTrailingZeros(rest);
                boolean runs = (board.at(from) & runners) != 0;
                if (runs
                        ? geometry.isNear(from, 1, openLow, openHigh)
                        : geometry.isNear(from, 1, enemiesLow, enemiesHigh)) {
                    findAttacks(from, runs || rules.runners == MOBILE, repetition, enemiesLow, enemiesHigh);
                }
            }
        }
    }

    private void findAttacks(int from, boolean runs, int repetition, long enemiesLow, long enemiesHigh) {
        long[] sets = geometry.lineSets[from];
        for (int way = 0; 2 * way < sets.length; way++) {
            if (((sets[2 * way] & enemiesLow) | (sets[2 * way + 1] & enemiesHigh)) == 0) {
                continue;
            }
            int[] line = geometry.lines[from][way];
            int i = 0;
            while (runs && board.at(line[i]) == PackedPiece.NONE) {
                i++;
            }
            int to = line[i];
            boolean hostile = ((to < 64 ? enemiesLow : enemiesHigh) >>> to & 1) != 0 && !geometry.camps[to];
            if (hostile && !TwoSquaresRule.bans(repetition, from, to) && attackCount < CAPACITY) {
                attacks[attackCount++] = of(from, to) | (i > 0 ? RUN : 0);
            }
        }
    }

    /**
     * Finds the moves that leave an enemy's side, answer its last move, or come close enough to attack in time.
     *
     * @param focus where the enemy's last move ended, or {@link TrackedPiece#GONE}
     */
    void findQuiet(int side, int repetition, int depth, int focus) {
        quietCount = 0;
        int radius = Math.min(depth / 2, BoardGeometry.WIDEST_ZONE);
        boolean allRun = rules.runners == MOBILE;
        for (int word = 0; word < 2; word++) {
            for (long rest = board.movablePieces(side, word); rest != 0; rest &= rest - 1) {
                int from = 64 * word + Long.numberOfTrailingZeros(rest);
                if (!PackedPiece.is(board.at(from), PackedPiece.WALKS)
                        || !board.hasNear(side ^ 1, from, BoardGeometry.WIDEST_ZONE)) {
                    continue;
                }
                boolean engaged = board.hasNear(side ^ 1, from, 1);
                for (int[] line : geometry.lines[from]) {
                    for (int i = 0; i < (allRun ? line.length : 1) && board.at(line[i]) == PackedPiece.NONE; i++) {
                        int to = line[i];
                        boolean matters = engaged
                                || board.hasNear(side ^ 1, to, radius)
                                || (focus != TrackedPiece.GONE && geometry.isNear(to, allRun ? 1 : 2, focus));
                        if (matters
                                && !geometry.headquarters[to]
                                && !TwoSquaresRule.bans(repetition, from, to)
                                && quietCount < CAPACITY) {
                            quiet[quietCount++] = of(from, to);
                        }
                    }
                }
            }
        }
    }

    /** Takes the quiet move with the best history score, or {@link #PASS} when none is left. */
    int nextQuiet(int[] history) {
        if (quietCount == 0) {
            return PASS;
        }
        int best = 0;
        for (int i = 1; i < quietCount; i++) {
            best = history[quiet[i]] > history[quiet[best]] ? i : best;
        }
        int move = quiet[best];
        quiet[best] = quiet[--quietCount];
        return move;
    }
}
