package io.turnwise.match;

import static java.util.Objects.requireNonNull;

import io.turnwise.platform.ErrorCode;
import io.turnwise.platform.Secrets;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;
import io.turnwise.rules.View;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A waiting seat's replies to moves that its opponent may make. They belong to one line of play: after a take-back they
 * sleep, and hold again if the same moves are played.
 *
 * @param ply how long that line is
 * @param after a digest of its moves
 * @param lines each an opponent's move and the reply, once or more
 */
public record ConditionalMoves(int ply, String after, List<List<String>> lines) {
    /** They are stored in the head, which every list carries. */
    private static final int MAX_MOVES = 100;

    /** Replaces a seat's lines. The opponent must not learn that there are any, so the version stays. */
    static Match set(Match match, Seat seat, long version, List<List<String>> typed) {
        Referee.requireActive(match);
        if (match.line().game() instanceof HiddenGame) {
            throw ErrorCode.NOT_ALLOWED.because("there are no conditional moves in a hidden game");
        }
        Referee.requireCurrent(match, seat, version);
        if (match.scoring() != null) {
            throw ErrorCode.NOT_ALLOWED.because("there are no conditional moves in the scoring phase");
        }
        if (match.line().toMove().contains(seat)) {
            throw ErrorCode.NOT_ALLOWED.because(
                    "it is " + seat.id() + "'s turn; conditional moves are for the seat that waits");
        }
        if (typed.stream().mapToInt(List::size).sum() > MAX_MOVES) {
            throw ErrorCode.INVALID_REQUEST.because("lines may hold at most " + MAX_MOVES + " moves in all");
        }
        return with(match, seat, of(match.line(), checked(match.line(), typed)));
    }

    /** A seat's lines from the match as it stands. */
    public static List<List<String>> linesOf(Match match, Seat seat) {
        ConditionalMoves stored = match.head().side(seat).conditional();
        boolean holds = stored != null
                && match.line().phase() == View.Phase.PLAY
                && stored.ply == match.line().ply()
                && stored.after.equals(digest(match.line()));
        return holds ? requireNonNull(stored).lines : List.of();
    }

    /** The match after any reply that the seat had left for the move which has just been made. */
    static Match reply(Match before, Match moved, Seat seat, Instant arrival) {
        ConditionalMoves stored = before.head().side(seat).conditional();
        int ply = before.line().ply();
        if (stored == null || moved.line().ply() == ply || ply < stored.ply) {
            return moved;
        }
        String move = moved.line().moves().get(ply);
        List<List<String>> met = linesOf(before, seat).stream()
                .filter(line -> line.get(0).equals(move))
                .toList();
        if (met.isEmpty() || moved.head().status() != Status.ACTIVE) {
            return with(moved, seat, null);
        }
        Match replied =
                Referee.move(moved, seat, met.get(0).get(1), moved.head().version(), arrival);
        List<List<String>> rest = met.stream()
                .filter(line -> line.size() > 2)
                .map(line -> line.subList(2, line.size()))
                .toList();
        return with(replied, seat, of(replied.line(), rest));
    }

    /** The lines in canonical text, if each is legal and no two reply differently to the same moves. */
    private static List<List<String>> checked(Line from, List<List<String>> typed) {
        var replies = new HashMap<List<String>, String>();
        var lines = new ArrayList<List<String>>();
        for (List<String> moves : typed) {
            String name = "lines[" + lines.size() + "]";
            if (moves.isEmpty() || moves.size() % 2 != 0) {
                throw ErrorCode.INVALID_REQUEST.because(name + " must be pairs of the opponent's move and the reply");
            }
            List<String> line = List.copyOf(from.playAll(moves).moves().subList(from.ply(), from.ply() + moves.size()));
            for (int i = 1; i < line.size(); i += 2) {
                String earlier = replies.putIfAbsent(line.subList(0, i), line.get(i));
                if (earlier != null && !earlier.equals(line.get(i))) {
                    throw ErrorCode.INVALID_REQUEST.because(name + " answers " + line.get(i - 1) + " with "
                            + line.get(i) + ", but an earlier line with " + earlier);
                }
            }
            lines.add(line);
        }
        return lines;
    }

    private static @Nullable ConditionalMoves of(Line line, List<List<String>> lines) {
        return lines.isEmpty() ? null : new ConditionalMoves(line.ply(), digest(line), lines);
    }

    private static Match with(Match match, Seat seat, @Nullable ConditionalMoves moves) {
        return match.with(match.head().with(seat, match.head().side(seat).withConditional(moves)));
    }

    private static String digest(Line line) {
        return Secrets.digest(String.join(" ", line.moves()));
    }
}
