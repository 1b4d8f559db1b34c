package io.turnwise.games.chess;

import static io.turnwise.games.chess.Kinds.KNIGHT;
import static io.turnwise.games.chess.Kinds.PAWN;
import static io.turnwise.games.chess.Kinds.QUEEN;
import static io.turnwise.games.chess.Squares.FILE_A;
import static io.turnwise.games.chess.Squares.FILE_H;
import static io.turnwise.games.chess.Squares.RANK_1;
import static io.turnwise.games.chess.Squares.RANK_8;
import static io.turnwise.games.chess.Squares.bit;
import static io.turnwise.games.chess.Squares.has;
import static io.turnwise.games.chess.Squares.lowest;
import static io.turnwise.games.chess.Squares.several;

import io.turnwise.rules.MoveList;

/**
 * Lists legal moves without trying any. A check narrows the squares that pieces may go to, and a pin keeps a piece on
 * the ray from its king.
 */
final class MoveGenerator {
    static final long ANYWHERE = -1;

    private static final long LAST_RANKS = RANK_1 | RANK_8;

    private MoveGenerator() {}

    /** Adds the legal moves onto the wanted squares, and every promotion and capture en passant. */
    static void addMoves(ChessPosition position, long wanted, MoveList moves) {
        Board board = position.board();
        int side = position.side();
        int king = board.king(side);
        long own = board.pieces(side);
        addKingSteps(board, side, king, wanted & ~own, moves);

        long checkers = board.leapersOnto(side ^ 1, king);
        long pinned = 0;
        for (long snipers = board.slidersFacing(side ^ 1, king); snipers != 0; snipers &= snipers - 1) {
            long shields = Attacks.between(king, lowest(snipers)) & board.occupied();
            if (shields == 0) {
                checkers |= Long.lowestOneBit(snipers);
            } else if (!several(shields)) {
                pinned |= shields;
            }
        }
        if (several(checkers)) {
            return;
        }
        long allowed = checkers == 0 ? ~own : checkers | Attacks.between(king, lowest(checkers));
        addPieceMoves(board, side, king, pinned, allowed & wanted, moves);
        addPawnMoves(board, side, king, pinned, allowed & (wanted | LAST_RANKS), moves);
        if (position.enPassantSquare() != 0) {
            addEnPassant(board, side, lowest(position.enPassantSquare()), moves);
        }
        if (checkers == 0) {
            addCastling(board, side, king, position.castlingRooks() & own & wanted, moves);
        }
    }

    /** Whether the king has a step to make, which is the quickest sign that a game goes on. */
    static boolean kingCanStep(Board board, int side) {
        int king = board.king(side);
        for (long steps = Attacks.king(king) & ~board.pieces(side); steps != 0; steps &= steps - 1) {
            if (isSafeForKing(board, side, king, lowest(steps))) {
                return true;
            }
        }
        return false;
    }

    /** The pawns that may legally capture en passant onto a square. Two pawns leave one rank, so each is tried. */
    static long enPassantTakers(Board board, int side, int target) {
        long victim = bit(target ^ 8);
        long takers = Attacks.pawns(side ^ 1, bit(target)) & board.pieces(side, PAWN);
        for (long untried = takers; untried != 0; untried &= untried - 1) {
            long taker = Long.lowestOneBit(untried);
            long after = board.occupied() ^ taker ^ victim ^ bit(target);
            if (board.attacks(side ^ 1, board.king(side), after)) {
                takers ^= taker;
            }
        }
        return takers;
    }

    private static void addKingSteps(Board board, int side, int king, long targets, MoveList moves) {
        for (long steps = Attacks.king(king) & targets; steps != 0; steps &= steps - 1) {
            if (isSafeForKing(board, side, king, lowest(steps))) {
                moves.add(Moves.plain(king, lowest(steps)));
            }
        }
    }

    private static boolean isSafeForKing(Board board, int side, int king, int square) {
        return !board.attacks(side ^ 1, square, board.occupied() ^ bit(king));
    }

    private static void addPieceMoves(Board board, int side, int king, long pinned, long targets, MoveList moves) {
        for (long knights = board.pieces(side, KNIGHT) & ~pinned; knights != 0; knights &= knights - 1) {
            int from = lowest(knights);
            Moves.addFrom(from, Attacks.knight(from) & targets, moves);
        }
        for (long sliders = board.diagonalSliders(side); sliders != 0; sliders &= sliders - 1) {
            int from = lowest(sliders);
            Moves.addFrom(from, Attacks.bishop(from, board.occupied()) & targets & pinRay(king, pinned, from), moves);
        }
        for (long sliders = board.straightSliders(side); sliders != 0; sliders &= sliders - 1) {
            int from = lowest(sliders);
            Moves.addFrom(from, Attacks.rook(from, board.occupied()) & targets & pinRay(king, pinned, from), moves);
        }
    }

    private static long pinRay(int king, long pinned, int from) {
        return has(pinned, from) ? Attacks.ray(king, from) : ANYWHERE;
    }

    private static void addPawnMoves(Board board, int side, int king, long pinned, long targets, MoveList moves) {
        long pawns = board.pieces(side, PAWN);
        addMovesOfPawns(board, side, pawns & ~pinned, targets, moves);
        for (long held = pawns & pinned; held != 0; held &= held - 1) {
            addMovesOfPawns(board, side, Long.lowestOneBit(held), targets & Attacks.ray(king, lowest(held)), moves);
        }
    }

    private static void addMovesOfPawns(Board board, int side, long pawns, long targets, MoveList moves) {
        int forward = Squares.forward(side);
        long ahead = Long.rotateLeft(pawns, forward);
        long steps = ahead & ~board.occupied();
        long doubleSteps = Long.rotateLeft(steps, forward) & ~board.occupied() & Squares.relativeRank(side, 4);
        long victims = board.pieces(side ^ 1) & targets;
        long westwards = (ahead & ~FILE_A) >>> 1 & victims;
        long eastwards = (ahead & ~FILE_H) << 1 & victims;
        Moves.addByStride(forward, steps & targets & ~LAST_RANKS, moves);
        Moves.addByStride(2 * forward, doubleSteps & targets, moves);
        Moves.addByStride(forward - 1, westwards & ~LAST_RANKS, moves);
        Moves.addByStride(forward + 1, eastwards & ~LAST_RANKS, moves);
        if ((ahead & LAST_RANKS) != 0) {
            addPromotions(forward, steps & targets & LAST_RANKS, moves);
            addPromotions(forward - 1, westwards & LAST_RANKS, moves);
            addPromotions(forward + 1, eastwards & LAST_RANKS, moves);
        }
    }

    private static void addPromotions(int stride, long targets, MoveList moves) {
        for (; targets != 0; targets &= targets - 1) {
            int to = lowest(targets);
            for (int kind = QUEEN; kind <= KNIGHT; kind++) {
                moves.add(Moves.promoting(to - stride, to, kind));
            }
        }
    }

    private static void addEnPassant(Board board, int side, int target, MoveList moves) {
        for (long takers = enPassantTakers(board, side, target); takers != 0; takers &= takers - 1) {
            moves.add(Moves.enPassant(lowest(takers), target));
        }
    }

    private static void addCastling(Board board, int side, int king, long rooks, MoveList moves) {
        for (; rooks != 0; rooks &= rooks - 1) {
            int rook = lowest(rooks);
            // The first test is implied by the second, but is cheaper and settles most cases.
            if ((Attacks.between(king, rook) & board.occupied()) == 0
                    && Castling.obstacles(board, king, rook) == 0
                    && !Castling.isPathAttacked(board, side, king, rook)) {
                moves.add(Moves.castling(king, rook));
            }
        }
    }
}
