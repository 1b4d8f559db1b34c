package io.turnwise.games.chess;

import static io.turnwise.games.chess.Kinds.PAWN;
import static io.turnwise.games.chess.Moves.fromSquare;
import static io.turnwise.games.chess.Moves.toSquare;
import static io.turnwise.games.chess.Squares.bit;

import io.turnwise.rules.MoveList;
import io.turnwise.rules.Notation;
import io.turnwise.rules.Position;

/** Standard algebraic notation. It also reads the long forms, such as {@code Ng1-f3}. */
final class San implements Notation {
    @Override
    public String id() {
        return "san";
    }

    @Override
    public long[] read(Position position, String text) {
        WrittenMove written = WrittenMove.parse(text);
        return written == null ? new long[0] : written.legalMoves((ChessPosition) position);
    }

    @Override
    public String write(Position position, long move) {
        return withoutCheck((ChessPosition) position, move) + checkMark(position, move);
    }

    private static String withoutCheck(ChessPosition position, long move) {
        if (Moves.isCastling(move)) {
            return Castling.isKingside(fromSquare(move), toSquare(move)) ? "O-O" : "O-O-O";
        }
        int kind = position.board().kindAt(fromSquare(move));
        String arrival = (position.captures(move) ? "x" : "") + Squares.name(toSquare(move));
        if (kind != PAWN) {
            return Kinds.LETTERS.charAt(kind) + origin(position, move) + arrival;
        }
        String file = position.captures(move) ? Squares.name(fromSquare(move)).substring(0, 1) : "";
        return file + arrival + (Moves.isPromotion(move) ? "=" + Kinds.LETTERS.charAt(Moves.promotion(move)) : "");
    }

    /** The least that tells the piece from its like that may legally go there too: nothing, file, rank, or both. */
    private static String origin(ChessPosition position, long move) {
        int from = fromSquare(move);
        MoveList moves = position.movesOnto(bit(toSquare(move)));
        long rivals = 0;
        for (int i = 0; i < moves.size(); i++) {
            int other = fromSquare(moves.get(i));
            if (other != from && position.pieceAt(other) == position.pieceAt(from)) {
                rivals |= bit(other);
            }
        }
        String name = Squares.name(from);
        if ((rivals & Squares.FILE_A << Squares.file(from)) == 0) {
            return rivals == 0 ? "" : name.substring(0, 1);
        }
        return (rivals & Squares.RANK_1 << (8 * Squares.rank(from))) == 0 ? name.substring(1) : name;
    }

    private static String checkMark(Position position, long move) {
        position.make(move);
        String mark = !position.isThreatened() ? "" : position.result() == null ? "+" : "#";
        position.unmake(move);
        return mark;
    }
}
