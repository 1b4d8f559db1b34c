package io.turnwise.bot;

import io.turnwise.bots.Appraisal;
import io.turnwise.bots.Bots;
import io.turnwise.bots.Choice;
import io.turnwise.bots.Deadline;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Knowledge;
import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;
import java.util.List;

/** What the service asks of the bots. */
public interface Engine {
    Engine BOTS = new Engine() {};

    default Choice choose(Knowledge knowledge, double level, long seed, Deadline deadline) {
        return Bots.choose(knowledge, level, seed, deadline);
    }

    default List<Appraisal> analyse(Knowledge knowledge, int lines, long seed, Deadline deadline) {
        return Bots.analyse(knowledge, lines, seed, deadline);
    }

    default List<String> deadStones(Line line, long seed, Deadline deadline) {
        return Bots.deadStones(line, seed, deadline);
    }

    default String setUp(HiddenGame game, Seat seat, long seed) {
        return Bots.setUp(game, seat, seed);
    }
}
