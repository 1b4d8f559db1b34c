package io.turnwise.games.spock;

import static io.turnwise.games.spock.Spock.DESCRIPTION;
import static io.turnwise.games.spock.Spock.GRID;

import io.turnwise.rules.Grid;
import io.turnwise.rules.InvalidPositionException;
import io.turnwise.rules.MoveList;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Position;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Zobrist;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A Spock position on bitboards.
 *
 * <p>A move is {@code from | to << 5 | mover << 10 | occupant << 14}, the last two being piece codes, so it holds all
 * that is needed to take it back.
 */
final class SpockPosition implements Position {
    // In the order of conversion.
    private static final int ROCK = 0;
    private static final int SCISSORS = 1;
    private static final int LIZARD = 2;
    private static final int PAPER = 3;
    private static final int SPOCK = 4;

    /** By piece code. */
    private static final String LETTERS = ".RrXxLlPpSs";

    /** By kind. */
    private static final List<String> NAMES = List.of("Rock", "Scissors", "Lizard", "Paper", "Spock");

    private static final List<String> MOVEMENTS = List.of(
            "Rock steps one square in any direction, passing only over friends",
            "Scissors run diagonally",
            "Lizard runs along a rank, file or diagonal",
            "Paper runs along a rank or file",
            "Spock leaps like a chess knight");

    private static final int BOARD = (1 << 25) - 1;
    private static final long[] KEYS = Zobrist.keys(LETTERS.length() * 32);

    private final int[] pieces;
    private final int[] armies;
    private final byte[] squares;
    private int side;
    private long hash;

    private SpockPosition(int[] pieces, int[] armies, byte[] squares, int side, long hash) {
        this.pieces = pieces;
        this.armies = armies;
        this.squares = squares;
        this.side = side;
        this.hash = hash;
    }

    static SpockPosition parse(String text) {
        Grid.Diagram diagram = GRID.parse(text, LETTERS.substring(1));
        var position = new SpockPosition(new int[LETTERS.length()], new int[2], new byte[GRID.size()], 0, 0);
        for (int square = 0; square < GRID.size(); square++) {
            position.put(square, LETTERS.indexOf(diagram.squares().charAt(square)));
        }
        if (diagram.toMove() == Seat.SECOND) {
            position.passTurn();
        }
        if (position.pieces(0, SPOCK) == 0 || position.pieces(1, SPOCK) == 0) {
            throw new InvalidPositionException("each side needs at least one Spock");
        }
        return position;
    }

    @Override
    public Seat toMove() {
        return Seat.of(side);
    }

    @Override
    public void legalMoves(MoveList moves) {
        listMoves(moves, BOARD);
    }

    @Override
    public void forcingMoves(MoveList moves) {
        listMoves(moves, armies[side ^ 1]);
    }

    private void listMoves(MoveList moves, int destinations) {
        moves.clear();
        if (pieces(side, SPOCK) == 0) {
            return;
        }
        for (int kind = ROCK; kind <= SPOCK; kind++) {
            for (int origins = pieces(side, kind); origins != 0; origins &= origins - 1) {
                int from = Integer.numberOfTrailingZeros(origins);
                for (int targets = targets(kind, from) & destinations; targets != 0; targets &= targets - 1) {
                    moves.add(move(from, Integer.numberOfTrailingZeros(targets)));
                }
            }
        }
    }

    /** Friends never block. Only a Rock is stopped by an empty square. */
    private int targets(int kind, int from) {
        int friends = armies[side];
        int enemies = armies[side ^ 1];
        if (kind == SPOCK) {
            return Reach.leaps(from) & (friends | enemies);
        }
        return reach(kind, from, enemies) & (prey(kind) | (BOARD & ~(friends | enemies)));
    }

    private int reach(int kind, int from, int enemies) {
        int blockers = kind == ROCK ? ~armies[side] : enemies;
        return (kind == SCISSORS ? 0 : Reach.straight(from, blockers))
                | (kind == PAPER ? 0 : Reach.diagonal(from, blockers));
    }

    private int prey(int kind) {
        int enemy = side ^ 1;
        return switch (kind) {
            case ROCK -> pieces(enemy, SCISSORS) | pieces(enemy, LIZARD);
            case SCISSORS -> pieces(enemy, LIZARD) | pieces(enemy, PAPER);
            case LIZARD -> pieces(enemy, PAPER) | pieces(enemy, SPOCK);
            default -> pieces(enemy, SPOCK) | pieces(enemy, ROCK);
        };
    }

    @Override
    public @Nullable Result result() {
        if (pieces(side, SPOCK) == 0) {
            return Result.win(toMove().other(), Result.Reason.GOAL);
        }
        for (int origins = armies[side]; origins != 0; origins &= origins - 1) {
            int from = Integer.numberOfTrailingZeros(origins);
            if (targets(Pieces.kind(squares[from]), from) != 0) {
                return null;
            }
        }
        return Result.win(toMove().other(), Result.Reason.NO_MOVES);
    }

    @Override
    public void make(long move) {
        int mover = mover(move);
        boolean converts = Pieces.kind(mover) == SPOCK;
        put(from(move), converts ? Pieces.code(side, (Pieces.kind(occupant(move)) + 1) % 5) : Pieces.NONE);
        put(to(move), mover);
        passTurn();
    }

    @Override
    public void unmake(long move) {
        passTurn();
        put(to(move), occupant(move));
        put(from(move), mover(move));
    }

    private void put(int square, int piece) {
        toggle(square, squares[square]);
        toggle(square, piece);
        squares[square] = (byte) piece;
    }

    private void toggle(int square, int piece) {
        if (piece != Pieces.NONE) {
            pieces[piece] ^= 1 << square;
            armies[(piece - 1) & 1] ^= 1 << square;
            hash ^= KEYS[piece * 32 + square];
        }
    }

    private void passTurn() {
        side ^= 1;
        hash ^= Zobrist.SECOND_TO_MOVE;
    }

    @Override
    public long hash() {
        return hash;
    }

    @Override
    public int pieceAt(int cell) {
        return squares[cell];
    }

    @Override
    public int victim(long move) {
        return (armies[side ^ 1] >>> to(move) & 1) == 0 ? Pieces.NONE : occupant(move);
    }

    @Override
    public boolean captures(long move) {
        return occupant(move) != Pieces.NONE && Pieces.kind(mover(move)) != SPOCK;
    }

    @Override
    public long touchedCells(long move) {
        return 1L << from(move) | 1L << to(move);
    }

    /** Whether a last Spock can be taken. An attacker passes its own friends, so only the mover's pieces shield. */
    @Override
    public boolean isThreatened() {
        int spocks = pieces(side, SPOCK);
        if (Integer.bitCount(spocks) != 1) {
            return false;
        }
        int square = Integer.numberOfTrailingZeros(spocks);
        int lizards = pieces(side ^ 1, LIZARD);
        return ((Reach.leaps(square) & pieces(side ^ 1, SPOCK))
                        | (Reach.straight(square, armies[side]) & (lizards | pieces(side ^ 1, PAPER)))
                        | (Reach.diagonal(square, armies[side]) & lizards))
                != 0;
    }

    @Override
    public String moveText(long move) {
        return GRID.moveText(from(move), to(move));
    }

    @Override
    public long parseMove(String text) {
        int from = GRID.from(text);
        int to = GRID.to(text);
        if (from == Grid.NO_SQUARE || to == Grid.NO_SQUARE || (armies[side] >>> from & 1) == 0) {
            return NO_MOVE;
        }
        return (targets(Pieces.kind(squares[from]), from) >>> to & 1) == 0 ? NO_MOVE : move(from, to);
    }

    @Override
    public int threatenedCell() {
        return Integer.numberOfTrailingZeros(pieces(side, SPOCK));
    }

    @Override
    public String resultDetail() {
        return DESCRIPTION.seatNames().get(side) + (pieces(side, SPOCK) == 0 ? " has no Spock left" : " cannot move");
    }

    @Override
    public @Nullable String refusal(String text, List<Integer> cells) {
        if (cells.size() != 2) {
            return "a move names two squares of the board, as in a2-a3";
        }
        int from = cells.get(0);
        int to = cells.get(1);
        if ((armies[side] >>> from & 1) == 0) {
            return "you have no piece on " + GRID.name(from);
        }
        int kind = Pieces.kind(squares[from]);
        int target = 1 << to;
        if ((targets(kind, from) & target) != 0) {
            return null;
        }
        if (((kind == SPOCK ? Reach.leaps(from) : reach(kind, from, 0)) & target) == 0) {
            return MOVEMENTS.get(kind);
        }
        if (kind == SPOCK) {
            return "Spock leaps only onto an occupied square";
        }
        if ((reach(kind, from, armies[side ^ 1]) & target) == 0) {
            return "no piece passes over an enemy";
        }
        return (armies[side] & target) != 0
                ? "only Spock may land on a friend"
                : NAMES.get(kind) + " cannot take " + NAMES.get(Pieces.kind(squares[to]));
    }

    @Override
    public String text() {
        return GRID.format(square -> LETTERS.charAt(squares[square]), toMove());
    }

    @Override
    public SpockPosition copy() {
        return new SpockPosition(pieces.clone(), armies.clone(), squares.clone(), side, hash);
    }

    private int pieces(int owner, int kind) {
        return pieces[Pieces.code(owner, kind)];
    }

    private int move(int from, int to) {
        return from | to << 5 | squares[from] << 10 | squares[to] << 14;
    }

    private static int from(long move) {
        return (int) move & 31;
    }

    private static int to(long move) {
        return (int) move >>> 5 & 31;
    }

    private static int mover(long move) {
        return (int) move >>> 10 & 15;
    }

    private static int occupant(long move) {
        return (int) move >>> 14;
    }
}
