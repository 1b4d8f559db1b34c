package io.turnwise.sgf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import java.nio.charset.Charset;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A record as people really save it reads the same as the clean one. */
class SavedFormsTest {
    private static final String CLEAN = "(;FF[4]CA[UTF-8]GM[0]RU[spock/1]AP[Turnwise:1]SZ[5]PW[Zoë]"
            + ";W[c1-a2]C[one\ntwo three];B[b4-b3];W[c2-c3])\n";

    private final Game spock = Games.find("spock").orElseThrow();

    static Stream<String> texts() {
        String spaced = CLEAN.replace(";", "\n;").replace("]", "]\n");
        return Stream.of(
                "\uFEFF" + CLEAN,
                spaced,
                spaced.replace("\n", "\r\n"),
                spaced.replace("\n", "\r"),
                CLEAN.replace("\n", "\n\r"),
                CLEAN.replace("[", " \t[").replace(";", "\u00A0;\u3000"),
                "From: Ann (the host) [club]\n\nHere; enjoy :)\n" + CLEAN + "-- \nSent from (my) phone\u001A\0",
                CLEAN.replace("FF[4]", "FileFormat[3]")
                        .replace("PW", "PlayerWhite")
                        .replace(";W", ";White")
                        .replace("C[", "Comment["),
                CLEAN.replace(";W", "(;W").replace(";B", "(;B").replace(")", "))))"),
                "(" + CLEAN + ")",
                CLEAN.replace("two three", "t\\wo\tth\\\r\nree"),
                CLEAN.replace("FF[4]CA[UTF-8]GM[0]RU[spock/1]AP[Turnwise:1]SZ[5]", ""),
                CLEAN.replace("GM[0]RU[spock/1]", "GM[Spock]"),
                CLEAN.replace("GM[0]RU[spock/1]", "GM[1]RU[ Spock / 1 ]"),
                CLEAN.replace("GM[0]RU[spock/1]", "GM[1]").replace(";B", ";RU[spock]B"),
                CLEAN.replace("PW[Zoë];", "PW[Zoë]"),
                CLEAN.replace("SZ[5]", "SZ[5]PL[W]XP[pxsxp/rrrrr/5/RRRRR/PXSXP\nw]"),
                CLEAN.replace("SZ[5]", "SZ[5]XP[]"),
                CLEAN.replace("c1-a2", "C1 – A2").replace("b4-b3", "b4b3"),
                CLEAN.replace("c1-a2", "c1a\r\n2-c1"));
    }

    @ParameterizedTest
    @MethodSource("texts")
    void asText(String text) {
        assertThat(GameRecord.read(text, spock).write()).isEqualTo(CLEAN);
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8, true, CA[UTF-8]",
        "UTF-8, true, CA[ISO-8859-1]",
        "UTF-8, false, ''",
        "UTF-8, false, CA[UTF-16]",
        "UTF-8, false, CA[no such charset]",
        "UTF-8, false, CA[+]",
        "UTF-16LE, true, CA[UTF-8]",
        "UTF-16BE, true, ''",
        "UTF-16LE, false, ''",
        "UTF-16BE, false, ''",
        "UTF-32LE, true, ''",
        "UTF-32BE, true, ''",
        "UTF-8, false, CA[US-ASCII]",
        "ISO-8859-1, false, ''",
        "ISO-8859-1, false, CA[latin1]",
        "ISO-8859-1, false, CA[UTF-8]",
        "x-MacRoman, false, ChArset [ MacRoman ]"
    })
    void asBytes(String charset, boolean marked, String declaration) {
        String text = (marked ? "\uFEFF" : "") + CLEAN.replace("CA[UTF-8]", declaration);

        assertThat(read(text, charset)).isEqualTo(CLEAN);
    }

    /** Each of these names has a character whose last byte is that of a backslash or a closing bracket. */
    @ParameterizedTest
    @CsvSource({
        "Shift_JIS, Shift_JIS, 表ゾ能",
        "windows-31j, SJIS, ①表",
        "GBK, GBK, 乚乗",
        "GBK, GB2312, 乚乗",
        "Big5, Big5, 許功"
    })
    void aTrailingByteIsNoSyntax(String charset, String declared, String name) {
        String text = CLEAN.replace("CA[UTF-8]", "").replace("Zoë]", name + "]CA[" + declared + "]");

        assertThat(read(text, charset)).isEqualTo(CLEAN.replace("Zoë", name));
    }

    @ParameterizedTest
    @CsvSource({
        "Shift_JIS, この手は悪くないが、ほかの手も可能",
        "EUC-JP, この手は悪くないが、ほかの手も可能",
        "EUC-KR, 이 수는 나쁘지 않지만 다른 수도 가능합니다",
        "GB18030, 这一手不坏，但是也可以下在别的地方",
        "windows-1251, Этот ход неплох но возможны и другие",
        "windows-1252, “Größe” – Jürgen Süß und Pääkkönen",
        "ISO-8859-1, Größe",
        "ISO-8859-1, ÉÈ",
        "UTF-8, é",
        "UTF-8, 王 😀"
    })
    void aCharsetThatNobodyStatesIsFound(String charset, String comment) {
        String written = read("(;RU[spock];W[a2-a3]C[" + comment + "];B[b4-b3])", charset);

        assertThat(written).endsWith(";W[a2-a3]C[" + comment + "];B[b4-b3])\n");
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, CA[UTF-8]", "UTF-8, ''", "EUC-JP, CA[EUC-JP]", "EUC-KR, CA[EUC-KR]"})
    void aCharacterThatIsCutOffSpoilsOnlyItself(String charset, String declaration) {
        String whole = new String(("(;" + declaration + "PW[山田]C[山").getBytes(Charset.forName(charset)), ISO_8859_1);
        byte[] file = (whole.substring(0, whole.length() - 1) + "];W[a2-a3])").getBytes(ISO_8859_1);

        GameRecord record = GameRecord.read(GameRecord.decode(file), spock);

        assertThat(record.root().text("PW")).isEqualTo("山田");
        assertThat(record.line().moves()).containsExactly("a2-a3");
    }

    @Test
    void theCallersCharsetOverrulesAllButAByteOrderMark() {
        Charset cyrillic = Charset.forName("KOI8-R");
        String text = "(;CA[ISO-8859-1]PW[Ян])";

        assertThat(GameRecord.decode(text.getBytes(cyrillic), cyrillic)).isEqualTo(text);
        assertThat(GameRecord.decode(("\uFEFF" + text).getBytes(UTF_8), cyrillic))
                .isEqualTo(text);
    }

    @Test
    void aLongFileMayMixLatin1WithUtf8() {
        String utf8 = "Réti 山田 ".repeat(100_000);
        byte[] file = (new String(utf8.getBytes(UTF_8), ISO_8859_1) + "Hübner.").getBytes(ISO_8859_1);

        assertThat(GameRecord.decode(file).equals(utf8 + "Hübner.")).isTrue();
    }

    @Test
    void aNameDeclaresNoCharset() {
        String named = CLEAN.replace("Zoë", "Zoë CA[latin1");

        assertThat(read(named.replace("CA[UTF-8]", ""), "UTF-8")).isEqualTo(named);
    }

    @Test
    void repeatedPropertiesAreMergedAndEmptyNodesKept() {
        GameRecord record = GameRecord.read("(;;W[a2-a3]TR[a]C[]TR[b];;B[b4-b3])", spock);

        assertThat(record.line().moves()).containsExactly("a2-a3", "b4-b3");
        assertThat(record.write()).endsWith(";W[a2-a3]C[]TR[a][b];;B[b4-b3])\n");
    }

    @Test
    void markupStaysWithAMoveInTheFirstNode() {
        assertThat(GameRecord.read("(;W[a2a3]TE[1]PB[Bo])", spock).write()).endsWith("PB[Bo];W[a2-a3]TE[1])\n");
    }

    private String read(String text, String charset) {
        return GameRecord.read(GameRecord.decode(text.getBytes(Charset.forName(charset))), spock)
                .write();
    }
}
