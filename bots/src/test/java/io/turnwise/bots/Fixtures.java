package io.turnwise.bots;

import io.turnwise.games.go.Go;
import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Line;
import io.turnwise.rules.MoveList;
import io.turnwise.rules.Position;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Games and positions for the bots' tests. */
public final class Fixtures {
    private Fixtures() {}

    /** Go comes on its smallest board, which is the quickest. */
    public static Game game(String id) {
        Game game = Games.find(id).orElseThrow();
        return game instanceof Go ? game.with(Map.of("size", 9)) : game;
    }

    public static Stream<String> openGames() {
        return Games.all().stream()
                .filter(game -> !(game instanceof HiddenGame))
                .map(Game::id);
    }

    /** The open games that the alpha-beta search plays. */
    public static Stream<String> searchedGames() {
        return openGames().filter(id -> !(game(id) instanceof Go));
    }

    /** A deadline that no test waits for. */
    public static Deadline distant() {
        return Deadline.inMillis(600_000);
    }

    /** The unfinished lines of a random game. */
    public static List<Line> randomGame(Game game, long seed) {
        var random = new SplittableRandom(seed);
        var lines = new ArrayList<Line>();
        for (Line line = Line.start(game); line.result() == null && line.ply() < 150; ) {
            lines.add(line);
            List<String> legal = line.legalMoves();
            line = line.play(legal.get(random.nextInt(legal.size())));
        }
        return lines;
    }

    /** Whether the mover can force a win within this many plies, by looking at everything. */
    public static boolean winsWithin(Position position, int plies) {
        if (plies < 1) {
            return false;
        }
        Seat mover = position.toMove();
        for (long move : legalMoves(position)) {
            position.make(move);
            Result result = position.result();
            boolean wins = result != null ? result.winner() == mover : losesWithin(position, plies - 1);
            position.unmake(move);
            if (wins) {
                return true;
            }
        }
        return false;
    }

    private static boolean losesWithin(Position position, int plies) {
        for (long move : legalMoves(position)) {
            position.make(move);
            boolean loses = winsWithin(position, plies - 1);
            position.unmake(move);
            if (!loses) {
                return false;
            }
        }
        return true;
    }

    public static long[] legalMoves(Position position) {
        var moves = new MoveList();
        position.legalMoves(moves);
        return moves.toArray();
    }

    /** A game with the same id, whose rules might differ in any way. */
    public static Game nextVersion(Game game) {
        Class<?>[] type = {game instanceof HiddenGame ? HiddenGame.class : Game.class};
        return (Game) Proxy.newProxyInstance(
                Game.class.getClassLoader(),
                type,
                (self, method, arguments) -> method.getName().equals("rulesVersion")
                        ? game.rulesVersion() + 1
                        : method.invoke(game, arguments));
    }
}
