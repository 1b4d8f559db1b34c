package io.turnwise.testkit;

import static io.turnwise.testkit.Law.require;

import io.turnwise.rules.Cell;
import io.turnwise.rules.Game;
import io.turnwise.rules.MoveList;
import io.turnwise.rules.Position;
import io.turnwise.rules.Result;
import io.turnwise.rules.Symmetry;
import io.turnwise.rules.TermList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The laws of the optional hints to the search. A wrong hint breaks no match, but weakens the bot unseen. */
final class HintLaws {
    private HintLaws() {}

    static void checkSymmetries(Game game) {
        Set<List<Integer>> places = places(game, new Symmetry((x, y) -> x, (x, y) -> y, false));
        for (Symmetry symmetry : game.symmetries()) {
            require(places.equals(places(game, symmetry)), "a symmetry must map the cells onto each other");
        }
    }

    private static Set<List<Integer>> places(Game game, Symmetry symmetry) {
        return game.description().cells().stream()
                .map(cell -> List.of(
                        symmetry.x().applyAsInt(cell.x(), cell.y()),
                        symmetry.y().applyAsInt(cell.x(), cell.y())))
                .collect(Collectors.toSet());
    }

    static void checkForcing(Position position) {
        var forcing = new MoveList();
        position.forcingMoves(forcing);
        Set<Long> listed = Arrays.stream(forcing.toArray()).boxed().collect(Collectors.toCollection(HashSet::new));
        for (long move : Snapshot.legalMoves(position)) {
            require(
                    listed.remove(move) || !position.isForcing(move),
                    "forcingMoves must list %s",
                    position.moveText(move));
        }
        require(listed.isEmpty(), "forcingMoves must list only legal moves");
    }

    static void checkLosses(Position position) {
        for (long move : Snapshot.legalMoves(position)) {
            require(
                    !position.losesAtOnce(move) || canWin(after(position, move)),
                    "losesAtOnce must name only moves with a winning reply, which %s has not",
                    position.moveText(move));
        }
    }

    private static boolean canWin(Position position) {
        return Arrays.stream(Snapshot.legalMoves(position))
                .mapToObj(move -> after(position, move).result())
                .anyMatch(result -> result != null && result.winner() == position.toMove());
    }

    private static Position after(Position position, long move) {
        Position next = position.copy();
        next.make(move);
        return next;
    }

    static void checkTerms(Game game, Position position) {
        var terms = new TermList();
        position.terms(terms);
        for (int i = 0; i < terms.size(); i++) {
            require(
                    terms.get(i) >= 0 && terms.get(i) < game.termCount(),
                    "a term must be below termCount, and not negative, as %d is not",
                    terms.get(i));
        }
    }

    static void checkNullMove(Game game, Position position, Snapshot before) {
        if (position.forbidsStandingPat() || !position.makeNullMove()) {
            return;
        }
        require(
                position.toMove() != before.toMove() && position.hash() != before.hash(),
                "a null move must change the seat to move and the hash");
        position.unmakeNullMove();
        require(before.equals(Snapshot.of(game, position)), "unmakeNullMove must restore the position");
    }

    static void checkEvidentResult(Position position) {
        Result evident = position.evidentResult();
        require(evident == null || evident.equals(position.result()), "evidentResult must be the result, or null");
    }

    static void checkChanged(Game game, Position position, Snapshot before, Snapshot after) {
        List<Cell> cells = game.description().cells();
        var changed = new int[cells.size()];
        int count = position.changedCells(changed);
        if (count < 0) {
            return;
        }
        Set<Integer> listed = Arrays.stream(changed, 0, count).boxed().collect(Collectors.toSet());
        for (int cell = 0; cell < cells.size(); cell++) {
            require(
                    listed.contains(cell)
                            || before.pieces().get(cell).equals(after.pieces().get(cell)),
                    "changedCells must list every cell that has changed, such as %s",
                    cells.get(cell).id());
        }
    }

    static void checkTouched(Game game, long touched, Snapshot before, Snapshot after) {
        List<Cell> cells = game.description().cells();
        for (int cell = 0; cell < cells.size(); cell++) {
            require(
                    (touched >>> (cell % 64) & 1) != 0
                            || before.pieces().get(cell).equals(after.pieces().get(cell)),
                    "touchedCells must name every cell that changes, such as %s",
                    cells.get(cell).id());
        }
    }
}
