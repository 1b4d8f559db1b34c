package io.turnwise.match.web;

import io.turnwise.http.Field;
import io.turnwise.http.GameNames;
import io.turnwise.http.Request;
import io.turnwise.match.ScoringPhase;
import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import io.turnwise.sgf.GameRecord;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the line that a body describes: a record, cut at {@code ply}, or {@code position}; then {@code moves} and {@code dead}. */
public final class LineOfPlay {
    private static final List<String> FIELDS =
            List.of("record", "sgf", "options", "ply", "position", "moves", "dead", "rulesVersion");

    private LineOfPlay() {}

    /** These fields, and those that describe a line. */
    public static String[] fieldsAnd(String... more) {
        return Stream.concat(Stream.of(more), FIELDS.stream()).toArray(String[]::new);
    }

    /** The body's record, with all that it held, and with the line as its main line. */
    public static GameRecord record(Game game, Request request, Field body) {
        GameRecord record = start(game, request, body);
        record.follow(line(record.line(), body));
        return record;
    }

    /** A record, and a line of it that need not be the main one. */
    public record InRecord(GameRecord record, Line line) {}

    /** The body's record with its main line as it was, and the line as a variation. */
    public static InRecord asVariation(Game game, Request request, Field body) {
        GameRecord record = start(game, request, body);
        Line line = line(record.line(), body);
        record.addVariation(line);
        return new InRecord(record, line);
    }

    /** What {@code ply}, {@code moves} and {@code dead} make of a line. */
    private static Line line(Line recorded, Field body) {
        Line cut = body.get("ply").isPresent() ? cut(recorded, body) : recorded;
        // No move can follow the last passes, so there is no reason to lose how the record counted them.
        boolean keepsCount = cut.isStopped()
                && cut.ply() == recorded.ply()
                && recorded.score().isPresent();
        return counted((keepsCount ? recorded : cut).playAll(moves(body)), body);
    }

    /** The line, counted without the stones that {@code dead} names. An empty list is as good as none. */
    static Line counted(Line line, Field body) {
        Field dead = body.get("dead");
        if (!dead.hasContent()) {
            return line;
        }
        Line stopped = line.upTo(line.ply());
        if (!stopped.isStopped()) {
            throw dead.invalid("needs a game of Go that two passes have ended");
        }
        return stopped.withDead(
                ScoringPhase.count(stopped, dead.list(Field::text)).dead());
    }

    /** The line, taking nothing from a record but its main line's moves. */
    public static Line movesOnly(Game game, Request request, Field body) {
        if (body.get("dead").hasContent()) {
            throw body.get("dead").invalid("is for the seats of a new match to agree on");
        }
        return cut(start(game, request, body).line(), body).playAll(moves(body));
    }

    static boolean namesNoStart(Field body) {
        return Stream.of("record", "sgf", "position", "moves").map(body::get).noneMatch(Field::hasContent);
    }

    private static GameRecord start(Game game, Request request, Field body) {
        Optional<Game> rules = body.get("rulesVersion").optional(version -> GameNames.version(game, version));
        Field record = body.get(body.get("record").isPresent() ? "record" : "sgf");
        Field position = body.get("position");
        Field options = body.get("options");
        if (body.get("record").isPresent() && body.get("sgf").isPresent()) {
            throw record.invalid("cannot be given together with sgf");
        }
        if (record.isPresent()) {
            if (position.isPresent()) {
                throw position.invalid("cannot be given together with sgf or record");
            }
            GameRecord read = Records.read(record.text(), rules.orElse(game), rules.isPresent(), request);
            Game recorded = read.line().game();
            if (!OptionsJson.read(recorded, options).settings().equals(recorded.settings())) {
                throw options.invalid("differ from the record's own, which are " + recorded.settings());
            }
            return read;
        }
        if (body.get("ply").isPresent()) {
            throw body.get("ply").invalid("cuts a record, so it needs sgf or record");
        }
        Game chosen = OptionsJson.read(rules.orElse(game), options);
        return GameRecord.of(position.isPresent() ? Line.from(chosen, position.text()) : Line.start(chosen));
    }

    /** The moves up to {@code ply}, or all of them, without any ending that the record only declares. */
    static Line cut(Line line, Field body) {
        return line.upTo(
                body.get("ply").optional(ply -> ply.number(0, line.ply())).orElse(line.ply()));
    }

    static List<String> moves(Field body) {
        return body.get("moves").optional(moves -> moves.list(Field::text)).orElse(List.of());
    }
}
