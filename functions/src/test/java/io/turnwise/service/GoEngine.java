package io.turnwise.service;

import io.turnwise.bot.Engine;
import io.turnwise.bots.Appraisal;
import io.turnwise.bots.Choice;
import io.turnwise.bots.Deadline;
import io.turnwise.rules.Knowledge;
import io.turnwise.rules.Line;
import java.util.List;
import java.util.stream.Stream;

/** Stands in for the bots on the board of {@code SettledGo}: it holds a1 dead, and captures it once play is resumed. */
class GoEngine implements Engine {
    @Override
    public List<String> deadStones(Line line, long seed, Deadline deadline) {
        return line.position().pieceAt(0) == 0 ? List.of() : List.of("a1");
    }

    @Override
    public Choice choose(Knowledge knowledge, double level, long seed, Deadline deadline) {
        Stream<String> captures = ((Line) knowledge).resumptions() > 0 ? Stream.of("b1", "b2", "a3") : Stream.of();
        return new Choice(
                captures.filter(knowledge.legalMoves()::contains).findFirst().orElse("pass"), 0, 0);
    }

    @Override
    public List<Appraisal> analyse(Knowledge knowledge, int lines, long seed, Deadline deadline) {
        return List.of(new Appraisal(knowledge.legalMoves().get(0), 0.5, null, List.of()));
    }
}
