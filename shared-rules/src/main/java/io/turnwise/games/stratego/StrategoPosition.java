package io.turnwise.games.stratego;

import static io.turnwise.games.stratego.Armies.CODE;
import static io.turnwise.games.stratego.Armies.MOVED;
import static io.turnwise.games.stratego.Armies.REVEALED;
import static io.turnwise.rules.Grid.NO_SQUARE;

import io.turnwise.rules.Board;
import io.turnwise.rules.Combat;
import io.turnwise.rules.Combat.Outcome;
import io.turnwise.rules.HiddenPosition;
import io.turnwise.rules.MoveList;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Turn;
import io.turnwise.rules.Viewer;
import io.turnwise.rules.Zobrist;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The referee's Stratego position.
 *
 * <p>A move is {@code from | to << 7 | mover << 14 | defender << 21}, the last two being {@link Armies} tokens, so it
 * holds all that is needed to take it back.
 */
final class StrategoPosition implements HiddenPosition {
    private static final int BOTH_SEATS = 3;

    private final Variant variant;
    private final Field field;
    private final Armies armies;
    private final Trail trail;
    private int side;

    /** A bit for each seat that has yet to set up. */
    private int unready;

    /** The empty board, before either set-up. */
    StrategoPosition(Variant variant) {
        this(variant, new Armies(variant.field()), new Trail(), 0, BOTH_SEATS);
    }

    /** A position in play, without history. */
    StrategoPosition(Variant variant, Armies armies, Seat toMove) {
        this(variant, armies, new Trail(), toMove.ordinal(), 0);
    }

    private StrategoPosition(Variant variant, Armies armies, Trail trail, int side, int unready) {
        this.variant = variant;
        this.field = variant.field();
        this.armies = armies;
        this.trail = trail;
        this.side = side;
        this.unready = unready;
    }

    @Override
    public boolean awaitsSetup(Seat seat) {
        return (unready >> seat.ordinal() & 1) != 0;
    }

    @Override
    public String setUp(Seat seat, String text) {
        Setup setup = Setup.parse(variant, seat, text);
        setup.placeOn(armies);
        unready &= ~(1 << seat.ordinal());
        return setup.text();
    }

    @Override
    public Seat toMove() {
        return Seat.of(side);
    }

    @Override
    public void legalMoves(MoveList moves) {
        moves.clear();
        if (unready == 0 && decided() == null) {
            generate(moves);
        }
    }

    /** Lists the moves that are not banned. Without a list it only tells whether there is one. */
    private boolean generate(@Nullable MoveList moves) {
        int shuttler = trail.shuttler();
        boolean chasing = trail.chase(side) > 0;
        for (int half = 0; half < 2; half++) {
            for (long origins = armies.mobile(side, half); origins != 0; origins &= origins - 1) {
                int from = half * Field.HALF + Long.numberOfTrailingZeros(origins);
                boolean runs = Armies.kind(armies.at(from)) == Kinds.SCOUT;
                boolean free = !chasing && from != shuttler;
                for (int direction = 0; direction < 4; direction++) {
                    int to = field.step(from, direction);
                    while (to != NO_SQUARE && !armies.holds(side, to)) {
                        if (free || !isBanned(from, to)) {
                            if (moves == null) {
                                return true;
                            }
                            moves.add(move(from, to));
                        }
                        to = runs && armies.at(to) == 0 ? field.step(to, direction) : NO_SQUARE;
                    }
                }
            }
        }
        return moves != null && !moves.isEmpty();
    }

    private boolean isBanned(int from, int to) {
        return breaksTwoSquaresRule(from, to) || repeatsChase(from, to);
    }

    private boolean breaksTwoSquaresRule(int from, int to) {
        return from == trail.shuttler() && trail.crossesAgain(from, to);
    }

    private boolean repeatsChase(int from, int to) {
        return trail.chase(side) > 0
                && armies.at(to) == 0
                && armies.isBeside(side ^ 1, to)
                && trail.repeatsChase(side, from, to, armies.outlineAfter(side, from, to));
    }

    @Override
    public @Nullable Result result() {
        if (unready != 0) {
            return null;
        }
        Result decided = decided();
        if (decided != null) {
            return decided;
        }
        boolean hasFreePiece = trail.chase(side) == 0 && armies.canStep(side, trail.shuttler());
        return hasFreePiece || generate(null) ? null : Result.win(toMove().other(), Result.Reason.NO_MOVES);
    }

    /** The endings that owe nothing to the repetition rules. */
    private @Nullable Result decided() {
        if (!armies.hasFlag(side)) {
            return Result.win(toMove().other(), Result.Reason.GOAL);
        }
        boolean first = armies.canStep(0, NO_SQUARE);
        boolean second = armies.canStep(1, NO_SQUARE);
        if (first == second) {
            return first ? null : Result.draw(Result.Reason.NO_MOVES);
        }
        return Result.win(first ? Seat.FIRST : Seat.SECOND, Result.Reason.NO_MOVES);
    }

    @Override
    public void make(long move) {
        int from = from(move);
        int to = to(move);
        boolean attack = defender(move) != 0;
        int survivor = mover(move) | MOVED | (attack || !Field.adjacent(from, to) ? REVEALED : 0);
        Outcome outcome = attack ? outcome(move) : Outcome.WON;
        if (outcome != Outcome.WON) {
            survivor = outcome == Outcome.LOST ? defender(move) | REVEALED : 0;
        }
        armies.put(from, 0);
        armies.put(to, survivor);
        boolean threatens = outcome == Outcome.WON && armies.isBeside(side ^ 1, to);
        trail.push(side, from, to, attack, threatens, armies.outline());
        side ^= 1;
    }

    @Override
    public void unmake(long move) {
        side ^= 1;
        trail.pop();
        armies.put(to(move), defender(move));
        armies.put(from(move), mover(move));
    }

    /** Changes the kind of a piece and nothing else. */
    void disguise(int square, int kind) {
        int token = armies.at(square);
        armies.put(square, (token & ~CODE) | Pieces.code(Armies.side(token), kind));
    }

    @Override
    public long hash() {
        return armies.hash() ^ (side == 0 ? 0 : Zobrist.SECOND_TO_MOVE);
    }

    @Override
    public int pieceAt(int cell) {
        return armies.at(cell) & CODE;
    }

    @Override
    public int victim(long move) {
        return defender(move) & CODE;
    }

    @Override
    public boolean captures(long move) {
        return defender(move) != 0 && outcome(move) != Outcome.LOST;
    }

    @Override
    public String moveText(long move) {
        return field.grid.moveText(from(move), to(move));
    }

    @Override
    public long parseMove(String text) {
        int from = field.grid.from(text);
        int to = field.grid.to(text);
        boolean legal = unready == 0 && from != NO_SQUARE && to != NO_SQUARE && isBasic(from, to);
        return legal && !isBanned(from, to) ? move(from, to) : NO_MOVE;
    }

    private boolean isBasic(int from, int to) {
        int kind = Armies.kind(armies.at(from));
        if (!armies.holds(side, from) || !Kinds.moves(kind) || armies.holds(side, to)) {
            return false;
        }
        int direction = Field.direction(from, to);
        int square = field.step(from, direction);
        while (kind == Kinds.SCOUT && square != to && square != NO_SQUARE && armies.at(square) == 0) {
            square = field.step(square, direction);
        }
        return square == to;
    }

    @Override
    public Board board(Viewer viewer) {
        return Diagrams.board(field, armies, viewer, unready != 0);
    }

    @Override
    public Turn witness(long move, Viewer viewer) {
        Combat combat = defender(move) == 0
                ? null
                : new Combat(Armies.kind(mover(move)), Armies.kind(defender(move)), outcome(move));
        return new Turn(toMove(), moveText(move), combat);
    }

    @Override
    public String resultDetail() {
        if (!armies.hasFlag(side)) {
            return StrategoGame.SEATS.get(side) + "'s Flag was captured";
        }
        Result decided = decided();
        if (decided == null) {
            return StrategoGame.SEATS.get(side) + " has only moves that the two-squares and chase rules ban";
        }
        Seat winner = decided.winner();
        return winner == null
                ? "Neither side has a piece that can move"
                : StrategoGame.SEATS.get(winner.other().ordinal()) + " has no piece that can move";
    }

    /** It looks at no enemy piece's kind. */
    @Override
    public @Nullable String refusal(String text, List<Integer> cells) {
        if (cells.size() != 2) {
            return "a move names two squares of the board, as in a4-a5";
        }
        int from = cells.get(0);
        int to = cells.get(1);
        if (!isBasic(from, to)) {
            return basicRefusal(from, to);
        }
        if (breaksTwoSquaresRule(from, to)) {
            return "by the two-squares rule, a piece may not go back and forth more than three times running";
        }
        return repeatsChase(from, to) ? "a chase may not repeat a position" : null;
    }

    private String basicRefusal(int from, int to) {
        if (!armies.holds(side, from)) {
            return "you have no piece on " + field.grid.name(from);
        }
        int kind = Armies.kind(armies.at(from));
        if (!Kinds.moves(kind)) {
            return "Bombs and the Flag never move";
        }
        if (field.isLake(to)) {
            return "no piece may enter the water of a lake";
        }
        if (armies.holds(side, to)) {
            return "your own piece stands on " + field.grid.name(to);
        }
        if (from / Variant.FILES != to / Variant.FILES && from % Variant.FILES != to % Variant.FILES) {
            return "a piece moves along a rank or file";
        }
        return kind == Kinds.SCOUT
                ? "a Scout cannot pass over a piece or a lake"
                : "only a Scout moves more than one square";
    }

    @Override
    public String text() {
        return Diagrams.text(field, armies, toMove());
    }

    @Override
    public StrategoPosition copy() {
        return new StrategoPosition(variant, new Armies(armies), trail.copy(), side, unready);
    }

    long move(int from, int to) {
        return from | to << 7 | armies.at(from) << 14 | armies.at(to) << 21;
    }

    private static Outcome outcome(long move) {
        return Kinds.fight(Armies.kind(mover(move)), Armies.kind(defender(move)));
    }

    private static int from(long move) {
        return (int) move & 127;
    }

    private static int to(long move) {
        return (int) move >>> 7 & 127;
    }

    private static int mover(long move) {
        return (int) move >>> 14 & 127;
    }

    private static int defender(long move) {
        return (int) move >>> 21;
    }
}
