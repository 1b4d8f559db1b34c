package io.turnwise.training.engine;

import io.turnwise.games.go.Go;
import io.turnwise.rules.Cell;
import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Position;
import io.turnwise.rules.Seat;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Lines of Go, as the Go Text Protocol writes them. */
public final class GtpText {
    private static final Pattern SPACES = Pattern.compile("\\s+");

    private GtpText() {}

    /** The owner of each stone, by its cell. */
    public static Map<String, Seat> stones(Game game, Position position) {
        List<Cell> cells = game.description().cells();
        var stones = new LinkedHashMap<String, Seat>();
        for (int cell = 0; cell < cells.size(); cell++) {
            if (position.pieceAt(cell) != Pieces.NONE) {
                stones.put(cells.get(cell).id(), Pieces.owner(position.pieceAt(cell)));
            }
        }
        return stones;
    }

    /**
     * What brings an engine to the end of a line. Handicap stones are played like any others, since engines give White
     * points for a declared handicap, and our rules do not.
     */
    static List<String> commands(Line line, boolean withRules) {
        Go go = (Go) line.game();
        var commands = new ArrayList<>(List.of("boardsize " + go.size(), "clear_board"));
        if (withRules) {
            commands.add("kgs-rules " + (go.countsTerritory() ? "japanese" : "chinese"));
        }
        commands.add("komi " + go.komi());
        stones(go, line.upTo(0).position()).forEach((cell, owner) -> commands.add(play(owner, cell)));
        List<String> moves = line.moves();
        for (int ply = 0; ply < moves.size(); ply++) {
            commands.add(play(line.mover(ply), moves.get(ply)));
        }
        return commands;
    }

    static String play(Seat mover, String move) {
        return "play " + colour(mover) + " " + move;
    }

    static String colour(Seat seat) {
        return seat == Seat.FIRST ? "b" : "w";
    }

    static Stream<String> vertices(String response) {
        return SPACES.splitAsStream(response.toLowerCase(Locale.ROOT));
    }
}
