package io.turnwise.match;

import io.turnwise.rules.Count;
import io.turnwise.rules.DescribedMove;
import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import io.turnwise.rules.View;
import io.turnwise.rules.Viewer;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A line as one viewer may know it. It keeps the line to itself, so whatever is built from it has no secret to leak. */
public final class LineView {
    private final Line line;
    private final Viewer viewer;
    private final View view;
    private final @Nullable Count scoring;

    public LineView(Line line, Viewer viewer) {
        this(line, viewer, line.view(viewer), line.counted());
    }

    LineView(Line line, Viewer viewer, View view, @Nullable Count scoring) {
        this.line = line;
        this.viewer = viewer;
        this.view = view;
        this.scoring = scoring;
    }

    public Game game() {
        return line.game();
    }

    public View view() {
        return view;
    }

    /** One for each move of the view's history. */
    public List<@Nullable String> labels() {
        return line.labels(viewer).subList(0, view.ply());
    }

    public boolean inCheck() {
        return line.inCheck();
    }

    public OptionalInt checkedCell() {
        return line.checkedCell();
    }

    public @Nullable String resultDetail() {
        return line.resultDetail();
    }

    /** The count that ended the game, or the one that is proposed in the scoring phase. */
    public @Nullable Count scoring() {
        return scoring;
    }

    public @Nullable Double score() {
        OptionalDouble score = line.score();
        return score.isPresent() ? score.getAsDouble() : null;
    }

    public List<DescribedMove> describeLegalMoves() {
        return view.legalMoves().isEmpty() ? List.of() : line.describeLegalMoves(viewer);
    }

    public @Nullable DescribedMove describeLastMove() {
        return view.ply() == 0
                ? null
                : line.describeHistory(viewer, view.ply() - 1).get(0);
    }
}
