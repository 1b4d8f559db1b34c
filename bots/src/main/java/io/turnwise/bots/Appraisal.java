package io.turnwise.bots;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A bot's opinion of one move.
 *
 * @param score the mover's expected result, from 0 to 1
 * @param forcedWinIn the plies to a proven win, negative for a loss; null if neither is proven
 * @param continuation the moves expected after it
 */
public record Appraisal(String move, double score, @Nullable Integer forcedWinIn, List<String> continuation) {}
