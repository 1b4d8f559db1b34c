package io.turnwise.picture;

import io.turnwise.picture.Artwork.Layout;
import io.turnwise.rules.Board;
import io.turnwise.rules.Cell;
import io.turnwise.rules.Count;
import io.turnwise.rules.DescribedMove;
import io.turnwise.rules.Description;
import io.turnwise.rules.Game;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Step;
import io.turnwise.rules.View;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Draws one viewer's view as a standalone SVG: no script, style sheet or reference, so it shows anywhere. */
public final class BoardPicture {
    private static final int PIXELS_WIDE = 560;

    private final Description description;
    private final Artwork artwork;
    private final Layout layout;
    private final View view;
    private final @Nullable DescribedMove lastMove;
    private final @Nullable Count count;
    private final Seat bottom;

    /** The seat as which the board is seen, which is the first whoever sits at the bottom if it is never turned. */
    private final Seat orientation;

    private final Map<Seat, String> names;
    private final StringBuilder out = new StringBuilder();

    private BoardPicture(
            Game game,
            View view,
            @Nullable DescribedMove lastMove,
            @Nullable Count count,
            Seat bottom,
            Map<Seat, String> names) {
        description = game.description();
        artwork = Artwork.of(game);
        layout = artwork.layout();
        this.view = view;
        this.lastMove = lastMove;
        this.count = count;
        this.bottom = bottom;
        orientation = game.turnsBoard() ? bottom : Seat.FIRST;
        this.names = names;
    }

    /**
     * The board between the names of its players.
     *
     * @param lastMove the move to highlight, as the same viewer knows it
     * @param count the dead stones and territory to show
     * @param names any text; a seat without one goes by its name in the rules
     */
    public static String svg(
            Game game,
            View view,
            @Nullable DescribedMove lastMove,
            @Nullable Count count,
            Seat bottom,
            Map<Seat, String> names) {
        return new BoardPicture(game, view, lastMove, count, bottom, names).draw();
    }

    private String draw() {
        double scale = (double) PIXELS_WIDE / layout.width();
        int boardHeight = (int) Math.round(scale * layout.height());
        out.append(Xml.format(
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%1$d\" height=\"%2$d\" viewBox=\"0 0 %1$d %2$d\""
                        + " role=\"img\" font-family=\"system-ui, Helvetica, Arial, sans-serif\"><title>%3$s</title>",
                PIXELS_WIDE,
                boardHeight + 2 * PlayerBar.HEIGHT,
                Xml.escape(description.name() + ": " + name(Seat.FIRST) + " against " + name(Seat.SECOND))));
        out.append(playerBar(bottom.other()).svg(0, PIXELS_WIDE));
        out.append(Xml.format("<g transform=\"translate(0 %d) scale(%.5f)\">", PlayerBar.HEIGHT, scale));
        out.append(artwork.boards().get(orientation.id()));
        drawFog();
        if (!artwork.stones()) {
            tintLastMove();
        }
        view.board().pieces().forEach(this::drawPiece);
        drawTerritory();
        out.append("</g>");
        out.append(playerBar(bottom).svg(PlayerBar.HEIGHT + boardHeight, PIXELS_WIDE));
        return out.append("</svg>\n").toString();
    }

    private void drawFog() {
        List<Integer> visible = view.board().visible();
        for (int cell = 0; visible != null && cell < description.cells().size(); cell++) {
            if (!visible.contains(cell)) {
                drawOn(description.cells().get(cell), "", mark("fog"));
            }
        }
    }

    private void tintLastMove() {
        if (lastMove == null) {
            return;
        }
        String highlight = Xml.format(
                "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"%d\" fill=\"#ffd23f\" opacity=\".5\"/>",
                2 - layout.cellWidth() / 2,
                2 - layout.cellHeight() / 2,
                layout.cellWidth() - 4,
                layout.cellHeight() - 4,
                layout.cellRadius());
        lastMove.steps().stream()
                .map(Step::cell)
                .distinct()
                .sorted()
                .forEach(cell -> drawOn(description.cells().get(cell), "", highlight));
    }

    private void drawPiece(Board.Piece piece) {
        String kind = SamplePositions.kindName(description, piece.kind());
        String drawing = Objects.requireNonNull(artwork.pieces().get(kind)).svg();
        if (piece.marks().getOrDefault("revealed", false)) {
            drawing += mark("revealed");
        } else if (piece.marks().getOrDefault("moved", false) && piece.kind() == Board.UNKNOWN) {
            drawing += mark("moved");
        }
        if (artwork.stones()
                && lastMove != null
                && lastMove.steps().stream().anyMatch(step -> step.cell() == piece.cell())) {
            drawing += Xml.format(
                    "<circle r=\"22\" fill=\"none\" stroke=\"%s\" stroke-width=\"6\"/>",
                    Xml.escape(colour(piece.seat().other())));
        }
        Cell cell = description.cells().get(piece.cell());
        String fading = count != null && count.dead().contains(cell.id()) ? " opacity=\".5\"" : "";
        drawOn(cell, " color=\"" + Xml.escape(colour(piece.seat())) + "\"" + fading, drawing);
    }

    private void drawTerritory() {
        if (count == null) {
            return;
        }
        for (Seat seat : Seat.values()) {
            List<String> territory = count.territory(seat);
            String square = Xml.format("<path d=\"M-18-18h36v36h-36z\" fill=\"%s\"/>", Xml.escape(colour(seat)));
            description.cells().stream()
                    .filter(cell -> territory.contains(cell.id()))
                    .forEach(cell -> drawOn(cell, "", square));
        }
    }

    private void drawOn(Cell cell, String attributes, String drawing) {
        out.append(Xml.format(
                "<g transform=\"translate(%d %d)\"%s>%s</g>",
                layout.x(cell, orientation), layout.y(cell, orientation), attributes, drawing));
    }

    private PlayerBar playerBar(Seat seat) {
        return new PlayerBar(name(seat), colour(seat), status(seat));
    }

    private String status(Seat seat) {
        Result result = view.result();
        if (result != null) {
            return result.winner() == null ? "draw" : result.winner() == seat ? "won" : "lost";
        }
        if (!view.toMove().contains(seat)) {
            return "";
        }
        return switch (view.phase()) {
            case SETUP -> "setting up";
            case SCORING -> "scoring";
            default -> "to move";
        };
    }

    private String name(Seat seat) {
        String name = names.get(seat);
        return name == null || name.isBlank() ? description.seatNames().get(seat.ordinal()) : name;
    }

    private String colour(Seat seat) {
        return Objects.requireNonNull(artwork.colours().get(seat.id()));
    }

    private String mark(String name) {
        return Objects.requireNonNull(artwork.marks().get(name));
    }
}
