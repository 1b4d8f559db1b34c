package io.turnwise.bots.hidden.army;

import static io.turnwise.bots.hidden.army.Prices.US;

import io.turnwise.bots.Appraisal;
import io.turnwise.bots.Choice;
import io.turnwise.bots.Deadline;
import io.turnwise.rules.Grid;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;

/** One decision: each move's worth to the plans, plus what ever deeper searches find for it. */
final class Deliberation {
    private final List<Option> options = new ArrayList<>();
    private final Prices prices;
    private final Search search;
    private int depth;

    private static final class Option {
        final String move;
        final int from;
        final int to;
        float planned;
        float value;
        boolean takesFlag;

        Option(String move, Grid grid) {
            this.move = move;
            from = grid.from(move);
            to = grid.to(move);
        }
    }

    Deliberation(
            Ledger ledger,
            Weights weights,
            double drawNearness,
            List<String> legalMoves,
            Effort effort,
            RandomGenerator random,
            Deadline deadline) {
        var beliefs = new Beliefs(ledger, weights);
        prices = new Prices(ledger, beliefs, weights);
        var defence = new Defence(ledger, beliefs, prices, weights);
        var stakes = new Stakes(ledger, beliefs, prices, weights, defence.bounties());
        var board = new Skirmish(ledger, beliefs);
        var hazards = new Hazards(ledger, beliefs, prices, weights);
        var plans = new Plans(ledger, board, stakes, hazards, weights, eagerness(weights, (float) drawNearness));
        search = new Search(ledger, board, stakes, prices, weights.fade(Weight.DELAY), effort.nodes(), deadline);

        Ground ground = ledger.theatre.ground;
        var clash = new Clash();
        int noticed = random.nextInt(legalMoves.size());
        for (int i = 0; i < legalMoves.size(); i++) {
            if (i != noticed && random.nextDouble() < effort.lapses()) {
                continue;
            }
            var option = new Option(legalMoves.get(i), ground.grid);
            option.planned = plans.worth(option.from, option.to)
                    + defence.guarding(option.from, option.to)
                    + hazards.relief(option.from, option.to)
                    + effort.noise() * random.nextFloat();
            if (board.at(option.to) != Token.NONE) {
                stakes.ours(board.at(option.from), board.at(option.to), option.to, clash);
                option.value = clash.expectedGain();
                option.takesFlag = beliefs.at(option.to)[Theatre.FLAG] == 1;
                option.planned += option.takesFlag ? prices.worth(Prices.THEM, Theatre.FLAG) : 0;
            } else if (ground.traps[option.to]) {
                option.planned -= Stakes.TRAPPED * prices.worth(US, Token.kind(board.at(option.from)));
            }
            option.value += option.planned;
            options.add(option);
        }
        options.sort(Comparator.comparingDouble(option -> -option.value));
    }

    /** The bonus for any attack. It grows as a draw comes near, the faster the better we stand. */
    private float eagerness(Weights weights, float drawNearness) {
        float squared = drawNearness * drawNearness;
        float hurry = weights.of(Weight.IMPATIENCE) * drawNearness + weights.of(Weight.DESPERATION) * squared * squared;
        return weights.of(Weight.AGGRESSION) + 4 * prices.share() * prices.share() * hurry;
    }

    /** Searches until the effort is spent, and gives the best moves. */
    List<Appraisal> best(int lines) {
        while (depth < Search.MAX_DEPTH && !options.get(0).takesFlag && deepen(lines)) {
            depth++;
        }
        return options.stream()
                .limit(lines)
                .map(option -> option.takesFlag
                        ? new Appraisal(option.move, 1, 1, List.of())
                        : new Appraisal(option.move, prices.prospects(option.value), null, List.of()))
                .toList();
    }

    Choice choice() {
        String move = best(1).get(0).move();
        return new Choice(move, search.nodes(), depth);
    }

    void lean(ToDoubleFunction<String> prior) {
        options.forEach(option -> option.planned += (float) prior.applyAsDouble(option.move));
    }

    /** Searches one ply deeper, keeping the options that it has finished in order, and tells whether that was all. */
    private boolean deepen(int lines) {
        for (int i = 0; i < options.size(); i++) {
            Option option = options.get(i);
            float bar = i < lines ? -Search.INFINITY : options.get(lines - 1).value;
            float value = option.planned + search.value(option.from, option.to, depth + 1, bar - option.planned);
            if (search.hasStopped()) {
                options.subList(0, Math.min(lines, options.size()))
                        .sort(Comparator.comparingDouble(best -> -best.value));
                return false;
            }
            option.value = value;
            if (value > bar + 1e-5f) {
                for (int place = i; place > 0 && options.get(place - 1).value < value; place--) {
                    Collections.swap(options, place, place - 1);
                }
            }
        }
        return true;
    }
}
