package io.turnwise.record;

import io.turnwise.games.chess.Chess;
import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Portable Game Notation, for chess. */
final class PgnFormat extends PortableFormat {
    private static final String CHESS960 = "chess960";
    private static final Pattern SEPARATORS = Pattern.compile("[\\s_-]");

    @Override
    public String id() {
        return "pgn";
    }

    @Override
    public String mediaType() {
        return "application/x-chess-pgn";
    }

    @Override
    public boolean fits(Game game) {
        return game.id().equals("chess");
    }

    @Override
    public String colour(Seat seat) {
        return seat == Seat.FIRST ? "White" : "Black";
    }

    @Override
    public String variantTag() {
        return "Variant";
    }

    @Override
    public Optional<Game> variant(Game game, String value) {
        return switch (SEPARATORS.matcher(value).replaceAll("").toLowerCase(Locale.ROOT)) {
            case "", "?", "standard", "normal", "chess", "fromposition" -> Optional.of(withChess960(game, false));
            case CHESS960, "fischerandom", "fischerrandom" -> Optional.of(withChess960(game, true));
            default -> Optional.empty();
        };
    }

    private static Game withChess960(Game game, boolean wanted) {
        return isChess960(game) == wanted ? game : game.with(Map.of(CHESS960, wanted));
    }

    private static boolean isChess960(Game game) {
        return game instanceof Chess chess && chess.chess960();
    }

    @Override
    public Map<String, String> variantTags(Game game) {
        return isChess960(game) ? Map.of(variantTag(), "Chess960") : Map.of();
    }

    @Override
    public Map<String, String> otherResults() {
        return Map.of();
    }

    @Override
    public int firstMoveNumber(Line start) {
        String fen = start.position().text();
        return Integer.parseInt(fen.substring(fen.lastIndexOf(' ') + 1));
    }

    @Override
    public boolean suffixesGlyphs() {
        return false;
    }
}
