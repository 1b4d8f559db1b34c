package io.turnwise.bots.nnue;

import static io.turnwise.bots.Fixtures.game;
import static io.turnwise.bots.Fixtures.randomGame;
import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.rules.Line;
import io.turnwise.rules.Position;
import io.turnwise.rules.TermList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The learner turns a sample's pieces by a symmetry and keeps its terms, so the terms must not change with it. */
class TermsTest {
    private static List<Integer> terms(Position position) {
        var terms = new TermList();
        position.terms(terms);
        return IntStream.range(0, terms.size()).mapToObj(terms::get).sorted().toList();
    }

    private static void assertSameTerms(String id, UnaryOperator<String> symmetry) {
        for (long seed = 0; seed < 5; seed++) {
            for (Line line : randomGame(game(id), seed)) {
                String[] fields = line.position().text().split(" ", -1);
                String text = fields[0] + (fields.length > 1 ? " " + fields[1] : "");
                String rest = id.equals("chess") ? " - - 0 1" : "";
                assertThat(terms(game(id).parse(symmetry.apply(text) + rest)))
                        .as(text)
                        .isNotEmpty()
                        .isEqualTo(terms(game(id).parse(text + rest)));
            }
        }
    }

    @Test
    void leftAndRightAreAlikeInChess() {
        assertSameTerms("chess", text -> {
            String[] fields = text.split(" ", -1);
            return Arrays.stream(fields[0].split("/", -1))
                            .map(rank -> new StringBuilder(rank).reverse())
                            .collect(Collectors.joining("/"))
                    + " " + fields[1];
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"chess", "checkers"})
    void theSeatsAreAlike(String id) {
        assertSameTerms(id, id.equals("checkers") ? TermsTest::swapCheckers : TermsTest::swapDiagram);
    }

    private static String swapDiagram(String text) {
        String[] fields = text.split(" ", -1);
        List<String> ranks = Arrays.asList(fields[0].split("/", -1));
        Collections.reverse(ranks);
        String board = Pattern.compile("[a-zA-Z]")
                .matcher(String.join("/", ranks))
                .replaceAll(letter -> Character.toString(letter.group().charAt(0) ^ ('a' - 'A')));
        return board + (fields[1].equals("w") ? " b" : " w");
    }

    private static String swapCheckers(String text) {
        return Pattern.compile("[BW]|\\d+").matcher(text).replaceAll(part -> switch (part.group()) {
            case "B" -> "W";
            case "W" -> "B";
            default -> Integer.toString(33 - Integer.parseInt(part.group()));
        });
    }
}
