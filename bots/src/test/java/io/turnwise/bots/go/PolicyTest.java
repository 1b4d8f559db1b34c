package io.turnwise.bots.go;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.turnwise.bots.Fixtures;
import io.turnwise.rules.Line;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;

class PolicyTest {
    private static final byte[] FILE = Policy.write(new TreeMap<>(Map.of(7, 1.5f, -3, -0.25f, 11, 100f)));

    @Test
    void weightsAreReadBackAndAddedUp() {
        Policy.Sum sum = new Policy(FILE).newSum();

        assertThat(List.of(sum.add(7), sum.add(-3), sum.add(8))).containsExactly(true, true, false);
        assertThat(sum.take()).isEqualTo(1.25f);
        sum.add(11);
        assertThat(sum.take()).isEqualTo(127 / 16f);
    }

    @Test
    void aFileThatIsCutShortOrOfAnotherKindIsRefused() {
        assertThatThrownBy(() -> new Policy(Arrays.copyOf(FILE, FILE.length - 1)))
                .hasMessageContaining("not a whole Go policy");
        assertThatThrownBy(() -> new Policy(new byte[FILE.length])).hasMessageContaining("not a whole Go policy");
    }

    @Test
    void aPatternIsTheSameTurnedMirroredAndForTheOtherColour() {
        List<Line> lines = Fixtures.randomGame(Diagrams.GO, 2);
        int[] moves = lines.get(50).moves().stream().mapToInt(Diagrams::at).toArray();
        List<List<Integer>> plain = patterns(moves, point -> point, false);

        assertThat(plain).doesNotHaveDuplicates();
        assertThat(patterns(moves, point -> Points.at(8 - Points.row(point), Points.column(point)), false))
                .isEqualTo(plain);
        assertThat(patterns(moves, point -> Points.at(8 - Points.column(point), Points.row(point)), true))
                .isEqualTo(plain);
    }

    private static List<List<Integer>> patterns(int[] moves, IntUnaryOperator symmetry, boolean whiteBegins) {
        var board = new Board(9);
        if (whiteBegins) {
            board.play(Points.PASS);
        }
        Arrays.stream(moves).forEach(move -> board.play(move == Points.PASS ? move : symmetry.applyAsInt(move)));
        var patterns = new Patterns();
        patterns.prepare(board);
        var all = new ArrayList<List<Integer>>();
        for (int point : Arrays.stream(board.points())
                .map(symmetry)
                .filter(board::isCandidate)
                .toArray()) {
            var keys = new ArrayList<Integer>();
            patterns.describe(board, point, keys::add);
            all.add(keys);
        }
        return all;
    }
}
