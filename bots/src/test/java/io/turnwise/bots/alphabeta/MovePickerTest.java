package io.turnwise.bots.alphabeta;

import static io.turnwise.bots.Fixtures.game;
import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.bots.nnue.Network;
import io.turnwise.rules.Line;
import io.turnwise.rules.Position;
import io.turnwise.rules.Result;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class MovePickerTest {
    @Test
    void withoutAHistoryQuietMovesAreTriedByTheirPriors() {
        Line start = Line.start(game("turnover"));
        List<String> moves = start.legalMoves();
        var logits = new double[MovePriors.SLOTS];
        for (int i = 0; i < moves.size(); i++) {
            logits[MovePriors.slot(start.position().parseMove(moves.get(i)), 0)] = -0.1 * i;
        }

        assertThat(picked(start, MovePriors.rounded(logits))).isEqualTo(moves);
    }

    @Test
    void movesThatLoseAtOnceAreLeftOut() {
        Line attacked = Line.from(game("spock"), "p3s/5/5/5/S2X1 w");

        assertThat(picked(attacked, MovePriors.UNIFORM)).containsExactly("d1-a4");
    }

    @Test
    void ifAllLoseOneIsLeft() {
        Line lost = Line.from(game("spock"), "p3s/5/5/5/S3R w");

        assertThat(picked(lost, MovePriors.UNIFORM)).hasSize(1).isSubsetOf(lost.legalMoves());
    }

    @Test
    void noneIsLeftOutWhereOneMightDrawByRepetition() {
        Line repeated = Line.from(game("spock"), "p3s/5/5/4R/S4 b")
                .playAll(List.of("a5-b5", "e2-e1", "b5-a5", "e1-e2", "a5-b5", "e2-e1", "b5-a5"));

        assertThat(repeated.play("e1-e2").result()).isEqualTo(Result.draw(Result.Reason.REPETITION));
        assertThat(picked(repeated, MovePriors.UNIFORM)).containsExactlyInAnyOrderElementsOf(repeated.legalMoves());
    }

    private static List<String> picked(Line line, MovePriors priors) {
        Network network = Network.trained(line.game()).orElseThrow();
        Position position = line.position();
        var state = new SearchState(line.game(), network);
        state.reset(position, line.history(), 0);
        var picker = new MovePicker(network, priors, new MoveHistory());
        picker.startAll(state, Position.NO_MOVE);
        var moves = new ArrayList<String>();
        for (long move = picker.next(position); move != Position.NO_MOVE; move = picker.next(position)) {
            moves.add(position.moveText(move));
        }
        return moves;
    }
}
