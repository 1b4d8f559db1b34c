package io.turnwise.rules;

import java.util.List;

/**
 * A {@link ScoredPosition}, counted. Cells go by their ids, sorted as ASCII.
 *
 * @param dead the cells whose pieces were taken off first
 * @param firstTerritory the cells, empty or emptied, that are the first seat's
 * @param secondPoints with any komi
 */
public record Count(
        List<String> dead,
        List<String> firstTerritory,
        List<String> secondTerritory,
        double firstPoints,
        double secondPoints) {
    public Count {
        dead = dead.stream().sorted().toList();
        firstTerritory = firstTerritory.stream().sorted().toList();
        secondTerritory = secondTerritory.stream().sorted().toList();
    }

    public List<String> territory(Seat owner) {
        return owner == Seat.FIRST ? firstTerritory : secondTerritory;
    }

    public double points(Seat seat) {
        return seat == Seat.FIRST ? firstPoints : secondPoints;
    }

    /** By how much the seat leads; negative if it trails. */
    public double lead(Seat seat) {
        return points(seat) - points(seat.other());
    }

    /** The first seat's lead. */
    public double score() {
        return lead(Seat.FIRST);
    }

    public Result result() {
        return Result.byScore(score());
    }
}
