package io.turnwise.games.chess;

import static io.turnwise.games.chess.Kinds.KING;
import static io.turnwise.games.chess.Kinds.PAWN;
import static io.turnwise.games.chess.Kinds.QUEEN;
import static io.turnwise.games.chess.Moves.fromSquare;
import static io.turnwise.games.chess.Moves.toSquare;
import static io.turnwise.games.chess.Squares.bit;

import io.turnwise.rules.MoveList;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Position;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import io.turnwise.rules.TermList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A chess position: the board, and the rights and counters that FEN writes beside it. */
final class ChessPosition implements Position {
    private final boolean chess960;
    private final Board board;

    /** The rooks that may still castle, and the square of a legal capture en passant. They never share a rank. */
    private long rights;

    private int halfMoveClock;

    /** Counted from 0 at White's first move, so that its lowest bit is the side to move. */
    private int ply;

    /** Two entries for each move made: the rights before it, then the clock before it and its victim. */
    private long[] undoStack = new long[16];

    private int undoSize;
    private @Nullable MoveList scratch;
    private @Nullable Terms terms;

    ChessPosition(boolean chess960, Board board, long rights, int halfMoveClock, int ply) {
        this.chess960 = chess960;
        this.board = board;
        this.rights = rights;
        this.halfMoveClock = halfMoveClock;
        this.ply = ply;
    }

    @Override
    public ChessPosition copy() {
        return new ChessPosition(chess960, new Board(board), rights, halfMoveClock, ply);
    }

    Board board() {
        return board;
    }

    int side() {
        return ply & 1;
    }

    long castlingRooks() {
        return rights & (Squares.RANK_1 | Squares.RANK_8);
    }

    /** A set of one square, or of none. */
    long enPassantSquare() {
        return rights ^ castlingRooks();
    }

    int moveNumber() {
        return ply / 2 + 1;
    }

    @Override
    public int quietPlies() {
        return halfMoveClock;
    }

    @Override
    public Seat toMove() {
        return Seat.of(side());
    }

    @Override
    public int pieceAt(int cell) {
        return board.pieceAt(cell);
    }

    @Override
    public long hash() {
        long mixed = (rights | (long) side() << 32) * 0x9E3779B97F4A7C15L;
        return board.hash() ^ (mixed ^ mixed >>> 32) * 0xD6E8FEB86659FD93L;
    }

    @Override
    public void legalMoves(MoveList moves) {
        moves.clear();
        MoveGenerator.addMoves(this, MoveGenerator.ANYWHERE, moves);
    }

    /** The legal moves onto some squares, among others, in a list that the next call reuses. */
    MoveList movesOnto(long squares) {
        if (scratch == null) {
            scratch = new MoveList();
        }
        scratch.clear();
        MoveGenerator.addMoves(this, squares, scratch);
        return scratch;
    }

    @Override
    public @Nullable Result result() {
        if (MoveGenerator.kingCanStep(board, side())
                || !movesOnto(MoveGenerator.ANYWHERE).isEmpty()) {
            return null;
        }
        return isThreatened() ? Result.win(toMove().other(), Result.Reason.GOAL) : Result.draw(Result.Reason.NO_MOVES);
    }

    @Override
    public boolean hasInsufficientMaterial() {
        return board.hasInsufficientMaterial();
    }

    @Override
    public Result timeoutResult(Seat late) {
        boolean bareKing = !Squares.several(board.pieces(late.other().ordinal()));
        return bareKing ? Result.draw(Result.Reason.TIMEOUT) : Position.super.timeoutResult(late);
    }

    @Override
    public String resultDetail() {
        return Chess.sideName(side()) + (isThreatened() ? " is checkmated" : " is stalemated");
    }

    @Override
    public void make(long move) {
        int from = fromSquare(move);
        int to = toSquare(move);
        int kind = board.kindAt(from);
        int victim = victim(move);
        remember(victim);
        halfMoveClock = victim != Pieces.NONE || kind == PAWN ? 0 : halfMoveClock + 1;
        // A right ends when the king moves, or when its rook moves or is taken.
        rights = castlingRooks() & ~(kind == KING ? Squares.relativeRank(side(), 1) : bit(from)) & ~bit(to);
        board.make(move, victim);
        ply++;
        if (kind == PAWN && (from ^ to) == 16 && MoveGenerator.enPassantTakers(board, side(), to ^ 8) != 0) {
            rights |= bit(to ^ 8);
        }
    }

    private void remember(int victim) {
        if (undoSize == undoStack.length) {
            undoStack = Arrays.copyOf(undoStack, 2 * undoSize);
        }
        undoStack[undoSize++] = rights;
        undoStack[undoSize++] = (long) halfMoveClock << 32 | victim;
    }

    @Override
    public void unmake(long move) {
        long clockAndVictim = undoStack[--undoSize];
        rights = undoStack[--undoSize];
        halfMoveClock = (int) (clockAndVictim >> 32);
        ply--;
        board.unmake(move, (int) clockAndVictim);
    }

    @Override
    public int victim(long move) {
        return Moves.isCastling(move) ? Pieces.NONE : board.pieceAt(Moves.victimSquare(move));
    }

    @Override
    public boolean isProgress(long move) {
        return victim(move) != Pieces.NONE || board.kindAt(fromSquare(move)) == PAWN;
    }

    @Override
    public String moveText(long move) {
        String squares = Chess.GRID.moveText(fromSquare(move), writtenTarget(move));
        return Moves.isPromotion(move) ? squares + "=" + Kinds.lowerCaseLetter(Moves.promotion(move)) : squares;
    }

    /** The second square of the move's text. Only Chess960 writes castling as the king's move onto its rook. */
    private int writtenTarget(long move) {
        return Moves.isCastling(move) && !chess960
                ? Castling.kingTarget(fromSquare(move), toSquare(move))
                : toSquare(move);
    }

    @Override
    public long parseMove(String text) {
        String squares = text.length() > 5 ? text.substring(0, 5) : text;
        int from = Chess.GRID.from(squares);
        int to = Chess.GRID.to(squares);
        if (from < 0 || to < 0) {
            return NO_MOVE;
        }
        MoveList moves = movesOnto(bit(to) | castlingRooks());
        for (int i = 0; i < moves.size(); i++) {
            if (fromSquare(moves.get(i)) == from && moveText(moves.get(i)).equals(text)) {
                return moves.get(i);
            }
        }
        return NO_MOVE;
    }

    @Override
    public List<String> otherRoutes(long move) {
        long others = Moves.isCastling(move)
                ? Castling.writtenTargets(fromSquare(move), toSquare(move)) & ~bit(writtenTarget(move))
                : 0;
        return others == 0 ? List.of() : List.of(Chess.GRID.moveText(fromSquare(move), Squares.lowest(others)));
    }

    @Override
    public @Nullable String refusal(String text, List<Integer> cells) {
        return new Refusals(this).explain(text);
    }

    @Override
    public String text() {
        return Fen.write(this);
    }

    @Override
    public long touchedCells(long move) {
        long ends = bit(fromSquare(move)) | bit(toSquare(move));
        return Moves.isCastling(move)
                ? ends
                        | bit(Castling.kingTarget(fromSquare(move), toSquare(move)))
                        | bit(Castling.rookTarget(fromSquare(move), toSquare(move)))
                : ends | bit(Moves.victimSquare(move));
    }

    @Override
    public boolean isForcing(long move) {
        return Moves.isPromotion(move) ? Moves.promotion(move) == QUEEN : victim(move) != Pieces.NONE;
    }

    @Override
    public void forcingMoves(MoveList moves) {
        moves.clear();
        MoveGenerator.addMoves(this, board.pieces(side() ^ 1), moves);
    }

    @Override
    public int exchange(long move, int[] pieceValues) {
        return Moves.isCastling(move) ? 0 : StaticExchange.of(board, side(), move, pieceValues);
    }

    @Override
    public @Nullable Result evidentResult() {
        return null;
    }

    /** Zugzwang is common only where the king and the pawns have to move. */
    @Override
    public boolean makeNullMove() {
        if (board.pieces(side()) == (board.pieces(side(), KING) | board.pieces(side(), PAWN))) {
            return false;
        }
        remember(Pieces.NONE);
        rights = castlingRooks();
        ply++;
        return true;
    }

    @Override
    public void unmakeNullMove() {
        undoSize -= 2;
        rights = undoStack[undoSize];
        ply--;
    }

    @Override
    public void terms(TermList list) {
        if (terms == null) {
            terms = new Terms(board);
        }
        terms.list(side(), castlingRooks(), list);
    }

    @Override
    public boolean isThreatened() {
        return board.isInCheck(side());
    }

    @Override
    public int threatenedCell() {
        return board.king(side());
    }
}
