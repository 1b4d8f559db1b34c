package io.turnwise.picture;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.turnwise.picture.Artwork.Figure;
import io.turnwise.picture.Artwork.Setup;
import io.turnwise.rules.Board;
import io.turnwise.rules.Cell;
import io.turnwise.rules.Game;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Viewer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArtworkTest {
    @ParameterizedTest
    @MethodSource("io.turnwise.picture.Samples#ids")
    void everyGameDrawsItsOwnBoardAndEachOfItsPieces(String id) {
        Game game = Samples.game(id);
        var sheet = new SpriteSheet(game.getClass().getResource("artwork.svg"));

        assertThat(sheet.boardOf(game)).isPresent();
        assertThat(game.description().pieces())
                .allMatch(kind -> sheet.find(kind).isPresent());
        assertThat(Artwork.of(game).pieces().values()).extracting(Figure::svg).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @MethodSource("io.turnwise.picture.Samples#ids")
    void drawingsReferToNothingAndSurviveJson(String id) throws Exception {
        Artwork artwork = Artwork.of(Samples.game(id));
        var mapper = new ObjectMapper();
        String json = mapper.writeValueAsString(artwork);

        assertThat(json).doesNotContain("href", " id=", "url(", " style=");
        assertThat(mapper.readValue(json, Artwork.class)).isEqualTo(artwork);
    }

    @ParameterizedTest
    @CsvSource({"9, J", "13, N", "19, T"})
    void aGoBoardHasCapitalsOnEverySideAndNoI(int size, String lastColumn) throws Exception {
        Artwork artwork = Artwork.of(Samples.game("go").with(Map.of("size", size, "handicap", 4)));

        assertThat(Samples.texts("<svg>" + artwork.boards().get("first") + "</svg>"))
                .hasSize(4 * size)
                .contains("A", lastColumn, Integer.toString(size))
                .doesNotContain("I");
        assertThat(artwork.stones()).isTrue();
    }

    @Test
    void aGameWithoutArtworkGetsLetteredDiscs() throws Exception {
        Artwork artwork = Artwork.of(new Samples.Undrawn(Samples.game("spock")));

        assertThat(Samples.texts("<svg>" + artwork.pieces().get("rock").svg() + "</svg>"))
                .containsExactly("R");
        assertThat(Samples.texts("<svg>" + artwork.pieces().get("spock").svg() + "</svg>"))
                .containsExactly("Sp");
        assertThat(artwork.layout().columns()).containsExactly(80, 180, 280, 380, 480);
        assertThat(artwork.layout().rows()).containsExactly(480, 380, 280, 180, 80);
    }

    @Test
    void plainPiecesHaveTheColoursThatTheSeatsAreNamedAfter() {
        Artwork artwork = Artwork.of(new Samples.Undrawn(Samples.game("churr-purr")));

        assertThat(artwork.colours()).containsEntry("first", "#fbf6ea").containsEntry("second", "#34302e");
    }

    @ParameterizedTest
    @ValueSource(strings = {"stratego", "stratego-compact", "stratego-barrage", "luzhanqi"})
    void setUpsAreDescribedAsTheRulesReadThem(String id) {
        var game = (HiddenGame) Samples.game(id);
        Setup setup = Artwork.of(game).setup();
        var random = new Random(1);
        for (Seat seat : Seat.values()) {
            Set<String> seen = new HashSet<>();
            for (int i = 0; i < 1500; i++) {
                String text = game.randomSetup(seat, random);
                Map<String, String> army = read(text, setup, seat);
                if (i < 20) {
                    assertThat(army).isEqualTo(pieces(Line.start(game).play(seat, text)));
                }
                army.forEach((cell, piece) -> seen.add(piece + " on " + cell));
            }
            assertThat(allowed(setup, seat)).containsAll(seen);
            assertThat(allowed(setup, seat))
                    .filteredOn(place -> seen.stream().anyMatch(s -> s.startsWith(place.split(" ", -1)[0] + " ")))
                    .isSubsetOf(seen);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"spock", "turnover", "jungle"})
    void previewsAgreeWithTheRulesButForPromotions(String id) {
        Game game = Samples.game(id);
        var random = new Random(2);
        Line line = Line.start(game);
        for (int i = 0; i < 1500; i++) {
            line = line.result() == null && line.ply() < 100 ? line : Line.start(game);
            String move = line.legalMoves().get(random.nextInt(line.legalMoves().size()));
            String from = move.substring(0, 2);
            String to = move.substring(3);
            Map<String, String> before = pieces(line);
            Figure mover = Artwork.of(game).pieces().get(before.get(from));
            String occupant = before.getOrDefault(to, "*");
            line = line.play(move);

            Map<String, String> after = pieces(line);
            assertThat(after.get(from))
                    .isEqualTo(
                            mover.leaves().getOrDefault(occupant, mover.leaves().get("*")));
            if (!(id.equals("turnover") && to.matches(".[18]"))) {
                String usual = mover.becomes().getOrDefault("*", before.get(from));
                assertThat(after.get(to)).isEqualTo(mover.becomes().getOrDefault(occupant, usual));
            }
        }
    }

    private static Map<String, String> read(String text, Setup setup, Seat seat) {
        String letters = Pattern.compile("\\d+")
                .matcher(text.substring("setup:".length()))
                .replaceAll(run -> ".".repeat(Integer.parseInt(run.group())))
                .replace("/", "");
        List<String> cells = cells(setup, seat);
        assertThat(letters).hasSize(cells.size());
        var army = new HashMap<String, String>();
        for (int i = 0; i < letters.length(); i++) {
            if (letters.charAt(i) != '.') {
                army.put(cells.get(i), setup.letters().get(letters.substring(i, i + 1)));
            }
        }
        return army;
    }

    private static Set<String> allowed(Setup setup, Seat seat) {
        List<String> cells = cells(setup, seat);
        Set<String> places = new HashSet<>();
        setup.zones().forEach((piece, rows) -> {
            String zone = String.join("", rows);
            for (int i = zone.indexOf('#'); i >= 0; i = zone.indexOf('#', i + 1)) {
                places.add(piece + " on " + cells.get(i));
            }
        });
        return places;
    }

    private static List<String> cells(Setup setup, Seat seat) {
        return setup.rows().get(seat.id()).stream().flatMap(List::stream).toList();
    }

    private static Map<String, String> pieces(Line line) {
        var pieces = new HashMap<String, String>();
        for (Board.Piece piece : line.view(Viewer.REFEREE).board().pieces()) {
            Cell cell = line.game().description().cells().get(piece.cell());
            pieces.put(cell.id(), SamplePositions.kindName(line.game().description(), piece.kind()));
        }
        return pieces;
    }
}
