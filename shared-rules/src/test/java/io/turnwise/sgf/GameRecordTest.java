package io.turnwise.sgf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.Line;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import java.util.List;
import org.junit.jupiter.api.Test;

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
    void aCutOffRecordIsRefusedWithItsPlace() {
        assertThatThrownBy(() -> GameRecord.read("(;W[a2-a3]\r\n;B[b4", spock))
                .isInstanceOf(SgfException.class)
                .hasMessageStartingWith("line 2, column 3: the record is cut off");
    }
}
