package io.turnwise.picture;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.rules.Game;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Line;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Viewer;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardPictureTest {
    private static final Line SPOCK = Line.start(Samples.game("spock"));

    @ParameterizedTest
    @MethodSource("io.turnwise.picture.Samples#ids")
    void drawsEveryPieceThatTheViewerSees(String id) throws Exception {
        Line line = Samples.afterSetups(Samples.game(id), new Random(1));
        line = line.play(line.legalMoves().get(0));
        for (Seat seat : Seat.values()) {
            String svg = picture(line, seat, Map.of());

            assertThat(Samples.texts(svg)).containsAll(line.game().description().seatNames());
            assertThat(count(svg, "<g transform=\"translate\\(\\d+ \\d+\\)\" color="))
                    .isEqualTo(line.view(Viewer.of(seat)).board().pieces().size());
        }
    }

    @Test
    void theChosenSeatIsAtTheBottom() {
        Artwork artwork = Artwork.of(SPOCK.game());
        String blueSpock = " color=\"" + artwork.colours().get("first") + "\">"
                + artwork.pieces().get("spock").svg();

        assertThat(picture(SPOCK, Seat.FIRST, Map.of())).contains("translate(280 480)\"" + blueSpock);
        assertThat(picture(SPOCK, Seat.SECOND, Map.of())).contains("translate(280 80)\"" + blueSpock);
    }

    @ParameterizedTest
    @ValueSource(strings = {"<img src=x onerror=alert(1)>", "\"'&amp;]]></svg>", "%s $1 \\", "Zoë 😀 陆战棋"})
    void aNameIsText(String name) throws Exception {
        assertThat(Samples.texts(picture(SPOCK, Seat.FIRST, Map.of(Seat.FIRST, name))))
                .contains(name, "Red");
    }

    @Test
    void charactersThatXmlForbidsAreReplaced() throws Exception {
        String name = "a" + (char) 0 + (char) 0x1b + (char) 0xd800 + (char) 0xffff + "z";

        assertThat(Samples.texts(picture(SPOCK, Seat.FIRST, Map.of(Seat.SECOND, name))))
                .contains("a" + Character.toString(0xfffd).repeat(4) + "z");
    }

    @Test
    void saysWhoIsToMoveAndWhoWon() throws Exception {
        Line resigned = SPOCK.end(Result.win(Seat.SECOND, Result.Reason.RESIGNATION));

        assertThat(Samples.texts(picture(SPOCK, Seat.FIRST, Map.of()))).containsSequence("Blue", "to move");
        assertThat(Samples.texts(picture(resigned, Seat.FIRST, Map.of())))
                .containsSequence("Red", "won")
                .containsSequence("Blue", "lost");
    }

    @Test
    void theLastStoneIsRingedInTheOtherColour() {
        Line line = Line.start(Samples.game("go")).play("d4").play("q16");
        Map<String, String> colours = Artwork.of(line.game()).colours();
        String ring = "<circle r=\"22\" fill=\"none\" stroke=\"";

        assertThat(picture(line, Seat.FIRST, Map.of())).containsOnlyOnce(ring).contains(ring + colours.get("first"));
        assertThat(picture(line.play("pass"), Seat.FIRST, Map.of())).doesNotContain(ring);
    }

    @Test
    void aCountedBoardShowsItsDeadStonesAndTerritory() {
        Line stopped =
                Line.start(Samples.game("go").with(Map.of("size", 9))).playAll(List.of("e5", "a1", "pass", "pass"));
        String svg = picture(stopped.withDead(List.of("a1")), Seat.FIRST, Map.of());
        Map<String, String> colours = Artwork.of(stopped.game()).colours();

        assertThat(svg).containsOnlyOnce(colours.get("second") + "\" opacity=\".5\"");
        assertThat(count(svg, "h-36z\" fill=\"" + colours.get("first"))).isEqualTo(80);
    }

    @Test
    void fogCoversWhatTheViewerDoesNotSee() {
        Game game = Samples.game("dark-turnover");
        String fog = Pattern.quote(Artwork.of(game).marks().get("fog"));

        assertThat(count(picture(Line.start(game), Seat.FIRST, Map.of()), fog)).isEqualTo(5 * 8);
    }

    @Test
    void theEnemysArrangementLeavesNoTrace() {
        var game = (HiddenGame) Samples.game("stratego");
        var random = new Random(3);
        Line red = Line.start(game).play(game.randomSetup(Seat.FIRST, random));
        Line one = red.play(game.randomSetup(Seat.SECOND, random));
        Line other = red.play(game.randomSetup(Seat.SECOND, random));

        assertThat(picture(one, Seat.FIRST, Map.of())).isEqualTo(picture(other, Seat.FIRST, Map.of()));
        assertThat(picture(one, Seat.SECOND, Map.of())).isNotEqualTo(picture(other, Seat.SECOND, Map.of()));
    }

    @Test
    void drawsAGameWithoutArtwork() throws Exception {
        Line line = Line.start(new Samples.Undrawn(Samples.game("jungle")));

        assertThat(Samples.texts(picture(line, Seat.FIRST, Map.of()))).contains("E", "Li", "Le", "g", "9");
    }

    @Test
    void theMachinesLocaleChangesNothing() {
        String expected = picture(SPOCK, Seat.FIRST, Map.of());
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("ar-EG"));
        try {
            assertThat(picture(SPOCK, Seat.FIRST, Map.of())).isEqualTo(expected);
        } finally {
            Locale.setDefault(usual);
        }
    }

    @Test
    void aBoardWithATopAndABottomIsNeverTurned() {
        Game turning = SPOCK.game();
        var fixed = (Game) Proxy.newProxyInstance(
                Game.class.getClassLoader(),
                new Class<?>[] {Game.class},
                (proxy, method, arguments) ->
                        method.getName().equals("turnsBoard") ? false : method.invoke(turning, arguments));
        // Artwork lies beside the real class, and is then found by the game's id.
        String upright = board(picture(SPOCK, Seat.FIRST, Map.of()));

        assertThat(board(picture(SPOCK, Seat.SECOND, Map.of()))).isNotEqualTo(upright);
        assertThat(board(picture(Line.start(fixed).playAll(SPOCK.moves()), Seat.SECOND, Map.of())))
                .isEqualTo(upright);
    }

    /** A picture from its board's start to the end of the last piece, without the players' bars. */
    private static String board(String picture) {
        return picture.substring(picture.indexOf("<rect data-theme=\"frame\""), picture.lastIndexOf(" color="));
    }

    private static String picture(Line line, Seat seat, Map<Seat, String> names) {
        Viewer viewer = Viewer.of(seat);
        var lastMove = line.ply() == 0
                ? null
                : line.describeHistory(viewer, line.ply() - 1).get(0);
        return BoardPicture.svg(line.game(), line.view(viewer), lastMove, line.counted(), seat, names);
    }

    private static long count(String text, String pattern) {
        return Pattern.compile(pattern).matcher(text).results().count();
    }
}
