package io.turnwise.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a viewer may know of a line's moves beyond their texts. It costs more than a {@link View}, so it is apart. */
final class MoveViews {
    private MoveViews() {}

    static List<DescribedMove> legalMoves(Replay replay, Viewer viewer) {
        var describer = new MoveDescriber(replay.game().description());
        if (hasSecrets(replay, viewer)) {
            return viewer.knows(replay.position().toMove())
                    ? replay.legalMoves().stream().map(describer::fromText).toList()
                    : List.of();
        }
        if (replay.phase() != View.Phase.PLAY) {
            return List.of();
        }
        Position position = replay.position().copy();
        var moves = new MoveList();
        position.legalMoves(moves);
        return Arrays.stream(moves.toArray())
                .mapToObj(move -> describer.describe(position, move, position.otherRoutes(move)))
                .sorted(Comparator.comparing(DescribedMove::move))
                .toList();
    }

    static List<@Nullable DescribedMove> history(Replay replay, Viewer viewer, int fromPly) {
        Objects.checkFromToIndex(fromPly, replay.ply(), replay.ply());
        var describer = new MoveDescriber(replay.game().description());
        var described = new ArrayList<@Nullable DescribedMove>();
        int ply = replay.setups().size();
        for (int setup = fromPly; setup < ply; setup++) {
            described.add(null);
        }
        Position position = replay.afterSetups();
        for (long move : replay.boardMoves()) {
            if (ply++ >= fromPly) {
                if (hasSecrets(replay, viewer)) {
                    String text = Views.witness(position, move, viewer).move();
                    described.add(text == null ? null : describer.fromText(text));
                } else {
                    described.add(describer.describe(position, move, List.of()));
                }
            }
            position.make(move);
        }
        return Collections.unmodifiableList(described);
    }

    /** A hidden game's labels are its canonical texts, as a notation may say more than a viewer knows. */
    static List<@Nullable String> labels(Replay replay, Viewer viewer) {
        List<Notation> notations = replay.game().notations();
        boolean hidden = replay.position() instanceof HiddenPosition;
        if (hidden ? viewer == Viewer.REFEREE : notations.isEmpty()) {
            return Collections.<@Nullable String>unmodifiableList(replay.texts());
        }
        var labels = new ArrayList<@Nullable String>(replay.ply());
        replay.setups().forEach((seat, text) -> labels.add(viewer.knows(seat) ? text : null));
        Position position = replay.afterSetups();
        for (long move : replay.boardMoves()) {
            labels.add(
                    hidden
                            ? Views.witness(position, move, viewer).move()
                            : notations.get(0).write(position, move));
            position.make(move);
        }
        return Collections.unmodifiableList(labels);
    }

    private static boolean hasSecrets(Replay replay, Viewer viewer) {
        return viewer != Viewer.REFEREE && replay.position() instanceof HiddenPosition;
    }
}
