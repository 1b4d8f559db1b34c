package io.turnwise.games.go;

import io.turnwise.rules.Count;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One count of a board, by area or by territory. */
final class Counting {
    private final Go game;
    private final Stones board;
    private final Stones living;
    private final ToIntFunction<Seat> prisoners;
    private final @Nullable Resumption resumption;

    /** @param dead stones, each of which stands for its chain */
    Counting(Go game, Stones board, Set<Integer> dead, ToIntFunction<Seat> prisoners, @Nullable Resumption resumption) {
        this.game = game;
        this.board = board;
        this.prisoners = prisoners;
        this.resumption = resumption;
        living = board.copy();
        for (int stone : dead) {
            if (living.at(stone) != Stones.EMPTY) {
                Arrays.stream(living.connected(stone)).forEach(living::remove);
            }
        }
    }

    /** Who wins. It names no points, so it costs a fraction of {@link #count}. */
    Result result() {
        return new Count(List.of(), List.of(), List.of(), points(Seat.FIRST), points(Seat.SECOND)).result();
    }

    Count count() {
        return new Count(
                names(IntStream.range(0, board.points().count()).filter(point -> board.at(point) != living.at(point))),
                names(territory(Seat.FIRST)),
                names(territory(Seat.SECOND)),
                points(Seat.FIRST),
                points(Seat.SECOND));
    }

    private double points(Seat seat) {
        int own = Stones.colour(seat);
        double points = seat == Seat.FIRST ? 0 : game.komi();
        for (int[] region : Territory.regions(living, own)) {
            points += region.length;
        }
        if (!game.countsTerritory()) {
            return points + living.count(own);
        }
        int dead = board.count(Stones.enemy(own)) - living.count(Stones.enemy(own));
        int givenBack = resumption == null ? 0 : resumption.playedInTerritory(own, living);
        return points + prisoners.applyAsInt(seat) + dead + givenBack;
    }

    private IntStream territory(Seat seat) {
        return Territory.regions(living, Stones.colour(seat)).stream().flatMapToInt(Arrays::stream);
    }

    private List<String> names(IntStream points) {
        return points.mapToObj(board.points()::name).toList();
    }
}
