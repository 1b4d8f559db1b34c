package io.turnwise.record;

import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;
import java.util.Map;
import java.util.Optional;

/** Portable Draughts Notation, for English checkers. Black moves first, and {@code 1-0} is a win for Black. */
final class PdnFormat extends PortableFormat {
    private static final String ENGLISH = "21";

    /** Tournaments give two points for a win, and none to either side in a double forfeit. */
    private static final Map<String, String> TWO_POINT_RESULTS = Map.of(
            "2-0", Outcomes.FIRST_WON, "0-2", Outcomes.SECOND_WON, "1-1", Outcomes.DRAWN, "0-0", Outcomes.UNKNOWN);

    @Override
    public String id() {
        return "pdn";
    }

    @Override
    public String mediaType() {
        return "application/x-pdn";
    }

    @Override
    public boolean fits(Game game) {
        return game.id().equals("checkers");
    }

    @Override
    public String colour(Seat seat) {
        return seat == Seat.FIRST ? "Black" : "White";
    }

    @Override
    public String variantTag() {
        return "GameType";
    }

    /** The long form goes on to describe the board, as in {@code 21,B,8,8,N1,0}. */
    @Override
    public Optional<Game> variant(Game game, String value) {
        String type = value.split(",", 2)[0].strip();
        return type.isEmpty() || type.equals(ENGLISH) ? Optional.of(game) : Optional.empty();
    }

    /** Without it, other programs assume international draughts. */
    @Override
    public Map<String, String> variantTags(Game game) {
        return Map.of(variantTag(), ENGLISH);
    }

    @Override
    public Map<String, String> otherResults() {
        return TWO_POINT_RESULTS;
    }

    @Override
    public int firstMoveNumber(Line start) {
        return 1;
    }

    @Override
    public boolean suffixesGlyphs() {
        return true;
    }
}
