package io.turnwise.bots.army;

import static io.turnwise.bots.army.BoardGeometry.WIDEST_ZONE;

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
        int runners = rules.allRun() || !withRuns ? 0 : rules.runners;
        for (int word = 0; word < 2; word++) {
            for (long rest = board.movablePieces(side, word); rest != 0; rest &= rest - 1) {
                int from = 64 * word + Long.numberOfTrailingZeros(rest);
                boolean runs = (board.at(from) & runners) != 0;
                if (runs
                        ? geometry.isNear(from, 1, openLow, openHigh)
                        : geometry.isNear(from, 1, enemiesLow, enemiesHigh)) {
                    findAttacks(from, runs || rules.allRun(), repetition, enemiesLow, enemiesHigh);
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
     * Finds the moves that leave an enemy's side, answer its last move, come close enough to attack in time, bring a
     * Scout in line with a flag, or block one. After each side's first move the search keeps to the fighting: a piece
     * moves only if it is beside an enemy, near the enemy's last move, or made its own side's last.
     *
     * @param ply how many moves have been made since the root
     * @param focus where the enemy's last move ended, or {@link TrackedPiece#GONE}
     * @param ownFocus the same for this side's
     */
    void findQuiet(int side, int repetition, int ply, int depth, int focus, int ownFocus) {
        quietCount = 0;
        boolean triesRuns = ply <= 2 && depth >= 2 && board.flagLines.existFor(side);
        boolean triesBlocks = ply <= 3 && focus != TrackedPiece.GONE && board.flagLines.include(side ^ 1, focus);
        for (int word = 0; word < 2; word++) {
            for (long rest = board.movablePieces(side, word); rest != 0; rest &= rest - 1) {
                int from = 64 * word + Long.numberOfTrailingZeros(rest);
                if (triesRuns && (board.at(from) & rules.runners) != 0 && !board.flagLines.include(side, from)) {
                    findMovesOntoFlagLines(side, repetition, from, true);
                }
                if (!PackedPiece.is(board.at(from), PackedPiece.WALKS)) {
                    continue;
                }
                if (triesBlocks) {
                    findMovesOntoFlagLines(side ^ 1, repetition, from, false);
                }
                boolean engaged = board.hasNear(side ^ 1, from, 1);
                boolean involved = ply < 2
                        || from == ownFocus
                        || (focus != TrackedPiece.GONE && geometry.isNear(from, WIDEST_ZONE, focus));
                if (engaged || (involved && board.hasNear(side ^ 1, from, WIDEST_ZONE))) {
                    findSteps(side, repetition, from, engaged ? WIDEST_ZONE : Math.min(depth / 2, WIDEST_ZONE), focus);
                }
            }
        }
    }

    /** A piece's moves that end within a radius of any enemy, or near the focus. */
    private void findSteps(int side, int repetition, int from, int radius, int focus) {
        boolean allRun = rules.allRun();
        for (int[] line : geometry.lines[from]) {
            for (int i = 0; i < (allRun ? line.length : 1) && board.at(line[i]) == PackedPiece.NONE; i++) {
                int to = line[i];
                if (board.hasNear(side ^ 1, to, radius)
                        || (focus != TrackedPiece.GONE && geometry.isNear(to, allRun ? 1 : 2, focus))) {
                    addQuiet(repetition, from, to);
                }
            }
        }
    }

    private void findMovesOntoFlagLines(int attacker, int repetition, int from, boolean runs) {
        for (int[] line : geometry.lines[from]) {
            for (int i = 0; i < (runs ? line.length : 1) && board.at(line[i]) == PackedPiece.NONE; i++) {
                if (board.flagLines.include(attacker, line[i])) {
                    addQuiet(repetition, from, line[i]);
                }
            }
        }
    }

    private void addQuiet(int repetition, int from, int to) {
        if (!geometry.headquarters[to] && !TwoSquaresRule.bans(repetition, from, to) && quietCount < CAPACITY) {
            quiet[quietCount++] = of(from, to);
        }
    }

    /** Takes the table's move, or else the one with the best history score; {@link #PASS} when none is left. */
    int nextQuiet(int[] history, int tableMove) {
        if (quietCount == 0) {
            return PASS;
        }
        int best = 0;
        for (int i = 1; i < quietCount && quiet[best] != tableMove; i++) {
            best = quiet[i] == tableMove || history[quiet[i]] > history[quiet[best]] ? i : best;
        }
        int move = quiet[best];
        quiet[best] = quiet[--quietCount];
        return move;
    }
}
