package io.turnwise.games.spock;

import com.google.auto.service.AutoService;
import io.turnwise.rules.Description;
import io.turnwise.rules.DrawRules;
import io.turnwise.rules.Game;
import io.turnwise.rules.Grid;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Position;
import io.turnwise.rules.Symmetry;
import io.turnwise.sgf.DagazGame;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Valentin Chelnokov's game of rock, paper, scissors, lizard and Spock. */
@AutoService(Game.class)
public final class Spock implements DagazGame {
    static final Grid GRID = new Grid(5, 5);

    private static final SpockPosition START = SpockPosition.parse("pxsxp/rrrrr/5/RRRRR/PXSXP w");
    private static final Pattern DAGAZ_MOVE = Pattern.compile("([a-e][1-5])([a-e][1-5])(?:-\\1)?");
    private static final DrawRules DRAW_RULES = new DrawRules(true, 60);
    static final Description DESCRIPTION = new Description(
            "Spock",
            List.of("Blue", "Red"),
            List.of(
                    "Leave your opponent without a Spock, or without a move. There is no check.",
                    "Rock steps in any direction and takes Scissors and Lizard. Scissors run diagonally and take"
                            + " Lizard and Paper. Lizard runs in any direction and takes Paper and Spock. Paper runs"
                            + " along ranks and files and takes Spock and Rock. All four pass over friends, never"
                            + " over enemies.",
                    "Spock leaps like a chess knight, but only onto an occupied square. The occupant, of either"
                            + " colour, reappears where Spock stood, in Spock's colour and as the next kind: Rock,"
                            + " Scissors, Lizard, Paper, Spock, Rock.",
                    "The third occurrence of a position is a draw, and so are 60 moves that take or convert no enemy."),
            GRID.cells(),
            List.of("rock", "scissors", "lizard", "paper", "spock"));

    @Override
    public String id() {
        return "spock";
    }

    @Override
    public Description description() {
        return DESCRIPTION;
    }

    @Override
    public DrawRules drawRules() {
        return DRAW_RULES;
    }

    @Override
    public Position start() {
        return START.copy();
    }

    @Override
    public Position parse(String text) {
        return SpockPosition.parse(text);
    }

    @Override
    public Map<String, String> sgfProperties() {
        return Map.of("SZ", GRID.sgfSize());
    }

    /** Dagaz adds the square on which a converted piece appears. */
    @Override
    public String toDagaz(Position position, long move) {
        String text = position.moveText(move);
        int from = GRID.from(text);
        boolean converts =
                DESCRIPTION.pieces().get(Pieces.kind(position.pieceAt(from))).equals("spock");
        return text.replace("-", "") + (converts ? "-" + GRID.name(from) : "");
    }

    @Override
    public String fromDagaz(String text) {
        // A stored match comes this way at every request, and is in our own spelling.
        if (text.startsWith("-", 2)) {
            return text;
        }
        Matcher squares = DAGAZ_MOVE.matcher(text);
        return squares.matches() ? squares.group(1) + "-" + squares.group(2) : text;
    }

    @Override
    public List<Symmetry> symmetries() {
        return List.of(Symmetry.seats(), Symmetry.mirror(5), Symmetry.diagonal());
    }
}
