package io.turnwise.games.koshogi;

import static io.turnwise.games.koshogi.Geometry.GRID;
import static io.turnwise.rules.Pieces.NONE;

import io.turnwise.games.koshogi.Movement.Power;
import io.turnwise.games.koshogi.Movement.Reach;
import io.turnwise.rules.Position;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Follows a route that is not legal, step by step, to name the first rule that it breaks. */
final class Refusals {
    private final Placement board;
    private final int side;
    private final Movement movement;
    private final String mover;
    private final long route;

    private int at;
    private int legs;
    private int heading;
    private int shots;

    private Refusals(Placement original, long route) {
        board = new Placement(original);
        this.route = route;
        at = Route.origin(route);
        int piece = board.lift(at);
        side = Placement.sideOf(piece);
        movement = Movement.of(piece);
        mover = "the " + movement.kind.noun();
    }

    /** The rule that a typed text breaks, given the cells that it names. */
    static @Nullable String of(Placement board, int side, String text, List<Integer> cells) {
        if (cells.size() > 1 + Route.MAX_STEPS) {
            return "no move has more than five legs and shots";
        }
        long route = Route.parse(text.toLowerCase(Locale.ROOT));
        if (route == Position.NO_MOVE || Route.steps(route) == 0) {
            return "a move is its origin, then - and the end of each leg, and x and the cell of each shot, as in c5-d6xd9";
        }
        int origin = Route.origin(route);
        if (!Placement.belongsTo(board.cells[origin], side)) {
            return board.cells[origin] == NONE
                    ? "there is no piece on " + GRID.name(origin)
                    : name(board, origin) + " is the opponent's";
        }
        return new Refusals(board, route).follow();
    }

    private @Nullable String follow() {
        for (int step = 0; step < Route.steps(route); step++) {
            int cell = Route.cell(route, step);
            String rule = Route.isShot(route, step) ? shot(cell) : leg(cell, Route.prefix(route, step));
            if (rule != null) {
                return rule;
            }
            board.lift(cell);
        }
        return movement.power == Power.WANDER && legs < movement.maxLegs ? mover + " makes exactly five legs" : null;
    }

    private @Nullable String leg(int to, long before) {
        if (legs == movement.maxLegs) {
            return mover + " has only " + (legs == 1 ? "one leg" : "two legs");
        }
        if (movement.power == Power.WANDER && Route.names(before, to)) {
            return mover + " may not return to a cell that it has visited";
        }
        // A plain leg is a whole move, so a route of several has only the power's.
        Reach reach = find(movement.powerLegs, to);
        if (reach == null && legs == 0) {
            reach = find(movement.plain, to);
            if (reach != null && movement.maxLegs > 1 && Route.steps(route) > 1) {
                return mover + " ends its move with a leg such as " + GRID.name(at) + "-" + GRID.name(to);
            }
        }
        if (reach == null) {
            return mover + " has no leg from " + GRID.name(at) + " to " + GRID.name(to) + ": it "
                    + PieceGuides.legs(movement);
        }
        if (movement.power == Power.CHARGE && legs > 0 && !RouteFinder.keepsCharging(heading, reach.direction())) {
            return mover + "'s second leap goes straight back or keeps the heading of the first";
        }
        if (LegLimits.waitsForDrum(movement.kind, side, reach.direction(), board)) {
            return "a pawn steps forward only while its side has a drum or a thunderclap";
        }
        String blocked = obstacle(to, reach.direction(), movement.power == Power.SWEEP);
        String rule = blocked != null ? blocked : landing(to);
        at = to;
        heading = reach.direction();
        legs++;
        shots = 0;
        return rule;
    }

    private @Nullable Reach find(Reach[] reaches, int to) {
        for (Reach reach : reaches) {
            int distance = Geometry.distance(at, to, reach.direction());
            if (distance > 0 && distance <= (movement.power == Power.SWEEP ? Movement.SWEEP_RANGE : reach.range())) {
                return reach;
            }
        }
        return null;
    }

    private @Nullable String landing(int cell) {
        int piece = board.cells[cell];
        if (Placement.belongsTo(piece, side)) {
            return "a leg cannot end on a piece of its own side, as on " + GRID.name(cell);
        }
        if (piece == NONE || LegLimits.mayTake(movement.kind, Kind.of(piece))) {
            return null;
        }
        return mover + " " + PieceGuides.limit(movement.kind);
    }

    private @Nullable String shot(int target) {
        Shot shot = movement.shot;
        if (shot == null) {
            return mover + " does not shoot; a leg that takes is written with -";
        }
        if (legs == 0) {
            return "a shot follows a leg, and is never fired without one";
        }
        if (++shots > shot.count()) {
            return mover + " has only " + (shot.count() == 1 ? "one shot" : "two shots") + " after a leg";
        }
        if (!Placement.belongsTo(board.cells[target], 1 - side)) {
            return "there is no enemy to shoot on " + GRID.name(target);
        }
        for (int direction = 0; direction < Geometry.COMPASS; direction++) {
            int distance = Geometry.distance(at, target, direction);
            if (distance > shot.range()) {
                return mover + "'s " + shot.noun() + " has a range of " + shot.range() + ", and " + GRID.name(target)
                        + " is " + distance + " cells away";
            }
            if (distance > 0) {
                String blocked = shot.fliesOverPieces() ? null : obstacle(target, direction, false);
                if (blocked != null || shot.harms(Kind.of(board.cells[target]), distance)) {
                    return blocked;
                }
                return name(board, target) + " is immune to " + mover + "'s " + shot.noun();
            }
        }
        return "a shot goes along a rank, file or diagonal";
    }

    private @Nullable String obstacle(int to, int direction, boolean passesEnemies) {
        for (int cell = Geometry.next(at, direction); cell != to; cell = Geometry.next(cell, direction)) {
            if (passesEnemies ? Placement.belongsTo(board.cells[cell], side) : board.cells[cell] != NONE) {
                return name(board, cell) + " is in the way";
            }
        }
        return null;
    }

    private static String name(Placement board, int cell) {
        return "the " + Kind.of(board.cells[cell]).noun() + " on " + GRID.name(cell);
    }
}
