package io.turnwise.testkit;

import static io.turnwise.testkit.Law.require;
import static io.turnwise.testkit.Law.requireSame;

import io.turnwise.rules.Board;
import io.turnwise.rules.DescribedMove;
import io.turnwise.rules.Line;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Position;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Step;
import io.turnwise.rules.Viewer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.random.RandomGenerator;

/** The laws of what a game tells a board: steps, routes, captures and check. */
final class BoardLaws {
    private BoardLaws() {}

    /** Checks the legal moves of an unfinished line. */
    static void check(Line line, RandomGenerator random) {
        Position position = line.position();
        int cells = line.game().description().cells().size();
        long[] moves = Snapshot.legalMoves(position);
        for (long move : moves) {
            checkSteps(position, move, cells);
            checkCaptured(position, move, cells);
        }
        checkRoute(line, position, moves[random.nextInt(moves.length)], random);

        var clicks = new HashSet<List<?>>();
        for (DescribedMove move : line.describeLegalMoves(Viewer.REFEREE)) {
            List<Integer> clicked = move.steps().stream().map(Step::cell).toList();
            require(
                    clicks.add(Arrays.asList(clicked, move.choice()))
                            || position.steps(position.parseMove(move.move())).isEmpty(),
                    "legal moves must differ in their steps or their choice, unlike %s",
                    move.move());
        }
    }

    static void checkThreat(Position position, int cells) {
        int cell = position.isThreatened() ? position.threatenedCell() : Position.NO_CELL;
        require(cell >= Position.NO_CELL && cell < cells, "threatenedCell must be a cell, not %d", cell);
    }

    private static void checkSteps(Position position, long move, int cells) {
        List<Step> steps = position.steps(move);
        for (Step step : steps) {
            require(
                    step.cell() >= 0
                            && step.cell() < cells
                            && step.changes().stream().allMatch(change -> change.cell() >= 0 && change.cell() < cells),
                    "the steps of %s must stay on the board",
                    position.moveText(move));
        }
        if (!steps.isEmpty()) {
            Step first = steps.get(0);
            require(
                    first.kind() == Step.Kind.ORIGIN
                            ? position.pieceAt(first.cell()) != Pieces.NONE
                            : first.kind() != Step.Kind.LEG,
                    "the steps of %s must pick a piece up before they move it",
                    position.moveText(move));
        }
    }

    private static void checkCaptured(Position position, long move, int cells) {
        List<Integer> captured = position.captured(move);
        if (captured == null) {
            return;
        }
        Seat enemy = position.toMove().other();
        List<Board.Piece> before = Board.open(position, cells).pieces();
        position.make(move);
        List<Board.Piece> after = Board.open(position, cells).pieces();
        position.unmake(move);
        // A converted piece leaves the enemy but not the board, and a merged one of the mover's does the reverse.
        long gone = Math.min(before.size() - after.size(), count(before, enemy) - count(after, enemy));
        require(
                !position.captures(move) || (captured.contains(position.victim(move)) && captured.size() >= gone),
                "captured must list every piece that %s takes, its victim among them",
                position.moveText(move));
        require(
                captured.size() <= before.size() && captured.stream().allMatch(piece -> piece > Pieces.NONE),
                "captured must list only pieces, unlike %s",
                captured);
    }

    private static long count(List<Board.Piece> pieces, Seat owner) {
        return pieces.stream().filter(piece -> piece.seat() == owner).count();
    }

    private static void checkRoute(Line line, Position position, long move, RandomGenerator random) {
        List<String> routes = position.otherRoutes(move);
        if (!routes.isEmpty()) {
            String route = routes.get(random.nextInt(routes.size()));
            requireSame(
                    position.moveText(move),
                    WordLaws.read(line, route),
                    "the route " + route + " must be read as its move");
        }
    }
}
