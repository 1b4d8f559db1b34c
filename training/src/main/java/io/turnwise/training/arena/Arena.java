package io.turnwise.training.arena;

import static java.util.Objects.requireNonNull;

import io.turnwise.rules.Game;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.IllegalMoveException;
import io.turnwise.rules.Line;
import io.turnwise.rules.Result;
import io.turnwise.rules.ScoredPosition;
import io.turnwise.rules.Seat;
import io.turnwise.rules.View;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A match between two bots. Games come in pairs that share an opening, with the seats swapped. Each bot is given only
 * what its seat knows.
 *
 * @param openingPlies how many random moves start each pair; a hidden game has none, and varies by its bots' seeds
 */
public record Arena(Game game, Entrant first, Entrant second, int openingPlies, long seed) {
    private static final int USUAL_OPENING_PLIES = 4;

    /** Go has none: a random stone is a lost move, and its bots vary by their seeds. */
    public static int usualOpeningPlies(Game game) {
        return game.start() instanceof ScoredPosition ? 0 : USUAL_OPENING_PLIES;
    }

    /** A finished game, numbered from 0. The arena's first bot has the first seat in the even ones. */
    public record Played(int number, Line line, Entrant firstSeat, Entrant secondSeat) {
        /** The score of the arena's first bot. */
        public double score() {
            return requireNonNull(line.result()).score(Seat.of(number % 2));
        }
    }

    /** Plays the games, and tells the observer of each as it ends, one at a time. */
    public MatchScore play(int games, int threads, Consumer<Played> observer) {
        return play(games, threads, score -> false, observer);
    }

    /** Likewise, but ends at the first pair after which the score decides. Games then under way do not count. */
    public MatchScore play(int games, int threads, Predicate<MatchScore> decides, Consumer<Played> observer) {
        var tally = new Tally(decides);
        var next = new AtomicInteger();
        Runnable worker = () -> {
            try (Player one = first.newPlayer(game);
                    Player other = second.newPlayer(game)) {
                for (int number = next.getAndIncrement();
                        number < games && !tally.isDecided();
                        number = next.getAndIncrement()) {
                    Played played = playGame(number, one, other);
                    synchronized (tally) {
                        tally.add(number, played.score());
                        observer.accept(played);
                    }
                }
            } finally {
                // If this worker has failed, the others stop after their present games.
                next.set(games);
            }
        };
        runOnThreads(worker, Math.min(threads, games));
        return tally.score();
    }

    private Played playGame(int number, Player one, Player other) {
        boolean swapped = number % 2 == 1;
        List<Player> players = swapped ? List.of(other, one) : List.of(one, other);
        List<Entrant> entrants = swapped ? List.of(second, first) : List.of(first, second);
        var random = new SplittableRandom(new SplittableRandom(seed).nextLong() + number / 2);
        Line line =
                game instanceof HiddenGame ? Line.start(game) : Openings.draw(game, openingPlies, random.nextLong());
        players.forEach(player -> player.beginGame(new SplittableRandom(seed).nextLong() + number));
        while (line.result() == null) {
            Seat seat = line.toMove().get(0);
            Player player = players.get(seat.ordinal());
            String move = line.phase() == View.Phase.SETUP
                    ? player.setUp((HiddenGame) game, seat, random.nextLong())
                    : player.move(line.knowledge(seat), random.nextLong());
            try {
                line = move.equals(Player.RESIGN)
                        ? line.end(Result.win(seat.other(), Result.Reason.RESIGNATION))
                        : line.play(seat, move);
            } catch (IllegalMoveException refusal) {
                throw new IllegalStateException(
                        "%s broke the rules at ply %d of game %d: %s"
                                .formatted(entrants.get(seat.ordinal()), line.ply(), number + 1, refusal.getMessage()),
                        refusal);
            }
            if (line.isStopped()) {
                line = Counting.endOrResume(line, players, random.nextLong());
            }
        }
        return new Played(number, line, entrants.get(0), entrants.get(1));
    }

    private static void runOnThreads(Runnable task, int count) {
        ExecutorService threads = Executors.newFixedThreadPool(count);
        try {
            CompletableFuture.allOf(Stream.generate(() -> CompletableFuture.runAsync(task, threads))
                            .limit(count)
                            .toArray(CompletableFuture<?>[]::new))
                    .join();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
        } finally {
            threads.shutdown();
        }
    }
}
