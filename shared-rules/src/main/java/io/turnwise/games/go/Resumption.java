package io.turnwise.games.go;

import java.util.Arrays;

/**
 * The stones played since play was first resumed. Under territory scoring, capturing a dead chain fills one's own
 * territory, so a player who denied that it is dead would gain points by the denial. Such stones are given back.
 */
final class Resumption {
    private final Stones atStop;

    /** By colour and point, how many stones were played there. */
    private final int[][] played;

    Resumption(Stones stones) {
        this(stones.copy(), new int[Stones.WHITE + 1][stones.points().count()]);
    }

    private Resumption(Stones atStop, int[][] played) {
        this.atStop = atStop;
        this.played = played;
    }

    Resumption copy() {
        return new Resumption(atStop, Arrays.stream(played).map(int[]::clone).toArray(int[][]::new));
    }

    void add(int point, int colour, int stones) {
        played[colour][point] += stones;
    }

    /**
     * How many stones a side played in what proved to be its territory already: a region that was its own at the stop,
     * but for stones that have since died, and in which the enemy has not come to life.
     *
     * @param living the board at the end, without its dead stones
     */
    int playedInTerritory(int colour, Stones living) {
        Stones survivors = atStop.copy();
        for (int point = 0; point < survivors.points().count(); point++) {
            if (survivors.at(point) != Stones.EMPTY && survivors.at(point) != living.at(point)) {
                survivors.remove(point);
            }
        }
        return Territory.regions(survivors, colour).stream()
                .filter(region -> Arrays.stream(region).noneMatch(point -> living.at(point) == Stones.enemy(colour)))
                .flatMapToInt(Arrays::stream)
                .map(point -> played[colour][point])
                .sum();
    }
}
