package io.turnwise.bots.go;

import static io.turnwise.bots.go.Points.PASS;

import org.jspecify.annotations.Nullable;

/**
 * A position of the tree, with what is known of each of its moves. Moves go by their index, in the order of their
 * priors. Rewards are the mover's.
 *
 * <p>A move's value blends its own mean reward with its RAVE mean, that of all the playouts in which the mover played
 * it at any time (Gelly and Silver, 2011). The prior adds a bias that fades slowly, and a bonus for exploring.
 */
final class Node {
    /** At this many visits a move's own mean counts as much as a RAVE mean from very many playouts. */
    private static final float RAVE_EQUIVALENCE = 2000;

    /** A RAVE mean starts as so many playouts at the node's own mean. */
    private static final float RAVE_START = 20;

    /** A bias has fallen to about two thirds after this many visits. */
    private static final float BIAS_VISITS = 300;

    private static final float EXPLORATION = 0.35f;
    private static final int FIRST_WIDTH = 4;
    private static final float WIDENING = 1.2f;

    private final int mover;
    private final short[] moves;
    private final float[] biases;
    private final float[] priors;
    private final int[] visits;
    private final float[] rewards;
    private final int[] raveVisits;
    private final float[] raveRewards;
    private final @Nullable Node[] children;

    private int totalVisits;
    private double totalReward;

    /** How many of the moves may be chosen so far. It grows with the cube root of the visits. */
    private int width;

    /**
     * @param biases what each move's value starts with, in units of reward
     * @param expected the mean reward to assume at first
     */
    Node(int mover, short[] moves, float[] biases, float[] priors, float expected) {
        this.mover = mover;
        this.moves = moves;
        this.biases = biases;
        this.priors = priors;
        visits = new int[moves.length];
        rewards = new float[moves.length];
        raveVisits = new int[moves.length];
        raveRewards = new float[moves.length];
        children = new Node[moves.length];
        totalVisits = 1;
        totalReward = expected;
        width = Math.min(FIRST_WIDTH, moves.length);
    }

    int size() {
        return moves.length;
    }

    int move(int index) {
        return moves[index];
    }

    int visits(int index) {
        return visits[index];
    }

    /** The mean reward of a move, or of the node if the move has not been tried. */
    float mean(int index) {
        return visits[index] == 0 ? mean() : rewards[index] / visits[index];
    }

    private float mean() {
        return (float) (totalReward / totalVisits);
    }

    @Nullable
    Node child(int index) {
        return children[index];
    }

    void setChild(int index, Node child) {
        children[index] = child;
    }

    /** The move to try next. */
    int select() {
        float mean = mean();
        float exploration = EXPLORATION * (float) Math.sqrt(totalVisits);
        int best = 0;
        float highest = Float.NEGATIVE_INFINITY;
        for (int i = 0; i < width; i++) {
            float tries = visits[i];
            float rave = raveVisits[i] + RAVE_START;
            float raveWeight = 1 / (1 + rave / RAVE_EQUIVALENCE);
            float value = (rewards[i] + raveWeight * (raveRewards[i] + RAVE_START * mean)) / (tries + raveWeight * rave)
                    + biases[i] * (float) Math.sqrt(BIAS_VISITS / (BIAS_VISITS + tries))
                    + exploration * priors[i] / (1 + tries);
            if (value > highest) {
                highest = value;
                best = i;
            }
        }
        return best;
    }

    /** The move that has been tried most, and of equals the likeliest. */
    int mostVisited() {
        int best = 0;
        for (int i = 1; i < moves.length; i++) {
            best = visits[i] > visits[best] ? i : best;
        }
        return best;
    }

    /** @param firstPlayers by point, who played there first after this node; it is brought up to date */
    void update(int index, float rewardForBlack, byte[] firstPlayers) {
        float reward = Reward.forSide(mover, rewardForBlack);
        visits[index]++;
        rewards[index] += reward;
        totalVisits++;
        totalReward += reward;
        firstPlayers[moves[index]] = (byte) mover;
        // Every playout ends with passes, which says nothing of passing now.
        firstPlayers[PASS] = Board.EMPTY;
        for (int i = 0; i < moves.length; i++) {
            int played = firstPlayers[moves[i]] == mover ? 1 : 0;
            raveVisits[i] += played;
            raveRewards[i] += played * reward;
        }
        float root = (width - FIRST_WIDTH) / WIDENING;
        if (width < moves.length && totalVisits > root * root * root) {
            width++;
        }
    }
}
