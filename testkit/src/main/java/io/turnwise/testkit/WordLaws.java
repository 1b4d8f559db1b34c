package io.turnwise.testkit;

import static io.turnwise.testkit.Law.require;
import static io.turnwise.testkit.Law.requireSame;

import io.turnwise.rules.Cell;
import io.turnwise.rules.Game;
import io.turnwise.rules.IllegalMoveException;
import io.turnwise.rules.Line;
import io.turnwise.rules.Notation;
import io.turnwise.rules.Position;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The laws of a game's own words: notations, refusals and results. */
final class WordLaws {
    private static final int TRIES = 6;
    private static final List<String> NONSENSE = List.of("", "x", "-", "=", "0-99", "99999999999-1", "é]\\");

    private WordLaws() {}

    /** Checks an unfinished line. */
    static void check(Line line, RandomGenerator random) {
        Game game = line.game();
        Position position = line.position();
        Snapshot before = Snapshot.of(game, position);
        long[] legal = Snapshot.legalMoves(position);
        for (Notation notation : game.notations()) {
            for (int i = 0; i < TRIES; i++) {
                checkNotation(line, position, notation, legal[random.nextInt(legal.length)], random);
            }
        }
        for (int i = 0; i < TRIES; i++) {
            List<Integer> cells = random.ints(
                            random.nextInt(4), 0, game.description().cells().size())
                    .boxed()
                    .toList();
            String refusal = position.refusal(cells.isEmpty() ? nonsense(random) : text(game, cells), cells);
            require(isClause(refusal), "a refusal must be null or some words without a full stop, not '%s'", refusal);
        }
        requireSame(before, Snapshot.of(game, position), "notations and refusals must leave the position as it was");
        for (Seat late : Seat.values()) {
            Result result = line.timeoutResult(late);
            require(
                    result.reason() == Result.Reason.TIMEOUT && result.winner() != late,
                    "running out of time must lose or draw, by TIMEOUT, unlike %s",
                    result);
        }
    }

    static void checkResult(Line finished) {
        String detail = finished.resultDetail();
        require(isClause(detail), "a result's detail must be some words without a full stop, not '%s'", detail);
    }

    private static void checkNotation(
            Line line, Position position, Notation notation, long move, RandomGenerator random) {
        String written = notation.write(position, move);
        requireSame(
                position.moveText(move),
                read(line, written),
                "what the notation " + notation.id() + " writes, '" + written + "', must be read as that move");
        List<Long> legal = Arrays.stream(Snapshot.legalMoves(position)).boxed().toList();
        String whole = written.replace(" ", "");
        int cut = random.nextInt(whole.length());
        for (String text : List.of(whole.substring(0, cut), whole.substring(cut), whole + whole, nonsense(random))) {
            require(
                    Arrays.stream(notation.read(position, text)).allMatch(legal::contains),
                    "the notation %s must read only legal moves, also from '%s'",
                    notation.id(),
                    text);
        }
    }

    /** The canonical text of a typed move, or its refusal. */
    static String read(Line line, String typed) {
        try {
            return line.play(typed).moves().get(line.ply());
        } catch (IllegalMoveException refusal) {
            return String.valueOf(refusal.getMessage());
        }
    }

    /** What a position says against moves of two cells, of which the first is given. */
    static List<@Nullable String> refusals(Game game, Position position, int from) {
        var refusals = new ArrayList<@Nullable String>();
        for (int to = 0; to < game.description().cells().size(); to++) {
            String text = text(game, List.of(from, to));
            refusals.add(
                    position.parseMove(text) == Position.NO_MOVE ? position.refusal(text, List.of(from, to)) : null);
        }
        return refusals;
    }

    private static String text(Game game, List<Integer> cells) {
        return cells.stream().map(game.description().cells()::get).map(Cell::id).collect(Collectors.joining("-"));
    }

    private static String nonsense(RandomGenerator random) {
        return NONSENSE.get(random.nextInt(NONSENSE.size()));
    }

    private static boolean isClause(@Nullable String words) {
        return words == null || !(words.isBlank() || words.endsWith("."));
    }
}
