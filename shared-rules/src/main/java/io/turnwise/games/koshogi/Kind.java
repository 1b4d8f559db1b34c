package io.turnwise.games.koshogi;

import io.turnwise.rules.Pieces;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The 64 kinds of piece: the code in position texts, the move as {@link Movement} reads it, and the promotion. */
enum Kind {
    GENERAL("GE", "A1", null),
    MIDDLE_TROOP("MT", "A1", "GO"),
    GOVERNOR("GO", "A1", null),
    BANNER("BA", "sD1", "RA"),
    ROAMING_ASSAULT("RA", "sweep", null),
    DRUM("DR", "sD1", "TC"),
    THUNDERCLAP("TC", "wander", null),
    CLERK("CL", "D1 Oj", "MA"),
    MASTER_AT_ARMS("MA", "twice(D1 Oj)", null),
    STAFF_OFFICER("SO", "O1 Dj", "BD"),
    BANNER_AND_DRUMS("BD", "twice(O1 Dj)", null),
    AIDE_DE_CAMP("AC", "fsD1", "AA"),
    PROMOTED_AIDE_DE_CAMP("AA", "O* D1", null),
    SUMO_WRESTLER("WR", "twice(A1)", null),
    AIDE("AI", "OF1", "TB"),
    TOWN_BRIGADE("TB", "fb* sD1", null),
    STAFF("ST", "fD1", "VB"),
    VILLAGE_BRIGADE("VB", "s* fbD1", null),
    CHIEF_OF_STAFF("CS", "fbD1", "VC"),
    VICE_COMMANDER("VC", "fD*", null),
    ENGINEER("EN", "fbF1", "PF"),
    POISON_FLAME("PF", "fbF1", null),
    TAOIST_PRIEST("TP", "Aj spell", "TF"),
    TWELVE_MILE_FOG("TF", "twice(Aj) spell", null),
    SPIRITUAL_MONK("SM", "Aj spell", "IL"),
    IMMACULATE_LIGHT("IL", "twice(Aj) spell", null),
    ADVANCE_GUARD("AG", "f* b1", "HV"),
    HEAVENS_VENGEANCE("HV", "sF* b1", null),
    REAR_GUARD("RG", "b* f1", "EV"),
    EARTHS_VENGEANCE("EV", "sB* f1", null),
    SENTRY("SN", "bsD1", "SS"),
    PROMOTED_SENTRY("SS", "D* O1", null),
    MILLENARY("MI", "A*", "DA"),
    DRAGON_ASCENDING("DA", "A* twice(A1)", null),
    QUARTERMASTER("QM", "O* D1", "TW"),
    TIGER_WING("TW", "O* twice(D1)", null),
    CENTURIA("CR", "D* O1", "WH"),
    WAR_HAWK("WH", "D* twice(O1)", null),
    ELEPHANT("EL", "D*", null),
    LONGBOW("LB", "D1 arrow", "LC"),
    LONGBOW_CAVALRYMAN("LC", "N arrow", null),
    CROSSBOW("CB", "D1 bolt", "XC"),
    CROSSBOW_CAVALRYMAN("XC", "N bolt", null),
    CANNON("CN", "D1 shell", "GC"),
    GUN_CARRIAGE("GC", "O5 shell", null),
    EUROPEAN_CANNON("EC", "D1 volley", "CG"),
    CHARIOT_OF_THE_GODS("CG", "O5 volley", null),
    CAVALRYMAN("HS", "N", "HH"),
    PROMOTED_CAVALRYMAN("HH", "charge", null),
    CAVALRY("CA", "charge", "WG"),
    WINGED_HORSE("WG", "twice(N)", null),
    PAWN("PA", "O1", "PP"),
    PROMOTED_PAWN("PP", "fb* s1", null),
    PATROL_UNIT("PU", "fb* s1", "CO"),
    VANGUARD("VA", "f5", "CO"),
    COMMISSAR("CO", "fbD*", null),
    SHIELD("SH", "D1", "UU"),
    PROMOTED_SHIELD("UU", "s* D1", null),
    SHIELD_UNIT("SU", "s* D1", "IB"),
    IMPERIAL_BASE("IB", "sD*", null),
    CHARIOT("CH", "O5", "CC"),
    PROMOTED_CHARIOT("CC", "O*", null),
    CHARIOT_UNIT("CU", "O*", "MM"),
    PROMOTED_CHARIOT_UNIT("MM", "A*", null);

    private static final Kind[] ALL = values();
    private static final Map<String, Kind> BY_CODE =
            Arrays.stream(ALL).collect(Collectors.toMap(Kind::code, Function.identity()));
    private static final @Nullable Kind[] PROMOTIONS =
            Arrays.stream(ALL).map(kind -> BY_CODE.get(kind.promotionCode)).toArray(Kind[]::new);

    /** One more than the highest {@link Pieces} code. */
    static final int PIECE_CODES = 2 * ALL.length + 1;

    private final String code;
    private final String move;
    private final @Nullable String promotionCode;

    Kind(String code, String move, @Nullable String promotionCode) {
        this.code = code;
        this.move = move;
        this.promotionCode = promotionCode;
    }

    /** The kind of a {@link Pieces} code. */
    static Kind of(int piece) {
        return ALL[Pieces.kind(piece)];
    }

    static @Nullable Kind withCode(String code) {
        return BY_CODE.get(code);
    }

    /** A set of kinds, for {@link #isIn}. There are exactly as many kinds as a {@code long} has bits. */
    static long setOf(Kind... kinds) {
        return Arrays.stream(kinds).mapToLong(kind -> 1L << kind.ordinal()).reduce(0, (a, b) -> a | b);
    }

    boolean isIn(long kinds) {
        return (kinds >>> ordinal() & 1) != 0;
    }

    /** The {@link Pieces} code of this kind, for the seat with this ordinal. */
    int piece(int side) {
        return Pieces.code(side, ordinal());
    }

    String code() {
        return code;
    }

    String move() {
        return move;
    }

    @Nullable
    Kind promotion() {
        return PROMOTIONS[ordinal()];
    }

    /** The name in the API. */
    String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The name within a sentence. */
    String noun() {
        return switch (this) {
            case MASTER_AT_ARMS, AIDE_DE_CAMP, VICE_COMMANDER -> id();
            case PROMOTED_AIDE_DE_CAMP -> "promoted aide-de-camp";
            case TWELVE_MILE_FOG -> "twelve-mile fog";
            case TAOIST_PRIEST -> "Taoist priest";
            case EUROPEAN_CANNON -> "European cannon";
            case HEAVENS_VENGEANCE -> "heaven's vengeance";
            case EARTHS_VENGEANCE -> "earth's vengeance";
            default -> id().replace('-', ' ');
        };
    }
}
