package io.turnwise.bots.go;

import static io.turnwise.bots.go.Points.PASS;

import io.turnwise.bots.Appraisal;
import io.turnwise.bots.Choice;
import io.turnwise.bots.Deadline;
import io.turnwise.rules.Line;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** One decision: surveys who owns what, grows a tree within its limits, and picks the move. */
final class Search {
    // The survey takes a twelfth of the work, between these numbers of playouts.
    private static final int SURVEY_SHARE = 12;
    private static final int LEAST_SURVEY = 48;
    private static final int MOST_SURVEY = 200;

    private static final double CLEAN_UP_LOGIT = 4;

    /** While an unnatural move leads, the best natural one gets every so manyth playout, to be compared with it. */
    private static final int COMPARISON_PERIOD = 4;

    // An unnatural move must gain one of these over the best natural one, beyond the noise.
    private static final float LEAST_REWARD_GAINED = 0.02f;
    private static final float LEAST_POINTS_GAINED = 4;

    /** About how far the margins of single playouts are apart. */
    private static final float NOISE_POINTS = 20;

    /** Below this reward, an unnatural move that gains no points only hopes for a blunder. */
    private static final float HOPELESS = 0.3f;

    /** Above this chance the game is won, and further thought is not worth its price. */
    private static final float WON = 0.96f;

    private static final int LEAST_VISITS_WHEN_WON = 600;
    private static final int PLAYOUTS_BETWEEN_CHECKS = 32;

    private final Strength strength;
    private final Deadline deadline;
    private final Translator translator;
    private final Ownership ownership;
    private final Endgame endgame;
    private final Node root;
    private final Tree tree;

    /** The root's natural moves. There is always one. */
    private final int[] natural;

    private final boolean winsByPassing;

    Search(Line line, Policies policies, Strength strength, SplittableRandom random, Deadline deadline) {
        this.strength = strength;
        this.deadline = deadline;
        translator = new Translator(line.game());
        Board board = translator.board(line);
        var playout = new Playout(policies.playouts(), random);
        ownership = survey(board, playout);
        endgame = new Endgame(line, board, translator, ownership);
        winsByPassing = endgame.winsByPassing();
        var priors = new Priors(policies.tree(), board, ownership);
        root = priors.root(
                board, move -> winsByPassing ? move == PASS : endgame.allows(move), move -> bonus(move, random));
        natural = IntStream.range(0, root.size())
                .filter(i -> endgame.isNatural(root.move(i)))
                .toArray();
        tree = new Tree(board, root, priors, playout, new Reward(line, board, ownership));
    }

    private Ownership survey(Board board, Playout playout) {
        int playouts = Math.max(LEAST_SURVEY, Math.min(MOST_SURVEY, strength.playouts() / SURVEY_SHARE));
        // Fixed work must not depend on the time that is left, unless the deadline cuts in.
        long spare = strength.isTimed() ? deadline.remainingNanos() / SURVEY_SHARE * (SURVEY_SHARE - 1) : 0;
        return new Ownership(board, playout, playouts, new Deadline(deadline.nanoTime() - spare));
    }

    private double bonus(int move, SplittableRandom random) {
        double gumbel = -StrictMath.log(-StrictMath.log(random.nextDouble(Double.MIN_NORMAL, 1)));
        return strength.noise() * gumbel + (endgame.cleansUp(move) ? CLEAN_UP_LOGIT : 0);
    }

    Choice choose() {
        long start = System.nanoTime();
        while (root.size() > 1 && hasWorkLeft() && !isDecided(start)) {
            step();
        }
        return new Choice(translator.text(root.move(best())), ownership.playouts() + tree.playouts(), tree.depth());
    }

    List<Appraisal> analyse(int lines) {
        int wanted = Math.min(lines, root.size());
        do {
            // Every line that is reported needs a share of the playouts, or its score would be a guess.
            if (tree.playouts() % COMPARISON_PERIOD == 1) {
                tree.visit(ranking().get(tree.playouts() / COMPARISON_PERIOD % wanted));
            } else {
                step();
            }
        } while (hasWorkLeft());
        return ranking().subList(0, wanted).stream().map(this::appraise).toList();
    }

    private boolean hasWorkLeft() {
        return tree.playouts() < strength.playouts() && !deadline.hasPassed();
    }

    private void step() {
        boolean compares =
                tree.playouts() % COMPARISON_PERIOD == 0 && !endgame.isNatural(root.move(root.mostVisited()));
        tree.visit(compares ? bestNatural() : root.select());
    }

    /** Whether the game is won, or no move could overtake the leader in the time that is left. */
    private boolean isDecided(long start) {
        if (!strength.isTimed() || tree.playouts() == 0 || tree.playouts() % PLAYOUTS_BETWEEN_CHECKS != 0) {
            return false;
        }
        int leader = root.mostVisited();
        int second = IntStream.range(0, root.size())
                .filter(i -> i != leader)
                .map(root::visits)
                .max()
                .orElse(0);
        double playoutsLeft = (double) tree.playouts() * deadline.remainingNanos() / (System.nanoTime() - start);
        return root.visits(leader) - second > playoutsLeft
                || (root.visits(best()) >= LEAST_VISITS_WHEN_WON && Reward.chance(root.mean(best())) > WON);
    }

    private int best() {
        int leader = root.mostVisited();
        int fallback = bestNatural();
        float value = root.mean(leader);
        if (root.move(fallback) == PASS && value > 0.5f && endgame.losesByPassing()) {
            return leader;
        }
        double noise = 1 / Math.sqrt(root.visits(fallback));
        boolean gainsReward = value > HOPELESS && value - root.mean(fallback) > LEAST_REWARD_GAINED + noise / 2;
        boolean gainsPoints =
                tree.meanMargin(leader) - tree.meanMargin(fallback) > LEAST_POINTS_GAINED + NOISE_POINTS * noise;
        return gainsReward || gainsPoints ? leader : fallback;
    }

    private int bestNatural() {
        int best = natural[0];
        for (int index : natural) {
            best = root.visits(index) > root.visits(best) ? index : best;
        }
        return best;
    }

    /** The root's moves, best first. */
    private List<Integer> ranking() {
        int best = best();
        return IntStream.range(0, root.size())
                .boxed()
                .sorted(Comparator.comparingInt(i -> i == best ? Integer.MIN_VALUE : -root.visits(i)))
                .toList();
    }

    private Appraisal appraise(int index) {
        List<String> continuation = tree.continuation(index, endgame.opponentHasPassed()).stream()
                .map(translator::text)
                .toList();
        return new Appraisal(translator.text(root.move(index)), Reward.chance(root.mean(index)), null, continuation);
    }
}
