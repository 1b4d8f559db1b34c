package io.turnwise.cli.train;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.turnwise.bots.Bots;
import io.turnwise.cli.Turnwise;
import io.turnwise.rules.Games;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Line;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Seat;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GravonTrainingTest {
    private static final HiddenGame GAME =
            (HiddenGame) Games.find("stratego-barrage").orElseThrow();

    @TempDir
    Path folder;

    private final StringWriter output = new StringWriter();
    private final StringWriter errors = new StringWriter();

    /** Random moves from the bot's set-ups, whose habits are there to be learnt. */
    private static String xml(int seed) {
        Line line = Line.start(GAME)
                .play(Seat.FIRST, Bots.setUp(GAME, Seat.FIRST, seed))
                .play(Seat.SECOND, Bots.setUp(GAME, Seat.SECOND, -seed));
        var xml = new StringBuilder("<stratego><game type='barrage'><field content='");
        for (int cell = 0; cell < 100; cell++) {
            int piece = line.position().pieceAt(cell);
            boolean lake = cell / 20 == 2 && cell % 10 % 4 >= 2;
            String letters =
                    piece != Pieces.NONE && Pieces.owner(piece) == Seat.FIRST ? "LKJIHGFEDCBM" : "XWVUTSRQPONY";
            xml.append(lake ? '_' : piece == Pieces.NONE ? 'A' : letters.charAt(Pieces.kind(piece)));
        }
        xml.append("'/>");
        var random = new SplittableRandom(seed);
        while (line.ply() < 100 && line.result() == null) {
            List<String> legal = line.legalMoves();
            String move = legal.get(random.nextInt(legal.size()));
            String[] ends = move.replace("10", ":")
                    .replace('j', 'k')
                    .toUpperCase(Locale.ROOT)
                    .split("-", -1);
            xml.append("<move source='%s' target='%s'/>".formatted(ends[0], ends[1]));
            line = line.play(move);
        }
        return xml + "</game></stratego>";
    }

    private int train(Path records, Path test) {
        return Turnwise.commandLine(new TrainCommand())
                .setOut(new PrintWriter(output, true))
                .setErr(new PrintWriter(errors, true))
                .execute(
                        GAME.id(),
                        "--method=gravon",
                        "--out=" + folder,
                        "--set=records=" + records,
                        "--set=test=" + test,
                        "--json");
    }

    @Test
    void bothFitsPredictOtherGamesAndADamagedFileIsNamed() throws IOException {
        Path records = Files.createDirectory(folder.resolve("records"));
        Path test = Files.createDirectory(folder.resolve("test"));
        try (var zip = new ZipOutputStream(Files.newOutputStream(records.resolve("games.ZIP")))) {
            for (int seed = 1; seed <= 100; seed++) {
                zip.putNextEntry(new ZipEntry(seed + ".xml"));
                zip.write(xml(seed).getBytes(UTF_8));
            }
        }
        Files.writeString(records.resolve("cut.xml"), xml(1).substring(0, 200));
        for (int seed = 101; seed <= 140; seed++) {
            Files.writeString(test.resolve(seed + ".xml"), xml(seed));
        }

        assertThat(train(records, test)).as(errors.toString()).isZero();

        JsonNode fits = new ObjectMapper().readTree(output.toString()).get("fits");
        assertThat(fits).hasSize(2).allSatisfy(fit -> {
            assertThat(fit.get("loss").asDouble())
                    .isLessThan(fit.get("unfittedLoss").asDouble());
            assertThat(Path.of(fit.get("file").asText())).isNotEmptyFile();
        });
        assertThat(errors.toString()).contains("cut.xml: it is not XML");
    }

    @Test
    void aFolderWithoutGamesIsRefused() {
        assertThat(train(folder, folder)).isNotZero();
        assertThat(errors.toString()).contains("has no barrage game");
    }
}
