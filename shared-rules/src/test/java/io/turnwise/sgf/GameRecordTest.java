package io.turnwise.sgf;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.Line;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GameRecordTest {
    private static final String ROOT = "(;FF[4]CA[UTF-8]GM[0]RU[spock/1]AP[Turnwise:1]SZ[5]";

    private final Game spock = Games.find("spock").orElseThrow();
    private final Line opening = Line.start(spock).playAll(List.of("a2-a3", "b4-b3"));

    @Test
    void aLineIsWrittenCanonicallyAndReadsBack() {
        String text = GameRecord.of(opening).write();

        assertThat(text).isEqualTo(ROOT + ";W[a2-a3];B[b4-b3])\n");
        assertThat(GameRecord.read(text, spock).line().moves()).isEqualTo(opening.moves());
    }

    @Test
    void aWithdrawnLineStaysAsAVariationAndIsReEntered() {
        GameRecord record = GameRecord.of(opening);
        record.follow(opening.upTo(0));
        assertThat(record.write()).isEqualTo(ROOT + "(;)(;W[a2-a3];B[b4-b3]))\n");

        record = GameRecord.read(record.write(), spock);
        assertThat(record.line().moves()).isEmpty();
        record.follow(record.line().play("a2-a3"));
        assertThat(record.write()).isEqualTo(ROOT + ";W[a2-a3](;)(;B[b4-b3]))\n");

        record.follow(record.line().play("c4-c3"));
        assertThat(record.write()).isEqualTo(ROOT + ";W[a2-a3](;B[c4-c3])(;B[b4-b3]))\n");
        assertThat(record.dropOldestVariation()).isTrue();
        assertThat(record.write()).isEqualTo(ROOT + ";W[a2-a3];B[c4-c3])\n");
    }

    @Test
    void aResignationSurvivesTheRoundTrip() {
        Result resigned = Result.win(Seat.SECOND, Result.Reason.RESIGNATION);
        String text = GameRecord.of(opening.end(resigned)).write();

        assertThat(text).contains("RE[B+R]");
        assertThat(GameRecord.read(text, spock).line().result()).isEqualTo(resigned);
    }

    @Test
    void variationsCommentsAndUnknownPropertiesSurvive() {
        String text = ROOT
                + "C[two\nlines]MULTIGOGM[1];W[a2-a3]C[good? \\] \\\\];C[a pause](;B[b4-b3]LB[a\\:b:c][d:e])(;B[c4-c3]N[other]))\n";

        assertThat(GameRecord.read(text, spock).write()).isEqualTo(text);
    }

    @Test
    void movesAfterACutOpenANewVariation() {
        GameRecord record = GameRecord.read(ROOT + "RE[W+R];W[a2-a3]C[kept];B[b4-b3]C[too])", spock);
        record.follow(record.line().upTo(1).play("c4-c3"));

        assertThat(record.write()).isEqualTo(ROOT + ";W[a2-a3]C[kept](;B[c4-c3])(;B[b4-b3]C[too]))\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ";B[c4-c3]W[b2-b3]",
                ";B[c4-c3]AB[aa]",
                ";B[c4-c3];AE[aa]",
                ";B[c4-c3];W[a1-a1]",
                ";B[c4-c3]RE[B+R]"
            })
    void aVariationBringsNothingUnlawfulOntoTheMainLine(String variation) {
        GameRecord record = GameRecord.read(ROOT + ";W[a2-a3](;B[b4-b3])(" + variation + "))", spock);
        record.follow(record.line().upTo(1).play("c4-c3"));
        Line again = GameRecord.read(record.write(), spock).line();

        assertThat(again.moves()).containsExactly("a2-a3", "c4-c3");
        assertThat(again.result()).isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"]\\(;", "\\", "x];W[a2-a3", "CA[Shift_JIS", "a:b", "井山 裕太 \uD83C\uDFB2"})
    void aNameStaysAName(String name) {
        GameRecord record = GameRecord.of(opening);
        record.label("PW", name);
        String text = GameRecord.decode(record.write().getBytes(UTF_8));

        assertThat(SgfReader.read(text).get(0).text("PW")).isEqualTo(name);
        assertThat(GameRecord.read(text, spock).line().moves()).isEqualTo(opening.moves());
    }

    @ParameterizedTest
    @CsvSource({
        "W+Resign, FIRST, RESIGNATION, W+R",
        "b+time, SECOND, TIMEOUT, B+T",
        "B+F, SECOND, FORFEIT, B+F",
        "W, FIRST, RESIGNATION, W+R",
        "Draw, , AGREEMENT, 0"
    })
    void aDeclaredResultEndsTheGameWhereverItStands(
            String declared, Seat winner, Result.Reason reason, String written) {
        GameRecord record = GameRecord.read(ROOT + ";W[a2-a3]RE[" + declared + "])", spock);

        assertThat(record.line().result()).isEqualTo(new Result(winner, reason));
        assertThat(record.write()).isEqualTo(ROOT + "RE[" + written + "];W[a2-a3])\n");
    }

    @Test
    void anAbortedGameStaysVoidUntilItIsPlayedOn() {
        GameRecord record = GameRecord.read(ROOT + "RE[Void];W[a2-a3])", spock);
        record.follow(record.line());
        assertThat(record.write()).contains("RE[Void]");

        record.follow(opening);
        assertThat(record.write()).doesNotContain("RE[");
    }

    @Test
    void movesThatEndTheGameOverruleTheDeclaredResult() {
        GameRecord record = GameRecord.read("(;XP[2s2/5/5/5/S1P2 w]RE[B+R];W[c1-c5])", spock);

        assertThat(record.line().result()).isEqualTo(Result.win(Seat.FIRST, Result.Reason.GOAL));
        assertThat(record.write()).contains("RE[W+]");
    }

    @Test
    void aRecordAsDeepAsTheLimitNeedsNoStack() {
        int depth = SgfReader.MAX_NODES / 2 - 1;
        String text = ROOT + "(;C[main]".repeat(depth) + ")(;C[other])".repeat(depth) + ")\n";

        assertThat(GameRecord.read(text, spock).write()).isEqualTo(text);
    }
}
