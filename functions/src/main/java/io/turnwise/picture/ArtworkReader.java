package io.turnwise.picture;

import io.turnwise.picture.Artwork.Figure;
import io.turnwise.picture.Artwork.Layout;
import io.turnwise.picture.Artwork.Setup;
import io.turnwise.rules.Cell;
import io.turnwise.rules.Game;
import io.turnwise.rules.Seat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/** Builds a game's artwork from its own sheet, and takes whatever that lacks from the default one. */
final class ArtworkReader {
    private static final List<String> MARKS = List.of("fog", "moved", "revealed");

    private final Game game;
    private final List<Cell> cells;
    private final SpriteSheet defaults =
            new SpriteSheet(Objects.requireNonNull(SpriteSheet.class.getResource("default.svg")));
    private final SpriteSheet sheet;
    private final Element board;

    ArtworkReader(Game game) {
        this.game = game;
        cells = game.description().cells();
        sheet = Optional.ofNullable(game.getClass().getResource("artwork.svg"))
                .map(SpriteSheet::new)
                .filter(own -> own.boardOf(game).isPresent())
                .orElse(defaults);
        board = sheet.boardOf(game).orElseGet(this::defaultBoard);
    }

    Artwork read() {
        Layout layout = layout();
        var frame = new BoardFrame(layout, margin(), cells, setting("data-frame"), hasStones());
        List<String> kinds = Stream.concat(game.description().pieces().stream(), Stream.of(Artwork.UNKNOWN))
                .toList();
        return new Artwork(
                layout,
                bySeat(bottom -> frame.around(field(layout, bottom), bottom)),
                bySeat(this::colour),
                mapOf(kinds, this::figure),
                mapOf(MARKS, mark -> drawing(mark).orElseThrow()),
                hasStones(),
                setup(),
                SamplePositions.sample(game, board.getAttribute("data-sample")));
    }

    private Layout layout() {
        int files = count(Cell::x);
        int ranks = count(Cell::y);
        List<Integer> box = numbers("viewBox");
        int width = width();
        int margin = margin();
        int height = box.isEmpty() ? DefaultArtwork.CELL * ranks : box.get(3);
        List<Integer> rows = board.hasAttribute("data-rows") ? numbers("data-rows") : centres(height, ranks);
        if (rows.size() != ranks) {
            throw new IllegalStateException("data-rows for " + game.id() + " must list " + ranks + " rows");
        }
        return new Layout(
                width + 2 * margin,
                height + 2 * margin,
                width / files,
                2 * rows.get(0),
                Integer.parseInt(setting("data-radius")),
                centres(width, files).stream().map(x -> margin + x).toList(),
                rows.stream().map(y -> margin + height - y).toList());
    }

    /** Without the frame. */
    private int width() {
        List<Integer> box = numbers("viewBox");
        return box.isEmpty() ? DefaultArtwork.CELL * count(Cell::x) : box.get(2);
    }

    private int margin() {
        return BoardFrame.marginFor(width(), hasStones());
    }

    private boolean hasStones() {
        return board.hasAttribute("data-stones");
    }

    private String field(Layout layout, Seat bottom) {
        return sheet.boardOf(game).isEmpty()
                ? DefaultArtwork.field(layout, cells)
                : Xml.format(
                        "<g transform=\"translate(%1$d %1$d)\">%2$s</g>",
                        margin(), sheet.markup(board, bottom == Seat.SECOND));
    }

    private String colour(Seat seat) {
        String own = board.getAttribute("data-" + seat.id());
        return own.isEmpty() ? DefaultArtwork.colour(game.description().seatNames(), seat) : own;
    }

    private Figure figure(String kind) {
        Optional<Element> own = sheet.find(kind).filter(drawing -> !sheet.equals(defaults));
        if (own.isEmpty()) {
            String disc = defaults.markup(defaults.find("disc").orElseThrow());
            return new Figure(
                    disc + DefaultArtwork.label(kind, game.description().pieces()), null, Map.of(), Map.of());
        }
        Node note = own.get().getElementsByTagName("desc").item(0);
        return new Figure(
                sheet.markup(own.get()),
                note == null ? null : note.getTextContent(),
                byOccupant(own.get(), "data-leaves"),
                byOccupant(own.get(), "data-becomes"));
    }

    /** Reads a list such as {@code pawn bishop:knight}, in which the item without a key is the default. */
    private static Map<String, String> byOccupant(Element piece, String attribute) {
        var cases = new LinkedHashMap<String, String>();
        for (String item : SpriteSheet.words(piece, attribute)) {
            int colon = item.indexOf(':');
            cases.put(colon < 0 ? "*" : item.substring(0, colon), item.substring(colon + 1));
        }
        return Collections.unmodifiableMap(cases);
    }

    private @Nullable Setup setup() {
        List<String> zone = SpriteSheet.words(board, "data-zone");
        if (zone.isEmpty()) {
            return null;
        }
        var letters = new LinkedHashMap<String, String>();
        var zones = new LinkedHashMap<String, List<String>>();
        for (String kind : game.description().pieces()) {
            Element piece = sheet.find(kind)
                    .filter(drawing -> drawing.hasAttribute("data-letter"))
                    .orElseThrow(() -> new IllegalStateException(game.id() + " needs a data-letter for " + kind));
            letters.put(piece.getAttribute("data-letter"), kind);
            zones.put(kind, piece.hasAttribute("data-zone") ? SpriteSheet.words(piece, "data-zone") : zone);
        }
        return new Setup(
                bySeat(seat -> homeRows(seat, zone.size())),
                Collections.unmodifiableMap(letters),
                Collections.unmodifiableMap(zones));
    }

    /** The cells of a seat's nearest rows, from its back row forward and each from the first column. */
    private List<List<String>> homeRows(Seat seat, int depth) {
        var rows = new ArrayList<List<String>>();
        for (int row = 0; row < depth; row++) {
            int y = seat == Seat.FIRST ? row : count(Cell::y) - 1 - row;
            rows.add(cells.stream()
                    .filter(cell -> cell.y() == y)
                    .sorted(Comparator.comparingInt(Cell::x))
                    .map(Cell::id)
                    .toList());
        }
        return List.copyOf(rows);
    }

    private Optional<String> drawing(String id) {
        return sheet.find(id).map(sheet::markup).or(() -> defaults.find(id).map(defaults::markup));
    }

    private Element defaultBoard() {
        return defaults.find("board").orElseThrow();
    }

    private String setting(String attribute) {
        return (board.hasAttribute(attribute) ? board : defaultBoard()).getAttribute(attribute);
    }

    private List<Integer> numbers(String attribute) {
        return SpriteSheet.words(board, attribute).stream()
                .map(Integer::valueOf)
                .toList();
    }

    private int count(ToIntFunction<Cell> axis) {
        return 1 + cells.stream().mapToInt(axis).max().orElse(0);
    }

    private static List<Integer> centres(int length, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> (2 * i + 1) * length / (2 * count))
                .toList();
    }

    private static <V> Map<String, V> bySeat(Function<Seat, V> value) {
        return mapOf(List.of("first", "second"), id -> value.apply(id.equals("first") ? Seat.FIRST : Seat.SECOND));
    }

    /** Keeps the keys' order, so that the catalogue is the same bytes on every machine. */
    private static <V> Map<String, V> mapOf(List<String> keys, Function<String, V> value) {
        var map = new LinkedHashMap<String, V>();
        keys.forEach(key -> map.put(key, value.apply(key)));
        return Collections.unmodifiableMap(map);
    }
}
