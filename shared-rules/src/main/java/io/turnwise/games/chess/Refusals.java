package io.turnwise.games.chess;

import static io.turnwise.games.chess.Kinds.KING;
import static io.turnwise.games.chess.Kinds.PAWN;
import static io.turnwise.games.chess.Kinds.ROOK;
import static io.turnwise.games.chess.Squares.bit;
import static io.turnwise.games.chess.Squares.has;
import static io.turnwise.games.chess.Squares.lowest;
import static io.turnwise.games.chess.Squares.name;

import io.turnwise.games.chess.WrittenMove.Castles;
import io.turnwise.games.chess.WrittenMove.Ordinary;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Names the rule that bans a text which fits no legal move. */
final class Refusals {
    private static final Set<String> NULL_MOVES = Set.of("--", "Z0", "0000", "pass");

    private final ChessPosition position;
    private final Board board;
    private final int side;
    private final int king;

    Refusals(ChessPosition position) {
        this.position = position;
        board = position.board();
        side = position.side();
        king = board.king(side);
    }

    @Nullable
    String explain(String text) {
        if (NULL_MOVES.contains(text)) {
            return "a player may not pass";
        }
        WrittenMove written = WrittenMove.parse(text);
        if (written instanceof Ordinary move) {
            return explain(move);
        }
        return written instanceof Castles castles ? castling(castles.kingside()) : null;
    }

    private @Nullable String explain(Ordinary move) {
        boolean named = move.kind() != Ordinary.UNNAMED;
        long movers = move.origins() & (named ? board.pieces(side, move.kind()) : board.pieces(side));
        String piece = named ? Kinds.NAMES.get(move.kind()) : "piece";
        if (movers == 0 && move.namesOrigin()) {
            return Chess.sideName(side) + " has no " + piece + " on " + name(lowest(move.origins()));
        }
        if (move.promotion() == KING || move.promotion() == PAWN) {
            return "a pawn is promoted to a queen, a rook, a bishop or a knight";
        }
        if (move.promotion() != Ordinary.UNNAMED && !mayPromote(movers, move.target())) {
            return "only a pawn that reaches the last rank is promoted";
        }
        if (move.namesOrigin() && has(movers, king) && looksLikeCastling(move.target())) {
            return castling(move.target() > king);
        }
        if (has(board.pieces(side), move.target())) {
            return Chess.sideName(side) + "'s own " + kindName(move.target()) + " stands on " + name(move.target());
        }
        String ban = Chess.sideName(side) + " has no " + piece + " that can reach " + name(move.target());
        for (long left = movers; left != 0; left &= left - 1) {
            String cannotGo = movementBan(lowest(left), move.target());
            if (cannotGo == null) {
                return exposure(lowest(left), move.target());
            }
            ban = Squares.several(movers) ? ban : cannotGo;
        }
        return ban;
    }

    private boolean mayPromote(long movers, int target) {
        return (movers & board.pieces(side, PAWN)) != 0 && has(Squares.relativeRank(side, 8), target);
    }

    private boolean looksLikeCastling(int target) {
        long home = Squares.relativeRank(side, 1);
        boolean toCastlingSquare = target == Castling.kingTarget(king, target) && Math.abs(target - king) > 1;
        return has(home, king) && has(home, target) && (toCastlingSquare || has(board.pieces(side, ROOK), target));
    }

    private @Nullable String castling(boolean kingside) {
        long queenside = bit(king) - 1;
        long rook = position.castlingRooks() & board.pieces(side) & (kingside ? ~queenside : queenside);
        if (rook == 0) {
            return "castling needs a king and a rook that have never moved";
        }
        long obstacles = Castling.obstacles(board, king, lowest(rook));
        if (obstacles != 0) {
            return "castling needs " + name(lowest(obstacles)) + " to be empty";
        }
        if (board.isInCheck(side)) {
            return "a king may not castle out of check";
        }
        return Castling.isPathAttacked(board, side, king, lowest(rook))
                ? "a king may not castle through or into check"
                : null;
    }

    /** Why the piece does not move that way, or null if it does. */
    private @Nullable String movementBan(int from, int to) {
        int kind = board.kindAt(from);
        if (kind == PAWN) {
            return pawnBan(from, to);
        }
        return has(Attacks.piece(kind, from, 0), to)
                ? obstruction(from, to)
                : "a " + kindName(from) + " does not move from " + name(from) + " to " + name(to);
    }

    private @Nullable String pawnBan(int from, int to) {
        boolean takes = has(board.occupied(), to);
        int forward = Squares.forward(side);
        if (has(Attacks.pawns(side, bit(from)), to)) {
            if (takes) {
                return null;
            }
            return has(Squares.relativeRank(side, 6), to) && has(board.pieces(side ^ 1, PAWN), to - forward)
                    ? "en passant is open only right after the double step, and must leave the king safe"
                    : "a pawn moves diagonally only to capture";
        }
        if (to != from + forward && (to != from + 2 * forward || !has(Squares.relativeRank(side, 2), from))) {
            return "a pawn steps one square forward, or two from its start";
        }
        return takes ? "a pawn does not capture straight ahead" : obstruction(from, to);
    }

    private @Nullable String obstruction(int from, int to) {
        long blockers = Attacks.between(from, to) & board.occupied();
        int first = to > from ? lowest(blockers) : Squares.highest(blockers);
        return blockers == 0 ? null : "the " + kindName(first) + " on " + name(first) + " is in the way";
    }

    private String exposure(int from, int to) {
        if (from == king) {
            return "the king would be in check on " + name(to);
        }
        return board.isInCheck(side)
                ? "the king is in check, and would still be"
                : "the " + kindName(from) + " on " + name(from) + " is pinned to its king";
    }

    private String kindName(int square) {
        return Kinds.NAMES.get(board.kindAt(square));
    }
}
