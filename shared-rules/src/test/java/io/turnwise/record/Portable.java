package io.turnwise.record;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.sgf.GameRecord;
import io.turnwise.sgf.RecordText;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;

/** A format with its game. */
record Portable(RecordFormat format, Game game) {
    static final Portable PGN =
            new Portable(RecordFormats.PGN, Games.find("chess").orElseThrow());
    static final Portable PDN =
            new Portable(RecordFormats.PDN, Games.find("checkers").orElseThrow());

    GameRecord read(String text) {
        return read(new RecordText(text));
    }

    GameRecord read(RecordText text) {
        return format.read(text, game);
    }

    List<RecordText> split(String file) {
        var games = new ArrayList<RecordText>();
        format.split(new StringReader(file)).forEachRemaining(games::add);
        return games;
    }

    /** Also checks that the text reads back as the same line, and is then written the same. */
    String write(GameRecord record) {
        String text = format.write(record).orElseThrow();
        GameRecord again = read(text);
        assertThat(again.line().moves()).isEqualTo(record.line().moves());
        assertThat(again.line().position().text())
                .isEqualTo(record.line().position().text());
        assertThat(again.line().result()).isEqualTo(record.line().result());
        assertThat(format.write(again)).contains(text);
        return text;
    }

    /** What is written after the tags, on one line. */
    String movetext(GameRecord record) {
        return write(record).split("\n\n", 2)[1].strip().replace('\n', ' ');
    }

    GameRecord fromSgf(String sgf) {
        return GameRecord.read(sgf, game);
    }
}
