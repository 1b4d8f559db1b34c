package io.turnwise.games.go;

import io.turnwise.rules.Count;
import io.turnwise.rules.Seat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** One count of a board, by area or by territory. */
final class Counting {
    private final Stones board;
    private final Stones living;
    private final List<String> dead = new ArrayList<>();

    /** @param named stones, each of which stands for its dead chain */
    Counting(Stones board, Set<Integer> named) {
        this.board = board;
        living = board.copy();
        for (int stone : named) {
            if (living.at(stone) != Stones.EMPTY) {
                for (int point : living.connected(stone)) {
                    living.remove(point);
                    dead.add(board.points().name(point));
                }
            }
        }
    }

    Count byArea(double komi) {
        return count(komi, seat -> living.count(Stones.colour(seat)));
    }

    Count byTerritory(double komi, ToIntFunction<Seat> prisoners, @Nullable Resumption resumption) {
        return count(komi, seat -> {
            int enemy = Stones.colour(seat.other());
            int givenBack = resumption == null ? 0 : resumption.playedInTerritory(Stones.colour(seat), living);
            return prisoners.applyAsInt(seat) + board.count(enemy) - living.count(enemy) + givenBack;
        });
    }

    private Count count(double komi, ToIntFunction<Seat> besideTerritory) {
        List<String> black = territory(Stones.BLACK);
        List<String> white = territory(Stones.WHITE);
        return new Count(
                dead,
                black,
                white,
                black.size() + besideTerritory.applyAsInt(Seat.FIRST),
                white.size() + besideTerritory.applyAsInt(Seat.SECOND) + komi);
    }

    private List<String> territory(int colour) {
        return Territory.regions(living, colour).stream()
                .flatMapToInt(Arrays::stream)
                .mapToObj(board.points()::name)
                .toList();
    }
}
