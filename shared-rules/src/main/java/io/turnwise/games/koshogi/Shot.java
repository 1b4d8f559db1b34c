package io.turnwise.games.koshogi;

import static io.turnwise.games.koshogi.Kind.CHARIOT;
import static io.turnwise.games.koshogi.Kind.CHARIOT_UNIT;
import static io.turnwise.games.koshogi.Kind.GUN_CARRIAGE;
import static io.turnwise.games.koshogi.Kind.IMPERIAL_BASE;
import static io.turnwise.games.koshogi.Kind.PROMOTED_CHARIOT;
import static io.turnwise.games.koshogi.Kind.PROMOTED_SHIELD;
import static io.turnwise.games.koshogi.Kind.SHIELD;
import static io.turnwise.games.koshogi.Kind.SHIELD_UNIT;
import static io.turnwise.games.koshogi.Kind.TWELVE_MILE_FOG;

import java.util.Locale;

/** The ways to shoot: how many shots follow a leg, and how far they carry. */
enum Shot {
    SPELL(1, 1),
    ARROW(1, 3),
    BOLT(1, 5),
    SHELL(1, 5),
    VOLLEY(2, 7);

    /** The fog is safe from all but spells up to this distance, which only a volley exceeds. */
    static final int FOG_COVER = 5;

    private static final long GUNPROOF = Kind.setOf(PROMOTED_SHIELD, SHIELD_UNIT, IMPERIAL_BASE);
    private static final long BOWPROOF =
            GUNPROOF | Kind.setOf(SHIELD, CHARIOT, PROMOTED_CHARIOT, CHARIOT_UNIT, GUN_CARRIAGE);

    private final int count;
    private final int range;

    Shot(int count, int range) {
        this.count = count;
        this.range = range;
    }

    int count() {
        return count;
    }

    int range() {
        return range;
    }

    boolean fliesOverPieces() {
        return this == SHELL;
    }

    /** Whether the shot removes a piece of this kind, so many cells away. */
    boolean harms(Kind target, int distance) {
        if (this == SPELL) {
            return true;
        }
        if (target == TWELVE_MILE_FOG) {
            return distance > FOG_COVER;
        }
        return !target.isIn(this == ARROW || this == BOLT ? BOWPROOF : GUNPROOF);
    }

    String noun() {
        return name().toLowerCase(Locale.ROOT);
    }
}
