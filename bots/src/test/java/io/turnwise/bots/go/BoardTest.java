package io.turnwise.bots.go;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardTest {
    @ParameterizedTest
    @CsvSource({"9, 1", "9, 2", "9, 3", "9, 4", "13, 5", "19, 6"})
    void followsTheRefereeThroughARandomGame(int size, long seed) {
        Game go = Diagrams.GO.with(Map.of("size", size));
        var translator = new Translator(go);
        var random = new SplittableRandom(seed);
        var board = new Board(size);
        var earlier = new HashSet<List<Integer>>();
        for (Line line = Line.start(go); line.ply() < 2 * size * size && line.result() == null; ) {
            earlier.add(colors(board));
            assertThat(colors(board)).isEqualTo(colors(translator.board(line)));
            assertThat(legalMoves(board, translator, earlier)).isEqualTo(line.legalMoves());
            assertShapesAndLiberties(board);

            String move = line.legalMoves().get(random.nextInt(line.legalMoves().size()));
            int[] shapesBefore = states(board);
            line = line.play(move);
            board.play(translator.point(move));
            assertChangesAreListed(board, shapesBefore);
        }
    }

    /** The bot's board knows only the simple ko, so superko is added here. */
    private static List<String> legalMoves(Board board, Translator translator, Set<List<Integer>> earlier) {
        IntStream stones = Arrays.stream(board.points())
                .filter(board::isLegal)
                .filter(point -> !earlier.contains(colors(after(board, point))));
        return IntStream.concat(stones, IntStream.of(Points.PASS))
                .mapToObj(translator::text)
                .sorted()
                .toList();
    }

    private static Board after(Board board, int move) {
        var next = new Board(board);
        next.play(move);
        return next;
    }

    private static void assertShapesAndLiberties(Board board) {
        long[] liberties = new long[Points.LIMIT];
        for (int point : board.points()) {
            if (board.color(point) == Board.EMPTY) {
                IntStream.range(0, Points.ADJACENT)
                        .map(direction -> board.chain(point + Points.step(direction)))
                        .distinct()
                        .filter(chain -> chain != 0)
                        .forEach(chain -> liberties[chain] += Liberties.of(point));
            }
        }
        long[] kept = new long[Points.LIMIT];
        int[] shapes = states(board);
        for (int point : board.points()) {
            kept[board.chain(point)] = board.liberties(board.chain(point));
            if (board.color(point) == Board.EMPTY) {
                shapes[point] = shape(board, point, liberties);
            }
        }
        assertThat(kept).isEqualTo(liberties);
        assertThat(states(board)).isEqualTo(shapes);
    }

    private static int shape(Board board, int point, long[] liberties) {
        int shape = 0;
        for (int direction = 0; direction < Points.AROUND; direction++) {
            int neighbour = point + Points.step(direction);
            shape |= board.color(neighbour) << (2 * direction);
            if (direction < Points.ADJACENT && Liberties.count(liberties[board.chain(neighbour)]) == 1) {
                shape |= Shape.atariBit(direction);
            }
        }
        return shape;
    }

    private static void assertChangesAreListed(Board board, int[] before) {
        int[] after = states(board);
        IntStream.range(0, board.changes()).map(board::changed).forEach(point -> before[point] = after[point]);
        assertThat(before).isEqualTo(after);
    }

    /** By point, its shape, or -1 if it is not empty. */
    private static int[] states(Board board) {
        return IntStream.range(0, Points.LIMIT)
                .map(point -> board.color(point) == Board.EMPTY ? board.shape(point) : -1)
                .toArray();
    }

    private static List<Integer> colors(Board board) {
        return Arrays.stream(board.points()).mapToObj(board::color).toList();
    }
}
