package io.turnwise.record;

import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;
import java.util.Map;
import java.util.Optional;

/** What PGN and PDN differ in. They share their grammar, which the classes here call PGN's. */
interface Dialect {
    /** The colour of a seat, as the tags name it. */
    String colour(Seat seat);

    /** The tag that says which rules were played. */
    String variantTag();

    /** The game under the rules that this value of the {@link #variantTag} names, if they are ours. */
    Optional<Game> variant(Game game, String value);

    /** The tags that tell other programs the game's rules. */
    Map<String, String> variantTags(Game game);

    /** The results that may be written besides PGN's own, each with the one that it means. */
    Map<String, String> otherResults();

    /** The number of the line's first move. */
    int firstMoveNumber(Line start);

    /** Whether a move's strength is written as {@code !} after it, and not as {@code $1}. */
    boolean suffixesGlyphs();
}
