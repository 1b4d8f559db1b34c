package io.turnwise.rules;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The positions that a game has passed through, as far as the draw rules need them. Every operation takes constant
 * time, so that the referee and the search can share it.
 */
public final class History {
    private static final int BUCKETS = 1024;
    private static final int NONE = -1;

    private final DrawRules rules;

    // A stack of positions, threaded into hash chains: latest[bucket] is a ply, and earlier[ply] the one before it.
    private final int[] latest;
    private int[] earlier;
    private long[] hashes;
    private int[] quietPlies;
    private int ply;

    /** A history in which the position with this hash has been seen once. */
    public History(DrawRules rules, long startHash) {
        this(rules, startHash, 0);
    }

    /** A history that begins with this position, and with its {@link Position#quietPlies()}. */
    public History(DrawRules rules, Position start) {
        this(rules, start.hash(), start.quietPlies());
    }

    private History(DrawRules rules, long startHash, int quietAtStart) {
        this.rules = rules;
        latest = new int[BUCKETS];
        Arrays.fill(latest, NONE);
        earlier = new int[128];
        hashes = new long[128];
        quietPlies = new int[128];
        quietPlies[0] = quietAtStart;
        link(startHash);
    }

    private History(History original) {
        rules = original.rules;
        latest = original.latest.clone();
        earlier = original.earlier.clone();
        hashes = original.hashes.clone();
        quietPlies = original.quietPlies.clone();
        ply = original.ply;
    }

    public History copy() {
        return new History(this);
    }

    /** Makes a move on the position and records where it led. */
    public void make(Position position, long move) {
        boolean progress = position.isProgress(move);
        position.make(move);
        push(position.hash(), progress);
    }

    /** Undoes {@link #make}. */
    public void unmake(Position position, long move) {
        latest[bucket(hashes[ply])] = earlier[ply];
        ply--;
        position.unmake(move);
    }

    /** Records the position after a move. */
    public void push(long hash, boolean progress) {
        if (++ply == hashes.length) {
            earlier = Arrays.copyOf(earlier, 2 * ply);
            hashes = Arrays.copyOf(hashes, 2 * ply);
            quietPlies = Arrays.copyOf(quietPlies, 2 * ply);
        }
        quietPlies[ply] = progress ? 0 : quietPlies[ply - 1] + 1;
        link(hash);
    }

    /** How many moves have been recorded. */
    public int plies() {
        return ply;
    }

    /** How many of the latest moves made no progress. */
    public int quietPlies() {
        return quietPlies[ply];
    }

    /** How often the present position has occurred, this time included. */
    public int occurrences() {
        return occurrences(ply);
    }

    private int occurrences(int at) {
        int count = 1;
        for (int other = earlier[at]; other != NONE; other = earlier[other]) {
            if (hashes[other] == hashes[at]) {
                count++;
            }
        }
        return count;
    }

    /** Whether any position so far has occurred more than once. */
    public boolean hasRepetition() {
        for (int at = 1; at <= ply; at++) {
            if (occurrences(at) > 1) {
                return true;
            }
        }
        return false;
    }

    /** The draw that the present position has reached, or null. A position's own result and insufficient material come before it. */
    public @Nullable Result draw() {
        if (rules.threefold() && occurrences() >= 3) {
            return Result.draw(Result.Reason.REPETITION);
        }
        if (quietPlies[ply] >= rules.quietLimit()) {
            return Result.draw(Result.Reason.NO_PROGRESS);
        }
        return ply >= DrawRules.MOVE_LIMIT ? Result.draw(Result.Reason.MOVE_LIMIT) : null;
    }

    /** How the game stands in the position that this history leads to: its own result, else a draw, else null. */
    public @Nullable Result result(Position position) {
        Result own = position.result();
        if (own != null) {
            return own;
        }
        return position.hasInsufficientMaterial() ? Result.draw(Result.Reason.INSUFFICIENT_MATERIAL) : draw();
    }

    private void link(long hash) {
        hashes[ply] = hash;
        earlier[ply] = latest[bucket(hash)];
        latest[bucket(hash)] = ply;
    }

    private static int bucket(long hash) {
        return (int) (hash ^ hash >>> 32) & (BUCKETS - 1);
    }
}
