package com.example.breakthrough;

import io.turnwise.rules.Description;
import io.turnwise.rules.DrawRules;
import io.turnwise.rules.Game;
import io.turnwise.rules.Grid;
import io.turnwise.rules.Position;
import java.util.List;
import java.util.Map;

/** Dan Troyka's race of pawns, on six by six. */
public final class Breakthrough implements Game {
    static final Grid GRID = new Grid(6, 6);

    private static final Description DESCRIPTION = new Description(
            "Breakthrough",
            List.of("White", "Black"),
            List.of(
                    "Reach the far rank with a pawn, or capture every enemy pawn.",
                    "A pawn steps one square forward, straight or diagonally, onto an empty square. It captures only"
                            + " diagonally forward, and never has to."),
            GRID.cells(),
            List.of("pawn"));

    @Override
    public String id() {
        return "breakthrough";
    }

    @Override
    public Description description() {
        return DESCRIPTION;
    }

    /** Pawns only go forward, so every game ends without a draw rule. */
    @Override
    public DrawRules drawRules() {
        return new DrawRules(false, DrawRules.MOVE_LIMIT);
    }

    @Override
    public Position start() {
        return parse("pppppp/pppppp/6/6/PPPPPP/PPPPPP w");
    }

    @Override
    public Position parse(String text) {
        return BreakthroughPosition.parse(text);
    }

    @Override
    public Map<String, String> sgfProperties() {
        return Map.of("SZ", GRID.sgfSize());
    }
}
