package io.turnwise.picture;

import io.turnwise.rules.Cell;
import io.turnwise.rules.Game;
import io.turnwise.rules.Seat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * How a game looks, for the board element and for pictures. Every drawing is SVG markup that refers to nothing outside
 * itself. It comes from {@code artwork.svg} beside the game's class; see {@code docs/board.md}.
 *
 * @param boards the empty board, by the seat that is at the bottom
 * @param colours by seat; a piece takes its owner's as {@code currentColor}
 * @param pieces by name, with one more for {@code unknown}
 * @param marks drawings to lay over a cell: {@code fog}, and facts about a piece such as {@code revealed}
 * @param stones whether it is played as Go is, by placing stones on points
 * @param setup null if the game has no set-up, or its artwork does not describe it
 */
public record Artwork(
        Layout layout,
        Map<String, String> boards,
        Map<String, String> colours,
        Map<String, Figure> pieces,
        Map<String, String> marks,
        boolean stones,
        @Nullable Setup setup,
        Scene sample) {
    static final String UNKNOWN = "unknown";

    private static final Map<String, Artwork> CACHE = new ConcurrentHashMap<>();

    /**
     * Where the cells are with the first seat at the bottom. For the second seat the board is turned half round.
     *
     * @param cellRadius how round the corners of a highlighted cell are
     * @param columns the centre of each column, by a cell's {@code x}
     * @param rows the centre of each row, by a cell's {@code y}
     */
    public record Layout(
            int width,
            int height,
            int cellWidth,
            int cellHeight,
            int cellRadius,
            List<Integer> columns,
            List<Integer> rows) {
        int x(Cell cell, Seat bottom) {
            return bottom == Seat.FIRST ? columns.get(cell.x()) : width - columns.get(cell.x());
        }

        int y(Cell cell, Seat bottom) {
            return bottom == Seat.FIRST ? rows.get(cell.y()) : height - rows.get(cell.y());
        }
    }

    /**
     * A kind of piece. The two maps let a hidden game's move be shown before the referee answers. Their keys are the piece that stood
     * on the destination, or {@code *} for any other case.
     *
     * @param svg centred on the origin
     * @param note a few words on what it does
     * @param leaves what stays on the cell that it left; by default nothing
     * @param becomes what arrives; by default the piece itself
     */
    public record Figure(String svg, @Nullable String note, Map<String, String> leaves, Map<String, String> becomes) {}

    /**
     * How to read and write a set-up: {@code setup:}, then rows of letters and runs of empty cells, joined by {@code /}.
     *
     * @param rows by seat, the cells that the text's rows stand for
     * @param letters the piece that each letter stands for
     * @param zones by piece, rows of the same shape with {@code #} wherever it may stand
     */
    public record Setup(
            Map<String, List<List<String>>> rows, Map<String, String> letters, Map<String, List<String>> zones) {}

    /**
     * Pieces on a board.
     *
     * @param board by cell
     * @param visible in fog, the cells that are seen; else null
     */
    public record Scene(
            Map<String, Occupant> board, @Nullable List<String> visible) {}

    /** A piece in a {@link Scene}; {@code piece} is a key of {@link Artwork#pieces()}. */
    public record Occupant(String seat, String piece) {}

    /**
     * The game's own artwork, or a plain board if it has none.
     *
     * @throws IllegalStateException if its {@code artwork.svg} is malformed
     */
    public static Artwork of(Game game) {
        // Of a game's options, only the size of its board shows.
        String key = game.id() + "/" + game.rulesVersion() + "/"
                + game.description().cells().size();
        return CACHE.computeIfAbsent(key, absent -> new ArtworkReader(game).read());
    }
}
