package io.turnwise.games.koshogi;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.rules.PieceEvent;
import io.turnwise.rules.PieceGuide;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Viewer;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordsTest {
    private final List<PieceGuide> guides = Boards.GAME.pieceGuides();

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "LBj13 pak16           | j13-k14xk16 | PA k16 shot, LB k14 promoted LC",
                "WRj10 pak10 pal10     | j10-k10-l10 | PA k10 taken, PA l10 taken",
                "RAj5 TPb1 paj6 shj8   | j5-j9       | PA j6 taken, SH j8 taken",
                "CUi5 pai9 pfj10       | i5-i9       | PA i9 taken, CU i9 burnt",
                "PFj9 pak11            | j9-j10      | PA k11 burnt",
                "CLj8 baj10 pfk11 AGa5 | j8-j10      | BA j10 taken, CL j10 promoted MA, MA j10 burnt, AG a5 promoted HV, PF k11 removed",
                "ILj4 tfj9             | j4-j6       | TF j9 demoted TP",
                "DRj13                 | j13-k14     | DR k14 promoted TC, TC k14 demoted DR"
            })
    void aMoveReportsWhatBefellEachPiece(String pieces, String move, String report) {
        List<PieceEvent> events = Boards.with(pieces)
                .play(move)
                .describeHistory(Viewer.REFEREE, 0)
                .get(0)
                .effect()
                .events();

        assertThat(events.stream().map(WordsTest::text).collect(Collectors.joining(", ")))
                .isEqualTo(report);
    }

    private static String text(PieceEvent event) {
        return Kind.of(event.piece()).code() + " " + Geometry.GRID.name(event.cell()) + " " + event.what()
                + (event.becomes() == Pieces.NONE
                        ? ""
                        : " " + Kind.of(event.becomes()).code());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "HEAVENS_VENGEANCE | Slides any distance sideways or diagonally forward, or steps one cell back.",
                "STAFF_OFFICER     | Steps one cell along a rank or file, or jumps exactly two cells diagonally.",
                "VANGUARD          | Slides up to 5 cells forward.",
                "TIGER_WING        | Slides any distance along a rank or file, or instead steps one cell diagonally, once or twice",
                "CANNON            | up to 5 cells away in any direction, over anything, but no twelve-mile fog, promoted shield, shield unit or imperial base.",
                "EUROPEAN_CANNON   | nor a twelve-mile fog within 5 cells"
            })
    void aGuideSaysHowAKindMoves(Kind kind, String words) {
        assertThat(guides.get(kind.ordinal()).text()).contains(words);
    }

    @Test
    void everyKindHasItsNameAndItsPromotion() {
        assertThat(guides)
                .extracting(PieceGuide::name)
                .hasSize(64)
                .doesNotHaveDuplicates()
                .contains("Heaven's vengeance");
        assertThat(guides.get(Kind.DRUM.ordinal()).becomes()).isEqualTo("thunderclap");
        assertThat(guides.get(Kind.ELEPHANT.ordinal()).becomes()).isNull();
    }
}
