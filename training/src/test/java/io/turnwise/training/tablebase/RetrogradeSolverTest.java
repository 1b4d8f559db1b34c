package io.turnwise.training.tablebase;

import static io.turnwise.training.Fixtures.game;
import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.bots.common.Trained;
import io.turnwise.bots.tablebase.MorrisTablebase;
import io.turnwise.bots.tablebase.PackedBytes;
import io.turnwise.games.morris.MillGame;
import io.turnwise.games.morris.Points;
import io.turnwise.rules.Cell;
import io.turnwise.rules.Line;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Position;
import io.turnwise.rules.Seat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RetrogradeSolverTest {
    @ParameterizedTest
    @ValueSource(strings = {"churr-purr", "nine-mens-morris"})
    void theSolverMakesTheShippedTables(String id) {
        var game = (MillGame) game(id);
        var shipped =
                new PackedBytes(Trained.read(game, MorrisTablebase.EXTENSION).orElseThrow());

        // Three against three comes first in an index of any size.
        byte[] solved = new RetrogradeSolver(game, 6).solve(material -> {});
        var repacked = new PackedBytes(PackedBytes.pack(solved));

        assertThat(IntStream.range(0, solved.length).map(repacked::get).toArray())
                .isEqualTo(IntStream.range(0, solved.length).map(shipped::get).toArray());
    }

    @ParameterizedTest
    @ValueSource(strings = {"churr-purr", "nine-mens-morris"})
    void itsMovesAreTheReferees(String id) {
        var game = (MillGame) game(id);
        var solver = new RetrogradeSolver(game, 6);
        var random = new Random(1);
        for (int i = 0; i < 20_000; i++) {
            int white = 3 + random.nextInt(4);
            int black = 3 + random.nextInt(4);
            var points = new ArrayList<>(
                    List.of(("W".repeat(white) + "B".repeat(black) + ".".repeat(Points.COUNT - white - black))
                            .split("", Points.COUNT)));
            Collections.shuffle(points, random);
            Line line = Line.from(game, String.join("", points) + " w 0 0");

            assertThat(moves(solver, line)).as(line.position().text()).isEqualTo(line.legalMoves());
        }
    }

    private static List<String> moves(RetrogradeSolver solver, Line line) {
        List<String> names =
                line.game().description().cells().stream().map(Cell::id).toList();
        int movers = tokens(line.position(), Seat.FIRST);
        int others = tokens(line.position(), Seat.SECOND);
        var moves = new ArrayList<String>();
        for (int from : members(movers)) {
            for (int to : members(solver.reach(from, movers, others))) {
                String step = names.get(from) + "-" + names.get(to);
                int victims = solver.victims(to, movers ^ 1 << from ^ 1 << to, others);
                if (victims == 0) {
                    moves.add(step);
                }
                for (int victim : members(victims)) {
                    moves.add(step + "x" + names.get(victim));
                }
            }
        }
        Collections.sort(moves);
        return moves;
    }

    private static int tokens(Position position, Seat seat) {
        return IntStream.range(0, Points.COUNT)
                .map(point -> position.pieceAt(point) == Pieces.code(seat, 0) ? 1 << point : 0)
                .sum();
    }

    private static int[] members(int set) {
        return IntStream.range(0, Points.COUNT)
                .filter(point -> (set >> point & 1) != 0)
                .toArray();
    }
}
