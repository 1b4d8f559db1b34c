package io.turnwise.cli.train;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.turnwise.cli.arena.ArenaCommand;
import io.turnwise.cli.arena.Outcome;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrainTest {
    @TempDir
    Path folder;

    private Outcome train(String directory, String more) {
        var arguments = new ArrayList<>(
                List.of("spock", "--json", "--out", folder.resolve(directory).toString()));
        arguments.addAll(List.of(("--set nodes=1 " + more).split(" ", -1)));
        return Outcome.of(new TrainCommand(), arguments.toArray(String[]::new));
    }

    @Test
    void aSeedRepeatsOnAnyNumberOfThreadsAndASecondRunResumes() throws Exception {
        JsonNode one = train("one", "--set width=8 --set rounds=2 --threads 1").json();
        JsonNode three =
                train("three", "--set width=8 --set rounds=2 --threads 3").json();
        Path weights = Path.of(one.get("weights").asText());
        assertThat(weights).hasSameBinaryContentAs(Path.of(three.get("weights").asText()));

        JsonNode resumed = train("one", "--set width=8 --set rounds=3").json();

        assertThat(resumed.get("rounds").asInt()).isEqualTo(3);
        var curve = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new File(one.get("curve").asText()));
        String points = curve.getElementsByTagName("polyline")
                .item(0)
                .getAttributes()
                .getNamedItem("points")
                .getNodeValue();
        assertThat(points.split(" ", -1)).hasSize(3);
        assertThat(train("one", "--set width=16").err()).contains("is not a checkpoint of spock with width=16");
        assertThat(Outcome.of(new ArenaCommand(), "spock", "weights:" + weights + "@1", "random", "--games", "1")
                        .out())
                .contains("against random");
    }

    @ParameterizedTest
    @CsvSource({
        "--set depth=3, there is no setting 'depth'",
        "--set width=wide, must be a whole number",
        "--set width=7, a multiple of 4",
        "--set teacher=101, 0 to 100 per cent",
        "--method tables, there is no method 'tables' for spock",
        "--minutes 0, must be above 0",
    })
    void aBadOptionIsNamed(String option, String complaint) {
        Outcome outcome = train("bad", option);
        assertThat(outcome.status()).isPositive();
        assertThat(outcome.err()).contains(complaint);
    }
}
