package io.turnwise.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds what a viewer may know by walking a line again through that viewer's eyes. */
final class Views {
    private Views() {}

    static View view(Replay replay, Viewer viewer) {
        Position position = replay.afterSetups();
        Description description = replay.game().description();
        boolean open = viewer == Viewer.REFEREE || !(position instanceof HiddenPosition);
        var history = new ArrayList<Turn>(replay.ply());
        var captured = new Tally();
        replay.setups().forEach((seat, text) -> history.add(new Turn(seat, viewer.knows(seat) ? text : null)));
        for (long move : replay.boardMoves()) {
            Turn turn = witness(position, move, viewer);
            history.add(turn);
            Combat combat = turn.combat();
            if (combat != null) {
                countLosses(turn.seat(), combat, captured);
            } else if (open) {
                for (int piece : MoveDescriber.captured(
                        position, move, description.cells().size())) {
                    captured.add(Pieces.owner(piece), Pieces.kind(piece), 1);
                }
            }
            position.make(move);
        }

        Board board = position instanceof HiddenPosition hidden
                ? hidden.board(viewer)
                : Board.open(position, description.cells().size());
        return new View(
                replay.phase(),
                replay.toMove(),
                open && !replay.isSettingUp() ? position.text() : null,
                board,
                inHand(replay.game(), position, open ? Viewer.REFEREE : viewer),
                board.visible() == null ? captured : null,
                open || viewer.knows(position.toMove()) ? replay.legalMoves() : List.of(),
                replay.result(),
                Collections.unmodifiableList(history));
    }

    static Observation observation(HiddenGame game, Replay replay, Seat seat) {
        Viewer viewer = Viewer.of(seat);
        var position = (HiddenPosition) replay.afterSetups();
        var boards = new ArrayList<Board>();
        boards.add(position.board(viewer));
        for (long move : replay.boardMoves()) {
            position.make(move);
            boards.add(position.board(viewer));
        }
        return new Observation(game, seat, view(replay, viewer), Collections.unmodifiableList(boards));
    }

    static Turn witness(Position position, long move, Viewer viewer) {
        return position instanceof HiddenPosition hidden
                ? hidden.witness(move, viewer)
                : new Turn(position.toMove(), position.moveText(move));
    }

    private static void countLosses(Seat attacker, Combat combat, Tally captured) {
        if (combat.outcome() != Combat.Outcome.WON) {
            captured.add(attacker, combat.attacker(), 1);
        }
        if (combat.outcome() != Combat.Outcome.LOST) {
            captured.add(attacker.other(), combat.defender(), 1);
        }
    }

    /** Lists the kinds that the usual start holds in hand, also once they have run out. */
    private static @Nullable Tally inHand(Game game, Position position, Viewer viewer) {
        Position start = game.start();
        Tally hands = null;
        for (int piece = 1; piece <= 2 * game.description().pieces().size(); piece++) {
            if (viewer.knows(Pieces.owner(piece)) && (start.inHand(piece) > 0 || position.inHand(piece) > 0)) {
                hands = hands == null ? new Tally() : hands;
                hands.add(Pieces.owner(piece), Pieces.kind(piece), position.inHand(piece));
            }
        }
        return hands;
    }
}
