package io.turnwise.games.jungle;

import static io.turnwise.games.jungle.Jungle.DESCRIPTION;
import static io.turnwise.games.jungle.Jungle.GRID;
import static io.turnwise.games.jungle.Terrain.BANKS;
import static io.turnwise.games.jungle.Terrain.BOARD;
import static io.turnwise.games.jungle.Terrain.DENS;
import static io.turnwise.games.jungle.Terrain.FILE_A;
import static io.turnwise.games.jungle.Terrain.FILE_G;
import static io.turnwise.games.jungle.Terrain.WATER;
import static io.turnwise.games.jungle.Terrain.has;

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
 * A Jungle position on bitboards.
 *
 * <p>A move is {@code from | to << 6 | victim << 12}, the last being a piece code.
 */
final class JunglePosition implements Position {
    // Kinds rise with strength.
    private static final int RAT = 0;
    private static final int TIGER = 5;
    private static final int LION = 6;
    private static final int ELEPHANT = 7;

    /** By piece code. */
    private static final String LETTERS = ".RrCcDdWwPpTtLlEe";

    private static final long[] KEYS = Zobrist.keys(LETTERS.length() * 64);

    private final long[] pieces;
    private final byte[] squares;
    private long friends;
    private long enemies;
    private int side;
    private long hash;

    private JunglePosition() {
        pieces = new long[LETTERS.length()];
        squares = new byte[64];
    }

    private JunglePosition(JunglePosition original) {
        pieces = original.pieces.clone();
        squares = original.squares.clone();
        friends = original.friends;
        enemies = original.enemies;
        side = original.side;
        hash = original.hash;
    }

    static JunglePosition parse(String text) {
        Grid.Diagram diagram = GRID.parse(text, LETTERS.substring(1));
        var position = new JunglePosition();
        for (int square = 0; square < GRID.size(); square++) {
            int piece = LETTERS.indexOf(diagram.squares().charAt(square));
            if (piece != Pieces.NONE) {
                position.place(square, piece);
            }
        }
        if (position.occupied() == 0) {
            throw new InvalidPositionException("the board is empty");
        }
        if ((position.occupied() & DENS) == DENS) {
            throw new InvalidPositionException("both dens are occupied");
        }
        if (diagram.toMove() == Seat.SECOND) {
            position.passTurn();
        }
        return position;
    }

    /** Adds a piece while the first seat is to move. */
    private void place(int square, int piece) {
        int owner = Pieces.owner(piece).ordinal();
        String named = "'" + LETTERS.charAt(piece) + "' on " + GRID.name(square);
        if (pieces[piece] != 0) {
            throw new InvalidPositionException(named + " is its side's second animal of that kind");
        }
        if (has(WATER, square) && Pieces.kind(piece) != RAT) {
            throw new InvalidPositionException(named + " is in the water, where only a rat may be");
        }
        if (has(Terrain.den(owner), square)) {
            throw new InvalidPositionException(named + " is in its own den");
        }
        squares[square] = (byte) piece;
        toggle(square, piece);
        friends |= owner == 0 ? 1L << square : 0;
        enemies |= owner == 0 ? 0 : 1L << square;
    }

    @Override
    public Seat toMove() {
        return Seat.of(side);
    }

    /** Steps onto empty land are nearly all moves, so they are found for the whole army at once. */
    @Override
    public void legalMoves(MoveList moves) {
        moves.clear();
        if ((occupied() & DENS) != 0 || enemies == 0) {
            return;
        }
        long free = freeLand();
        addSteps(moves, friends << 7 & free, 7);
        addSteps(moves, friends >>> 7 & free, -7);
        addSteps(moves, friends << 1 & ~FILE_A & free, 1);
        addSteps(moves, friends >>> 1 & ~FILE_G & free, -1);

        long special = (friends & Terrain.neighbours(enemies))
                | (pieces(RAT) & (BANKS | WATER))
                | ((pieces(TIGER) | pieces(LION)) & BANKS);
        for (; special != 0; special &= special - 1) {
            int from = Long.numberOfTrailingZeros(special);
            long listed = Terrain.neighbours(1L << from) & free;
            for (long targets = targets(from) & ~listed; targets != 0; targets &= targets - 1) {
                moves.add(move(from, Long.numberOfTrailingZeros(targets)));
            }
        }
    }

    private static void addSteps(MoveList moves, long targets, int stride) {
        for (; targets != 0; targets &= targets - 1) {
            int to = Long.numberOfTrailingZeros(targets);
            moves.add((to - stride) | to << 6);
        }
    }

    private long targets(int from) {
        int kind = Pieces.kind(squares[from]);
        long reach = Terrain.neighbours(1L << from) & (kind == RAT ? BOARD : ~WATER);
        if (kind == TIGER || kind == LION) {
            reach |= Terrain.jumps(from, occupied() & WATER);
        }
        long targets = reach & ~(occupied() | Terrain.den(side));
        for (long attacked = reach & enemies; attacked != 0; attacked &= attacked - 1) {
            int to = Long.numberOfTrailingZeros(attacked);
            if (beats(from, to)) {
                targets |= 1L << to;
            }
        }
        return targets;
    }

    private boolean beats(int from, int to) {
        if (has(WATER, from) != has(WATER, to)) {
            return false;
        }
        int attacker = Pieces.kind(squares[from]);
        int defender = Pieces.kind(squares[to]);
        boolean ratAndElephant = Math.abs(attacker - defender) == ELEPHANT - RAT;
        return has(Terrain.traps(side), to) || (ratAndElephant ? attacker == RAT : attacker >= defender);
    }

    @Override
    public @Nullable Result result() {
        long entered = occupied() & DENS;
        if (entered != 0) {
            return Result.win(entered == Terrain.den(1) ? Seat.FIRST : Seat.SECOND, Result.Reason.GOAL);
        }
        if (enemies == 0) {
            return Result.win(toMove(), Result.Reason.NO_MOVES);
        }
        return (Terrain.neighbours(friends) & freeLand()) != 0 || anyPieceMoves()
                ? null
                : Result.win(toMove().other(), Result.Reason.NO_MOVES);
    }

    private boolean anyPieceMoves() {
        for (long origins = friends; origins != 0; origins &= origins - 1) {
            if (targets(Long.numberOfTrailingZeros(origins)) != 0) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void make(long move) {
        slide(from(move), to(move), Pieces.NONE);
        toggleVictim(move);
        passTurn();
    }

    @Override
    public void unmake(long move) {
        passTurn();
        slide(to(move), from(move), victim(move));
        toggleVictim(move);
    }

    private void slide(int from, int to, int leftBehind) {
        int piece = squares[from];
        long both = 1L << from | 1L << to;
        squares[from] = (byte) leftBehind;
        squares[to] = (byte) piece;
        pieces[piece] ^= both;
        friends ^= both;
        hash ^= KEYS[piece * 64 + from] ^ KEYS[piece * 64 + to];
    }

    private void toggleVictim(long move) {
        if (victim(move) != Pieces.NONE) {
            toggle(to(move), victim(move));
            enemies ^= 1L << to(move);
        }
    }

    private void toggle(int square, int piece) {
        pieces[piece] ^= 1L << square;
        hash ^= KEYS[piece * 64 + square];
    }

    private void passTurn() {
        long movers = friends;
        friends = enemies;
        enemies = movers;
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
        return (int) move >>> 12;
    }

    @Override
    public long touchedCells(long move) {
        return 1L << from(move) | 1L << to(move);
    }

    /** A step onto an enemy trap threatens the den. */
    @Override
    public boolean isForcing(long move) {
        return victim(move) != Pieces.NONE || has(Terrain.traps(side ^ 1) | DENS, to(move));
    }

    @Override
    public void forcingMoves(MoveList moves) {
        moves.clear();
        if ((occupied() & DENS) != 0 || enemies == 0) {
            return;
        }
        long aims = enemies | Terrain.traps(side ^ 1) | DENS;
        long origins = (friends & Terrain.neighbours(aims)) | ((pieces(TIGER) | pieces(LION)) & BANKS);
        for (; origins != 0; origins &= origins - 1) {
            int from = Long.numberOfTrailingZeros(origins);
            for (long targets = targets(from) & aims; targets != 0; targets &= targets - 1) {
                moves.add(move(from, Long.numberOfTrailingZeros(targets)));
            }
        }
    }

    /** A quiet move counts as safe, and so does one that wins. */
    @Override
    public int exchange(long move, int[] pieceValues) {
        if (!isForcing(move) || has(DENS, to(move))) {
            return 0;
        }
        int gain = victim(move) == Pieces.NONE ? 0 : pieceValues[Pieces.kind(victim(move))];
        make(move);
        long reply = cheapestCapture(to(move), pieceValues);
        int loss = reply == NO_MOVE ? 0 : Math.max(0, exchange(reply, pieceValues));
        unmake(move);
        return gain - loss;
    }

    private long cheapestCapture(int square, int[] pieceValues) {
        long jumpers = has(BANKS, square) ? (pieces(TIGER) | pieces(LION)) & BANKS : 0;
        long cheapest = NO_MOVE;
        int least = Integer.MAX_VALUE;
        for (long origins = (friends & Terrain.neighbours(1L << square)) | jumpers;
                origins != 0;
                origins &= origins - 1) {
            int from = Long.numberOfTrailingZeros(origins);
            int value = pieceValues[Pieces.kind(squares[from])];
            if (value < least && has(targets(from), square)) {
                cheapest = move(from, square);
                least = value;
            }
        }
        return cheapest;
    }

    @Override
    public boolean isThreatened() {
        return (enemies & Terrain.traps(side)) != 0;
    }

    @Override
    public String moveText(long move) {
        return GRID.moveText(from(move), to(move));
    }

    @Override
    public long parseMove(String text) {
        int from = GRID.from(text);
        int to = GRID.to(text);
        if (from == Grid.NO_SQUARE || to == Grid.NO_SQUARE || !has(friends, from)) {
            return NO_MOVE;
        }
        return has(targets(from), to) ? move(from, to) : NO_MOVE;
    }

    @Override
    public int threatenedCell() {
        return Long.numberOfTrailingZeros(Terrain.den(side));
    }

    @Override
    public String resultDetail() {
        List<String> seats = DESCRIPTION.seatNames();
        long entered = occupied() & DENS;
        if (entered != 0) {
            int owner = entered == Terrain.den(0) ? 0 : 1;
            return seats.get(owner ^ 1) + " entered " + seats.get(owner) + "'s den";
        }
        if (enemies == 0 || friends == 0) {
            return seats.get(enemies == 0 ? side ^ 1 : side) + " has no animal left";
        }
        return seats.get(side) + " cannot move";
    }

    @Override
    public @Nullable String refusal(String text, List<Integer> cells) {
        if (cells.size() != 2) {
            return "a move names two squares of the board, as in a3-a4";
        }
        int from = cells.get(0);
        int to = cells.get(1);
        if (!has(friends, from)) {
            return "you have no animal on " + GRID.name(from);
        }
        String obstacle = obstacle(from, to);
        if (obstacle != null || !has(enemies, to) || beats(from, to)) {
            return obstacle;
        }
        return has(WATER, from) != has(WATER, to)
                ? "nothing is taken across the shore, into or out of the water"
                : "the " + animal(from) + " cannot take the " + animal(to);
    }

    /** What keeps an animal from a square, whichever enemy may stand there. */
    private @Nullable String obstacle(int from, int to) {
        int kind = Pieces.kind(squares[from]);
        if (has(WATER, to) && kind != RAT) {
            return "only the rat may enter the water";
        }
        if (!has(Terrain.neighbours(1L << from), to)) {
            if (!has(Terrain.jumps(from, 0), to)) {
                return "an animal steps one square along a rank or file";
            }
            if (kind != TIGER && kind != LION) {
                return "only the lion and the tiger jump over the water";
            }
            if (!has(Terrain.jumps(from, occupied() & WATER), to)) {
                return "a rat in the water bars the jump";
            }
        }
        if (has(Terrain.den(side), to)) {
            return "an animal may not enter its own den";
        }
        return has(friends, to) ? "your own " + animal(to) + " stands on " + GRID.name(to) : null;
    }

    private String animal(int square) {
        return DESCRIPTION.pieces().get(Pieces.kind(squares[square]));
    }

    @Override
    public String text() {
        return GRID.format(square -> LETTERS.charAt(squares[square]), toMove());
    }

    @Override
    public JunglePosition copy() {
        return new JunglePosition(this);
    }

    private long pieces(int kind) {
        return pieces[Pieces.code(side, kind)];
    }

    private long occupied() {
        return friends | enemies;
    }

    /** The empty squares that any of the mover's animals may enter. */
    private long freeLand() {
        return BOARD & ~(occupied() | WATER | Terrain.den(side));
    }

    private int move(int from, int to) {
        return from | to << 6 | squares[to] << 12;
    }

    private static int from(long move) {
        return (int) move & 63;
    }

    private static int to(long move) {
        return (int) move >>> 6 & 63;
    }
}
