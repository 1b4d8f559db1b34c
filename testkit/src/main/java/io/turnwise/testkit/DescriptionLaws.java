package io.turnwise.testkit;

import static io.turnwise.testkit.Law.require;

import io.turnwise.rules.Cell;
import io.turnwise.rules.Description;
import io.turnwise.rules.Game;
import io.turnwise.rules.Notation;
import io.turnwise.rules.PieceGuide;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The laws of a game's fixed facts. */
final class DescriptionLaws {
    private static final Pattern KEBAB_CASE = Pattern.compile("[a-z0-9]+(-[a-z0-9]+)*");

    private DescriptionLaws() {}

    static void check(Game game) {
        require(KEBAB_CASE.matcher(game.id()).matches(), "the id must be in kebab-case, unlike '%s'", game.id());
        require(game.rulesVersion() >= 1, "rules versions count from 1");
        require(game.drawRules().quietLimit() >= 1, "the quiet limit must be at least 1");

        Description description = game.description();
        require(!description.name().isBlank() && !description.rules().isEmpty(), "a game needs a name and rules");
        require(description.seatNames().size() == 2, "there must be two seat names");
        require(areDistinct(description.pieces(), name -> name), "the kinds of piece must have distinct names");
        for (String piece : description.pieces()) {
            require(KEBAB_CASE.matcher(piece).matches(), "pieces must be named in kebab-case, unlike '%s'", piece);
        }
        require(
                game.notations().isEmpty() || areDistinct(game.notations(), Notation::id),
                "notations must have distinct ids");
        List<PieceGuide> guides = game.pieceGuides();
        require(
                guides.isEmpty() || guides.size() == description.pieces().size(),
                "there must be a guide for every kind of piece, or none");
        for (PieceGuide guide : guides) {
            require(
                    guide.becomes() == null || description.pieces().contains(guide.becomes()),
                    "the guide of %s must promote to one of the game's pieces",
                    guide.name());
        }
        List<Cell> cells = description.cells();
        require(areDistinct(cells, Cell::id), "cells must have distinct ids");
        require(areDistinct(cells, cell -> List.of(cell.x(), cell.y())), "cells must have distinct places");
        require(cells.stream().allMatch(cell -> cell.x() >= 0 && cell.y() >= 0), "columns and rows count from 0");
    }

    private static <T> boolean areDistinct(List<T> items, Function<T, Object> key) {
        return !items.isEmpty() && items.stream().map(key).distinct().count() == items.size();
    }
}
