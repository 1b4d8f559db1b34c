package io.turnwise.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.turnwise.sgf.GameRecord;
import io.turnwise.sgf.SgfException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OptionsTest {
    private final Game stratego = Games.find("stratego").orElseThrow();
    private final Game patient = stratego.with(Map.of("quietLimit", 800));

    @Test
    void aValueMayComeAsItsTextAndDefaultsAreFilledIn() {
        var fog = GameOption.flag("fog", false);
        var scoring = GameOption.choice("scoring", "area", List.of("area", "territory"));
        Settings settings = Settings.defaults(List.of(fog, scoring)).with(Map.of("fog", " True"));

        assertThat(settings.get(fog)).isTrue();
        assertThat(settings.values()).containsExactly(Map.entry("fog", true), Map.entry("scoring", "area"));
        assertThat(settings.changed()).isEqualTo(Map.of("fog", true));
        assertThatThrownBy(() -> settings.with(Map.of("scoring", 1)))
                .hasMessage("the option scoring must be area or territory, not '1'");
        for (Object value : List.of("800", 800L, 800.0)) {
            assertThat(stratego.with(Map.of("quietLimit", value))).isEqualTo(patient);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"99", "2001", "400.5", "4294967696", "many", ""})
    void aBadValueIsRefusedWithTheRange(String value) {
        assertThatThrownBy(() -> stratego.with(Map.of("quietLimit", value)))
                .isInstanceOf(InvalidOptionException.class)
                .hasMessage("the option quietLimit must be a whole number from 100 to 2000, not '" + value + "'");
    }

    @Test
    void anUnknownOptionOrNoValueIsRefused() {
        assertThatThrownBy(() -> stratego.with(Map.of("size", 9)))
                .hasMessage("there is no option 'size'; this game has quietLimit");
        assertThatThrownBy(() -> Games.find("spock").orElseThrow().with(Map.of("size", 9)))
                .hasMessage("there is no option 'size'; this game has none");
        assertThatThrownBy(() -> stratego.with(Collections.singletonMap("quietLimit", null)))
                .isInstanceOf(InvalidOptionException.class);
    }

    @Test
    void theQuietLimitDrawsAStrategoGame() {
        Line line = Line.from(stratego.with(Map.of("quietLimit", 100)), "f8m/10/10/10/2**2**2/2**2**2/10/10/10/F8M w");
        var random = new SplittableRandom(1);
        while (line.result() == null) {
            List<String> atHome = line.legalMoves().stream()
                    .filter(move -> move.matches(".*-[d-j](1|2|9|10)"))
                    .toList();
            line = line.play(atHome.get(random.nextInt(atHome.size())));
        }

        assertThat(line.ply()).isEqualTo(100);
        assertThat(line.resultDetail()).isEqualTo("50 moves by each side made no progress");
        assertThat(line.game().description().rules().get(3)).contains("100 moves without an attack");
    }

    @Test
    void aRecordNamesOnlyWhatDiffersAndItsOwnOptionsHold() {
        String usual = GameRecord.of(Line.start(stratego)).write();
        String changed = GameRecord.of(Line.start(patient)).write();

        assertThat(usual).isEqualTo("(;FF[4]CA[UTF-8]GM[0]RU[stratego/1]AP[Turnwise:1]SZ[10])\n");
        assertThat(changed).isEqualTo(usual.replace(")", "XO[quietLimit=800])"));
        assertThat(GameRecord.read(changed, stratego).line().game()).isEqualTo(patient);
        assertThat(GameRecord.readUnder(changed, stratego).line().game()).isEqualTo(patient);
        assertThat(GameRecord.readOwn(changed, stratego).write()).isEqualTo(changed);
        assertThat(GameRecord.read(usual, patient).line().game()).isEqualTo(stratego);
        assertThat(GameRecord.read("(;XO[ quietLimit = 400 ])", stratego).write())
                .isEqualTo(usual);
        assertThatThrownBy(() -> GameRecord.read("\n(;XO[quietLimit=5])", stratego))
                .isInstanceOf(SgfException.class)
                .hasMessageStartingWith("line 2, column 2: in XO, the option quietLimit must be");
    }
}
