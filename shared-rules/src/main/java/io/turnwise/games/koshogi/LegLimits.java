package io.turnwise.games.koshogi;

import static io.turnwise.games.koshogi.Kind.CANNON;
import static io.turnwise.games.koshogi.Kind.CHARIOT;
import static io.turnwise.games.koshogi.Kind.CHARIOT_OF_THE_GODS;
import static io.turnwise.games.koshogi.Kind.CHARIOT_UNIT;
import static io.turnwise.games.koshogi.Kind.CROSSBOW;
import static io.turnwise.games.koshogi.Kind.CROSSBOW_CAVALRYMAN;
import static io.turnwise.games.koshogi.Kind.DRUM;
import static io.turnwise.games.koshogi.Kind.EUROPEAN_CANNON;
import static io.turnwise.games.koshogi.Kind.GUN_CARRIAGE;
import static io.turnwise.games.koshogi.Kind.IMMACULATE_LIGHT;
import static io.turnwise.games.koshogi.Kind.IMPERIAL_BASE;
import static io.turnwise.games.koshogi.Kind.LONGBOW;
import static io.turnwise.games.koshogi.Kind.LONGBOW_CAVALRYMAN;
import static io.turnwise.games.koshogi.Kind.PAWN;
import static io.turnwise.games.koshogi.Kind.PROMOTED_CHARIOT;
import static io.turnwise.games.koshogi.Kind.SPIRITUAL_MONK;
import static io.turnwise.games.koshogi.Kind.TAOIST_PRIEST;
import static io.turnwise.games.koshogi.Kind.THUNDERCLAP;
import static io.turnwise.games.koshogi.Kind.TWELVE_MILE_FOG;

/** The four limits on legs. */
final class LegLimits {
    /** These end a leg only on an empty cell. */
    static final long BOWS_AND_GUNS = Kind.setOf(
            LONGBOW,
            LONGBOW_CAVALRYMAN,
            CROSSBOW,
            CROSSBOW_CAVALRYMAN,
            CANNON,
            GUN_CARRIAGE,
            EUROPEAN_CANNON,
            CHARIOT_OF_THE_GODS);

    /** These take only each other by a leg. */
    static final long HOLY = Kind.setOf(TAOIST_PRIEST, TWELVE_MILE_FOG, SPIRITUAL_MONK, IMMACULATE_LIGHT);

    /** These cannot take an imperial base. */
    static final long CHARIOTS = Kind.setOf(CHARIOT, PROMOTED_CHARIOT, CHARIOT_UNIT);

    private LegLimits() {}

    static boolean mayTake(Kind mover, Kind victim) {
        if (mover.isIn(HOLY)) {
            return victim.isIn(HOLY);
        }
        return !mover.isIn(BOWS_AND_GUNS) && !(victim == IMPERIAL_BASE && mover.isIn(CHARIOTS));
    }

    /** A pawn steps forward only while its side has a drum or a thunderclap. */
    static boolean waitsForDrum(Kind mover, int side, int direction, Placement board) {
        return mover == PAWN
                && direction == (side == 0 ? 0 : Geometry.opposite(0))
                && !board.has(DRUM, side)
                && !board.has(THUNDERCLAP, side);
    }
}
