package io.turnwise.bots.fog;

import static java.util.Objects.requireNonNull;

import io.turnwise.rules.Board;
import io.turnwise.rules.Cell;
import io.turnwise.rules.HiddenPosition;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Turn;
import io.turnwise.rules.Viewer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What a move is worth that a determinized search cannot see, because it takes the fog for known: looking where we have
 * not looked for long, and not drifting into a draw.
 */
final class ExplorationBonus {
    // All in log-odds.
    private static final double PER_STALE_CELL = 0.03;
    private static final double PER_REPETITION = 0.5;
    private static final double PROGRESS = 2;

    /** After so many plies unseen, anything may be on a cell. */
    private static final int STALE_PLIES = 30;

    private final Observation observation;
    private final int[] lastSeen;
    private final Map<List<Board.Piece>, Integer> formations = new HashMap<>();

    /** From 0 to 1: how near the draw for want of progress may be. */
    private final double stagnation;

    ExplorationBonus(Observation observation) {
        this.observation = observation;
        lastSeen = new int[observation.game().description().cells().size()];
        Arrays.fill(lastSeen, -STALE_PLIES);
        List<Board> boards = observation.boards();
        List<Turn> turns = observation.boardTurns();
        for (int ply = Math.max(0, turns.size() - STALE_PLIES); ply < boards.size(); ply++) {
            for (int cell : requireNonNull(boards.get(ply).visible())) {
                lastSeen[cell] = ply;
            }
        }
        int lastProgress = turns.size();
        while (lastProgress > 0
                && !wasProgress(turns.get(lastProgress - 1), boards.get(lastProgress - 1), boards.get(lastProgress))) {
            lastProgress--;
        }
        for (int ply = boards.size() - 2; ply >= lastProgress; ply -= 2) {
            formations.merge(own(boards.get(ply)), 1, Integer::sum);
        }
        stagnation = (double) (turns.size() - lastProgress)
                / observation.game().drawRules().quietLimit();
    }

    double worth(HiddenPosition determinization, String text) {
        long move = determinization.parseMove(text);
        double worth = determinization.isProgress(move) ? PROGRESS * stagnation * stagnation : 0;
        determinization.make(move);
        Board after = determinization.board(Viewer.of(observation.seat()));
        determinization.unmake(move);
        int now = observation.boards().size() - 1;
        for (int cell : requireNonNull(after.visible())) {
            worth += PER_STALE_CELL * (1 + 8 * stagnation) * Math.min(STALE_PLIES, now - lastSeen[cell]) / STALE_PLIES;
        }
        return worth - PER_REPETITION * formations.getOrDefault(own(after), 0);
    }

    /**
     * Whether we lost a piece or landed on an enemy. A promotion in the fog goes unnoticed, which errs on the safe
     * side.
     */
    private boolean wasProgress(Turn turn, Board before, Board after) {
        if (turn.move() == null) {
            return own(after).size() < own(before).size();
        }
        List<Cell> cells = observation.game().description().cells();
        return before.pieces().stream()
                .anyMatch(piece -> piece.seat() != observation.seat()
                        && turn.move().endsWith(cells.get(piece.cell()).id()));
    }

    private List<Board.Piece> own(Board board) {
        var own = new ArrayList<>(board.pieces());
        own.removeIf(piece -> piece.seat() != observation.seat());
        return own;
    }
}
