package io.turnwise.client;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.cli.load.ServerProcess;
import io.turnwise.platform.Json;
import java.io.IOException;
import java.net.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import okhttp3.OkHttpClient;
import okhttp3.Response;
import okhttp3.ResponseBody;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openapitools.client.ApiClient;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.CatalogueApi;
import org.openapitools.client.api.ChallengesApi;
import org.openapitools.client.api.MatchesApi;
import org.openapitools.client.api.PlayersApi;
import org.openapitools.client.api.WebhooksApi;
import org.openapitools.client.api.WithoutStorageApi;
import org.openapitools.client.model.Bot;
import org.openapitools.client.model.BotMoveRequest;
import org.openapitools.client.model.Challenge;
import org.openapitools.client.model.Clock;
import org.openapitools.client.model.CreatedMatch;
import org.openapitools.client.model.CreatedWebhook;
import org.openapitools.client.model.GameSummary;
import org.openapitools.client.model.LineOfPlay;
import org.openapitools.client.model.Match;
import org.openapitools.client.model.NewChallenge;
import org.openapitools.client.model.NewMatch;
import org.openapitools.client.model.NewMove;
import org.openapitools.client.model.NewPlayerToken;
import org.openapitools.client.model.NewSeat;
import org.openapitools.client.model.NewSeats;
import org.openapitools.client.model.NewWebhook;
import org.openapitools.client.model.Problem;
import org.openapitools.client.model.Webhook;

/** What a site can do with the client that openapi-generator writes by default. */
class GeneratedClientTest {
    private static final OkHttpClient HTTP = new OkHttpClient.Builder()
            .proxy(Proxy.NO_PROXY)
            .readTimeout(Duration.ofMinutes(1))
            .build();

    @TempDir
    static Path directory;

    private static ServerProcess server;

    private final ApiClient site = client(HTTP, server.key());
    private final MatchesApi matches = new MatchesApi(site);

    @BeforeAll
    static void serve() throws IOException {
        server = new ServerProcess(
                List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "--enable-native-access=ALL-UNNAMED"),
                List.of("--data", directory.resolve("data").toString(), "--allow-local-webhooks"));
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void theDefaultAddressIsThatOfTheLocalServer() {
        assertThat(new ApiClient().getBasePath()).isEqualTo("http://127.0.0.1:8080");
    }

    @Test
    void aSiteKeyPlaysAMatchToItsEndAndFetchesItsRecordAndPicture() throws Exception {
        NewMatch request = againstTheBot("ann");
        request.getSeats().getSecond().getBot().seed(1L);
        String id = matches.createMatch(request, null, null, null, null).getId();
        Match match = matches.getMatch(id, "first", null, null);
        while (match.getStatus().equals("active")) {
            String move = match.getState().getLegalMoves().get(0);
            matches.makeMove(id, new NewMove().move(move).version(match.getVersion()), "first", null);
            match = matches.getMatch(id, "first", null, null);
        }
        String record = Files.readString(matches.getMatchSgf(id, null, null).toPath());
        String picture =
                Files.readString(matches.getMatchPicture(id, null, null).toPath());

        assertThat(match.getStatus()).isEqualTo("finished");
        assertThat(picture).contains("<svg").contains("</svg>");
        assertThat(new WithoutStorageApi(site)
                        .getState("spock", null, null, null, null, null, new LineOfPlay().sgf(record))
                        .getState()
                        .getPosition())
                .isNotNull()
                .isEqualTo(match.getState().getPosition());
    }

    @Test
    void aPlayerTokenCreatesAndPlaysItsOwnMatch() throws Exception {
        var own = new MatchesApi(player("auth0|bob"));
        NewMatch request = againstTheBot("auth0|bob")
                .clock(new Clock().type("perMove").seconds((int)
                        Duration.ofDays(30).toSeconds()));
        CreatedMatch match = own.createMatch(request, null, null, null, null);

        assertThat(match.getClock().getRemainingMs().getFirst()).isGreaterThan(Integer.MAX_VALUE);
        assertThat(match.getClock().getRemainingMs().getSecond()).isNull();
        assertThat(own.makeMove(match.getId(), new NewMove().move("a2-a3").version(match.getVersion()), null, null)
                        .getHistory())
                .hasSize(2);
        assertThat(own.resign(match.getId(), null, null).getState().getResult().getReason())
                .isEqualTo("resignation");
    }

    @Test
    void aChallengeBecomesAMatch() throws Exception {
        Challenge open = new ChallengesApi(player("cy")).createChallenge(new NewChallenge().game("spock"), null);
        CreatedMatch match = new ChallengesApi(player("di")).acceptChallenge(open.getId(), null, null, null);

        assertThat(open.getTo()).isNull();
        assertThat(new ChallengesApi(site).getChallenge(open.getId()).getMatchId())
                .isEqualTo(match.getId());
    }

    @Test
    void everyGameIsDescribedAndStarted() throws Exception {
        var catalogue = new CatalogueApi(client(HTTP, null));
        List<GameSummary> games = catalogue.listGames(null, 100).getItems();

        assertThat(games).isNotEmpty();
        for (GameSummary game : games) {
            assertThat(catalogue.getGame(game.getId()).getCells()).isNotEmpty();
            assertThat(new WithoutStorageApi(site)
                            .getBotMove(game.getId(), null, null, null, new BotMoveRequest().bot(weakBot()))
                            .getMove())
                    .isNotEmpty();
        }
    }

    @Test
    void aWebhookIsRegisteredListedAndRemoved() throws Exception {
        var webhooks = new WebhooksApi(site);
        CreatedWebhook hook = webhooks.createWebhook(new NewWebhook().url(server.address() + "/receiver"), null);

        assertThat(hook.getSecret()).startsWith("whsec_");
        assertThat(hook.getEvents()).contains("match.finished");
        assertThat(webhooks.listWebhooks(null, null).getItems())
                .map(Webhook::getId)
                .containsExactly(hook.getId());
        webhooks.deleteWebhook(hook.getId());
        assertThat(webhooks.listWebhooks(null, null).getItems()).isEmpty();
    }

    @Test
    void aRefusalIsAProblem() {
        assertThatExceptionOfType(ApiException.class)
                .isThrownBy(() -> matches.createMatch(new NewMatch().game("marbles"), null, null, null, null))
                .satisfies(refusal -> assertThat(
                                Problem.fromJson(refusal.getResponseBody()).getCode())
                        .isEqualTo("unknown-game"));
    }

    @Test
    void anAnswerOfALaterReleaseIsRead() throws Exception {
        String id = matches.createMatch(againstTheBot("eve"), null, null, null, null)
                .getId();
        ApiClient later = clientThatHears(answer -> {
            answer.put("status", "archived").put("venue", "online");
            answer.withObject("/state/result").put("reason", "flood").putNull("depth");
        });

        Match match = new MatchesApi(later).resign(id, "first", null);

        assertThat(match.getStatus()).isEqualTo("archived");
        assertThat(match.getAdditionalProperty("venue")).isEqualTo("online");
        assertThat(match.getState().getResult().getReason()).isEqualTo("flood");
    }

    private ApiClient player(String id) throws ApiException {
        return client(
                HTTP,
                new PlayersApi(site).createPlayerToken(id, new NewPlayerToken()).getToken());
    }

    /** The site's client, with each of the server's answers altered on its way. */
    private static ApiClient clientThatHears(Consumer<ObjectNode> alteration) {
        OkHttpClient altering = HTTP.newBuilder()
                .addInterceptor(chain -> {
                    Response response = chain.proceed(chain.request());
                    ResponseBody body = requireNonNull(response.body());
                    ObjectNode answer = Json.read(body.string(), ObjectNode.class);
                    alteration.accept(answer);
                    return response.newBuilder()
                            .body(ResponseBody.create(answer.toString(), body.contentType()))
                            .build();
                })
                .build();
        return client(altering, server.key());
    }

    private static ApiClient client(OkHttpClient http, String credential) {
        ApiClient client =
                new ApiClient(http).setBasePath(server.address().toString()).setTempFolderPath(directory.toString());
        client.setBearerToken(credential);
        return client;
    }

    private static NewMatch againstTheBot(String player) {
        return new NewMatch()
                .game("spock")
                .seats(new NewSeats().first(new NewSeat().player(player)).second(new NewSeat().bot(weakBot())));
    }

    private static Bot weakBot() {
        return new Bot().level(1).timeMs(100);
    }
}
