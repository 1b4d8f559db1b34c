package io.turnwise.record;

import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import io.turnwise.rules.Position;
import io.turnwise.rules.Seat;
import io.turnwise.sgf.GameRecord;
import io.turnwise.sgf.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes a record's tree as movetext. It keeps a stack of its own, as variations may nest thousands deep. */
final class MovetextWriter {
    private static final String NULL_MOVE = "--";

    /** What is read back as one move. A leading x would be taken to continue the jump before it. */
    private static final Pattern PLAIN_MOVE =
            Pattern.compile("([A-Za-w][\\w=:-]{0,10}\\w|\\d\\d?([-x][1-9]\\d?){1,12})[+#]?");

    /**
     * Where a move is made.
     *
     * @param position null after a move of a variation that was not legal
     * @param ply counted so that the first seat's move number 1 is ply 2
     */
    private record Place(@Nullable Position position, long ply) {
        Seat mover() {
            return ply % 2 == 0 ? Seat.FIRST : Seat.SECOND;
        }

        Place copy() {
            return new Place(position == null ? null : position.copy(), ply);
        }
    }

    private final Game game;
    private final Dialect dialect;
    private final Movetext out = new Movetext();
    private final Deque<Runnable> todo = new ArrayDeque<>();

    private MovetextWriter(Game game, Dialect dialect) {
        this.game = game;
        this.dialect = dialect;
    }

    static String write(GameRecord record, Dialect dialect) {
        Line start = record.line().upTo(0);
        Position position = start.position();
        var place = new Place(
                position,
                2L * dialect.firstMoveNumber(start) + position.toMove().ordinal());
        var writer = new MovetextWriter(start.game(), dialect);
        Choices first = Choices.after(record.root());
        writer.out.comment(first.comment());
        if (first.continues()) {
            writer.writeAll(first.moves(), place);
        } else if (!first.moves().isEmpty()) {
            // A variation needs a move to stand in for, and here the main line has none.
            var aside = new MovetextWriter(start.game(), dialect);
            aside.writeAll(first.moves(), place);
            writer.out.comment(aside.out.text());
        }
        writer.out.word(Outcomes.marker(TagWriter.result(record)));
        return writer.out.text();
    }

    private void writeAll(List<Choices.Move> moves, Place place) {
        writeLine(moves, place);
        while (!todo.isEmpty()) {
            todo.pop().run();
        }
    }

    /** Writes the first move, and leaves to do the others as its variations, and then what follows it. */
    private void writeLine(List<Choices.Move> moves, Place place) {
        Choices.Move main = moves.get(0);
        Choices next = Choices.after(main.node());
        boolean stopsShort =
                !out.isInVariation() && !next.continues() && !next.moves().isEmpty();
        Place before = moves.size() > 1 || stopsShort ? place.copy() : place;
        out.comment(main.introduction());
        Place after = writeMove(main.node(), Glyphs.of(main.node()), place);
        out.comment(ClockComments.command(main.node(), place.mover()));
        out.comment(next.comment());

        var steps = new ArrayList<Runnable>();
        for (Choices.Move other : moves.subList(1, moves.size())) {
            steps.add(() -> inBrackets(() -> writeLine(List.of(other), before.copy())));
        }
        if (stopsShort) {
            // A variation cannot follow the last move, only stand in for it, so that move is repeated.
            steps.add(() -> inBrackets(() -> writeLine(next.moves(), writeMove(main.node(), List.of(), before))));
        } else if (!next.moves().isEmpty()) {
            steps.add(() -> writeLine(next.moves(), after));
        }
        for (int i = steps.size() - 1; i >= 0; i--) {
            todo.push(steps.get(i));
        }
    }

    private void inBrackets(Runnable line) {
        out.open();
        todo.push(out::close);
        todo.push(line);
    }

    /** Makes the move on the place's position, and returns the place that follows. */
    private Place writeMove(Node node, List<String> glyphs, Place place) {
        String text = String.valueOf(node.move());
        Position position = place.position();
        long move = Variations.find(game, position, text);
        if (position != null && move != Position.NO_MOVE) {
            writeAnnotated(game.notations().get(0).write(position, move), glyphs, place);
            position.make(move);
            return new Place(position, place.ply() + 1);
        }
        boolean readsBack = text.equals(NULL_MOVE)
                || (PLAIN_MOVE.matcher(text).matches() && Words.isMove(text) && Outcomes.marker(text, dialect) == null);
        writeAnnotated(readsBack ? text : NULL_MOVE, glyphs, place);
        out.comment(readsBack ? "" : text);
        return new Place(null, place.ply() + 1);
    }

    private void writeAnnotated(String move, List<String> glyphs, Place place) {
        String suffix = dialect.suffixesGlyphs() && !glyphs.isEmpty() ? Glyphs.suffix(glyphs.get(0)) : null;
        out.move(place.ply() / 2, place.mover(), suffix == null ? move : move + suffix);
        glyphs.stream().skip(suffix == null ? 0 : 1).forEach(glyph -> out.glyph("$" + glyph));
    }
}
