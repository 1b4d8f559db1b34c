package io.turnwise.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Describes moves: it takes what a position says of one, and derives the rest from its text and by making it. */
final class MoveDescriber {
    private final Description description;
    private final MoveScanner scanner;

    MoveDescriber(Description description) {
        this.description = description;
        scanner = new MoveScanner(description.cells());
    }

    /** Sees no position, so it has no secret to tell. */
    DescribedMove fromText(String move) {
        MoveScanner.Scan scan = scanner.scan(move, cell -> false);
        return new DescribedMove(move, scan.steps(), List.of(), scan.choice(), null);
    }

    DescribedMove describe(Position position, long move, List<String> otherRoutes) {
        int cells = description.cells().size();
        int[] before = board(position, cells);
        position.make(move);
        int[] after = board(position, cells);
        position.unmake(move);

        String text = position.moveText(move);
        MoveScanner.Scan scan = scanner.scan(text, cell -> before[cell] != Pieces.NONE);
        List<Step> own = position.steps(move);
        List<Step> steps = own.isEmpty() ? scan.steps() : own;
        return new DescribedMove(
                text,
                withChanges(steps, before, after),
                otherRoutes.stream()
                        .map(route -> scanner.scan(route, cell -> before[cell] != Pieces.NONE))
                        .map(route -> withChanges(route.steps(), before, after))
                        .toList(),
                choice(scan.choice(), steps, before, after),
                new DescribedMove.Effect(
                        changes(before, after), captured(position, move, cells), position.events(move)));
    }

    /** A choice that brings a new kind of piece to the move's last cell goes by that piece's name. */
    private @Nullable String choice(@Nullable String written, List<Step> steps, int[] before, int[] after) {
        if (written == null || steps.isEmpty()) {
            return written;
        }
        int arrived = after[steps.get(steps.size() - 1).cell()];
        return arrived == Pieces.NONE || arrived == before[steps.get(0).cell()]
                ? written
                : description.pieces().get(Pieces.kind(arrived));
    }

    /** Each step does what its kind implies, and the last does whatever is left, such as moving a castling rook. */
    private static List<Step> withChanges(List<Step> steps, int[] before, int[] after) {
        var complete = new ArrayList<Step>(steps.size());
        int[] board = before;
        int mover = steps.isEmpty() ? 0 : steps.get(0).cell();
        for (Step step : steps) {
            int[] next = board.clone();
            switch (step.kind()) {
                case ORIGIN -> {}
                case PLACEMENT -> next[step.cell()] = after[step.cell()];
                case LEG -> {
                    next[mover] = Pieces.NONE;
                    next[step.cell()] = board[mover];
                }
                case REMOVAL -> next[step.cell()] = Pieces.NONE;
            }
            for (Step.Change change : step.changes()) {
                next[change.cell()] = change.piece();
            }
            mover = step.kind() == Step.Kind.REMOVAL ? mover : step.cell();
            boolean last = complete.size() == steps.size() - 1;
            complete.add(new Step(step.kind(), step.cell(), changes(board, last ? after : next)));
            board = next;
        }
        return List.copyOf(complete);
    }

    /** What the position says that the move captures, or else the enemy pieces of which the board then has fewer. */
    static List<Integer> captured(Position position, long move, int cells) {
        List<Integer> own = position.captured(move);
        if (own != null || !position.captures(move)) {
            return own == null ? List.of() : own;
        }
        Seat enemy = position.toMove().other();
        int[] before = board(position, cells);
        position.make(move);
        int[] after = board(position, cells);
        position.unmake(move);
        var gone = new ArrayList<Integer>(1);
        var arrived = new ArrayList<Integer>(0);
        for (int cell = 0; cell < cells; cell++) {
            if (before[cell] != after[cell]) {
                addIfOwned(gone, before[cell], enemy);
                addIfOwned(arrived, after[cell], enemy);
            }
        }
        // A piece that was only pushed aside is no capture.
        arrived.forEach(gone::remove);
        return gone.isEmpty() ? List.of(position.victim(move)) : List.copyOf(gone);
    }

    private static void addIfOwned(List<Integer> pieces, int piece, Seat owner) {
        if (piece != Pieces.NONE && Pieces.owner(piece) == owner) {
            pieces.add(piece);
        }
    }

    private static int[] board(Position position, int cells) {
        var board = new int[cells];
        for (int cell = 0; cell < cells; cell++) {
            board[cell] = position.pieceAt(cell);
        }
        return board;
    }

    private static List<Step.Change> changes(int[] before, int[] after) {
        var changes = new ArrayList<Step.Change>();
        int end = before.length;
        // On a large board nearly every cell is the same, and mismatch skips those many at a time.
        int cell = -1;
        for (int same = Arrays.mismatch(before, after); same >= 0; ) {
            cell += 1 + same;
            changes.add(new Step.Change(cell, after[cell]));
            same = Arrays.mismatch(before, cell + 1, end, after, cell + 1, end);
        }
        return List.copyOf(changes);
    }
}
