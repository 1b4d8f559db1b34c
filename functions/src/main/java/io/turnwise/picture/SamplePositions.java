package io.turnwise.picture;

import io.turnwise.picture.Artwork.Occupant;
import io.turnwise.picture.Artwork.Scene;
import io.turnwise.rules.Board;
import io.turnwise.rules.Description;
import io.turnwise.rules.Game;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Line;
import io.turnwise.rules.View;
import io.turnwise.rules.Viewer;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;

/** Positions that show what a game looks like. */
final class SamplePositions {
    private static final int OPENING_MOVES = 8;
    private static final long SEED = 11;

    private SamplePositions() {}

    /**
     * The first seat's view after a few moves, since some games start on an empty board. It is always the same.
     *
     * @param position the one to show; if it is empty, the moves are drawn at random
     */
    static Scene sample(Game game, String position) {
        Line line = position.isEmpty() ? randomOpening(game) : Line.from(game, position);
        return scene(game.description(), line.view(Viewer.FIRST).board());
    }

    private static Line randomOpening(Game game) {
        var random = new Random(SEED);
        Line line = Line.start(game);
        while (line.phase() == View.Phase.SETUP) {
            line = line.play(((HiddenGame) game).randomSetup(line.toMove().get(0), random));
        }
        for (int i = 0; i < OPENING_MOVES && line.result() == null; i++) {
            List<String> moves = line.legalMoves();
            line = line.play(moves.get(random.nextInt(moves.size())));
        }
        return line;
    }

    /** The key of a kind in {@link Artwork#pieces()}. */
    static String kindName(Description description, int kind) {
        return kind == Board.UNKNOWN ? Artwork.UNKNOWN : description.pieces().get(kind);
    }

    private static Scene scene(Description description, Board board) {
        var occupants = new TreeMap<String, Occupant>();
        for (Board.Piece piece : board.pieces()) {
            occupants.put(
                    description.cells().get(piece.cell()).id(),
                    new Occupant(piece.seat().id(), kindName(description, piece.kind())));
        }
        List<Integer> visible = board.visible();
        return new Scene(
                Collections.unmodifiableMap(occupants),
                visible == null
                        ? null
                        : visible.stream()
                                .map(cell -> description.cells().get(cell).id())
                                .toList());
    }
}
