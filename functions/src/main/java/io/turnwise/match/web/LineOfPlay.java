package io.turnwise.match.web;

import io.turnwise.http.Field;
import io.turnwise.http.GameNames;
import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import io.turnwise.sgf.GameRecord;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the line that a body describes: {@code sgf}, cut at {@code ply}, or {@code position}; then {@code moves}. */
public final class LineOfPlay {
    private static final List<String> FIELDS = List.of("sgf", "ply", "position", "moves", "rulesVersion");

    private LineOfPlay() {}

    /** These fields, and those that describe a line. */
    public static String[] fieldsAnd(String... more) {
        return Stream.concat(Stream.of(more), FIELDS.stream()).toArray(String[]::new);
    }

    /** The body's record, with all that it held, and with the line as its main line. */
    public static GameRecord record(Game game, Field body) {
        GameRecord record = start(game, body);
        Line recorded = record.line();
        record.follow((body.get("ply").isPresent() ? cut(recorded, body) : recorded).playAll(moves(body)));
        return record;
    }

    /** The line, taking nothing from a record but its main line's moves. */
    public static Line movesOnly(Game game, Field body) {
        return cut(start(game, body).line(), body).playAll(moves(body));
    }

    private static GameRecord start(Game game, Field body) {
        Optional<Game> rules = body.get("rulesVersion").optional(version -> GameNames.version(game, version));
        Field sgf = body.get("sgf");
        Field position = body.get("position");
        if (sgf.isPresent() && position.isPresent()) {
            throw position.invalid("cannot be given together with sgf");
        }
        if (sgf.isPresent()) {
            return rules.isPresent()
                    ? GameRecord.readUnder(sgf.text(), rules.get())
                    : GameRecord.read(sgf.text(), game);
        }
        if (body.get("ply").isPresent()) {
            throw body.get("ply").invalid("cuts a record, so it needs sgf");
        }
        Game chosen = rules.orElse(game);
        return GameRecord.of(position.isPresent() ? Line.from(chosen, position.text()) : Line.start(chosen));
    }

    /** The moves up to {@code ply}, or all of them, without any ending that the record only declares. */
    private static Line cut(Line line, Field body) {
        return line.upTo(
                body.get("ply").optional(ply -> ply.number(0, line.ply())).orElse(line.ply()));
    }

    private static List<String> moves(Field body) {
        return body.get("moves").optional(moves -> moves.list(Field::text)).orElse(List.of());
    }
}
