package io.turnwise.bots.hidden.army;

import static io.turnwise.bots.hidden.army.Theatre.MOBILE;

/** The moves worth trying at one node of the search: every attack, and the quiet moves that could bear on one. */
final class Manoeuvres {
    static final int PASS = 0;

    private static final int RUN = 1 << 14;
    private static final int CAPACITY = 160;

    final int[] attacks = new int[CAPACITY];
    int attackCount;

    private final int[] quiet = new int[CAPACITY];
    private int quietCount;

    private final Theatre theatre;
    private final Ground ground;
    private final Skirmish board;

    Manoeuvres(Theatre theatre, Skirmish board) {
        this.theatre = theatre;
        this.board = board;
        ground = theatre.ground;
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
    void findAttacks(int side, int shuttle, boolean withRuns) {
        attackCount = 0;
        long foesLow = board.occupied(side ^ 1, 0);
        long foesHigh = board.occupied(side ^ 1, 1);
        long openLow = ~board.occupied(side, 0);
        long openHigh = ~board.occupied(side, 1);
        int runners = theatre.runners == MOBILE || !withRuns ? 0 : theatre.runners;
        for (int word = 0; word < 2; word++) {
            for (long rest = board.fighters(side, word); rest != 0; rest &= rest - 1) {
                int from = 64 * word + Long.numberOfTrailingZeros(rest);
                boolean runs = (board.at(from) & runners) != 0;
                if (runs ? ground.isNear(from, 1, openLow, openHigh) : ground.isNear(from, 1, foesLow, foesHigh)) {
                    findAttacks(from, runs || theatre.runners == MOBILE, shuttle, foesLow, foesHigh);
                }
            }
        }
    }

    private void findAttacks(int from, boolean runs, int shuttle, long foesLow, long foesHigh) {
        long[] sets = ground.lineSets[from];
        for (int way = 0; 2 * way < sets.length; way++) {
            if (((sets[2 * way] & foesLow) | (sets[2 * way + 1] & foesHigh)) == 0) {
                continue;
            }
            int[] line = ground.lines[from][way];
            int i = 0;
            while (runs && board.at(line[i]) == Token.NONE) {
                i++;
            }
            int to = line[i];
            boolean hostile = ((to < 64 ? foesLow : foesHigh) >>> to & 1) != 0 && !ground.camps[to];
            if (hostile && !Shuttle.bans(shuttle, from, to) && attackCount < CAPACITY) {
                attacks[attackCount++] = of(from, to) | (i > 0 ? RUN : 0);
            }
        }
    }

    /**
     * Finds the moves that leave an enemy's side, answer its last move, or come close enough to attack in time.
     *
     * @param focus where the enemy's last move ended, or {@link Unit#GONE}
     */
    void findQuiet(int side, int shuttle, int depth, int focus) {
        quietCount = 0;
        int radius = Math.min(depth / 2, Ground.WIDEST_ZONE);
        boolean allRun = theatre.runners == MOBILE;
        for (int word = 0; word < 2; word++) {
            for (long rest = board.fighters(side, word); rest != 0; rest &= rest - 1) {
                int from = 64 * word + Long.numberOfTrailingZeros(rest);
                if (!Token.is(board.at(from), Token.WALKS) || !board.hasNear(side ^ 1, from, Ground.WIDEST_ZONE)) {
                    continue;
                }
                boolean engaged = board.hasNear(side ^ 1, from, 1);
                for (int[] line : ground.lines[from]) {
                    for (int i = 0; i < (allRun ? line.length : 1) && board.at(line[i]) == Token.NONE; i++) {
                        int to = line[i];
                        boolean matters = engaged
                                || board.hasNear(side ^ 1, to, radius)
                                || (focus != Unit.GONE && ground.isNear(to, allRun ? 1 : 2, focus));
                        if (matters && !ground.traps[to] && !Shuttle.bans(shuttle, from, to) && quietCount < CAPACITY) {
                            quiet[quietCount++] = of(from, to);
                        }
                    }
                }
            }
        }
    }

    /** Takes the quiet move with the best record, or {@link #PASS} when none is left. */
    int nextQuiet(int[] records) {
        if (quietCount == 0) {
            return PASS;
        }
        int best = 0;
        for (int i = 1; i < quietCount; i++) {
            best = records[quiet[i]] > records[quiet[best]] ? i : best;
        }
        int move = quiet[best];
        quiet[best] = quiet[--quietCount];
        return move;
    }
}
