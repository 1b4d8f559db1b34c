package io.turnwise.games.chess;

import static io.turnwise.games.chess.Kinds.BISHOP;
import static io.turnwise.games.chess.Kinds.KING;
import static io.turnwise.games.chess.Kinds.KNIGHT;
import static io.turnwise.games.chess.Kinds.PAWN;
import static io.turnwise.games.chess.Kinds.QUEEN;
import static io.turnwise.games.chess.Kinds.ROOK;
import static io.turnwise.games.chess.Squares.FILE_A;
import static io.turnwise.games.chess.Squares.file;
import static io.turnwise.games.chess.Squares.has;
import static io.turnwise.games.chess.Squares.lowest;
import static io.turnwise.games.chess.Squares.rank;
import static java.lang.Long.bitCount;

import io.turnwise.rules.TermList;

/** The evaluation terms of chess: mobility, threats, attacks on the king and pawn structure. */
final class Terms {
    // Where each family begins, and what tells its terms apart.
    private static final int MOBILITY = 0; // kind, squares
    private static final int KING_ZONE_ATTACK = MOBILITY + 4 * 28; // kind, squares
    private static final int KING_ATTACKERS = KING_ZONE_ATTACK + 4 * 4; // how many, with a queen on the board
    private static final int WEAK_KING_SQUARES = KING_ATTACKERS + 5 * 2; // how many
    private static final int SAFE_CHECK = WEAK_KING_SQUARES + 6; // kind
    private static final int KING_EXPOSURE = SAFE_CHECK + 4; // squares
    private static final int CASTLING_RIGHTS = KING_EXPOSURE + 28; // how many
    private static final int THREAT = CASTLING_RIGHTS + 2; // attacker, victim, defended
    private static final int ROOK_FILE = THREAT + 6 * 5 * 2; // half open, open
    private static final int BISHOP_PAIR = ROOK_FILE + 2;
    private static final int OPPOSITE_BISHOPS = BISHOP_PAIR + 1; // with no other piece
    private static final int BISHOP_PAWNS = OPPOSITE_BISHOPS + 2; // how many on its colour
    private static final int PAWN_COUNT = BISHOP_PAWNS + 9; // how many
    private static final int PASSED = PAWN_COUNT + 9; // rank; blocked, stopped or free
    private static final int OWN_KING_TO_PASSED = PASSED + 8 * 3; // rank, distance
    private static final int ENEMY_KING_TO_PASSED = OWN_KING_TO_PASSED + 4 * 8; // rank, distance
    private static final int ISOLATED = ENEMY_KING_TO_PASSED + 4 * 8; // on an open file
    private static final int DOUBLED = ISOLATED + 2;
    private static final int PHALANX = DOUBLED + 1; // rank
    private static final int SUPPORTED = PHALANX + 8; // rank
    private static final int SHELTER = SUPPORTED + 8; // on the king's file, ranks ahead of it
    private static final int STORM = SHELTER + 2 * 8; // likewise
    static final int COUNT = 2 * (STORM + 2 * 8);

    private final Board board;

    /** By side and kind: the squares attacked. */
    private final long[][] attacks = new long[2][PAWN + 1];

    private final long[] allAttacks = new long[2];
    private TermList terms = new TermList();
    private int mover;

    Terms(Board board) {
        this.board = board;
    }

    void list(int sideToMove, long castlingRooks, TermList list) {
        terms = list;
        mover = sideToMove;
        for (int side = 0; side < 2; side++) {
            attacks[side][PAWN] = Attacks.pawns(side, board.pieces(side, PAWN));
            attacks[side][KING] = Attacks.king(board.king(side));
        }
        for (int side = 0; side < 2; side++) {
            addActivity(side);
        }
        for (int side = 0; side < 2; side++) {
            addThreats(side);
            addKingDanger(side);
            addBishops(side);
            addPawns(side);
            addPassedPawns(side);
            if ((castlingRooks & board.pieces(side)) != 0) {
                add(side, CASTLING_RIGHTS + bitCount(castlingRooks & board.pieces(side)) - 1);
            }
        }
    }

    private void add(int side, int term) {
        terms.add(2 * term + (side ^ mover));
    }

    private void addActivity(int side) {
        long safe = ~board.pieces(side) & ~attacks[side ^ 1][PAWN];
        long zone = kingZone(side ^ 1);
        long all = attacks[side][PAWN] | attacks[side][KING];
        int attackers = 0;
        for (int kind = QUEEN; kind <= KNIGHT; kind++) {
            long ofKind = 0;
            for (long pieces = board.pieces(side, kind); pieces != 0; pieces &= pieces - 1) {
                long reach = Attacks.piece(kind, lowest(pieces), board.occupied());
                ofKind |= reach;
                add(side, MOBILITY + (kind - QUEEN) * 28 + bitCount(reach & safe));
                if ((reach & zone) != 0) {
                    attackers++;
                    add(side, KING_ZONE_ATTACK + (kind - QUEEN) * 4 + Math.min(bitCount(reach & zone), 4) - 1);
                }
            }
            attacks[side][kind] = ofKind;
            all |= ofKind;
        }
        allAttacks[side] = all;
        add(side, KING_ATTACKERS + 2 * Math.min(attackers, 4) + (board.pieces(side, QUEEN) == 0 ? 0 : 1));
        long rooks = board.pieces(side, ROOK) & ~files(board.pieces(side, PAWN));
        for (; rooks != 0; rooks &= rooks - 1) {
            add(side, ROOK_FILE + (has(files(board.pieces(side ^ 1, PAWN)), lowest(rooks)) ? 0 : 1));
        }
    }

    private void addThreats(int side) {
        long victims = board.pieces(side ^ 1) & ~board.pieces(side ^ 1, KING);
        for (int kind = KING; kind <= PAWN; kind++) {
            for (long hit = attacks[side][kind] & victims; hit != 0; hit &= hit - 1) {
                int pair = 5 * kind + board.kindAt(lowest(hit)) - QUEEN;
                add(side, THREAT + 2 * pair + (int) (allAttacks[side ^ 1] >>> lowest(hit) & 1));
            }
        }
    }

    /** What the side has against the other's king. */
    private void addKingDanger(int side) {
        int king = board.king(side ^ 1);
        long[] defence = attacks[side ^ 1];
        long defended = defence[QUEEN] | defence[ROOK] | defence[BISHOP] | defence[KNIGHT] | defence[PAWN];
        add(side, WEAK_KING_SQUARES + Math.min(bitCount(kingZone(side ^ 1) & allAttacks[side] & ~defended), 5));
        long safe = ~board.pieces(side) & ~allAttacks[side ^ 1];
        long straight = Attacks.rook(king, board.occupied());
        long diagonal = Attacks.bishop(king, board.occupied());
        addSafeCheck(side, QUEEN, (straight | diagonal) & safe);
        addSafeCheck(side, ROOK, straight & safe);
        addSafeCheck(side, BISHOP, diagonal & safe);
        addSafeCheck(side, KNIGHT, Attacks.knight(king) & safe);
        if (board.pieces(side, QUEEN) != 0) {
            add(side, KING_EXPOSURE + bitCount((straight | diagonal) & ~board.pieces(side ^ 1)));
        }
    }

    private void addSafeCheck(int side, int kind, long squares) {
        if ((attacks[side][kind] & squares) != 0) {
            add(side, SAFE_CHECK + kind - QUEEN);
        }
    }

    private void addBishops(int side) {
        long bishops = board.pieces(side, BISHOP);
        if (Squares.several(bishops)) {
            add(side, BISHOP_PAIR);
        } else if (bishops != 0) {
            long colour = (bishops & Squares.DARK) != 0 ? Squares.DARK : ~Squares.DARK;
            add(side, BISHOP_PAWNS + Math.min(bitCount(board.pieces(side, PAWN) & colour), 8));
            long others = board.pieces(side ^ 1, BISHOP);
            if (others != 0 && (others & colour) == 0) {
                add(side, OPPOSITE_BISHOPS + (bitCount(board.pieces(side) & ~board.ofKind(PAWN)) == 2 ? 1 : 0));
            }
        }
    }

    private void addPawns(int side) {
        long pawns = upwards(side, board.pieces(side, PAWN));
        long enemies = upwards(side, board.pieces(side ^ 1, PAWN));
        add(side, PAWN_COUNT + Math.min(bitCount(pawns), 8));
        for (long lone = pawns & ~Attacks.beside(files(pawns)); lone != 0; lone &= lone - 1) {
            add(side, ISOLATED + (has(below(enemies), lowest(lone)) ? 0 : 1));
        }
        for (long doubled = pawns & below(pawns); doubled != 0; doubled &= doubled - 1) {
            add(side, DOUBLED);
        }
        // Pawns at home nearly all stand side by side, and would only cost time.
        for (long abreast = pawns & Attacks.beside(pawns) & -1L << 16; abreast != 0; abreast &= abreast - 1) {
            add(side, PHALANX + rank(lowest(abreast)));
        }
        for (long supported = pawns & Attacks.beside(pawns) << 8; supported != 0; supported &= supported - 1) {
            add(side, SUPPORTED + rank(lowest(supported)));
        }
        int king = board.king(side) ^ 56 * side;
        long kingFile = FILE_A << file(king);
        long front = (kingFile | Attacks.beside(kingFile)) & 0xFF_FFFF_FFFFL << (king & 56);
        for (long near = (pawns | enemies) & front; near != 0; near &= near - 1) {
            int pawn = lowest(near);
            add(side, (has(pawns, pawn) ? SHELTER : STORM) + (has(kingFile, pawn) ? 8 : 0) + rank(pawn) - rank(king));
        }
    }

    private void addPassedPawns(int side) {
        long pawns = upwards(side, board.pieces(side, PAWN));
        long opposed = below(upwards(side, board.pieces(side ^ 1, PAWN)));
        for (long passed = pawns & ~(opposed | Attacks.beside(opposed) | below(pawns));
                passed != 0;
                passed &= passed - 1) {
            int rank = rank(lowest(passed));
            int stop = (lowest(passed) + 8) ^ 56 * side;
            add(side, PASSED + 3 * rank + (has(board.occupied(), stop) ? 0 : has(allAttacks[side ^ 1], stop) ? 1 : 2));
            if (rank >= 3) {
                add(side, OWN_KING_TO_PASSED + 8 * (rank - 3) + distance(board.king(side), stop));
                add(side, ENEMY_KING_TO_PASSED + 8 * (rank - 3) + distance(board.king(side ^ 1), stop));
            }
        }
    }

    /** The squares around a side's king, and the three beyond them. */
    private long kingZone(int side) {
        long around = attacks[side][KING];
        return around | (side == Squares.WHITE ? around << 8 : around >>> 8);
    }

    /** The squares as on a board that is turned so that the side's pawns go up. */
    private static long upwards(int side, long squares) {
        return side == Squares.WHITE ? squares : Long.reverseBytes(squares);
    }

    private static long below(long squares) {
        long filled = squares >>> 8 | squares >>> 16;
        filled |= filled >>> 16;
        return filled | filled >>> 32;
    }

    private static long files(long squares) {
        return ((squares | below(squares)) & Squares.RANK_1) * FILE_A;
    }

    private static int distance(int one, int other) {
        return Math.max(Math.abs(file(one) - file(other)), Math.abs(rank(one) - rank(other)));
    }
}
