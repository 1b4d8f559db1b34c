package io.turnwise.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.Line;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import io.turnwise.sgf.GameRecord;
import io.turnwise.sgf.Node;
import io.turnwise.sgf.RecordText;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecordFormatsTest {
    private final Game spock = Games.find("spock").orElseThrow();

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void aCollectionIsCutIntoGamesWhoseFaultsArePlacedInTheFile(String lineEnd) {
        String file =
                "Three games (enjoy)\n(;C[) (; \\] 😀];W[a2-a3](;B[b4-b3])(;B[a4-b3])) (\n;W[a2-a5])\n\n😀 (;W[a2-a3]?)";
        List<RecordText> games = split(file.replace("\n", lineEnd));

        assertThat(games).hasSize(3);
        assertThat(read(games.get(0)).moves()).containsExactly("a2-a3", "b4-b3");
        assertThatThrownBy(() -> read(games.get(1))).hasMessageEndingWith("(line 3, column 1)");
        assertThatThrownBy(() -> read(games.get(2))).hasMessageStartingWith("line 5, column 13: '?'");
    }

    @Test
    void aDamagedGameIsRefusedAndNeverPassesForAShorterOne() {
        List<RecordText> games =
                split("(;W[a2-a3]);B[b4-b3]) (;C[" + "x".repeat(3 << 20) + "]) (;W[b2-b3]) (;W[a2-a3];B[b4");

        assertThat(games).hasSize(4);
        assertThatThrownBy(() -> read(games.get(0))).hasMessageContaining("more nodes follow");
        assertThatThrownBy(() -> read(games.get(1))).hasMessageContaining("at most");
        assertThat(read(games.get(2)).moves()).containsExactly("b2-b3");
        assertThatThrownBy(() -> read(games.get(3))).hasMessageContaining("cut off");
        assertThatThrownBy(() -> read(split("").get(0))).hasMessageContaining("no record here");
    }

    @Test
    void dagazFitsOnlyItsOwnGames() {
        Game jungle = Games.find("jungle").orElseThrow();
        RecordFormat dagaz = RecordFormats.find("dagaz").orElseThrow();

        assertThat(dagaz.write(GameRecord.of(Line.start(spock).play("c1-a2")))).contains("(;W[c1a2-c1])");
        assertThat(dagaz.fits(jungle)).isFalse();
        assertThat(dagaz.write(GameRecord.of(Line.start(jungle)))).isEmpty();
        assertThat(RecordFormats.ofMediaType("Application/X-Go-SGF")).contains(RecordFormats.SGF);
        assertThat(RecordFormats.recognize("(;W[c1a2-c1])", spock)).isEqualTo(RecordFormats.SGF);
    }

    @Test
    void aTreeFromAnotherFormatKeepsWhatItHoldsWhenAVariationIsOpened() {
        var root = new Node(0);
        root.addText("XT", "Event: a]b\\c");
        Node first = root.add(new Node(0));
        first.setMove(Seat.FIRST, "A2A3");
        first.set("C", "bold");
        Result declared = Result.draw(Result.Reason.AGREEMENT);
        GameRecord record = GameRecord.of(Line.start(spock), root, declared, new RecordText(""));
        assertThat(record.declaredResult()).isEqualTo(declared);

        record.follow(Line.start(spock).play("b2-b3"));

        Node again = GameRecord.read(record.write(), spock).root();
        assertThat(again.texts("XT")).containsExactly("Event: a]b\\c");
        assertThat(again.children()).map(Node::move).containsExactly("b2-b3", "a2-a3");
        assertThat(again.children().get(1).text("C")).isEqualTo("bold");
    }

    private static List<RecordText> split(String file) {
        var games = new ArrayList<RecordText>();
        RecordFormats.SGF.split(new StringReader(file)).forEachRemaining(games::add);
        return games;
    }

    private Line read(RecordText text) {
        return RecordFormats.SGF.read(text, spock).line();
    }
}
