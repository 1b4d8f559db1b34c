package io.turnwise.training.bench;

import io.turnwise.bots.Bots;
import io.turnwise.bots.Deadline;
import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Line;
import java.util.ArrayList;
import java.util.List;

/** Positions as they come up in play, the same at every run. */
public final class SampleGames {
    private static final int LEVEL = 4;
    private static final int TIMEOUT_MILLIS = 10_000;

    private SampleGames() {}

    /** Every fifth position that offers a choice, from the first sixty plies of games between middling bots. */
    static List<Line> lines(Game game, int count) {
        var lines = new ArrayList<Line>();
        for (long seed = 0; lines.size() < count; seed++) {
            Line line = Line.start(game);
            while (line.result() == null && line.ply() < 60 && lines.size() < count) {
                if (line.ply() % 5 == 0 && line.legalMoves().size() > 1) {
                    lines.add(line);
                }
                line = line.play(Bots.choose(line, LEVEL, seed, Deadline.inMillis(TIMEOUT_MILLIS))
                        .move());
            }
        }
        return lines;
    }

    /** The games that were named, or else every open one. */
    public static List<Game> open(List<Game> named) {
        for (Game game : named) {
            if (game instanceof HiddenGame) {
                throw new IllegalArgumentException(
                        game.id() + " has hidden information; this benchmark is for open games");
            }
        }
        return named.isEmpty()
                ? Games.all().stream()
                        .filter(game -> !(game instanceof HiddenGame))
                        .toList()
                : named;
    }
}
