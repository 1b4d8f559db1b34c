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
    static final int SPOCK = 4;

    /** By kind: the kinds that may capture it. */
    private static final int[][] HUNTERS = {{PAPER}, {ROCK}, {ROCK, SCISSORS}, {SCISSORS, LIZARD}, {LIZARD, PAPER}};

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

    /** Converting one's own Paper makes another Spock, which is worth more than most captures. */
    @Override
    public boolean isForcing(long move) {
        return (forcingSquares() >>> to(move) & 1) != 0;
    }

    @Override
    public void forcingMoves(MoveList moves) {
        listMoves(moves, forcingSquares());
    }

    private int forcingSquares() {
        return armies[side ^ 1] | pieces(side, PAPER);
    }

    /** Only a move onto an enemy is played out. Any other counts as safe. */
    @Override
    public int exchange(long move, int[] pieceValues) {
        return victim(move) == Pieces.NONE ? 0 : StaticExchange.of(this, move, pieceValues);
    }

    private void listMoves(MoveList moves, int destinations) {
        moves.clear();
        if (spocks() == 0) {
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
        return reach(kind, from, friends, enemies) & (prey(kind) | (BOARD & ~(friends | enemies)));
    }

    private static int reach(int kind, int from, int friends, int enemies) {
        int blockers = kind == ROCK ? ~friends : enemies;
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
    public @Nullable Result evidentResult() {
        return spocks() == 0 ? Result.win(toMove().other(), Result.Reason.GOAL) : null;
    }

    @Override
    public @Nullable Result result() {
        if (spocks() == 0) {
            return evidentResult();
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
        put(from(move), converts ? Pieces.code(side, converted(Pieces.kind(occupant(move)))) : Pieces.NONE);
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
        // All ones for a piece, and 0 for none. A branch here would often be mispredicted.
        int present = -piece >> 31;
        pieces[piece] ^= present & 1 << square;
        armies[(piece - 1) & 1] ^= present & 1 << square;
        hash ^= present & KEYS[piece * 32 + square];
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

    /** Whether a last Spock can be taken. */
    @Override
    public boolean isThreatened() {
        return Integer.bitCount(spocks()) == 1 && attackers(SPOCK, threatenedCell(), armies[side]) != 0;
    }

    /** Whether a move leaves a last Spock where it can be taken, and does not take the opponent's first. */
    @Override
    public boolean losesAtOnce(long move) {
        int origin = 1 << from(move);
        int target = 1 << to(move);
        int spocks = spocks();
        int shields = armies[side] | target;
        if (Pieces.kind(mover(move)) != SPOCK) {
            shields ^= origin;
        } else {
            spocks = (Pieces.kind(occupant(move)) == PAPER ? spocks : spocks ^ origin) | target;
        }
        return Integer.bitCount(spocks) == 1
                && pieces(side ^ 1, SPOCK) != target
                && (attackers(SPOCK, Integer.numberOfTrailingZeros(spocks), shields) & ~target) != 0;
    }

    /** The enemies that could capture or convert the piece that makes a move, where it ends. */
    int attackersAfter(long move) {
        int kind = Pieces.kind(mover(move));
        return attackers(kind, to(move), kind == SPOCK ? armies[side] : armies[side] ^ 1 << from(move));
    }

    /** @param shields the mover's pieces, since an attacker passes its own */
    private int attackers(int kind, int square, int shields) {
        int enemy = side ^ 1;
        int attackers = Reach.leaps(square) & pieces(enemy, SPOCK);
        for (int hunter : HUNTERS[kind]) {
            attackers |= reach(hunter, square, armies[enemy], shields) & pieces(enemy, hunter);
        }
        return attackers;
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
        return Integer.numberOfTrailingZeros(spocks());
    }

    @Override
    public String resultDetail() {
        return DESCRIPTION.seatNames().get(side) + (spocks() == 0 ? " has no Spock left" : " cannot move");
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
        if (((kind == SPOCK ? Reach.leaps(from) : reach(kind, from, armies[side], 0)) & target) == 0) {
            return MOVEMENTS.get(kind);
        }
        if (kind == SPOCK) {
            return "Spock leaps only onto an occupied square";
        }
        if ((reach(kind, from, armies[side], armies[side ^ 1]) & target) == 0) {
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

    /** The mover's. */
    int spocks() {
        return pieces(side, SPOCK);
    }

    static int converted(int kind) {
        return (kind + 1) % 5;
    }

    int move(int from, int to) {
        return from | to << 5 | squares[from] << 10 | squares[to] << 14;
    }

    private static int from(long move) {
        return (int) move & 31;
    }

    static int to(long move) {
        return (int) move >>> 5 & 31;
    }

    static int mover(long move) {
        return (int) move >>> 10 & 15;
    }

    static int occupant(long move) {
        return (int) move >>> 14;
    }
}
