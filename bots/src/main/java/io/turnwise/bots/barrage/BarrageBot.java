package io.turnwise.bots.barrage;

import com.google.auto.service.AutoService;
import io.turnwise.bots.Appraisal;
import io.turnwise.bots.Bot;
import io.turnwise.bots.Choice;
import io.turnwise.bots.Deadline;
import io.turnwise.bots.HiddenBot;
import io.turnwise.bots.army.ArmyBot;
import io.turnwise.bots.army.ArmySampler;
import io.turnwise.bots.common.Trained;
import io.turnwise.games.stratego.BarrageStratego;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Seat;
import java.util.List;
import java.util.Optional;

/** Barrage's level 10 and its hints. The set-ups and the lower levels are the {@link ArmyBot}'s. */
@AutoService(HiddenBot.class)
public final class BarrageBot implements HiddenBot {
    /** Read when it is first needed. */
    private static final class Policy {
        static final PieceNetwork NETWORK = PieceNetwork.fromBytes(
                Trained.read(new BarrageStratego(), PieceNetwork.EXTENSION).orElseThrow());
    }

    private final ArmyBot army = new ArmyBot();

    @Override
    public int fitness(HiddenGame game) {
        return game instanceof BarrageStratego && ArmyBot.plays(game) ? 10 : -1;
    }

    @Override
    public String setUp(HiddenGame game, Seat seat, long seed) {
        return army.setUp(game, seat, seed);
    }

    @Override
    public Choice choose(Observation observation, double level, long seed, Deadline deadline) {
        return (level < Bot.HIGHEST_LEVEL ? Optional.<PlayoutSearch>empty() : search(observation, 1, seed))
                .map(search -> search.choose(deadline))
                .orElseGet(() -> army.choose(observation, level, seed, deadline));
    }

    @Override
    public List<Appraisal> analyse(Observation observation, int lines, long seed, Deadline deadline) {
        return search(observation, lines, seed)
                .map(search -> search.best(lines, deadline))
                .orElseGet(() -> army.analyse(observation, lines, seed, deadline));
    }

    @Override
    public List<Integer> ratings(HiddenGame game) {
        return army.ratings(game);
    }

    /**
     * None in a match from a position text, which may hold armies that the network has never met, nor where a known
     * Flag can be taken, which the other bot proves.
     */
    private static Optional<PlayoutSearch> search(Observation observation, int lines, long seed) {
        if (observation.boardTurns().size() == observation.view().ply()) {
            return Optional.empty();
        }
        var sampler = new ArmySampler(observation);
        List<String> legalMoves = observation.legalMoves();
        return legalMoves.stream().anyMatch(sampler::surelyTakesFlag)
                ? Optional.empty()
                : Optional.of(new PlayoutSearch(Policy.NETWORK, sampler, legalMoves, lines, seed));
    }
}
