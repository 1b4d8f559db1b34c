package io.turnwise.bots.tablebase;

import com.google.auto.service.AutoService;
import io.turnwise.bots.alphabeta.Score;
import io.turnwise.bots.alphabeta.Tablebase;
import io.turnwise.bots.common.Trained;
import io.turnwise.games.morris.MillGame;
import io.turnwise.games.morris.Points;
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
import org.jspecify.annotations.Nullable;

/**
 * The distance to the end of every position with empty hands and up to nine tokens, from {@code GAME.tables}.
 *
 * <p>A stored value is 0 for a draw, else one more than the plies to the end with best play: an odd number of plies is
 * a win, and an even number a loss.
 */
public final class MorrisTablebase implements Tablebase {
    public static final String EXTENSION = ".tables";
    public static final int MAX_TOKENS = 9;

    private final Game game;
    private @Nullable CompletableFuture<Void> loading;
    private volatile @Nullable Contents contents;

    private record Contents(TableIndex index, PackedBytes values) {}

    /** Offers the tables to the search. */
    @AutoService(Tablebase.Source.class)
    public static final class Provider implements Tablebase.Source {
        private static final Map<Game, Tablebase> TABLES = new ConcurrentHashMap<>();

        @Override
        public Optional<Tablebase> tablebase(Game game) {
            return suits(game) ? Optional.of(TABLES.computeIfAbsent(game, MorrisTablebase::new)) : Optional.empty();
        }
    }

    private MorrisTablebase(Game game) {
        this.game = game;
    }

    /** Whether the game has the rules that the tables were solved for. They say nothing of another version. */
    public static boolean suits(Game game) {
        return game instanceof MillGame && game.rulesVersion() == 1;
    }

    /** Whether a stored value is a win for the side to move. */
    public static boolean isWin(int value) {
        return value != 0 && value % 2 == 0;
    }

    @Override
    public int maxPieces() {
        return MAX_TOKENS;
    }

    @Override
    public void load(long timeoutNanos) {
        if (contents != null) {
            return;
        }
        try {
            loading().get(timeoutNanos, TimeUnit.NANOSECONDS);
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
                    .ifPresent(bytes ->
                            contents = new Contents(new TableIndex(game, MAX_TOKENS), new PackedBytes(bytes))));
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
        for (int point = 0; point < Points.COUNT; point++) {
            int piece = position.pieceAt(point);
            movers |= piece == mine ? 1 << point : 0;
            occupied |= piece != Pieces.NONE ? 1 << point : 0;
        }
        if (Integer.bitCount(occupied) > MAX_TOKENS) {
            return Score.NONE;
        }
        int value = tables.values().get(tables.index().of(movers, occupied ^ movers));
        return value == 0 ? Score.DRAW : isWin(value) ? Score.winIn(value - 1) : Score.lossIn(value - 1);
    }
}
