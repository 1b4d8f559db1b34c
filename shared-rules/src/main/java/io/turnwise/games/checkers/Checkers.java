package io.turnwise.games.checkers;

import com.google.auto.service.AutoService;
import io.turnwise.rules.Description;
import io.turnwise.rules.DrawRules;
import io.turnwise.rules.Game;
import io.turnwise.rules.Grid;
import io.turnwise.rules.Notation;
import io.turnwise.rules.Position;
import io.turnwise.rules.Symmetry;
import java.util.List;
import java.util.Map;

/** Checkers, or English draughts. */
@AutoService(Game.class)
public final class Checkers implements Game {
    static final Grid GRID = new Grid(8, 8);

    private static final long FIRST_THREE_RANKS = 0xFFFFFF;
    private static final long LAST_THREE_RANKS = Long.reverse(FIRST_THREE_RANKS);
    private static final List<Notation> NOTATIONS = List.of(new SquareNumbers());
    private static final DrawRules DRAW_RULES = new DrawRules(true, 80);
    private static final Description DESCRIPTION = new Description(
            "Checkers",
            List.of("Black", "White"),
            List.of(
                    "Take all of your opponent's pieces, or leave them without a move. Black moves first.",
                    "A man steps one square diagonally forward. On the far rank it is crowned, which ends its move. A"
                            + " king steps one square diagonally either way.",
                    "A piece takes an enemy beside it by jumping to the empty square behind; men jump only forward. If"
                            + " you can jump you must, and go on while that piece can, but you may choose any route.",
                    "The third occurrence of a position is a draw, and so are 40 moves each without a capture or a"
                            + " move by a man."),
            GRID.cells().stream().filter(cell -> (cell.x() + cell.y()) % 2 == 0).toList(),
            List.of("man", "king"));

    static String sideName(int side) {
        return DESCRIPTION.seatNames().get(side);
    }

    @Override
    public String id() {
        return "checkers";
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
        return new CheckersPosition(
                FIRST_THREE_RANKS & Squares.DARK, LAST_THREE_RANKS & Squares.DARK, 0, Squares.BLACK);
    }

    @Override
    public Position parse(String text) {
        return Fen.read(text);
    }

    @Override
    public List<Notation> notations() {
        return NOTATIONS;
    }

    @Override
    public boolean recordsPlayPastDraws() {
        return true;
    }

    @Override
    public Map<String, String> sgfProperties() {
        return Map.of("SZ", GRID.sgfSize());
    }

    @Override
    public List<Symmetry> symmetries() {
        return List.of(new Symmetry((x, y) -> 7 - x, (x, y) -> 7 - y, true));
    }

    @Override
    public int termCount() {
        return Terms.COUNT;
    }
}
