package io.turnwise.training.gravon;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class GravonGameTest {
    private static final String XML = "<stratego>\n<game type=\"barrage\">\n<field content=\""
            + "MBAAAAAAAAEAAAAAAAAAAAAACAAAAADAAAKLAAAD" + "AA__AA__AA".repeat(2)
            + "APAAXWAAPAAAAOAAAAQAAAAAAAAAAAAAAAAAAANY\"/>\n"
            + "<move id=\"1\" source=\"K4\" target=\"K:\"/>\n</game>\n</stratego>";

    private static Optional<GravonGame> read(byte[] file) {
        return GravonGame.read(new ByteArrayInputStream(file), "barrage");
    }

    @Test
    void aGameBecomesOurTextsHoweverItWasSaved() {
        var game = new GravonGame("8bf/10/3y4n1/1s2mg2s1/2**2**2/2**2**2/S3GM3S/4Y5/N9/FB8 w", List.of("j4-j10"));

        assertThat(read(XML.getBytes(UTF_8))).contains(game);
        assertThat(read(("\uFEFF" + XML.replace("\n", "\r\n")).getBytes(UTF_8))).contains(game);
        assertThat(read(XML.getBytes(UTF_16))).contains(game);
    }

    @Test
    void anotherVariantIsPassedOver() {
        assertThat(read(XML.replace("barrage", "duell").getBytes(UTF_8))).isEmpty();
    }

    @Test
    void aFaultIsNamed() {
        assertThatThrownBy(() -> read(XML.replace("K:", "J4").getBytes(UTF_8))).hasMessage("a move names no square");
        assertThatThrownBy(() -> read(XML.replace("MBA", "MB").getBytes(UTF_8))).hasMessageContaining("100 squares");
        assertThatThrownBy(() -> read(XML.substring(0, 60).getBytes(UTF_8))).hasMessageContaining("not XML");
    }
}
