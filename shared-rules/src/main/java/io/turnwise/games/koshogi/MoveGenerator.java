package io.turnwise.games.koshogi;

import static io.turnwise.games.koshogi.Geometry.OFF_BOARD;

import io.turnwise.games.koshogi.RouteFinder.Scope;
import io.turnwise.rules.MoveList;
import io.turnwise.rules.Position;

/**
 * Makes moves of routes. All routes that leave the same position are one move, which is the lowest {@link Route} among
 * them. Routes coincide only if the piece has several legs, fires two shots or is burnt; only those are compared.
 */
final class MoveGenerator {
    private final Placement board;
    private final RouteFinder finder;
    private final MoveList routes = new MoveList();
    private final LowestRoutes lowest = new LowestRoutes();

    MoveGenerator(Placement board) {
        this.board = board;
        finder = new RouteFinder(board, routes);
    }

    /** Adds the side's moves to the list: all, or at least those that remove an enemy. */
    void generate(int side, boolean onlyTaking, MoveList moves) {
        for (int rank = 0; rank < Geometry.SIZE; rank++) {
            for (int files = board.lines.onRank(rank, side); files != 0; files &= files - 1) {
                generateFrom(rank * Geometry.SIZE + Integer.numberOfTrailingZeros(files), side, onlyTaking, moves);
            }
        }
        lowest.drainTo(moves);
    }

    private void generateFrom(int origin, int side, boolean onlyTaking, MoveList moves) {
        Movement movement = Movement.of(board.cells[origin]);
        finder.find(
                origin, onlyTaking && !Effects.removesUnnamed(board, board.cells[origin]) ? Scope.TAKING : Scope.ALL);
        if (routes.isEmpty()) {
            return;
        }
        boolean fire = board.has(Kind.POISON_FLAME, 1 - side);
        boolean mayCoincide = fire || movement.maxLegs > 1 || movement.shot == Shot.VOLLEY;
        for (int i = 0; i < routes.size(); i++) {
            long route = routes.get(i);
            if (mayCoincide && (movement.maxLegs > 1 || Route.steps(route) > 2 || endsBesideFlame(route, side))) {
                lowest.offer(outcome(route), route);
            } else {
                moves.add(route);
            }
        }
    }

    boolean hasMove(int side) {
        for (int cell = board.nextOf(side, 0); cell != OFF_BOARD; cell = board.nextOf(side, cell + 1)) {
            finder.find(cell, Scope.WITHOUT_SHOTS);
            if (!routes.isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /** Every route of the piece on a cell. */
    long[] routesFrom(int origin) {
        finder.find(origin, Scope.ALL);
        return routes.toArray();
    }

    /** The move that a route of the side plays, or {@link Position#NO_MOVE} if the rules allow no such route. */
    long moveOf(long route, int side) {
        int origin = Route.origin(route);
        if (!Placement.belongsTo(board.cells[origin], side)) {
            return Position.NO_MOVE;
        }
        // A match is replayed through here, and shots can multiply a piece's routes into thousands.
        Scope scope = namesEnemy(route, side) ? Scope.ALL : Scope.WITHOUT_SHOTS;
        int end = Route.end(route);
        boolean fire = endsBesideFlame(route, side);
        finder.find(origin, scope, fire ? OFF_BOARD : end);
        if (!wasFound(route)) {
            return Position.NO_MOVE;
        }
        if (Route.steps(route) == 1 && !fire) {
            return route;
        }
        long outcome = outcome(route);
        long move = lowestFound(route, outcome, end, side);
        // Another piece can leave the same position only if neither ends up anywhere else. An earlier one comes first,
        // but a later one may name fewer cells.
        for (int cell = board.nextOf(side, 0);
                end == origin && cell != OFF_BOARD;
                cell = board.nextOf(side, cell + 1)) {
            if (cell != origin && Movement.of(board.cells[cell]).maxLegs == 2) {
                finder.find(cell, scope);
                move = lowestFound(move, outcome, cell, side);
            }
        }
        return move;
    }

    /** A hash that two routes share exactly when they leave the same position. */
    long outcome(long route) {
        int origin = Route.origin(route);
        int end = Route.end(route);
        int mover = board.cells[origin];
        int side = Placement.sideOf(mover);
        if (end != origin && !Effects.isBesideFlame(board, end, side)) {
            // All else follows from what arrives where and from the victims, so the route need not be played.
            long hash = board.hash()
                    ^ Placement.key(mover, origin)
                    ^ Placement.key(Effects.arriving(board, route).piece(side), end);
            for (int step = Route.steps(route) - 1; step >= 0; step--) {
                int cell = Route.cell(route, step);
                hash ^= Placement.belongsTo(board.cells[cell], 1 - side) ? Placement.key(board.cells[cell], cell) : 0;
            }
            return hash;
        }
        int kept = board.changes();
        Effects.play(board, route);
        long hash = board.hash();
        board.rollBack(kept);
        return hash;
    }

    /** The lowest of a route and those just found that have its outcome. They end on this cell, or in the fire. */
    private long lowestFound(long route, long outcome, int end, int side) {
        for (int i = 0; i < routes.size(); i++) {
            long other = routes.get(i);
            if (other < route
                    && (Route.end(other) == end || endsBesideFlame(other, side))
                    && outcome(other) == outcome) {
                route = other;
            }
        }
        return route;
    }

    private boolean wasFound(long route) {
        for (int i = 0; i < routes.size(); i++) {
            if (routes.get(i) == route) {
                return true;
            }
        }
        return false;
    }

    private boolean namesEnemy(long route, int side) {
        for (int step = 0; step < Route.steps(route); step++) {
            if (Placement.belongsTo(board.cells[Route.cell(route, step)], 1 - side)) {
                return true;
            }
        }
        return false;
    }

    private boolean endsBesideFlame(long route, int side) {
        return Effects.isBesideFlame(board, Route.end(route), side);
    }
}
