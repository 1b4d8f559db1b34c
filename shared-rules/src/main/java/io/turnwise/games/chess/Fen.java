package io.turnwise.games.chess;

import static io.turnwise.games.chess.Chess.GRID;
import static io.turnwise.games.chess.Kinds.KING;
import static io.turnwise.games.chess.Kinds.PAWN;
import static io.turnwise.games.chess.Squares.BLACK;
import static io.turnwise.games.chess.Squares.RANK_1;
import static io.turnwise.games.chess.Squares.RANK_8;
import static io.turnwise.games.chess.Squares.WHITE;
import static io.turnwise.games.chess.Squares.bit;
import static io.turnwise.games.chess.Squares.has;
import static io.turnwise.games.chess.Squares.lowest;

import io.turnwise.rules.Grid;
import io.turnwise.rules.InvalidPositionException;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.TypedText;
import java.util.regex.Pattern;

/** Forsyth-Edwards Notation. Reading drops a castling right or an en passant square that cannot be used. */
final class Fen {
    /** By piece code. */
    private static final String LETTERS = ".KkQqRrBbNnPp";

    private static final Pattern COUNTER = Pattern.compile("[0-9]{1,9}");

    private Fen() {}

    static String write(ChessPosition position) {
        long enPassant = position.enPassantSquare();
        return String.join(
                " ",
                GRID.format(square -> LETTERS.charAt(position.pieceAt(square)), position.toMove()),
                CastlingRights.write(position.board(), position.castlingRooks()),
                enPassant == 0 ? "-" : Squares.name(lowest(enPassant)),
                Integer.toString(position.quietPlies()),
                Integer.toString(position.moveNumber()));
    }

    static ChessPosition read(String text, boolean chess960) {
        String[] fields = text.split(" ", -1);
        if (fields.length < 4 || fields.length > 6) {
            throw new InvalidPositionException("a FEN is the board, the side to move, the castling rights, the en"
                    + " passant square and, if wanted, the two counters, with spaces between them");
        }
        if (!fields[1].equals("w") && !fields[1].equals("b")) {
            throw new InvalidPositionException("the side to move is w or b, not " + TypedText.quote(fields[1]));
        }
        Grid.Diagram diagram = GRID.parse(fields[0] + " " + fields[1], LETTERS.substring(1));
        int side = diagram.toMove().ordinal();
        Board board = board(diagram.squares());
        requirePlayable(board, side);
        long rights = CastlingRights.read(board, fields[2], chess960) | enPassantSquare(board, side, fields[3]);
        int halfMoveClock = fields.length > 4 ? counter("half-move clock", fields[4]) : 0;
        int moveNumber = fields.length > 5 ? Math.max(1, counter("move number", fields[5])) : 1;
        return new ChessPosition(chess960, board, rights, halfMoveClock, 2 * (moveNumber - 1) + side);
    }

    private static Board board(String squares) {
        var board = new Board();
        for (int square = 0; square < 64; square++) {
            int piece = LETTERS.indexOf(squares.charAt(square));
            if (piece != Pieces.NONE) {
                board.put(square, piece);
            }
        }
        return board;
    }

    private static void requirePlayable(Board board, int toMove) {
        for (int side = WHITE; side <= BLACK; side++) {
            int kings = Long.bitCount(board.pieces(side, KING));
            if (kings != 1) {
                throw new InvalidPositionException(Chess.sideName(side) + " must have one king, not " + kings);
            }
        }
        long strays = board.ofKind(PAWN) & (RANK_1 | RANK_8);
        if (strays != 0) {
            throw new InvalidPositionException(
                    "no pawn may stand on rank 1 or 8, as on " + Squares.name(lowest(strays)));
        }
        if (board.isInCheck(toMove ^ 1)) {
            throw new InvalidPositionException(Chess.sideName(toMove ^ 1) + " is in check but is not to move");
        }
    }

    private static long enPassantSquare(Board board, int side, String field) {
        if (field.equals("-")) {
            return 0;
        }
        int square = GRID.square(field);
        if (square == Grid.NO_SQUARE) {
            throw new InvalidPositionException("the en passant field is a square or -, not " + TypedText.quote(field));
        }
        int forward = Squares.forward(side);
        boolean justPassed = has(Squares.relativeRank(side, 6), square)
                && has(board.pieces(side ^ 1, PAWN), square - forward)
                && (board.occupied() & (bit(square) | bit(square + forward))) == 0;
        return justPassed && MoveGenerator.enPassantTakers(board, side, square) != 0 ? bit(square) : 0;
    }

    private static int counter(String name, String field) {
        if (!COUNTER.matcher(field).matches()) {
            throw new InvalidPositionException(
                    "the " + name + " is a number of up to nine digits, not " + TypedText.quote(field));
        }
        return Integer.parseInt(field);
    }
}
