package io.turnwise.training.bench;

import io.turnwise.rules.Game;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.History;
import io.turnwise.rules.Line;
import io.turnwise.rules.MoveList;
import io.turnwise.rules.Position;
import io.turnwise.rules.View;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** Random lines that last, for measuring how cost grows with a match's length. */
public final class LongMatches {
    private static final int TRIES = 1000;

    private LongMatches() {}

    /** An unfinished line of so many moves after any set-ups; the same one at every call. */
    public static Line ofLength(Game game, int moves) {
        var random = new SplittableRandom(moves);
        for (int attempt = 0; attempt < TRIES; attempt++) {
            Line start = Line.start(game);
            while (game instanceof HiddenGame hidden && start.phase() == View.Phase.SETUP) {
                start = start.play(hidden.randomSetup(start.toMove().get(0), random));
            }
            List<String> played = prolong(start, moves, random);
            if (played.size() == moves) {
                return start.playAll(played);
            }
        }
        throw new IllegalArgumentException("random play of " + game.id() + " does not last " + moves + " moves");
    }

    /** Never ends the game, and makes progress only when the draw for lack of it comes near. */
    private static List<String> prolong(Line start, int length, RandomGenerator random) {
        Position position = start.position();
        History history = start.history();
        var played = new ArrayList<String>();
        var legal = new MoveList();
        while (played.size() < length) {
            boolean hurry = history.quietPlies() > start.game().drawRules().quietLimit() / 2;
            position.legalMoves(legal);
            long[] safe = Arrays.stream(legal.toArray())
                    .filter(move -> goesOn(position, history, move))
                    .toArray();
            long[] apt = Arrays.stream(safe)
                    .filter(move -> position.isProgress(move) == hurry)
                    .toArray();
            long[] choices = apt.length > 0 ? apt : safe;
            if (choices.length == 0) {
                break;
            }
            long move = choices[random.nextInt(choices.length)];
            played.add(position.moveText(move));
            history.make(position, move);
        }
        return played;
    }

    private static boolean goesOn(Position position, History history, long move) {
        history.make(position, move);
        boolean open = history.result(position) == null;
        history.unmake(position, move);
        return open;
    }
}
