package io.turnwise.training.go;

import io.turnwise.bots.Bots;
import io.turnwise.bots.Deadline;
import io.turnwise.rules.Count;
import io.turnwise.rules.Line;
import java.util.List;

/** Compares our dead stones with the results of games that their players counted. */
public final class DeadStoneBenchmark {
    private static final int PATIENCE_MILLIS = 60_000;

    private int games;
    private int sameWinner;
    private int marked;
    private int sameStones;

    /**
     * How often we agree with the records.
     *
     * @param sameWinner in how many of the games a count without our dead stones has the recorded winner
     * @param marked how many of the records mark their dead stones
     * @param sameStones in how many of those ours are the very same
     */
    public record Agreement(int games, int sameWinner, int marked, int sameStones) {}

    /** Whether a record has a margin, and so was played out and counted. */
    public static boolean wasCounted(Line recorded) {
        return recorded.score().isPresent();
    }

    /** Takes in a line that {@link #wasCounted}. */
    public void add(Line recorded) {
        List<String> dead = Bots.deadStones(recorded, games, Deadline.inMillis(PATIENCE_MILLIS));
        games++;
        if (Math.signum(recorded.count(dead).score())
                == Math.signum(recorded.score().orElseThrow())) {
            sameWinner++;
        }
        Count theirs = recorded.counted();
        if (theirs != null && !theirs.dead().isEmpty()) {
            marked++;
            sameStones += theirs.dead().equals(dead) ? 1 : 0;
        }
    }

    public Agreement agreement() {
        return new Agreement(games, sameWinner, marked, sameStones);
    }
}
