package io.turnwise.games.checkers;

import static io.turnwise.games.checkers.Squares.BLACK;
import static io.turnwise.games.checkers.Squares.DARK;
import static java.lang.Long.bitCount;

import io.turnwise.rules.TermList;

/** The evaluation terms of checkers: material, mobility, threats, runaway men and the opposition. */
final class Terms {
    // Where each family begins, and what tells its terms apart.
    private static final int MATERIAL = 0; // men, kings
    private static final int LEAD = MATERIAL + 13 * 5; // by how many, over how many
    private static final int STEPS = LEAD + 4 * 13; // how many
    private static final int SAFE_STEPS = STEPS + 16; // how many
    private static final int SAFE_KING_STEPS = SAFE_STEPS + 12; // kings, how many
    private static final int JUMPS = SAFE_KING_STEPS + 3 * 8; // how many
    private static final int LOOSE = JUMPS + 4; // how many
    private static final int RUNAWAY = LOOSE + 12; // rank
    private static final int OPPOSITION = RUNAWAY + 8; // pieces a side
    static final int COUNT = 2 * (OPPOSITION + 13);

    private static final long EVEN_RANKS = 0x00FF00FF00FF00FFL;

    private Terms() {}

    static void list(CheckersPosition position, TermList terms) {
        add(position.friends(), position.enemies(), position.kings(), position.side(), 0, terms);
        add(position.enemies(), position.friends(), position.kings(), position.side() ^ 1, 1, terms);
    }

    private static void add(long own, long other, long kings, int side, int role, TermList terms) {
        if (side == BLACK) {
            addGoingUp(own, other, kings, role, terms);
        } else {
            addGoingUp(Long.reverse(own), Long.reverse(other), Long.reverse(kings), role, terms);
        }
    }

    /** @param role 0 for the mover's terms, and 1 for the opponent's */
    private static void addGoingUp(long own, long other, long kings, int role, TermList terms) {
        long empty = DARK & ~(own | other);
        long ownKings = own & kings;
        long otherKings = other & kings;
        int lead = bitCount(own) - bitCount(other);
        int others = Math.min(bitCount(other), 12);
        terms.add(role + 2 * (MATERIAL + 5 * Math.min(bitCount(own & ~kings), 12) + Math.min(bitCount(ownKings), 4)));
        if (lead > 0) {
            terms.add(role + 2 * (LEAD + 13 * (Math.min(lead, 4) - 1) + others));
        } else if (lead == 0 && role == 0 && bitCount((own | other) & EVEN_RANKS) % 2 == 1) {
            terms.add(2 * (OPPOSITION + others));
        }

        int steps = 0;
        int safeSteps = 0;
        int safeKingSteps = 0;
        int jumps = 0;
        long loose = 0;
        for (int stride = 7; stride <= 9; stride += 2) {
            // A piece that steps is jumped head on, over the square that it has left, or else from the side.
            int across = 16 - stride;
            long flanked = (other >>> across & empty << across) | (otherKings << across & empty >>> across);
            long up = own << stride & empty;
            long safeUp = up & ~flanked & ~(other >>> stride);
            long down = ownKings >>> stride & empty;
            long safeDown = down & ~flanked & ~(otherKings << stride);
            steps += bitCount(up) + bitCount(down);
            safeSteps += bitCount(safeUp & ~(ownKings << stride));
            safeKingSteps += bitCount(safeUp & ownKings << stride) + bitCount(safeDown);
            jumps += bitCount(other & ((own << stride & empty >>> stride) | (ownKings >>> stride & empty << stride)));
            loose |= own & empty << stride & empty >>> stride;
        }
        terms.add(role + 2 * (STEPS + Math.min(steps, 15)));
        terms.add(role + 2 * (SAFE_STEPS + Math.min(safeSteps, 11)));
        terms.add(role + 2 * (JUMPS + Math.min(jumps, 3)));
        terms.add(role + 2 * (LOOSE + Math.min(bitCount(loose), 11)));
        if (ownKings != 0) {
            int group = 8 * (Math.min(bitCount(ownKings), 3) - 1);
            terms.add(role + 2 * (SAFE_KING_STEPS + group + Math.min(safeKingSteps, 7)));
        }
        for (long men = own & ~kings & runways(empty & ~(other >>> 7 | other >>> 9)); men != 0; men &= men - 1) {
            terms.add(role + 2 * (RUNAWAY + Long.numberOfTrailingZeros(men) / 8));
        }
    }

    /** The squares from which up to three steps over free ones lead to the king row. */
    private static long runways(long free) {
        long goals = Squares.kingRow(BLACK);
        for (int step = 0; step < 3; step++) {
            goals |= (goals & free) >>> 7 | (goals & free) >>> 9;
        }
        return goals;
    }
}
