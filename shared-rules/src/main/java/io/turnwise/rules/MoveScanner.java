package io.turnwise.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Reads a move's text by the convention that games follow unless they say otherwise: it names the cells clicked, in
 * order, with an {@code x} before one whose piece is removed, and whatever follows the last cell is a choice.
 */
final class MoveScanner {
    private final Map<String, Integer> cells = new HashMap<>();
    private final int longestName;

    record Scan(List<Step> steps, @Nullable String choice) {}

    MoveScanner(List<Cell> cells) {
        for (int cell = 0; cell < cells.size(); cell++) {
            this.cells.put(cells.get(cell).id(), cell);
        }
        longestName = cells.stream().mapToInt(cell -> cell.id().length()).max().orElse(0);
    }

    /** @param occupied whether a cell is known to hold a piece before the move */
    Scan scan(String text, IntPredicate occupied) {
        var steps = new ArrayList<Step>();
        int end = 0;
        int at = 0;
        while (at < text.length()) {
            String name = nameAt(text, at);
            if (name == null) {
                at++;
                continue;
            }
            boolean removal = at > end && text.charAt(at - 1) == 'x';
            steps.add(new Step(removal ? Step.Kind.REMOVAL : Step.Kind.LEG, cells.getOrDefault(name, 0)));
            at += name.length();
            end = at;
        }
        if (!steps.isEmpty() && steps.get(0).kind() == Step.Kind.LEG) {
            int first = steps.get(0).cell();
            boolean moves =
                    occupied.test(first) || (steps.size() > 1 && steps.get(1).kind() == Step.Kind.LEG);
            steps.set(0, new Step(moves ? Step.Kind.ORIGIN : Step.Kind.PLACEMENT, first));
        }
        String rest = text.substring(text.startsWith("=", end) ? end + 1 : end);
        return new Scan(List.copyOf(steps), rest.isEmpty() ? null : rest);
    }

    /** The longest name wins, so that a10 is not read as a1. */
    private @Nullable String nameAt(String text, int start) {
        for (int end = Math.min(text.length(), start + longestName); end > start; end--) {
            String name = text.substring(start, end);
            if (cells.containsKey(name)) {
                return name;
            }
        }
        return null;
    }
}
