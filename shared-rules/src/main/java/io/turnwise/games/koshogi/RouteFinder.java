package io.turnwise.games.koshogi;

import static io.turnwise.games.koshogi.Geometry.OFF_BOARD;
import static io.turnwise.games.koshogi.Geometry.next;
import static io.turnwise.games.koshogi.Placement.belongsTo;
import static io.turnwise.rules.Pieces.NONE;

import io.turnwise.games.koshogi.Movement.Power;
import io.turnwise.games.koshogi.Movement.Reach;
import io.turnwise.rules.MoveList;

/**
 * Lists the routes of one piece: every way to play its legs and shots. They happen one by one, so the mover and each
 * victim are off the board while the rest of a route is found.
 */
final class RouteFinder {
    /** Which routes are wanted. */
    enum Scope {
        ALL,
        WITHOUT_SHOTS,
        /** Those that take or shoot something. */
        TAKING
    }

    private final Placement board;
    private final int[] cells;
    private final MoveList routes;

    // The present call's.
    private int mover;
    private int side;
    private int goal;
    private boolean shooting;
    private boolean onlyTaking;

    /** @param routes where the routes that are found are added */
    RouteFinder(Placement board, MoveList routes) {
        this.board = board;
        this.routes = routes;
        cells = board.cells;
    }

    /** Lists the routes of the piece on a cell. One that is both a plain leg and a power's comes twice. */
    void find(int origin, Scope scope) {
        find(origin, scope, OFF_BOARD);
    }

    /** Likewise, but it may leave out routes that do not end on the goal. Of a wander's 284 few do. */
    void find(int origin, Scope scope, int goal) {
        routes.clear();
        this.goal = goal;
        mover = cells[origin];
        side = Placement.sideOf(mover);
        Movement movement = Movement.of(mover);
        shooting = movement.shot != null && scope != Scope.WITHOUT_SHOTS;
        onlyTaking = scope == Scope.TAKING;
        if (onlyTaking && movement.radius < Geometry.SIZE && !board.lines.isNear(origin, movement.radius, 1 - side)) {
            return;
        }
        // Only a later step can pass where the mover stood.
        int lifted = shooting || movement.maxLegs > 1 ? board.lift(origin) : NONE;
        for (Reach reach : movement.plain) {
            if (!LegLimits.waitsForDrum(movement.kind, side, reach.direction(), board)) {
                slide(movement, origin, reach.direction(), reach.range());
            }
        }
        for (Reach reach : movement.powerLegs) {
            if (movement.power == Power.SWEEP) {
                sweep(origin, reach.direction());
            } else {
                leg(movement, Route.at(origin), origin, reach.direction(), 1, false);
            }
        }
        board.restore(origin, lifted);
    }

    private void slide(Movement movement, int origin, int direction, int range) {
        int room = Math.min(range, Geometry.room(origin, direction));
        int stride = Geometry.stride(direction);
        int last = range == 1 ? room : Math.min(room, board.lines.distanceToPiece(origin, direction));
        for (int step = onlyTaking && !shooting ? Math.max(1, last) : 1; step <= last; step++) {
            int cell = origin + step * stride;
            if (step < last || mayLandOn(cell)) {
                long route = Route.withLeg(Route.at(origin), cell);
                if (shooting) {
                    land(movement, route, cell, direction, movement.maxLegs, false);
                } else {
                    add(route, cells[cell] != NONE);
                }
            }
        }
    }

    private void sweep(int origin, int direction) {
        boolean took = false;
        int cell = origin;
        for (int left = Movement.SWEEP_RANGE; left > 0; left--) {
            cell = next(cell, direction);
            if (cell == OFF_BOARD || belongsTo(cells[cell], side)) {
                return;
            }
            took |= cells[cell] != NONE;
            add(Route.withLeg(Route.at(origin), cell), took);
        }
    }

    /** Tries a step, jump or leap as the move's leg with this number. */
    private void leg(Movement movement, long route, int from, int direction, int number, boolean took) {
        int cell = next(from, direction);
        if (cell == OFF_BOARD || !mayLandOn(cell) || (movement.power == Power.WANDER && strays(route, cell, number))) {
            return;
        }
        if (number == movement.maxLegs && !shooting) {
            add(Route.withLeg(route, cell), took || cells[cell] != NONE);
        } else {
            land(movement, Route.withLeg(route, cell), cell, direction, number, took);
        }
    }

    private boolean strays(long route, int cell, int number) {
        return Route.names(route, cell)
                || (goal != OFF_BOARD && Geometry.stepsBetween(cell, goal) > Movement.WANDER_LEGS - number);
    }

    /** The mover has come to a cell by so many legs, the last in this direction. It may stop, go on or shoot. */
    private void land(Movement movement, long route, int cell, int direction, int legs, boolean took) {
        int victim = board.lift(cell);
        stopOrGoOn(movement, route, cell, direction, legs, took || victim != NONE);
        Shot shot = movement.shot;
        if (shooting && shot != null) {
            shoot(movement, shot, route, cell, legs, shot.count());
        }
        board.restore(cell, victim);
    }

    private void stopOrGoOn(Movement movement, long route, int cell, int direction, int legs, boolean took) {
        if (movement.power != Power.WANDER) {
            add(route, took);
        }
        if (legs < movement.maxLegs) {
            for (Reach reach : movement.powerLegs) {
                if (movement.power != Power.CHARGE || keepsCharging(direction, reach.direction())) {
                    leg(movement, route, cell, reach.direction(), legs + 1, took);
                }
            }
        }
    }

    private void shoot(Movement movement, Shot shot, long route, int from, int legs, int shotsLeft) {
        for (int axis = 0; axis < Lines.AXES; axis++) {
            int enemies = board.lines.within(from, axis, shot.range(), 1 - side);
            for (; enemies != 0; enemies &= enemies - 1) {
                int offset = Integer.numberOfTrailingZeros(enemies) - Lines.bit(from, axis);
                int target = from + offset * Geometry.stride(axis);
                int distance = Math.abs(offset);
                boolean clear = shot.fliesOverPieces()
                        || board.lines.distanceToPiece(from, offset > 0 ? axis : Geometry.opposite(axis)) == distance;
                if (!clear || !shot.harms(Kind.of(cells[target]), distance)) {
                    continue;
                }
                long fired = Route.withShot(route, target);
                int victim = board.lift(target);
                stopOrGoOn(movement, fired, from, axis, legs, true);
                if (shotsLeft > 1) {
                    shoot(movement, shot, fired, from, legs, shotsLeft - 1);
                }
                board.restore(target, victim);
            }
        }
    }

    static boolean keepsCharging(int first, int second) {
        return second == first || second == Geometry.twinLeap(first) || second == Geometry.opposite(first);
    }

    private boolean mayLandOn(int cell) {
        int piece = cells[cell];
        return piece == NONE || (belongsTo(piece, 1 - side) && LegLimits.mayTake(Kind.of(mover), Kind.of(piece)));
    }

    private void add(long route, boolean took) {
        if (took || !onlyTaking) {
            routes.add(route);
        }
    }
}
