package io.turnwise.bots.go;

import static io.turnwise.bots.go.Board.EMPTY;
import static io.turnwise.bots.go.Points.AROUND;
import static io.turnwise.bots.go.Points.PASS;
import static io.turnwise.bots.go.Points.step;

import java.util.Arrays;
import java.util.SplittableRandom;

/** Plays a game out, drawing each move by its weight, until only eyes and sekis are left. It is not thread-safe. */
final class Playout {
    /** Ends the cycles that the simple ko allows. */
    private static final int MAX_MOVES_PER_POINT = 3;

    private final PlayoutWeights weights;
    private final SplittableRandom random;
    private final Tactics tactics = new Tactics();
    private final Replies replies = new Replies(tactics);

    /** The weight that each point has by its shape. */
    private final WeightedPoints byShape = new WeightedPoints();

    // The answers to the last move, with what they weigh beyond that.
    private final int[] answers = new int[AROUND + Points.LIMIT];
    private final float[] extras = new float[AROUND + Points.LIMIT];
    private int answerCount;

    /** The points whose weight has been lowered for the move in hand. */
    private final PointSet lowered = new PointSet();

    Playout(PlayoutWeights weights, SplittableRandom random) {
        this.weights = weights;
        this.random = random;
    }

    /** @param firstPlayers is given, by point, the colour that played there first, or empty */
    void run(Board board, byte[] firstPlayers) {
        Arrays.fill(firstPlayers, (byte) EMPTY);
        start(board);
        int passes = 0;
        for (int left = MAX_MOVES_PER_POINT * board.points().length; left > 0 && passes < 2; left--) {
            int move = choose(board);
            // A pass that a ko forces does not mean that nothing is left to play.
            passes = move == PASS && board.ko() == PASS ? passes + 1 : 0;
            if (firstPlayers[move] == EMPTY) {
                firstPlayers[move] = (byte) board.toMove();
            }
            board.play(move);
            for (int i = 0; i < board.changes(); i++) {
                weigh(board, board.changed(i));
            }
        }
    }

    void start(Board board) {
        byShape.clear();
        for (int point : board.points()) {
            weigh(board, point);
        }
    }

    private void weigh(Board board, int point) {
        byShape.set(point, board.color(point) == EMPTY ? weights.shape(board.shape(point)) : 0);
    }

    /** Only a move that is drawn is tested for self-atari. Rejecting it by chance comes to the same distribution. */
    int choose(Board board) {
        answerCount = 0;
        lowered.clear();
        if (board.ko() != PASS) {
            lower(board.ko(), board.toMove(), 0);
        }
        findAnswers(board);
        int move;
        do {
            move = draw(board.toMove());
        } while (move != PASS && !lowered.contains(move) && isRejected(board, move));
        for (int i = 0; i < lowered.size(); i++) {
            weigh(board, lowered.get(i));
        }
        return move;
    }

    /** A factor below 1 counts as 1, which spares changing the totals at every move. */
    private void findAnswers(Board board) {
        int mover = board.toMove();
        int last = board.lastMove();
        if (last != PASS) {
            for (int direction = 0; direction < AROUND; direction++) {
                int point = last - step(direction);
                answers[direction] = point;
                extras[direction] =
                        byShape.get(point, mover) * (weights.contact(board.shape(point), mover, direction) - 1);
            }
            answerCount = AROUND;
        }
        PointSet tactical = replies.find(board);
        for (int i = 0; i < tactical.size(); i++) {
            int point = tactical.get(i);
            float factor = weights.replies(replies.bits(point));
            if (factor > 1) {
                int direction = Points.direction(point, last);
                float weight = byShape.get(point, mover) + (direction < 0 ? 0 : extras[direction]);
                answers[answerCount] = point;
                extras[answerCount++] = weight * (factor - 1);
            }
        }
    }

    private int draw(int mover) {
        float extra = 0;
        for (int i = 0; i < answerCount; i++) {
            extra += extras[i];
        }
        int total = byShape.total(mover);
        if (total == 0) {
            return PASS;
        }
        float left = random.nextFloat() * (extra + total);
        for (int i = 0; i < answerCount; i++) {
            if (left < extras[i]) {
                return answers[i];
            }
            left -= extras[i];
        }
        return byShape.find(mover, Math.min((int) left, total - 1));
    }

    private boolean isRejected(Board board, int move) {
        int stones = tactics.selfAtari(board, move);
        if (stones == 0 || random.nextFloat() < weights.selfAtari(stones)) {
            return false;
        }
        lower(move, board.toMove(), weights.selfAtari(stones));
        return true;
    }

    private void lower(int point, int mover, float factor) {
        int weight = (int) Math.ceil(byShape.get(point, mover) * factor);
        byShape.set(point, WeightedPoints.pair(weight, weight));
        for (int i = 0; i < answerCount; i++) {
            extras[i] *= answers[i] == point ? factor : 1;
        }
        lowered.add(point);
    }
}
