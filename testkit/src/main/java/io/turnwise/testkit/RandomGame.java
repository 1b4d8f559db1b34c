package io.turnwise.testkit;

import static io.turnwise.testkit.Law.require;
import static io.turnwise.testkit.Law.requireSame;

import io.turnwise.rules.Game;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.HiddenPosition;
import io.turnwise.rules.History;
import io.turnwise.rules.Line;
import io.turnwise.rules.Position;
import io.turnwise.rules.Result;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.random.RandomGenerator;

/** One game of random moves, with every law checked on the way. */
final class RandomGame {
    private final Game game;
    private final RandomGenerator random;
    private final List<String> texts = new ArrayList<>();

    private String origin = "";

    private record Step(long move, Snapshot before) {}

    RandomGame(Game game, RandomGenerator random) {
        this.game = game;
        this.random = random;
    }

    Result play() {
        try {
            return playChecked();
        } catch (AssertionError | RuntimeException failure) {
            String problem = failure instanceof AssertionError ? failure.getMessage() : "it threw " + failure;
            throw new AssertionError(
                    game.id() + options() + ": " + problem + "\n  " + origin + "after the moves " + texts, failure);
        }
    }

    private String options() {
        return game.settings().changed().isEmpty() ? "" : " " + game.settings().changed();
    }

    private Result playChecked() {
        Position position = start();
        var history = new History(game.drawRules(), position);
        Line start = emptyLine(position);
        var positionLaws = new PositionLaws(game, random);
        var moveLaws = new MoveLaws(random);
        var steps = new ArrayDeque<Step>();
        while (true) {
            moveLaws.check(position);
            Snapshot snapshot = Snapshot.of(game, position);
            positionLaws.check(position, snapshot);
            BoardLaws.checkThreat(position, game.description().cells().size());
            if (history.result(position) != null) {
                break;
            }
            if (isCheckpoint(steps.size())) {
                checkLine(start.playAll(texts));
            }
            long[] moves = Snapshot.legalMoves(position);
            long move = moves[random.nextInt(moves.length)];
            steps.push(new Step(move, snapshot));
            texts.add(position.moveText(move));
            history.make(position, move);
        }

        Result result = Objects.requireNonNull(history.result(position));
        Line line = start.playAll(texts);
        requireSame(position.text(), line.position().text(), "the moves' texts must replay to the same position");
        requireSame(result, line.result(), "the moves' texts must replay to the same result");
        WordLaws.checkResult(line);
        RecordLaws.check(line, random);
        for (Step step : steps) {
            position.unmake(step.move());
            requireSame(step.before(), Snapshot.of(game, position), "unmake must take back a whole game, move by move");
        }
        return result;
    }

    private void checkLine(Line line) {
        if (game instanceof HiddenGame hidden) {
            SecretLaws.checkViews(hidden, line, random);
        }
        BoardLaws.check(line, random);
        WordLaws.check(line, random);
    }

    /** The line that the game's moves, set-ups included, are replayed from. */
    private Line emptyLine(Position start) {
        if (!texts.isEmpty() || start.text().equals(game.start().text())) {
            return Line.start(game);
        }
        origin = "from " + start.text() + " ";
        return Line.from(game, start.text());
    }

    private Position start() {
        if (game instanceof HiddenGame hidden && hidden.hasSetup()) {
            return SecretLaws.setUp(hidden, random, texts);
        }
        Position usual = game.start();
        require(usual != game.start(), "start() must give a new position each time");
        Position start = game.randomStart(random);
        require(start != game.randomStart(random), "randomStart must give a new position each time");
        require(start.quietPlies() >= 0, "quietPlies must not be negative");
        for (Position each : List.of(usual, start)) {
            require(new History(game.drawRules(), each).result(each) == null, "the game must not be over at the start");
        }
        require(
                (start instanceof HiddenPosition) == (game instanceof HiddenGame),
                "a HiddenPosition belongs to a HiddenGame");
        return start;
    }

    /** A view takes time in proportion to the game's length, so longer games are looked at less often. */
    private boolean isCheckpoint(int ply) {
        return random.nextInt(1 + ply / 4) == 0;
    }
}
