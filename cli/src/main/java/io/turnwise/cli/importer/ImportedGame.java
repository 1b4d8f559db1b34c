package io.turnwise.cli.importer;

import io.turnwise.platform.Json;
import io.turnwise.platform.Secrets;
import io.turnwise.record.GameInfo;
import io.turnwise.rules.Line;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import io.turnwise.rules.TypedText;
import io.turnwise.sgf.GameRecord;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** What a match keeps of a record. */
record ImportedGame(Line line, GameInfo info) {
    static ImportedGame of(GameRecord record) {
        return new ImportedGame(record.line(), new GameInfo(record));
    }

    /** The main line alone. It goes as a record, since a list of moves may not play past a draw. */
    String sgf() {
        return GameRecord.of(line).write();
    }

    /**
     * A digest of what was played, by whom, where and when. It does not depend on the file's format, layout, encoding or
     * notes. Servers remember it for good, so what goes into it must never change.
     */
    String identity() {
        Result result = line.result();
        return Secrets.digest(Json.write(List.of(
                line.game().id(),
                line.game().settings().changed().toString(),
                String.valueOf(line.startPosition()),
                String.join(" ", line.moves()),
                result == null ? "" : Double.toString(result.score(Seat.FIRST)),
                plain(info.name(Seat.FIRST)),
                plain(info.name(Seat.SECOND)),
                info.start().map(Instant::toString).orElse(""),
                plain(info.event()),
                plain(info.place()),
                plain(info.round()),
                plain(info.id()))));
    }

    private static String plain(Optional<String> text) {
        return text.map(TypedText::tidy).orElse("");
    }
}
