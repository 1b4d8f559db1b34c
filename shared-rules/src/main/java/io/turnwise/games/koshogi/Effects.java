package io.turnwise.games.koshogi;

import static io.turnwise.games.koshogi.Geometry.COMPASS;
import static io.turnwise.games.koshogi.Geometry.OFF_BOARD;
import static io.turnwise.games.koshogi.Geometry.isInZone;
import static io.turnwise.games.koshogi.Geometry.next;
import static io.turnwise.games.koshogi.Kind.ADVANCE_GUARD;
import static io.turnwise.games.koshogi.Kind.AIDE;
import static io.turnwise.games.koshogi.Kind.AIDE_DE_CAMP;
import static io.turnwise.games.koshogi.Kind.BANNER;
import static io.turnwise.games.koshogi.Kind.CAVALRYMAN;
import static io.turnwise.games.koshogi.Kind.CHIEF_OF_STAFF;
import static io.turnwise.games.koshogi.Kind.CLERK;
import static io.turnwise.games.koshogi.Kind.DRAGON_ASCENDING;
import static io.turnwise.games.koshogi.Kind.DRUM;
import static io.turnwise.games.koshogi.Kind.EARTHS_VENGEANCE;
import static io.turnwise.games.koshogi.Kind.ENGINEER;
import static io.turnwise.games.koshogi.Kind.EUROPEAN_CANNON;
import static io.turnwise.games.koshogi.Kind.GENERAL;
import static io.turnwise.games.koshogi.Kind.GOVERNOR;
import static io.turnwise.games.koshogi.Kind.HEAVENS_VENGEANCE;
import static io.turnwise.games.koshogi.Kind.IMMACULATE_LIGHT;
import static io.turnwise.games.koshogi.Kind.MIDDLE_TROOP;
import static io.turnwise.games.koshogi.Kind.PAWN;
import static io.turnwise.games.koshogi.Kind.POISON_FLAME;
import static io.turnwise.games.koshogi.Kind.REAR_GUARD;
import static io.turnwise.games.koshogi.Kind.ROAMING_ASSAULT;
import static io.turnwise.games.koshogi.Kind.SENTRY;
import static io.turnwise.games.koshogi.Kind.SHIELD;
import static io.turnwise.games.koshogi.Kind.STAFF;
import static io.turnwise.games.koshogi.Kind.SUMO_WRESTLER;
import static io.turnwise.games.koshogi.Kind.TAOIST_PRIEST;
import static io.turnwise.games.koshogi.Kind.THUNDERCLAP;
import static io.turnwise.games.koshogi.Kind.TWELVE_MILE_FOG;
import static io.turnwise.games.koshogi.Placement.belongsTo;
import static io.turnwise.games.koshogi.Placement.sideOf;
import static io.turnwise.rules.Pieces.NONE;

/** Plays a route: its legs and shots, and then what follows of itself, in the order of the rules. */
final class Effects {
    /** Whoever takes one of these by a leg promotes. */
    private static final long COMMANDERS = Kind.setOf(GENERAL, GOVERNOR, MIDDLE_TROOP, BANNER);

    /** One of these promotes also for taking one of the {@link #CHAMPIONS}. */
    private static final long STEPPERS = Kind.setOf(
            MIDDLE_TROOP, BANNER, DRUM, AIDE_DE_CAMP, AIDE, STAFF, CHIEF_OF_STAFF, ENGINEER, SENTRY, PAWN, SHIELD);

    private static final long CHAMPIONS = Kind.setOf(SUMO_WRESTLER, DRAGON_ASCENDING, ROAMING_ASSAULT, THUNDERCLAP);

    /** How far apart fog and light meet. */
    private static final int LIGHT_RANGE = 5;

    private Effects() {}

    static void play(Placement board, long route) {
        int origin = Route.origin(route);
        int end = Route.end(route);
        Kind mover = Kind.of(board.cells[origin]);
        int side = sideOf(board.cells[origin]);

        // 1. Promotion, which depends on what the legs are about to take.
        Kind arriving = arriving(board, route);
        board.put(origin, NONE);
        if (mover == ROAMING_ASSAULT) {
            sweep(board, origin, end);
        }
        for (int step = 0, steps = Route.steps(route); step < steps; step++) {
            int cell = Route.cell(route, step);
            if (cell != end && board.cells[cell] != NONE) {
                board.put(cell, NONE);
            }
        }
        board.put(end, arriving.piece(side));

        // 2. Fog and light.
        if (mover == TWELVE_MILE_FOG || mover == IMMACULATE_LIGHT) {
            dispelFog(board, end, mover);
        }

        // 3. Fire.
        if (isBesideFlame(board, end, side)) {
            board.put(end, NONE);
        } else if (mover == POISON_FLAME) {
            burnAround(board, end, side);
        }

        // 4. The clerk's orders.
        if (mover == CLERK && arriving != CLERK) {
            board.replaceAll(ADVANCE_GUARD.piece(side), HEAVENS_VENGEANCE.piece(side));
            board.replaceAll(REAR_GUARD.piece(side), EARTHS_VENGEANCE.piece(side));
            board.replaceAll(POISON_FLAME.piece(1 - side), NONE);
        }

        // 5. The priest.
        for (int army = 0; army < 2; army++) {
            if (needsPriest(board, army) && !hasPriest(board, army)) {
                board.replaceAll(ROAMING_ASSAULT.piece(army), BANNER.piece(army));
                board.replaceAll(THUNDERCLAP.piece(army), DRUM.piece(army));
            }
        }
    }

    /** The kind that the mover of a route not yet played will be, as far as promotion goes. */
    static Kind arriving(Placement board, long route) {
        int origin = Route.origin(route);
        Kind mover = Kind.of(board.cells[origin]);
        Kind promotion = mover.promotion();
        if (promotion == null) {
            return mover;
        }
        int side = sideOf(board.cells[origin]);
        boolean inZone = isInZone(origin, side);
        for (int step = Route.steps(route) - 1; step >= 0; step--) {
            if (!Route.isShot(route, step)) {
                int cell = Route.cell(route, step);
                if (belongsTo(board.cells[cell], 1 - side) && earnsPromotion(mover, Kind.of(board.cells[cell]))) {
                    return promotion;
                }
                inZone |= isInZone(cell, side);
            }
        }
        return inZone && (mover != CLERK || hasVengeanceInZone(board, side)) ? promotion : mover;
    }

    /** Whether the piece may remove enemies from cells that its route does not name. */
    static boolean removesUnnamed(Placement board, int piece) {
        int side = sideOf(piece);
        return piece == ROAMING_ASSAULT.piece(side)
                || piece == POISON_FLAME.piece(side)
                || (piece == CLERK.piece(side) && board.has(POISON_FLAME, 1 - side));
    }

    /** Whether a move of the piece may change cells that its route does not name. */
    static boolean changesUnnamed(Placement board, int piece) {
        Kind mover = Kind.of(piece);
        return mover == POISON_FLAME
                || mover == CLERK
                || mover == IMMACULATE_LIGHT
                || needsPriest(board, 0)
                || needsPriest(board, 1);
    }

    static boolean needsPriest(Placement board, int side) {
        return board.has(ROAMING_ASSAULT, side) || board.has(THUNDERCLAP, side);
    }

    static boolean hasPriest(Placement board, int side) {
        return board.has(TAOIST_PRIEST, side) || board.has(TWELVE_MILE_FOG, side);
    }

    /** Whether a piece of the side that ends its move on this cell is burnt. */
    static boolean isBesideFlame(Placement board, int cell, int side) {
        if (!board.has(POISON_FLAME, 1 - side)) {
            return false;
        }
        for (int direction = 0; direction < COMPASS; direction++) {
            int neighbour = next(cell, direction);
            if (neighbour != OFF_BOARD && board.cells[neighbour] == POISON_FLAME.piece(1 - side)) {
                return true;
            }
        }
        return false;
    }

    private static void sweep(Placement board, int origin, int end) {
        int stride = Integer.signum(end - origin) * (Math.abs(end - origin) < Geometry.SIZE ? 1 : Geometry.SIZE);
        for (int cell = origin + stride; cell != end; cell += stride) {
            if (board.cells[cell] != NONE) {
                board.put(cell, NONE);
            }
        }
    }

    private static boolean earnsPromotion(Kind mover, Kind victim) {
        return victim.isIn(COMMANDERS)
                || (mover.isIn(STEPPERS) && victim.isIn(CHAMPIONS))
                || (mover == CAVALRYMAN && victim == EUROPEAN_CANNON);
    }

    private static boolean hasVengeanceInZone(Placement board, int side) {
        for (int cell = board.nextOf(side, 0); cell != OFF_BOARD; cell = board.nextOf(side, cell + 1)) {
            Kind kind = Kind.of(board.cells[cell]);
            if ((kind == HEAVENS_VENGEANCE || kind == EARTHS_VENGEANCE) && isInZone(cell, side)) {
                return true;
            }
        }
        return false;
    }

    /** A fog that has moved into sight of a light, or that a light has moved into sight of, is a priest again. */
    private static void dispelFog(Placement board, int end, Kind mover) {
        Kind counterpart = mover == TWELVE_MILE_FOG ? IMMACULATE_LIGHT : TWELVE_MILE_FOG;
        for (int direction = 0; direction < COMPASS; direction++) {
            int cell = next(end, direction);
            for (int left = LIGHT_RANGE - 1; left > 0 && cell != OFF_BOARD && board.cells[cell] == NONE; left--) {
                cell = next(cell, direction);
            }
            if (cell != OFF_BOARD && board.cells[cell] != NONE && Kind.of(board.cells[cell]) == counterpart) {
                int fog = mover == TWELVE_MILE_FOG ? end : cell;
                board.put(fog, TAOIST_PRIEST.piece(sideOf(board.cells[fog])));
            }
        }
    }

    private static void burnAround(Placement board, int flame, int side) {
        for (int direction = 0; direction < COMPASS; direction++) {
            int neighbour = next(flame, direction);
            if (neighbour != OFF_BOARD && belongsTo(board.cells[neighbour], 1 - side)) {
                board.put(neighbour, NONE);
            }
        }
    }
}
