package io.turnwise.testkit;

import static io.turnwise.testkit.Law.requireSame;

import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;
import io.turnwise.sgf.DagazGame;
import io.turnwise.sgf.GameRecord;
import java.util.random.RandomGenerator;

/** The laws of SGF records. */
final class RecordLaws {
    private RecordLaws() {}

    /** Checks the record of a finished line, and of its rest from some position on the way. */
    static void check(Line line, RandomGenerator random) {
        checkRoundTrip(line);
        if (line.game() instanceof DagazGame && line.startPosition() == null) {
            String dagaz = GameRecord.of(line).writeDagaz().orElseThrow();
            requireSame(
                    line.moves(),
                    GameRecord.readUnder(dagaz, line.game()).line().moves(),
                    "the moves must come back from Dagaz's form");
        }
        int ply = random.nextInt(line.setups(), line.ply());
        Line unfinished = line.upTo(ply);
        checkRoundTrip(unfinished.end(unfinished.timeoutResult(Seat.of(random.nextInt(2)))));
        Line resumed = Line.from(line.game(), unfinished.position().text());
        checkRoundTrip(resumed.play(line.moves().get(ply)));
    }

    private static void checkRoundTrip(Line line) {
        String text = GameRecord.of(line).write();
        GameRecord again = GameRecord.read(text, line.game());
        requireSame(line.game().settings(), again.line().game().settings(), "the options must come back from SGF");
        requireSame(line.moves(), again.line().moves(), "the moves must come back from SGF");
        requireSame(line.position().text(), again.line().position().text(), "the position must come back from SGF");
        requireSame(line.result(), again.line().result(), "the result must come back from SGF");
        requireSame(text, again.write(), "a record must be written again as it was read");
    }
}
