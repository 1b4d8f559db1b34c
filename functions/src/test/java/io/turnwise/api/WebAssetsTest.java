package io.turnwise.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import java.io.ByteArrayOutputStream;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WebAssetsTest {
    @Test
    void theElementIsUnder35KilobytesGzipped() throws Exception {
        var bytes = new ByteArrayOutputStream();
        try (var gzip = new GZIPOutputStream(bytes)) {
            gzip.write(WebAssets.embedScript().getBytes(UTF_8));
        }

        assertThat(WebAssets.embedScript()).contains("customElements.define(\"turnwise-board\"");
        assertThat(bytes.size()).isLessThan(35_000);
    }

    @Test
    void neitherScriptKnowsAGameByName() {
        // As a string or a key: "go" is also a word of the sentences.
        Pattern named = Pattern.compile(
                Games.all().stream().map(Game::id).collect(joining("|", "[\"'`{,](", ")[\"'`:]")),
                Pattern.CASE_INSENSITIVE);

        assertThat(named.matcher(WebAssets.embedScript() + inside("script"))
                        .results()
                        .map(MatchResult::group))
                .isEmpty();
    }

    @Test
    void theBundlesNeedNoOtherFile() {
        assertThat(List.of(WebAssets.embedScript(), inside("script"), inside("style")))
                .allSatisfy(bundle -> assertThat(bundle).isNotBlank().doesNotContainPattern("\\bimport[ {\"*]"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"script", "style"})
    void thePolicyAllowsWhatThePageHoldsByItsHash(String tag) throws Exception {
        byte[] hash = MessageDigest.getInstance("SHA-256").digest(inside(tag).getBytes(UTF_8));

        assertThat(WebAssets.pagePolicy())
                .contains("'sha256-" + Base64.getEncoder().encodeToString(hash) + "'")
                .doesNotContain("unsafe");
    }

    private static String inside(String tag) {
        String page = WebAssets.page();
        return page.substring(page.indexOf('>', page.indexOf("<" + tag)) + 1, page.indexOf("</" + tag));
    }
}
