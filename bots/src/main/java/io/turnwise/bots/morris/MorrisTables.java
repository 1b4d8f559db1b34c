package io.turnwise.bots.morris;

import com.google.auto.service.AutoService;
import io.turnwise.bots.search.Endgames;
import io.turnwise.bots.search.Score;
import io.turnwise.bots.search.Trained;
import io.turnwise.rules.Game;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Position;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The distance to the end of every position with empty hands and up to nine tokens, from {@code GAME.tables}. */
public final class MorrisTables implements Endgames {
    public static final String EXTENSION = ".tables";
    public static final int MAX_TOKENS = 9;

    private final Game game;
    private @Nullable CompletableFuture<Void> loading;
    private volatile @Nullable Contents contents;

    private record Contents(TableIndex index, PackedBytes values) {}

    /** Offers the tables to the search. */
    @AutoService(Endgames.Source.class)
    public static final class Provider implements Endgames.Source {
        private static final Map<Game, Endgames> TABLES = new ConcurrentHashMap<>();

        @Override
        public Optional<Endgames> endgames(Game game) {
            return suits(game) ? Optional.of(TABLES.computeIfAbsent(game, MorrisTables::new)) : Optional.empty();
        }
    }

    private MorrisTables(Game game) {
        this.game = game;
    }

    public static boolean suits(Game game) {
        return MillRules.of(game).isPresent();
    }

    /** Solves a game's endings, telling of each material as it is done, and returns the contents of its file. */
    public static byte[] solve(Game game, Consumer<String> progress) {
        var solver = new Solver(MillRules.of(game).orElseThrow(), new MillBoard(game), MAX_TOKENS);
        return PackedBytes.pack(solver.solve(progress));
    }

    @Override
    public int maxPieces() {
        return MAX_TOKENS;
    }

    @Override
    public void load(long patienceNanos) {
        if (contents != null) {
            return;
        }
        try {
            loading().get(patienceNanos, TimeUnit.NANOSECONDS);
        } catch (TimeoutException slow) {
            // The search starts without the tables, and finds them once they are there.
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException failure) {
            throw new IllegalStateException("cannot read the endgames of " + game.id(), failure);
        }
    }

    private synchronized CompletableFuture<Void> loading() {
        if (loading == null) {
            loading = CompletableFuture.runAsync(() -> Trained.read(game, EXTENSION)
                    .ifPresent(bytes -> contents =
                            new Contents(new TableIndex(new MillBoard(game), MAX_TOKENS), new PackedBytes(bytes))));
        }
        return loading;
    }

    @Override
    public int probe(Position position) {
        Contents tables = contents;
        int mine = Pieces.code(position.toMove(), 0);
        if (tables == null || position.inHand(mine) > 0) {
            return Score.NONE;
        }
        int movers = 0;
        int occupied = 0;
        for (int point = 0; point < MillBoard.POINTS; point++) {
            int piece = position.pieceAt(point);
            movers |= piece == mine ? 1 << point : 0;
            occupied |= piece != Pieces.NONE ? 1 << point : 0;
        }
        if (Integer.bitCount(occupied) > MAX_TOKENS) {
            return Score.NONE;
        }
        int value = tables.values().get(tables.index().of(movers, occupied ^ movers));
        return value == 0 ? Score.DRAW : Solver.isWin(value) ? Score.winIn(value - 1) : Score.lossIn(value - 1);
    }
}
