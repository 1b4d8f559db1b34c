package io.turnwise.games.chess;

import static io.turnwise.games.chess.Kinds.BISHOP;
import static io.turnwise.games.chess.Kinds.KING;
import static io.turnwise.games.chess.Kinds.KNIGHT;
import static io.turnwise.games.chess.Kinds.PAWN;
import static io.turnwise.games.chess.Kinds.QUEEN;
import static io.turnwise.games.chess.Kinds.ROOK;
import static io.turnwise.games.chess.Squares.BLACK;
import static io.turnwise.games.chess.Squares.DARK;
import static io.turnwise.games.chess.Squares.WHITE;
import static io.turnwise.games.chess.Squares.bit;
import static io.turnwise.games.chess.Squares.lowest;
import static io.turnwise.games.chess.Squares.several;

import io.turnwise.rules.Pieces;
import io.turnwise.rules.Zobrist;

/** Where the pieces stand, and what they attack. */
final class Board {
    private static final int CODES = 13;
    private static final long[] KEYS = Zobrist.keys(CODES * 64);

    private final long[] byCode;
    private final byte[] squares;
    private long white;
    private long occupied;
    private long hash;

    Board() {
        byCode = new long[CODES];
        squares = new byte[64];
    }

    Board(Board original) {
        byCode = original.byCode.clone();
        squares = original.squares.clone();
        white = original.white;
        occupied = original.occupied;
        hash = original.hash;
    }

    /** Puts a piece on an empty square. */
    void put(int square, int piece) {
        squares[square] = (byte) piece;
        toggle(square, piece);
    }

    /** Lifts the piece off an occupied square, and gives its code. */
    int remove(int square) {
        int piece = squares[square];
        squares[square] = Pieces.NONE;
        toggle(square, piece);
        return piece;
    }

    /** Moves the pieces. The victim is the code of the one that is taken, if any. */
    void make(long move, int victim) {
        int to = Moves.toSquare(move);
        if (Moves.isCastling(move)) {
            Castling.make(this, Moves.fromSquare(move), to);
            return;
        }
        if (victim != Pieces.NONE) {
            remove(Moves.victimSquare(move));
        }
        slide(Moves.fromSquare(move), to);
        if (Moves.isPromotion(move)) {
            changeKind(to, Moves.promotion(move));
        }
    }

    void unmake(long move, int victim) {
        int to = Moves.toSquare(move);
        if (Moves.isCastling(move)) {
            Castling.unmake(this, Moves.fromSquare(move), to);
            return;
        }
        if (Moves.isPromotion(move)) {
            changeKind(to, PAWN);
        }
        slide(to, Moves.fromSquare(move));
        if (victim != Pieces.NONE) {
            put(Moves.victimSquare(move), victim);
        }
    }

    private void changeKind(int square, int kind) {
        put(square, Pieces.code(Pieces.owner(remove(square)), kind));
    }

    private void slide(int from, int to) {
        int piece = squares[from];
        long both = bit(from) | bit(to);
        squares[from] = Pieces.NONE;
        squares[to] = (byte) piece;
        byCode[piece] ^= both;
        occupied ^= both;
        white ^= both * (piece & 1);
        hash ^= KEYS[64 * piece + from] ^ KEYS[64 * piece + to];
    }

    private void toggle(int square, int piece) {
        byCode[piece] ^= bit(square);
        occupied ^= bit(square);
        white ^= (piece & 1L) << square; // White's codes are the odd ones.
        hash ^= KEYS[64 * piece + square];
    }

    int pieceAt(int square) {
        return squares[square];
    }

    int kindAt(int square) {
        return Pieces.kind(squares[square]);
    }

    long hash() {
        return hash;
    }

    long occupied() {
        return occupied;
    }

    long pieces(int side) {
        return side == WHITE ? white : occupied ^ white;
    }

    long pieces(int side, int kind) {
        return byCode[Pieces.code(side, kind)];
    }

    long ofKind(int kind) {
        return pieces(WHITE, kind) | pieces(BLACK, kind);
    }

    long diagonalSliders(int side) {
        return pieces(side, BISHOP) | pieces(side, QUEEN);
    }

    long straightSliders(int side) {
        return pieces(side, ROOK) | pieces(side, QUEEN);
    }

    int king(int side) {
        return lowest(pieces(side, KING));
    }

    /** The side's knights and pawns that attack a square. */
    long leapersOnto(int side, int square) {
        return (Attacks.knight(square) & pieces(side, KNIGHT))
                | (Attacks.pawns(side ^ 1, bit(square)) & pieces(side, PAWN));
    }

    /** The side's sliders that would attack a square on an empty board. */
    long slidersFacing(int side, int square) {
        return (Attacks.diagonals(square) & diagonalSliders(side))
                | (Attacks.straights(square) & straightSliders(side));
    }

    /** Whether the side would attack a square if only these squares were occupied. Its sliders must be on them. */
    boolean attacks(int side, int square, long present) {
        if (((leapersOnto(side, square) | (Attacks.king(square) & pieces(side, KING))) & present) != 0) {
            return true;
        }
        for (long sliders = slidersFacing(side, square); sliders != 0; sliders &= sliders - 1) {
            if ((Attacks.between(square, lowest(sliders)) & present) == 0) {
                return true;
            }
        }
        return false;
    }

    boolean isInCheck(int side) {
        return attacks(side ^ 1, king(side), occupied);
    }

    /** Whether there is nothing besides the kings, or one knight, or only bishops that all stand on one colour. */
    boolean hasInsufficientMaterial() {
        long others = occupied ^ ofKind(KING);
        if (others == ofKind(BISHOP)) {
            return (others & DARK) == 0 || (others & ~DARK) == 0;
        }
        return others == ofKind(KNIGHT) && !several(others);
    }
}
