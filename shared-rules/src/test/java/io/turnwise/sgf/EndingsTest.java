package io.turnwise.sgf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.IllegalMoveException;
import io.turnwise.rules.Line;
import io.turnwise.rules.Result;
import io.turnwise.rules.Result.Reason;
import io.turnwise.rules.ScriptedGame;
import io.turnwise.rules.Seat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Endings that no move makes, and records that play on past a draw. */
class EndingsTest {
    private static final Map<String, String> SCRIPT =
            Map.of("a1-b1", ".R..K..k", "b1-a1", "R...K..k", "a1-c1", "..R.K..k", "h1-a1", "....K..k");
    private static final Game LENIENT = new ScriptedGame("R...K..k", SCRIPT, true);
    private static final List<String> THREEFOLD = List.of("a1-b1", "b1-a1", "a1-b1", "b1-a1");
    private static final List<String> PAST_IT = List.of("a1-b1", "b1-a1", "a1-b1", "b1-a1", "a1-c1");
    private static final Result REPETITION = Result.draw(Reason.REPETITION);
    private static final Result RESIGNED = Result.win(Seat.SECOND, Reason.RESIGNATION);

    @ParameterizedTest
    @CsvSource({
        "FIRST, FORFEIT, RE[W+F], Red forfeited",
        "SECOND, ADJUDICATION, RE[B+]XE[adjudication], The game was awarded to Red",
        "SECOND, RESIGNATION, RE[B+R], Blue resigned",
        "FIRST, TIMEOUT, RE[W+T], Red ran out of time",
        ", ADJUDICATION, RE[0]XE[adjudication], The game was ruled a draw",
        ", FORFEIT, RE[0]XE[forfeit], Both sides forfeited",
        ", TIMEOUT, RE[0]XE[timeout], 'Time ran out, but the other side has too little left to win'",
        ", AGREEMENT, RE[0], The players agreed to a draw"
    })
    void anEndingReadsBackTheSame(Seat winner, Reason reason, String written, String detail) {
        Game spock = Games.find("spock").orElseThrow();
        Line played = Line.start(spock).play("a2-a3");
        String text = GameRecord.of(played.end(new Result(winner, reason))).write();
        GameRecord record = GameRecord.read(text, spock);

        assertThat(text).endsWith("SZ[5]" + written + ";W[a2-a3])\n");
        assertThat(record.line().result()).isEqualTo(new Result(winner, reason));
        assertThat(record.line().resultDetail()).isEqualTo(detail);
        record.follow(played);
        assertThat(record.write()).isEqualTo(GameRecord.of(played).write());
    }

    @Test
    void aPositionBringsItsQuietCountItsMaterialAndItsResultOnTime() {
        Line late = Line.from(LENIENT, "R...K..k 9");

        assertThat(late.play("a1-b1").result()).isEqualTo(Result.draw(Reason.NO_PROGRESS));
        assertThat(Line.from(LENIENT, "R...K..k 10").result()).isEqualTo(Result.draw(Reason.NO_PROGRESS));
        assertThat(late.play("h1-a1").result()).isEqualTo(Result.draw(Reason.INSUFFICIENT_MATERIAL));
        assertThat(late.timeoutResult(Seat.FIRST)).isEqualTo(Result.draw(Reason.TIMEOUT));
        assertThat(late.timeoutResult(Seat.SECOND)).isEqualTo(Result.win(Seat.FIRST, Reason.TIMEOUT));
    }

    @Test
    void onlyARecordOfAGameThatSaysSoPlaysPastADraw() {
        Line strict = Line.start(new ScriptedGame("R...K..k", SCRIPT));

        assertThat(Line.start(LENIENT).playRecord(PAST_IT, null).result()).isNull();
        assertThat(Line.start(LENIENT)
                        .playRecord(List.of("h1-a1", "a1-c1"), null)
                        .ply())
                .isEqualTo(2);
        assertThatThrownBy(() -> Line.start(LENIENT).playAll(PAST_IT)).hasMessageContaining("after the end");
        assertThatThrownBy(() -> strict.playRecord(PAST_IT, null)).hasMessageContaining("after the end");
        assertThatThrownBy(() -> Line.start(LENIENT).playRecord(THREEFOLD, null).play("a1-c1"))
                .isInstanceOf(IllegalMoveException.class);
        assertThat(strict.playRecord(THREEFOLD, RESIGNED).result()).isEqualTo(REPETITION);
    }

    @Test
    void aDeclaredWinOverrulesADrawThatNobodyClaimed() {
        Line resigned = Line.start(LENIENT).playRecord(THREEFOLD, RESIGNED);

        assertThat(reread(resigned).result()).isEqualTo(RESIGNED);
        assertThat(resigned.upTo(4).result()).isEqualTo(REPETITION);
        assertThat(reread(resigned.upTo(4)).result()).isEqualTo(REPETITION);
    }

    @Test
    void aLinePastADrawCanBeCutFollowedAndReadAgain() {
        Line whole = reread(Line.start(LENIENT).playRecord(PAST_IT, RESIGNED));
        GameRecord record = GameRecord.of(whole);

        record.follow(whole.upTo(5).play("a1-c1"));
        assertThat(GameRecord.read(record.write(), LENIENT).line().ply()).isEqualTo(6);
        assertThat(record.declaredResult()).isNull();
        record.follow(whole.upTo(4));
        assertThat(GameRecord.read(record.write(), LENIENT).line().result()).isEqualTo(REPETITION);
        record.follow(whole);
        assertThat(GameRecord.read(record.write(), LENIENT).line().result()).isEqualTo(RESIGNED);
    }

    @Test
    void aRecordMayPlayOnFromAPositionThatIsDrawnAlready() {
        Line line = GameRecord.read("(;XP[....K..k 0];W[a1-c1])", LENIENT).line();

        assertThat(line.moves()).containsExactly("a1-c1");
        assertThat(line.upTo(0).result()).isEqualTo(Result.draw(Reason.INSUFFICIENT_MATERIAL));
    }

    private static Line reread(Line line) {
        return GameRecord.read(GameRecord.of(line).write(), line.game()).line();
    }
}
