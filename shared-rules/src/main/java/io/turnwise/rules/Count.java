package io.turnwise.rules;

import java.util.List;

/**
 * A {@link ScoredPosition}, counted. Cells go by their ids, sorted as ASCII.
 *
 * @param dead the cells whose pieces were taken off first
 * @param firstTerritory the cells, empty or emptied, that are the first seat's
 * @param score first's count minus second's minus komi
 */
public record Count(List<String> dead, List<String> firstTerritory, List<String> secondTerritory, double score) {
    public Count {
        dead = dead.stream().sorted().toList();
        firstTerritory = firstTerritory.stream().sorted().toList();
        secondTerritory = secondTerritory.stream().sorted().toList();
    }

    public List<String> territory(Seat owner) {
        return owner == Seat.FIRST ? firstTerritory : secondTerritory;
    }

    /** By how much the seat leads; negative if it trails. */
    public double lead(Seat seat) {
        return seat == Seat.FIRST ? score : 0 - score;
    }

    public Result result() {
        return score == 0
                ? Result.draw(Result.Reason.SCORE)
                : Result.win(score > 0 ? Seat.FIRST : Seat.SECOND, Result.Reason.SCORE);
    }
}
