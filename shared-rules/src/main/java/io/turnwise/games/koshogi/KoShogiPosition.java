package io.turnwise.games.koshogi;

import static io.turnwise.games.koshogi.Kind.BANNER;
import static io.turnwise.games.koshogi.Kind.GENERAL;
import static io.turnwise.games.koshogi.Kind.GOVERNOR;
import static io.turnwise.games.koshogi.Kind.MIDDLE_TROOP;
import static io.turnwise.games.koshogi.Kind.ROAMING_ASSAULT;

import io.turnwise.rules.MoveList;
import io.turnwise.rules.PieceEvent;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Position;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Zobrist;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A position of Ko Shogi. A move is its canonical {@link Route}. */
final class KoShogiPosition implements Position {
    private final Placement board;
    private final MoveGenerator generator;
    private int side;

    /** For each move made, how many changes the board's journal held before it. */
    private int[] journalSizes = new int[16];

    private int plies;
    private @Nullable AlternativeRoutes alternatives;

    KoShogiPosition(Placement original, int side) {
        board = new Placement(original);
        generator = new MoveGenerator(board);
        this.side = side;
    }

    @Override
    public Seat toMove() {
        return Seat.of(side);
    }

    @Override
    public void legalMoves(MoveList moves) {
        generate(false, moves);
    }

    @Override
    public void forcingMoves(MoveList moves) {
        generate(true, moves);
    }

    private void generate(boolean onlyTaking, MoveList moves) {
        moves.clear();
        if (hasCommand(0) && hasCommand(1)) {
            generator.generate(side, onlyTaking, moves);
        }
    }

    @Override
    public @Nullable Result result() {
        if (!hasCommand(1 - side)) {
            return Result.win(toMove(), Result.Reason.GOAL);
        }
        if (!hasCommand(side)) {
            return Result.win(toMove().other(), Result.Reason.GOAL);
        }
        return generator.hasMove(side) ? null : Result.win(toMove().other(), Result.Reason.NO_MOVES);
    }

    @Override
    public @Nullable String resultDetail() {
        for (int army : new int[] {1 - side, side}) {
            if (!hasCommand(army)) {
                return KoShogi.SEAT_NAMES.get(army)
                        + " has lost command: no general, no governor, and no middle troop with a banner";
            }
        }
        return generator.hasMove(side) ? null : KoShogi.SEAT_NAMES.get(side) + " has no legal move";
    }

    private boolean hasCommand(int army) {
        return board.has(GENERAL, army)
                || board.has(GOVERNOR, army)
                || (board.has(MIDDLE_TROOP, army) && (board.has(BANNER, army) || board.has(ROAMING_ASSAULT, army)));
    }

    @Override
    public void make(long move) {
        if (plies == journalSizes.length) {
            journalSizes = Arrays.copyOf(journalSizes, 2 * plies);
        }
        journalSizes[plies++] = board.changes();
        Effects.play(board, move);
        side = 1 - side;
    }

    @Override
    public void unmake(long move) {
        board.rollBack(journalSizes[--plies]);
        side = 1 - side;
    }

    @Override
    public long hash() {
        return side == 0 ? board.hash() : board.hash() ^ Zobrist.SECOND_TO_MOVE;
    }

    @Override
    public int pieceAt(int cell) {
        return board.cells[cell];
    }

    /** Of several victims, the one that comes first in the table of kinds, which starts with the commanders. */
    @Override
    public int victim(long move) {
        int victim = Pieces.NONE;
        if (Effects.removesUnnamed(board, board.cells[Route.origin(move)])) {
            int kept = board.changes();
            Effects.play(board, move);
            for (int change = kept; change < board.changes(); change++) {
                victim = seniorEnemy(victim, board.formerPiece(change));
            }
            board.rollBack(kept);
        } else {
            for (int step = Route.steps(move) - 1; step >= 0; step--) {
                victim = seniorEnemy(victim, board.cells[Route.cell(move, step)]);
            }
        }
        return victim;
    }

    private int seniorEnemy(int enemy, int piece) {
        return Placement.belongsTo(piece, 1 - side) && (enemy == Pieces.NONE || piece < enemy) ? piece : enemy;
    }

    /** A piece of either side leaves the board. A mover that removes nothing is burnt if it ends beside a flame. */
    @Override
    public boolean isProgress(long move) {
        return victim(move) != Pieces.NONE || Effects.isBesideFlame(board, Route.end(move), side);
    }

    @Override
    public List<Integer> captured(long move) {
        if (!isProgress(move)) {
            return List.of();
        }
        return events(move).stream()
                .filter(event -> event.becomes() == Pieces.NONE)
                .map(PieceEvent::piece)
                .toList();
    }

    @Override
    public List<PieceEvent> events(long move) {
        return MoveEvents.of(board, move);
    }

    @Override
    public int changedCells(int[] cells) {
        int first = journalSizes[plies - 1];
        for (int change = first; change < board.changes(); change++) {
            cells[change - first] = board.changedCell(change);
        }
        return board.changes() - first;
    }

    @Override
    public long touchedCells(long move) {
        int origin = Route.origin(move);
        long touched = 1L << origin;
        if (Effects.changesUnnamed(board, board.cells[origin])) {
            int kept = board.changes();
            Effects.play(board, move);
            for (int change = kept; change < board.changes(); change++) {
                touched |= 1L << board.changedCell(change);
            }
            board.rollBack(kept);
        } else {
            for (int step = Route.steps(move) - 1; step >= 0; step--) {
                touched |= 1L << Route.cell(move, step);
            }
        }
        return touched;
    }

    @Override
    public String moveText(long move) {
        return Route.text(move);
    }

    @Override
    public long parseMove(String text) {
        long route = Route.parse(text);
        return route != NO_MOVE && moveOf(route) == route ? route : NO_MOVE;
    }

    /** The move that a route plays, or {@link #NO_MOVE}. */
    long moveOf(long route) {
        return generator.moveOf(route, side);
    }

    /** Every route from a cell; none unless it holds a piece of the side to move. */
    long[] routesFrom(int origin) {
        return Placement.belongsTo(board.cells[origin], side) ? generator.routesFrom(origin) : new long[0];
    }

    @Override
    public List<String> otherRoutes(long move) {
        if (alternatives == null || !alternatives.isFor(hash())) {
            alternatives = new AlternativeRoutes(hash(), board, side, generator);
        }
        return alternatives.of(move);
    }

    @Override
    public @Nullable String refusal(String text, List<Integer> cells) {
        return Refusals.of(board, side, text, cells);
    }

    @Override
    public String text() {
        return PositionText.format(board, side);
    }

    @Override
    public Position copy() {
        return new KoShogiPosition(board, side);
    }
}
