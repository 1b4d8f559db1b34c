package io.turnwise.bots.go;

import com.google.auto.service.AutoService;
import io.turnwise.bots.Appraisal;
import io.turnwise.bots.Bot;
import io.turnwise.bots.Choice;
import io.turnwise.bots.Deadline;
import io.turnwise.bots.common.Trained;
import io.turnwise.games.go.Go;
import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.Knowledge;
import io.turnwise.rules.Line;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** Plays Go on any of its boards, and tells dead stones from living ones. */
@AutoService(Bot.class)
public final class GoBot implements Bot {
    private static final int DEAD_STONE_PLAYOUTS = 400;

    /** Read when it is first needed. */
    private static final class Shipped {
        static final Policies POLICIES = new Policies(new Policy(
                Trained.read(Games.find("go").orElseThrow(), Policy.EXTENSION).orElseThrow()));
    }

    @Override
    public int fitness(Game game) {
        return game instanceof Go ? 10 : -1;
    }

    @Override
    public Choice choose(Knowledge knowledge, double level, long seed, Deadline deadline) {
        return search((Line) knowledge, Strength.of(level), seed, deadline).choose();
    }

    @Override
    public List<Appraisal> analyse(Knowledge knowledge, int lines, long seed, Deadline deadline) {
        return search((Line) knowledge, Strength.FULL, seed, deadline).analyse(lines);
    }

    @Override
    public List<String> deadStones(Line line, long seed, Deadline deadline) {
        var translator = new Translator(line.game());
        var playout = new Playout(Shipped.POLICIES.playouts(), new SplittableRandom(seed));
        var ownership = new Ownership(translator.board(line), playout, DEAD_STONE_PLAYOUTS, deadline);
        return Arrays.stream(ownership.deadChains()).mapToObj(translator::text).toList();
    }

    @Override
    public List<Integer> ratings(Game game) {
        return Trained.ratings(game);
    }

    private static Search search(Line line, Strength strength, long seed, Deadline deadline) {
        // A match may keep one seed throughout, and must not draw the same noise at every move.
        var random = new SplittableRandom(seed + line.ply() * 0xD1B54A32D192ED03L);
        return new Search(line, Shipped.POLICIES, strength, random, deadline);
    }
}
