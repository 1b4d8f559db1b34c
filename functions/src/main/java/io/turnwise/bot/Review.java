package io.turnwise.bot;

import io.turnwise.bots.Appraisal;
import io.turnwise.bots.Deadline;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Line;
import io.turnwise.rules.Result;
import io.turnwise.rules.ScoredPosition;
import io.turnwise.rules.Seat;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Judges the moves of a line by how much of the mover's expected result each gave away. Half of the time goes to a look
 * at every move, and the rest to a closer look at those that seem to have cost most.
 */
public final class Review {
    private static final double INACCURACY = 0.08;
    private static final double MISTAKE = 0.15;
    private static final double BLUNDER = 0.25;
    private static final int MAX_SECOND_LOOKS = 12;

    /** Go is judged by playouts, and fewer than a few hundred give a score that is mostly chance. */
    private static final long LEAST_NANOS_A_POINT = 600_000;

    private final Engine engine;
    private final long seed;
    private final Deadline deadline;

    /** How bad a move was. */
    public enum Judgement {
        INACCURACY,
        MISTAKE,
        BLUNDER
    }

    /** The moves from one ply up to, but without, another. */
    public record Scope(int timeMs, int fromPly, int toPly) {}

    /** A move beside the best that the mover could have found. Both scores are the mover's expected result. */
    public record Verdict(int ply, Seat seat, String move, double score, String best, double bestScore) {
        public @Nullable Judgement judgement() {
            if (loss() >= BLUNDER) {
                return Judgement.BLUNDER;
            }
            if (loss() >= MISTAKE) {
                return Judgement.MISTAKE;
            }
            return loss() >= INACCURACY ? Judgement.INACCURACY : null;
        }

        private double loss() {
            return bestScore - score;
        }
    }

    Review(Engine engine, long seed, Deadline deadline) {
        this.engine = engine;
        this.seed = seed;
        this.deadline = deadline;
    }

    /** At least the first move of the scope, and as many more as there is time for. Set-ups are not judged. */
    List<Verdict> of(Line line, Scope scope) {
        List<String> moves = line.moves();
        int first = Math.max(scope.fromPly(), line.setups());
        if (first >= scope.toPly()) {
            return List.of();
        }
        var verdicts = new ArrayList<Verdict>();
        var lines = new ArrayList<>(List.of(inPlay(line.upTo(first))));
        long reserve = deadline.remainingNanos() / 2;
        long least = leastNanos(line);
        Appraisal best = null;
        for (int ply = first; ply < scope.toPly() && (ply == first || hasTimeForMore(verdicts, least)); ply++) {
            Line before = lines.get(ply - first);
            lines.add(inPlay(before.playRecord(List.of(moves.get(ply)), null)));
            long share = (deadline.remainingNanos() - reserve) / (scope.toPly() - ply + 1);
            long nanos = Math.max(share, Math.min(least, deadline.remainingNanos() / 2));
            Look look = look(before, lines.get(ply - first + 1), best, nanos);
            verdicts.add(look.verdict());
            best = look.bestReply();
        }
        List<Verdict> doubtful = doubtful(verdicts);
        for (int i = 0; i < doubtful.size() && !deadline.hasPassed(); i++) {
            int index = doubtful.get(i).ply() - first;
            // Two searches each, and one share to spare for answering.
            long nanos = deadline.remainingNanos() / (2L * (doubtful.size() - i) + 1);
            if (nanos >= least) {
                verdicts.set(
                        index,
                        look(lines.get(index), lines.get(index + 1), null, nanos)
                                .verdict());
            }
        }
        return verdicts;
    }

    /** The shortest search that is worth having. Rather than search less, a review leaves moves to the next call. */
    private static long leastNanos(Line line) {
        return line.position() instanceof ScoredPosition
                ? LEAST_NANOS_A_POINT * line.game().description().cells().size()
                : 0;
    }

    /** Whether one more move leaves time for a second look at it, and at those that are doubtful already. */
    private boolean hasTimeForMore(List<Verdict> verdicts, long least) {
        return deadline.remainingNanos() > 4 * least * (1 + doubtful(verdicts).size());
    }

    private static List<Verdict> doubtful(List<Verdict> verdicts) {
        return verdicts.stream()
                .filter(verdict -> verdict.judgement() != null)
                .sorted(Comparator.comparingDouble(Verdict::loss).reversed())
                .limit(MAX_SECOND_LOOKS)
                .toList();
    }

    /** A pass is judged by the board that it leaves, and not by a count that takes dead stones for living. */
    private static Line inPlay(Line line) {
        return line.isStopped() ? line.resume() : line;
    }

    /** A verdict, and the best reply to its move if that was searched for. */
    private record Look(Verdict verdict, @Nullable Appraisal bestReply) {}

    private Look look(Line before, Line after, @Nullable Appraisal known, long nanos) {
        Seat seat = after.mover(before.ply());
        String move = after.moves().get(before.ply());
        if (before.game() instanceof HiddenGame) {
            // The next position's value would tell what the mover could not know, so the move is weighed among its
            // fellows.
            List<Appraisal> all = search(before, seat, Integer.MAX_VALUE, nanos);
            Appraisal played = all.stream()
                    .filter(found -> found.move().equals(move))
                    .findFirst()
                    .orElse(all.get(all.size() - 1));
            return new Look(verdict(before.ply(), seat, move, played.score(), all.get(0)), null);
        }
        Appraisal best = known != null ? known : best(before, seat, move, nanos);
        Result end = after.result();
        if (end != null) {
            return new Look(verdict(before.ply(), seat, move, end.score(seat), best), null);
        }
        Appraisal reply = search(after, seat.other(), 1, nanos).get(0);
        return new Look(verdict(before.ply(), seat, move, 1 - reply.score(), best), reply);
    }

    /** Where the players went on past a draw, there is nothing to search. */
    private Appraisal best(Line before, Seat seat, String played, long nanos) {
        Result draw = before.result();
        return draw != null
                ? new Appraisal(played, draw.score(seat), null, List.of())
                : search(before, seat, 1, nanos).get(0);
    }

    private List<Appraisal> search(Line line, Seat seat, int lines, long nanos) {
        var until = new Deadline(System.nanoTime() + nanos);
        return engine.analyse(line.knowledge(seat), lines, seed, until);
    }

    /** The played move is searched a ply deeper, so it is the best if it was the first choice or turns out better. */
    private static Verdict verdict(int ply, Seat seat, String move, double score, Appraisal best) {
        return move.equals(best.move()) || score >= best.score()
                ? new Verdict(ply, seat, move, score, move, score)
                : new Verdict(ply, seat, move, score, best.move(), best.score());
    }
}
