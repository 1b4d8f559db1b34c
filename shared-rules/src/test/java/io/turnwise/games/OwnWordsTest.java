package io.turnwise.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.turnwise.rules.Cell;
import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Line;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Position;
import io.turnwise.rules.View;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the games say of a refused move, a check and a result. */
class OwnWordsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            nine-mens-morris | | a1 d6 d1 d2 | g1 | the mill needs a removal, so add x and an enemy token's point, such as xd
            nine-mens-morris | | a1 d6 d1 d2 | g1xa1 | there is no enemy token on a1
            nine-mens-morris | | a1 d6 d1 d2 | g4xd2 | only a move that makes a mill removes
            nine-mens-morris | | a1 d6 | D6 | d6 is occupied
            nine-mens-morris | | a1 d6 | a1-a4 | while you have tokens in hand
            churr-purr | BBB...........W......WW. w 0 0 | | g4-g1xa7 | the token on a7 is safe in a mill
            churr-purr | BBB...........W......WW. w 0 0 | | g4-d2 | slides along a line
            churr-purr | BBB...........W......WW. w 0 0 | | d2 | all tokens are placed
            spock | | | a2-a4 | Rock steps one square
            spock | | | c1-b3 | only onto an occupied square
            spock | | a2-a3 b4-b3 | a3-a4 | Rock cannot take Rock
            spock | | | a1-a5 | no piece passes over an enemy
            spock | | | a1-a2 | only Spock may land on a friend
            spock | | | a4-a3 | you have no piece on a4
            spock | | | resign | a move names two squares
            jungle | | | c3-c4 | only the rat may enter the water
            jungle | | | c3-c7 | only the lion and the tiger jump
            jungle | 7/7/7/7/Lr5/7/7/7/7 w | | a5-d5 | a rat in the water bars the jump
            jungle | 7/7/7/7/eR5/7/7/7/7 w | | b5-a5 | across the shore
            jungle | 7/7/7/7/7/7/Er5/7/7 w | | a3-b3 | the elephant cannot take the rat
            jungle | r6/7/7/7/7/7/7/3E3/7 w | | d2-d1 | its own den
            turnover | 4r2k/8/8/8/8/8/R7/4K3 w | | a2-a3 | leave your last Castle in check
            turnover | 7k/8/8/8/8/8/P7/4K3 w | | e1-e2 | break up your last Castle
            turnover | | | e1-f2 | diagonally only to capture or join
            turnover | | | e1-e4 | a castle does not move that way
            dark-turnover | 7k/8/8/p7/8/8/8/R3K3 w | | a1-a8 | a piece stands in the way
            stratego | f8m/10/10/10/2**2**2/2**2**2/2M7/10/10/F9 w | | c4-c5 | the water of a lake
            stratego | f8m/10/10/10/2**2**2/2**2**2/2M7/10/10/F9 w | | c4-c2 | only a Scout
            stratego | f8m/10/10/10/2**2**2/2**2**2/2S7/10/10/F9 w | | c4-c7 | cannot pass over
            stratego | f8m/10/10/10/2**2**2/2**2**2/2M7/10/10/F9 w | | a1-a2 | never move
            stratego | f8m/10/10/10/2**2**2/2**2**2/2M7/10/10/F9 w | c4-c3 j10-j9 c3-c4 j9-j8 c4-c3 j8-j7 | c3-c4 | two-squares rule
            stratego | f9/10/10/10/2**2**2/2**2**2/10/5l4/4M5/F9 w | e2-e3 f3-f2 e3-f3 f2-e2 f3-f2 e2-e3 f2-e2 e3-f3 | e2-e3 | a chase may not repeat
            luzhanqi | 1f3/m4/5/5/5/5/5/1g3/G4/5/X4/1F1C1 w | | a4-b5 | in a camp cannot be attacked
            luzhanqi | 1f3/m4/5/5/5/5/5/1g3/G4/5/X4/1F1C1 w | | a4-c6 | only an engineer turns a corner
            luzhanqi | 1f3/m4/5/5/5/5/5/1g3/G4/5/X4/1F1C1 w | | a2-a3 | a mine never moves
            luzhanqi | 1f3/m4/5/5/5/5/5/1g3/G4/5/X4/1F1C1 w | | d1-d2 | on a headquarters never moves
            luzhanqi | 1f3/m4/5/5/5/5/5/1g3/G4/5/X4/1F1C1 w | | a4-c4 | no road or railway leads from a4 to c4
            """)
    void aRefusalNamesTheRule(String game, String position, String moves, String typed, String rule) {
        Line line = line(game, position, moves);

        assertThatThrownBy(() -> line.play(typed))
                .hasMessageStartingWith("'" + typed + "' is not a legal move for first: ")
                .hasMessageContaining(rule);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            spock | 2s2/5/5/5/S1P2 w | c1-c5 | Red has no Spock left
            jungle | r6/3E3/7/7/7/7/7/7/7 w | d8-d9 | Red entered Blue's den
            jungle | 7/7/7/7/7/7/Ec5/7/7 w | a3-b3 | Blue has no animal left
            nine-mens-morris | BBB...........W......WW. w 0 0 | g4-g1xa7 | Black has only two tokens left
            turnover | 7k/8/8/8/8/8/8/R3K3 w | a1-a8 | Silver's last Castle is checkmated
            turnover | 7k/8/8/8/8/8/8/R3K3 w | a1-a2 | Silver cannot move
            dark-turnover | 7k/8/8/8/8/8/8/4K2R w | h1-h8 | Silver has no Castle left
            stratego | f8m/M9/10/10/2**2**2/2**2**2/10/10/10/F9 w | a9-a10 | Blue's Flag was captured
            stratego | f8s/9M/10/10/2**2**2/2**2**2/10/10/10/F9 w | j9-j10 | Blue has no piece that can move
            stratego | f8m/9M/10/10/2**2**2/2**2**2/10/10/10/F9 w | j9-j10 | Neither side has a piece that can move
            luzhanqi | 1f3/1G2m/5/5/5/5/5/5/5/5/5/1F3 w | b11-b12 | Black's flag was taken
            """)
    void aResultSaysWhy(String game, String position, String moves, String detail) {
        assertThat(line(game, position, null).resultDetail()).isNull();
        assertThat(line(game, position, moves).resultDetail()).isEqualTo(detail);
    }

    @ParameterizedTest
    @CsvSource({"turnover, true", "dark-turnover, false"})
    void checkIsToldOnlyInTheOpen(String game, boolean told) {
        Line line = line(game, "4r2k/8/8/8/8/8/R7/4K3 w", null);

        assertThat(line.inCheck()).isEqualTo(told);
        assertThat(line.checkedCell().stream()).isEqualTo(told ? List.of(4) : List.of());
        assertThat(line.play("a2-e2").inCheck()).isFalse();
    }

    /** A twin differs from the true position only in what the mover cannot know. */
    @ParameterizedTest
    @ValueSource(strings = {"dark-turnover", "luzhanqi", "stratego", "stratego-compact", "stratego-barrage"})
    void twinPositionsGiveTheSameRefusalOfEveryPairOfCells(String id) {
        var game = (HiddenGame) Games.find(id).orElseThrow();
        var random = new SplittableRandom(1);
        int twins = 0;
        for (Line line = start(game, random); line.result() == null && line.ply() < 200; line = step(line, random)) {
            if (line.ply() < 6 || line.ply() % 13 == 0) {
                Position twin = game.sampler(
                                (Observation) line.knowledge(line.toMove().get(0)))
                        .sample(random);
                assertThat(refusals(game, twin)).isEqualTo(refusals(game, line.position()));
                twins += twin.text().equals(line.position().text()) ? 0 : 1;
            }
        }
        assertThat(twins).isGreaterThan(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"spock", "jungle", "turnover", "dark-turnover", "luzhanqi", "stratego"})
    void everyIllegalPairOfCellsHasAReason(String id) {
        Game game = Games.find(id).orElseThrow();
        var random = new SplittableRandom(2);
        for (Line line = start(game, random); line.result() == null && line.ply() < 200; line = step(line, random)) {
            if (line.ply() % 13 == 2) {
                assertThat(refusals(game, line.position())).isNotEmpty().doesNotContainNull();
            }
        }
    }

    private static List<String> refusals(Game game, Position position) {
        List<Cell> cells = game.description().cells();
        var refusals = new ArrayList<String>();
        for (int from = 0; from < cells.size(); from++) {
            for (int to = 0; to < cells.size(); to++) {
                String text = cells.get(from).id() + "-" + cells.get(to).id();
                if (position.parseMove(text) == Position.NO_MOVE) {
                    refusals.add(position.refusal(text, List.of(from, to)));
                }
            }
        }
        return refusals;
    }

    private static Line start(Game game, RandomGenerator random) {
        Line line = Line.start(game);
        while (line.phase() == View.Phase.SETUP) {
            line = line.play(((HiddenGame) game).randomSetup(line.toMove().get(0), random));
        }
        return line;
    }

    private static Line step(Line line, RandomGenerator random) {
        List<String> moves = line.legalMoves();
        return line.play(moves.get(random.nextInt(moves.size())));
    }

    private static Line line(String id, String position, String moves) {
        Game game = Games.find(id).orElseThrow();
        Line start = position == null ? Line.start(game) : Line.from(game, position);
        return moves == null ? start : start.playAll(List.of(moves.split(" ")));
    }
}
