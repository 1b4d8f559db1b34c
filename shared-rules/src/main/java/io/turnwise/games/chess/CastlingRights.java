package io.turnwise.games.chess;

import static io.turnwise.games.chess.Kinds.ROOK;
import static io.turnwise.games.chess.Squares.BLACK;
import static io.turnwise.games.chess.Squares.FILE_A;
import static io.turnwise.games.chess.Squares.FILE_H;
import static io.turnwise.games.chess.Squares.WHITE;
import static io.turnwise.games.chess.Squares.bit;
import static io.turnwise.games.chess.Squares.file;
import static io.turnwise.games.chess.Squares.has;

import io.turnwise.rules.InvalidPositionException;
import io.turnwise.rules.TypedText;
import java.util.regex.Pattern;

/**
 * FEN's castling field, to and from the set of rooks that may castle. As in X-FEN, {@code K} and {@code Q} name the
 * outermost rook on a wing, and a file's letter names any rook.
 */
final class CastlingRights {
    private static final Pattern FIELD = Pattern.compile("-|[KQA-Hkqa-h]{1,4}");
    private static final int FILE_E = 4;

    private CastlingRights() {}

    static String write(Board board, long rooks) {
        var field = new StringBuilder();
        for (int side = WHITE; side <= BLACK; side++) {
            for (long left = rooks & board.pieces(side); left != 0; left ^= Long.highestOneBit(left)) {
                char letter = letter(board, side, Squares.highest(left));
                field.append(side == WHITE ? letter : Character.toLowerCase(letter));
            }
        }
        return field.isEmpty() ? "-" : field.toString();
    }

    private static char letter(Board board, int side, int rook) {
        char wing = Castling.isKingside(board.king(side), rook) ? 'K' : 'Q';
        return has(named(board, side, wing, board.pieces(side, ROOK)), rook) ? wing : (char) ('A' + file(rook));
    }

    static long read(Board board, String field, boolean chess960) {
        if (!FIELD.matcher(field).matches()) {
            throw new InvalidPositionException(
                    "castling rights are written as in KQkq, or as - for none, not " + TypedText.quote(field));
        }
        long rooks = 0;
        for (char letter : field.replace("-", "").toCharArray()) {
            int side = Character.isUpperCase(letter) ? WHITE : BLACK;
            long rook = named(board, side, Character.toUpperCase(letter), candidates(board, side, chess960));
            if (rook != 0) {
                long wing = Attacks.ray(board.king(side), Squares.lowest(rook));
                rooks |= (rooks & wing) == 0 ? rook : 0;
            }
        }
        return rooks;
    }

    /** The rooks that, with their king, stand where a game could have begun. */
    private static long candidates(Board board, int side, boolean chess960) {
        int king = board.king(side);
        if (!has(Squares.relativeRank(side, 1), king) || !(chess960 || file(king) == FILE_E)) {
            return 0;
        }
        return board.pieces(side, ROOK) & (chess960 ? MoveGenerator.ANYWHERE : FILE_A | FILE_H);
    }

    private static long named(Board board, int side, char letter, long rooks) {
        long atHome = rooks & Squares.relativeRank(side, 1);
        long queenside = bit(board.king(side)) - 1;
        return switch (letter) {
            case 'K' -> Long.highestOneBit(atHome & ~queenside);
            case 'Q' -> Long.lowestOneBit(atHome & queenside);
            default -> atHome & FILE_A << (letter - 'A');
        };
    }
}
