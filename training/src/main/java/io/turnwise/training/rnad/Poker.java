package io.turnwise.training.rnad;

import io.turnwise.bots.barrage.Decision;
import io.turnwise.training.rnad.GameTree.InformationSet;
import io.turnwise.training.rnad.GameTree.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The two toy pokers against which learners are checked. A history is a letter for each call or check ({@code c}) and
 * each bet or raise ({@code b}), with {@code /} where the shared card falls.
 */
public final class Poker {
    private static final String MOVES = "fcb";
    private static final int NO_CARD = -1;

    private final int suits;
    private final int betsPerRound;
    private final int[] betSizes;
    private final Map<String, Integer> setNumbers = new HashMap<>();
    private final Map<String, Integer> features = new HashMap<>();
    private final List<InformationSet> sets = new ArrayList<>();

    private record Deal(int first, int second, int shared) {}

    private Poker(int suits, int betsPerRound, int... betSizes) {
        this.suits = suits;
        this.betsPerRound = betsPerRound;
        this.betSizes = betSizes;
    }

    public static GameTree kuhn() {
        return new Poker(1, 1, 1).tree();
    }

    public static GameTree leduc() {
        return new Poker(2, 2, 2, 4).tree();
    }

    private GameTree tree() {
        Node root = deal(
                NO_CARD,
                NO_CARD,
                first -> deal(first, NO_CARD, second -> bet(new Deal(first, second, NO_CARD), "", 1, 1)));
        return new GameTree(root, sets);
    }

    private Node deal(int gone, int alsoGone, IntFunction<Node> next) {
        return Node.chance(IntStream.range(0, 3 * suits)
                .filter(card -> card != gone && card != alsoGone)
                .mapToObj(next)
                .toList());
    }

    /** @param own what the mover has put in the pot */
    private Node bet(Deal deal, String history, int own, int other) {
        String round = history.substring(history.indexOf('/') + 1);
        int mover = round.length() % 2;
        int size = betSizes[deal.shared() == NO_CARD ? 0 : 1];
        var branches = new ArrayList<Node>();
        var moves = new StringBuilder();
        if (other > own) {
            moves.append('f');
            branches.add(Node.leaf(mover == 0 ? -own : own));
        }
        moves.append('c');
        branches.add(round.isEmpty() ? bet(deal, history + "c", other, other) : afterRound(deal, history + "c", other));
        if (round.chars().filter(move -> move == 'b').count() < betsPerRound) {
            moves.append('b');
            branches.add(bet(deal, history + "b", other, other + size));
        }
        int card = mover == 0 ? deal.first() : deal.second();
        return new Node(mover, set(card, deal.shared(), history, moves.toString()), branches, 0);
    }

    private Node afterRound(Deal deal, String history, int stake) {
        if (betSizes.length > 1 && deal.shared() == NO_CARD) {
            return deal(
                    deal.first(),
                    deal.second(),
                    shared -> bet(new Deal(deal.first(), deal.second(), shared), history + "/", stake, stake));
        }
        return Node.leaf(stake * Integer.signum(strength(deal.first(), deal) - strength(deal.second(), deal)));
    }

    private int strength(int card, Deal deal) {
        return rank(card) == rank(deal.shared()) ? 3 : rank(card);
    }

    private int rank(int card) {
        return Math.floorDiv(card, suits);
    }

    /** A network is shown the two ranks and each round's bets, and has to relate them itself. */
    private int set(int card, int shared, String history, String moves) {
        return setNumbers.computeIfAbsent(card + " " + shared + " " + history, key -> {
            int turn = history.indexOf('/') + 1;
            int[] situation = Stream.of(
                            "card " + rank(card),
                            "shared " + rank(shared),
                            "before " + history.substring(0, turn),
                            (turn == 0 ? "first round " : "second round ") + history.substring(turn))
                    .mapToInt(name -> features.computeIfAbsent(name, unseen -> features.size()))
                    .toArray();
            int[] heads = moves.chars().map(MOVES::indexOf).toArray();
            sets.add(new InformationSet(new Decision(situation, new int[heads.length][0], heads)));
            return sets.size() - 1;
        });
    }
}
