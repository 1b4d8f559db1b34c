package io.turnwise.games.chess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.turnwise.rules.IllegalMoveException;
import io.turnwise.rules.Line;
import io.turnwise.rules.Viewer;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NotationTest {
    private static final Map<String, Line> POSITIONS = Map.of(
            "start", Line.start(new Chess()),
            "busy", from("r3k3/1P6/8/3pP3/8/2n5/1P1B4/R3K2R w KQq d6 0 1"),
            "queens", from("7k/8/8/8/Q1Q5/8/Q7/K7 w - - 0 1"),
            "pinned", from("4r1k1/8/8/3pP3/8/8/4N3/RN2K2R w KQ - 0 1"),
            "attacked", from("5rk1/8/8/3p4/2PP4/8/8/R3K2R w K - 0 1"),
            "check", from("4r1k1/8/8/8/8/8/P7/4K2R w K - 0 1"),
            "mate", from("6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1"),
            "960", Line.from(new Chess(true), "4k3/8/8/8/8/8/8/RK5R w KQ - 0 1"));

    private static Line from(String fen) {
        return Line.from(new Chess(), fen);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            start  | e2-e4   | e4      | E4, e2e4, E2E4, Pe4, e4!?, e2 - e4
            start  | b2-b4   | b4      | B4, B2B4, B2-B4
            start  | g1-f3   | Nf3     | nf3, NF3, Ng1-f3, Ngf3, N1f3, g1f3+
            busy   | b2-c3   | bxc3    | bc3, b2xc3
            busy   | d2-c3   | Bxc3    | Bc3, B×c3
            busy   | e5-d6   | exd6    | exd6 e.p., exd6ep, e5xd6, ed6
            busy   | b7-b8=q | b8=Q+   | b8Q, b8q, b7b8q, b8=Q
            busy   | b7-a8=b | bxa8=B  | bxa8B, b7a8b
            busy   | e1-g1   | O-O     | 0-0, o-o, OO, e1g1, e1h1, Ke1-g1, O–O
            queens | a4-b3   | Qa4b3   | Qa4-b3
            queens | c4-b3   | Qcb3    | Qc4b3
            queens | a2-b3   | Q2b3    | Qa2b3
            pinned | b1-c3   | Nbc3    | Nb1c3
            mate   | a1-a8   | Ra8#    | Ra8, Ra8++
            mate   | e1-c1   | O-O-O   | 0-0-0, e1c1, e1a1
            960    | b1-a1   | O-O-O   | b1a1
            960    | b1-c1   | Kc1     | b1c1
            960    | b1-h1   | O-O     | b1h1, b1g1
            """)
    void aMoveIsLabelledInSanAndReadAsPeopleTypeIt(String position, String move, String san, String others) {
        Line line = POSITIONS.get(position);

        assertThat(line.play(move).labels(Viewer.REFEREE)).containsExactly(san);
        assertThat((san + ", " + others).split(", "))
                .allSatisfy(typed -> assertThat(line.play(typed).moves()).containsExactly(move));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            start    | --     | may not pass
            start    | e7-e5  | White has no piece on e7
            start    | e5     | one square forward, or two from its start
            start    | e2-d3  | diagonally only to capture
            start    | Nd4    | no knight that can reach d4
            start    | g1-g3  | a knight does not move from g1 to g3
            start    | Nd2    | own pawn stands on d2
            start    | a1-a4  | the pawn on a2 is in the way
            start    | e4=Q   | only a pawn that reaches the last rank
            start    | O-O    | needs f1 to be empty
            busy     | b7-b8  | several moves of first: b7-b8=b, b7-b8=n, b7-b8=q, b7-b8=r
            busy     | b8=K   | promoted to a queen, a rook
            busy     | O-O-O  | through or into check
            queens   | Qb3    | several moves
            pinned   | exd6   | only right after the double step
            attacked | d5     | does not capture straight ahead
            attacked | e1-g1  | through or into check
            attacked | e1-c1  | never moved
            attacked | Kf2    | would be in check on f2
            check    | O-O    | out of check
            check    | a3     | the king is in check
            """)
    void aRefusalNamesItsRule(String position, String typed, String rule) {
        assertThatThrownBy(() -> POSITIONS.get(position).play(typed))
                .isInstanceOf(IllegalMoveException.class)
                .hasMessageContaining(rule);
    }

    @ParameterizedTest
    @CsvSource({"Nec3", "Ng3"})
    void aPinnedPieceNeitherMovesNorMakesSanAmbiguous(String pinnedMove) {
        Line line = from("4r1k1/8/8/8/8/8/4N3/1N2K3 w - - 0 1");

        assertThat(line.play("b1-c3").labels(Viewer.REFEREE)).containsExactly("Nc3");
        assertThatThrownBy(() -> line.play(pinnedMove)).hasMessageContaining("the knight on e2 is pinned");
    }
}
