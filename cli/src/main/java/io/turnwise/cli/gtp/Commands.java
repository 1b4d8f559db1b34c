package io.turnwise.cli.gtp;

import static java.util.Map.entry;
import static java.util.stream.Collectors.joining;

import io.turnwise.games.go.Go;
import io.turnwise.rules.Cell;
import io.turnwise.rules.IllegalMoveException;
import io.turnwise.rules.InvalidOptionException;
import io.turnwise.rules.InvalidPositionException;
import io.turnwise.rules.Line;
import io.turnwise.rules.Position;
import io.turnwise.rules.Seat;
import io.turnwise.sgf.GameRecord;
import io.turnwise.sgf.SgfException;
import io.turnwise.training.engine.GtpText;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/** What each command does. */
final class Commands {
    private static final int MAX_FIXED_HANDICAP = 9;

    private final GtpBoard board = new GtpBoard();
    private final GtpBot bot;
    private final GtpClock clock;

    Commands(GtpBot bot, GtpClock clock) {
        this.bot = bot;
        this.clock = clock;
    }

    Map<String, Function<Arguments, String>> table() {
        return Map.ofEntries(
                entry("name", given -> "Turnwise"),
                entry("version", given -> "1.0.0"),
                entry("boardsize", silent(given -> clear(given.integer(0)))),
                entry("clear_board", silent(given -> clear(board.game().size()))),
                entry("komi", silent(given -> board.setKomi(given.number(0)))),
                entry("kgs-rules", silent(this::setRules)),
                entry("fixed_handicap", given -> placeHandicap(given.integer(0))),
                // The protocol lets an engine place fewer stones than were asked for.
                entry("place_free_handicap", given -> placeHandicap(Math.min(given.integer(0), MAX_FIXED_HANDICAP))),
                entry("set_free_handicap", silent(this::setHandicap)),
                entry("loadsgf", silent(this::load)),
                entry("play", silent(given -> play(given.colour(0), given.word(1)))),
                entry("undo", silent(given -> undo())),
                entry("genmove", given -> generate(board.lineFor(given.colour(0)))),
                entry("kgs-genmove_cleanup", given -> generate(board.lineToCleanUp(given.colour(0)))),
                entry("reg_genmove", given -> vertex(choose(board.lineFor(given.colour(0))))),
                entry("time_settings", silent(given -> setCanadianTime(given, 0))),
                entry("kgs-time_settings", silent(this::setKgsTime)),
                entry("time_left", silent(given -> clock.setLeft(given.colour(0), millis(given, 1), given.integer(2)))),
                entry("final_score", given -> score()),
                entry("final_status_list", this::listStones),
                entry("showboard", given -> diagram()));
    }

    private static Function<Arguments, String> silent(Consumer<Arguments> action) {
        return given -> {
            action.accept(given);
            return "";
        };
    }

    private void clear(int size) {
        try {
            board.clear(size);
        } catch (InvalidOptionException refusal) {
            throw new GtpFailure("unacceptable size");
        }
        clock.restart();
    }

    private void setRules(Arguments given) {
        String name = given.matching(0, "chinese|japanese|aga|new_zealand", "chinese, japanese, aga or new_zealand");
        board.setRules(Rules.valueOf(name.toUpperCase(Locale.ROOT)));
    }

    private String placeHandicap(int count) {
        if (count < 2 || count > MAX_FIXED_HANDICAP) {
            throw new GtpFailure("invalid number of stones");
        }
        var points = List.copyOf(
                stones(board.game().with(Map.of("handicap", count)).start()).keySet());
        setHandicap(new Arguments(points));
        return vertices(points);
    }

    private void setHandicap(Arguments given) {
        if (!stones(board.line().position()).isEmpty()) {
            throw new GtpFailure("board not empty");
        }
        if (given.words().size() < 2 || given.words().stream().anyMatch("pass"::equalsIgnoreCase)) {
            throw new GtpFailure("bad vertex list");
        }
        try {
            board.setHandicap(given.words());
        } catch (IllegalMoveException refusal) {
            throw new GtpFailure("bad vertex list", refusal.getMessage());
        }
    }

    /** The position is the one before the move of that number. */
    private void load(Arguments given) {
        String file = given.word(0);
        int plies = given.words().size() > 1 ? given.integer(1) - 1 : Integer.MAX_VALUE;
        try {
            String text = GameRecord.decode(Files.readAllBytes(Path.of(file)));
            board.load(GameRecord.read(text, new Go()).line(), plies);
        } catch (IOException
                | SgfException
                | IllegalMoveException
                | InvalidPositionException
                | InvalidOptionException
                | InvalidPathException refusal) {
            throw new GtpFailure("cannot load file", refusal.getMessage());
        }
    }

    private void play(Seat mover, String move) {
        try {
            board.play(mover, move);
        } catch (IllegalMoveException refusal) {
            throw new GtpFailure("illegal move");
        }
    }

    private void undo() {
        if (!board.undo()) {
            throw new GtpFailure("cannot undo");
        }
    }

    private String generate(Line line) {
        Seat mover = line.position().toMove();
        long began = System.nanoTime();
        String move = choose(line);
        play(mover, move);
        clock.spend(mover, (System.nanoTime() - began) / 1_000_000);
        return vertex(move);
    }

    private String choose(Line line) {
        int points = board.game().size() * board.game().size();
        Position position = line.position();
        return bot.move(
                line, clock.millis(position.toMove(), points - stones(position).size()));
    }

    /** A period without stones means that there is no limit. */
    private void setCanadianTime(Arguments given, int from) {
        var control =
                new GtpClock.Control(millis(given, from), millis(given, from + 1), given.integer(from + 2), false);
        clock.set(control.period() > 0 && control.stones() == 0 ? null : control);
    }

    private void setKgsTime(Arguments given) {
        switch (given.matching(0, "none|absolute|byoyomi|canadian", "none, absolute, byoyomi or canadian")) {
            case "absolute" -> clock.set(new GtpClock.Control(millis(given, 1), 0, 0, false));
            case "byoyomi" -> clock.set(new GtpClock.Control(millis(given, 1), millis(given, 2), 1, true));
            case "canadian" -> setCanadianTime(given, 1);
            default -> clock.set(null);
        }
    }

    private static long millis(Arguments given, int index) {
        return Math.round(1000 * Math.max(0, Math.min(Integer.MAX_VALUE, given.number(index))));
    }

    private String score() {
        double score = bot.count(board.line()).score();
        String margin = BigDecimal.valueOf(Math.abs(score)).stripTrailingZeros().toPlainString();
        return score == 0 ? margin : (score > 0 ? "B+" : "W+") + margin;
    }

    /** One chain a line. Stones in seki are listed as alive. */
    private String listStones(Arguments given) {
        String status = given.matching(0, "alive|dead|seki", "alive, dead or seki");
        if (status.equals("seki")) {
            return "";
        }
        Line line = board.line();
        var dead = Set.copyOf(bot.count(line).dead());
        return stones(line.position()).keySet().stream()
                .filter(stone -> dead.contains(stone) == status.equals("dead"))
                .map(stone -> vertices(line.count(List.of(stone)).dead()))
                .distinct()
                .collect(joining("\n"));
    }

    private String diagram() {
        int size = board.game().size();
        List<Cell> cells = board.game().description().cells();
        Position position = board.line().position();
        var text = new StringBuilder("\n  ");
        cells.subList(0, size)
                .forEach(cell -> text.append(' ').append(vertex(cell.id()).charAt(0)));
        for (int row = size; row >= 1; row--) {
            text.append(String.format(Locale.ROOT, "\n%2d", row));
            IntStream.range((row - 1) * size, row * size)
                    .forEach(cell -> text.append(' ').append(".XO".charAt(position.pieceAt(cell))));
        }
        return text.toString();
    }

    private Map<String, Seat> stones(Position position) {
        return GtpText.stones(board.game(), position);
    }

    private static String vertices(Collection<String> cells) {
        return cells.stream().map(Commands::vertex).collect(joining(" "));
    }

    private static String vertex(String move) {
        return move.equals("pass") ? move : move.toUpperCase(Locale.ROOT);
    }
}
