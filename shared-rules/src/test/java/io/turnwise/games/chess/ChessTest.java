package io.turnwise.games.chess;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.games.Conformance;
import io.turnwise.rules.DescribedMove;
import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Step;
import io.turnwise.rules.Viewer;
import io.turnwise.testkit.GameKit;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class ChessTest {
    private final Game chess = new Chess();
    private final Game chess960 = chess.with(Map.of("chess960", true));

    @TestFactory
    Stream<DynamicTest> agreesWithTheReferenceData() {
        return Conformance.tests(
                Conformance.ROOT.resolve("conformance/chess.jsonl"),
                line -> line.path("options").path("chess960").asBoolean() ? chess960 : chess);
    }

    @Test
    void chess960PassesTheKit() {
        GameKit.check(chess960, 3, 1);
    }

    @Test
    void chess960Has960StartsWithBishopsOnBothColoursAndTheKingBetweenItsRooks() {
        List<String> starts =
                IntStream.range(0, 960).mapToObj(StartingArrays::fen).toList();

        assertThat(starts).doesNotHaveDuplicates().allSatisfy(fen -> {
            assertThat(fen.substring(0, 8)).matches(".*r.*k.*r.*").matches(".*b(..)*b.*");
            assertThat(chess960.parse(fen).text()).isEqualTo(fen);
        });
        assertThat(starts.get(0)).startsWith("bbqnnrkr/");
        assertThat(starts.get(959)).startsWith("rkrnnqbb/");
    }

    @Test
    void onlyChess960DrawsItsStart() {
        assertThat(Line.start(chess, new SplittableRandom(1)).startPosition()).isNull();
        assertThat(Line.start(chess960, new SplittableRandom(1)).startPosition())
                .isNotNull();
    }

    @Test
    void runningOutOfTimeDrawsOnlyAgainstABareKing() {
        Line line = Line.from(chess, "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1");

        assertThat(line.timeoutResult(Seat.FIRST)).isEqualTo(Result.draw(Result.Reason.TIMEOUT));
        assertThat(line.timeoutResult(Seat.SECOND)).isEqualTo(Result.win(Seat.FIRST, Result.Reason.TIMEOUT));
    }

    @Test
    void anEndIsNamedAndACheckIsShownOnItsKing() {
        Line mate = Line.start(chess).playAll(List.of("f3", "e5", "g4", "Qh4#"));

        assertThat(mate.resultDetail()).isEqualTo("White is checkmated");
        assertThat(mate.checkedCell()).hasValue(Chess.GRID.square("e1"));
        assertThat(Line.from(chess, "k7/2Q5/8/8/8/8/8/K7 b - - 0 1").resultDetail())
                .isEqualTo("Black is stalemated");
    }

    @Test
    void aRecordPlaysOnPastARepetition() {
        List<String> moves = List.of("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 e4".split(" "));

        assertThat(Line.start(chess).playAll(moves.subList(0, 8)).result())
                .isEqualTo(Result.draw(Result.Reason.REPETITION));
        assertThat(Line.start(chess).playRecord(moves, null).result()).isNull();
    }

    @Test
    void castlingEnPassantAndPromotionAreDescribed() {
        Line line = Line.from(chess, "4k3/1P6/8/3pP3/8/8/8/4K2R w K d6 0 1");

        assertThat(changes(describe(line, "e1-g1"))).containsExactly("e1.", "f1R", "g1K", "h1.");
        assertThat(describe(line, "e1-g1").otherRoutes().get(0))
                .map(Step::cell)
                .map(Squares::name)
                .containsExactly("e1", "h1");
        assertThat(changes(describe(line, "e5-d6"))).containsExactly("d5.", "e5.", "d6P");
        assertThat(describe(line, "e5-d6").effect().captured()).hasSize(1);
        assertThat(describe(line, "b7-b8=n").choice()).isEqualTo("knight");
    }

    @Test
    void aKingAndRookThatSwapTakeNothing() {
        DescribedMove swap = describe(Line.from(chess960, "4k3/8/8/8/8/8/8/5KR1 w K - 0 1"), "f1-g1");

        assertThat(changes(swap)).containsExactly("f1R", "g1K");
        assertThat(swap.effect().captured()).isEmpty();
    }

    private static DescribedMove describe(Line line, String move) {
        return line.describeLegalMoves(Viewer.REFEREE).get(line.legalMoves().indexOf(move));
    }

    private static Stream<String> changes(DescribedMove move) {
        return move.steps().get(1).changes().stream()
                .map(change -> Squares.name(change.cell()) + ".KkQqRrBbNnPp".charAt(change.piece()));
    }
}
