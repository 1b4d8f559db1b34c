package io.turnwise.bots.go;

import static io.turnwise.bots.go.Board.BLACK;
import static io.turnwise.bots.go.Board.EMPTY;
import static io.turnwise.bots.go.Board.WHITE;
import static io.turnwise.bots.go.Board.opponent;
import static io.turnwise.bots.go.Points.ADJACENT;
import static io.turnwise.bots.go.Points.PASS;
import static io.turnwise.bots.go.Points.step;

import io.turnwise.rules.Count;
import io.turnwise.rules.Line;
import io.turnwise.rules.ScoredPosition;
import io.turnwise.rules.Seat;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Says which of the mover's moves are worth playing for their own sake, and whether it is time to pass. Playouts
 * cannot: to them a stone in a settled territory is as good as a pass.
 *
 * <p>Once play has been resumed, the opponent has disputed the dead stones, and so the bot takes them off the board.
 */
final class Endgame {
    /** An owner with this {@link Ownership#share} is taken as sure. */
    private static final float SURE = 0.7f;

    /** With so few open moves, all may be bad, as in a seki. */
    private static final int FEW_MOVES = 3;

    /** The opponent's pass is answered with one only if this share of the board has a sure owner. */
    private static final float NEARLY_OVER = 0.85f;

    private final Line line;
    private final Board board;
    private final Translator translator;
    private final Ownership ownership;
    private final Seat seat;
    private final PointSet candidates = new PointSet();
    private final PointSet open = new PointSet();

    /** The dead chains that must be captured, and the empty regions around them. */
    private final PointSet disputed = new PointSet();

    Endgame(Line line, Board board, Translator translator, Ownership ownership) {
        this.line = line;
        this.board = board;
        this.translator = translator;
        this.ownership = ownership;
        seat = board.toMove() == BLACK ? Seat.FIRST : Seat.SECOND;
        if (line.resumptions() > 0) {
            findDisputed();
        }
        line.legalMoves().stream()
                .mapToInt(translator::point)
                .forEach(move -> candidates.addIf(move, board.isCandidate(move)));
        findOpenMoves();
    }

    private void findDisputed() {
        for (int point : board.points()) {
            disputed.addIf(
                    point, board.color(point) == opponent(board.toMove()) && ownership.isDead(board.chain(point)));
        }
        for (int i = 0; i < disputed.size(); i++) {
            for (int direction = 0; direction < ADJACENT; direction++) {
                disputed.addIf(
                        disputed.get(i) + step(direction), board.color(disputed.get(i) + step(direction)) == EMPTY);
            }
        }
    }

    private void findOpenMoves() {
        Count count = count(ownership::isDead);
        var settled = new PointSet();
        addSure(settled, count.firstTerritory(), BLACK);
        addSure(settled, count.secondTerritory(), WHITE);
        var tactics = new Tactics();
        for (int i = 0; i < candidates.size(); i++) {
            int move = candidates.get(i);
            int selfAtari = tactics.selfAtari(board, move);
            open.addIf(
                    move,
                    disputed.contains(move) ? selfAtari < Tactics.WASTEFUL : selfAtari == 0 && !settled.contains(move));
        }
    }

    private void addSure(PointSet settled, List<String> territory, int owner) {
        for (String cell : territory) {
            int point = translator.point(cell);
            settled.addIf(point, ownership.share(point, owner) >= SURE);
        }
    }

    /** Whether the search may consider a move. */
    boolean allows(int move) {
        if (move != PASS) {
            return candidates.contains(move);
        }
        return open.size() == 0 || (open.size() <= FEW_MOVES && disputed.size() == 0 && !opponentHasPassed());
    }

    /** Whether an allowed move needs no proof that it gains: it is a pass, or neither settled nor a sacrifice. */
    boolean isNatural(int move) {
        return move == PASS || open.contains(move);
    }

    /** Whether a move takes a liberty from a chain that must be captured. */
    boolean cleansUp(int move) {
        return disputed.contains(move) && Shape.countAdjacent(board.shape(move), opponent(board.toMove())) > 0;
    }

    boolean opponentHasPassed() {
        return ((ScoredPosition) line.position()).passes() > 0;
    }

    /** Whether a pass would end the game, and win it even if every chain in doubt went the opponent's way. */
    boolean winsByPassing() {
        long sure = Arrays.stream(board.points())
                .filter(point -> ownership.certainty(point) >= SURE)
                .count();
        return opponentHasPassed()
                && sure >= NEARLY_OVER * board.points().length
                && disputed.size() == 0
                && count(this::isDeadAtWorst).lead(seat) > 0;
    }

    private boolean isDeadAtWorst(int chain) {
        return ownership.shareOfChain(chain) < (board.color(chain) == board.toMove() ? SURE : -SURE);
    }

    /** Whether a pass would end the game without a win. */
    boolean losesByPassing() {
        return opponentHasPassed() && count(ownership::isDead).lead(seat) <= 0;
    }

    private Count count(IntPredicate isDead) {
        return line.count(Arrays.stream(ownership.chains())
                .filter(isDead)
                .mapToObj(translator::text)
                .toList());
    }
}
