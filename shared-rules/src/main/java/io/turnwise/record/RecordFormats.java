package io.turnwise.record;

import io.turnwise.rules.Game;
import java.util.List;
import java.util.Optional;

/** Every record format. */
public final class RecordFormats {
    public static final RecordFormat SGF = new SgfFormat();
    public static final RecordFormat DAGAZ = new DagazFormat();
    public static final RecordFormat PGN = new PgnFormat();
    public static final RecordFormat PDN = new PdnFormat();

    private static final List<RecordFormat> ALL = List.of(SGF, DAGAZ, PGN, PDN);

    private RecordFormats() {}

    /** SGF, which fits every game, comes first. */
    public static List<RecordFormat> all() {
        return ALL;
    }

    public static Optional<RecordFormat> find(String id) {
        return ALL.stream().filter(format -> format.id().equals(id)).findFirst();
    }

    /** The format of a media type that has no parameters. */
    public static Optional<RecordFormat> ofMediaType(String mediaType) {
        return ALL.stream()
                .filter(format -> format.mediaType().equalsIgnoreCase(mediaType))
                .findFirst();
    }

    /** The format of a game's record that came without a media type: the first that recognizes it, else SGF. */
    public static RecordFormat recognize(String text, Game game) {
        return ALL.stream()
                .filter(format -> format.fits(game) && format.recognizes(text))
                .findFirst()
                .orElse(SGF);
    }
}
