package io.turnwise.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DescribedMovesTest {
    @ParameterizedTest
    @CsvSource({
        "k...K..R, e1-g1, k....RK., ORIGIN e1 k...K..R; LEG g1 k....RK., , ''",
        "k....KR., f1-g1, k....RK., ORIGIN f1 k....KR.; LEG g1 k....RK., , ''",
        "k.....Pp, g1-h1=r, k......R, ORIGIN g1 k.....Pp; LEG h1 k......R, rook, p",
        "R..p...k, a1-b1=left, .R.p...k, ORIGIN a1 R..p...k; LEG b1 .R.p...k, left, ''",
        "Pp.r...k, a1-c1-e1, ....P..k, ORIGIN a1 Pp.r...k; LEG c1 ..Pr...k; LEG e1 ....P..k, , pr",
        "R..p.p.k, a1-b1xd1xf1, .R.....k, ORIGIN a1 R..p.p.k; LEG b1 .R.p.p.k; REMOVAL d1 .R...p.k; REMOVAL f1 .R.....k, , pp",
        "Kp.....k, a1-b1-a1, K......k, ORIGIN a1 Kp.....k; LEG b1 .K.....k; LEG a1 K......k, , p",
        "Kp.r...k, a1-b1, .K..r..k, ORIGIN a1 Kp.r...k; LEG b1 .K..r..k, , p",
        "...p...k, b1xd1, .P.....k, PLACEMENT b1 .P.p...k; REMOVAL d1 .P.....k, , p"
    })
    void eachStepShowsItsBoard(String before, String text, String after, String steps, String choice, String taken) {
        Line start = Line.start(new ScriptedGame(before, Map.of(text, after)));
        DescribedMove move = start.describeLegalMoves(Viewer.FIRST).get(0);

        assertThat(sketch(before, move.steps())).isEqualTo(steps);
        assertThat(move.choice()).isEqualTo(choice);
        assertThat(apply(before, move.effect().changes())).isEqualTo(after);
        assertThat(move.effect().captured().stream()
                        .map(DescribedMovesTest::letter)
                        .collect(Collectors.joining()))
                .isEqualTo(taken);
        Line played = start.play(text);
        assertThat(played.describeHistory(Viewer.SPECTATOR, 0)).containsExactly(move);
        assertThat(played.view(Viewer.FIRST).captured().of(Seat.SECOND).values().stream()
                        .mapToInt(n -> n)
                        .sum())
                .isEqualTo(taken.length());
    }

    @Test
    void anotherRouteHasItsOwnSteps() {
        Line start = Line.start(new ScriptedGame("R......k", Map.of("a1-c1", "..R....k")));

        assertThat(start.describeLegalMoves(Viewer.FIRST).get(0).otherRoutes())
                .map(route -> sketch("R......k", route))
                .containsExactly("ORIGIN a1 R......k; LEG b1 .R.....k; LEG c1 ..R....k");
    }

    @Test
    void aNotationLabelsAndReadsInItsOwnCase() {
        Line start = Line.start(new ScriptedGame(
                "R.P....r",
                Map.of("a1-b1", ".RP....r", "h1-g1", "R.P...r.", "c1-d1", "R..P...r", "c1-b1", "RP.....r")));

        assertThat(start.play(" R ！").moves()).containsExactly("a1-b1");
        assertThat(start.play("r!").moves()).containsExactly("h1-g1");
        assertThat(start.play("A1B1").play("c1-d1").labels(Viewer.SECOND)).containsExactly("R!", "P!");
        assertThatThrownBy(() -> start.play("P!")).hasMessage("'P!' could mean several moves of first: c1-b1, c1-d1");
    }

    @Test
    void aHiddenAttackShowsOnlyItsClicksUntilTheEnd() {
        Game stratego = Games.find("stratego").orElseThrow();
        Line start = Line.from(stratego, "b8f/M8s/10/10/2**2**2/2**2**2/10/10/10/F8S w");
        var clicks = new DescribedMove(
                "a9-a10", List.of(new Step(Step.Kind.ORIGIN, 80), new Step(Step.Kind.LEG, 90)), List.of(), null, null);

        assertThat(start.describeLegalMoves(Viewer.FIRST)).contains(clicks);
        assertThat(start.describeLegalMoves(Viewer.SECOND)).isEmpty();
        assertThat(start.describeLegalMoves(Viewer.SPECTATOR)).isEmpty();
        Line attacked = start.play("a9-a10");
        assertThat(attacked.describeHistory(Viewer.SECOND, 0)).containsExactly(clicks);
        assertThat(attacked.end(Result.draw(Result.Reason.AGREEMENT))
                        .describeHistory(Viewer.SECOND, 0)
                        .get(0)
                        .effect()
                        .changes())
                .containsExactly(new Step.Change(80, Pieces.NONE));
    }

    @Test
    void aMoveInTheFogHasNeitherLabelNorSteps() {
        Line line = Line.start(Games.find("dark-turnover").orElseThrow()).playAll(List.of("e1-e3", "d8-d6"));

        assertThat(line.labels(Viewer.FIRST)).containsExactly("e1-e3", null);
        assertThat(line.labels(Viewer.SPECTATOR)).containsExactly(null, null);
        assertThat(line.describeHistory(Viewer.FIRST, 1)).containsExactly((DescribedMove) null);
        assertThat(line.describeHistory(Viewer.SECOND, 1).get(0).move()).isEqualTo("d8-d6");
    }

    private static String sketch(String start, List<Step> steps) {
        var sketch = new StringJoiner("; ");
        String board = start;
        for (Step step : steps) {
            board = apply(board, step.changes());
            sketch.add(step.kind() + " " + (char) ('a' + step.cell()) + "1 " + board);
        }
        return sketch.toString();
    }

    private static String apply(String board, List<Step.Change> changes) {
        var next = new StringBuilder(board);
        changes.forEach(change -> next.replace(change.cell(), change.cell() + 1, letter(change.piece())));
        return next.toString();
    }

    private static String letter(int piece) {
        return ScriptedGame.LETTERS.substring(piece, piece + 1);
    }
}
