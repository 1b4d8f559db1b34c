package io.turnwise.api;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import io.turnwise.auth.Caller;
import io.turnwise.bot.BotSettings;
import io.turnwise.bots.Bots;
import io.turnwise.http.GameNames;
import io.turnwise.http.Paging;
import io.turnwise.http.Request;
import io.turnwise.http.Response;
import io.turnwise.match.web.OptionsJson;
import io.turnwise.match.web.Records;
import io.turnwise.match.web.ViewJson;
import io.turnwise.picture.Artwork;
import io.turnwise.platform.Json;
import io.turnwise.rules.Description;
import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.PieceGuide;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What anyone may read: the games, the API's description, and the browser's files. */
public final class CatalogueRoutes {
    private final @Nullable String socketUrl;

    /** Without a configured WebSocket address, the socket is on the host that was asked. */
    public CatalogueRoutes(@Nullable String socketUrl) {
        this.socketUrl = socketUrl;
    }

    public Response games(Request request, Caller caller) {
        return Paging.answer(Paging.of(request).slice(Games.all(), Game::id), CatalogueRoutes::summary)
                .madePublic();
    }

    public Response game(Request request, Caller caller) {
        Game game = OptionsJson.read(GameNames.find(request.path("game")), request);
        Description description = game.description();
        ObjectNode body = summary(game);
        ArrayNode cells = body.putArray("cells");
        description
                .cells()
                .forEach(cell -> cells.addObject()
                        .put("id", cell.id())
                        .put("x", cell.x())
                        .put("y", cell.y()));
        body.set("pieces", ViewJson.texts(description.pieces()));
        body.putObject("seats")
                .put("first", description.seatNames().get(0))
                .put("second", description.seatNames().get(1));
        body.set("rules", ViewJson.texts(description.rules()));
        body.put("turnsBoard", game.turnsBoard()).set("options", OptionsJson.describe(game));
        body.put("recordFormat", Records.customary(game).id());
        body.set("guide", guide(game));
        List<Integer> ratings = Bots.ratings(game);
        ArrayNode levels = body.putArray("levels");
        for (int level = 1; level <= BotSettings.MAX_LEVEL; level++) {
            levels.addObject().put("level", level).put("rating", ratings.isEmpty() ? null : ratings.get(level - 1));
        }
        return Response.ok(body.set("artwork", Json.tree(Artwork.of(game)))).madePublic();
    }

    public Response health(Request request, Caller caller) {
        String url = socketUrl;
        if (url == null) {
            boolean secure =
                    request.header("x-forwarded-proto").filter("https"::equals).isPresent();
            url = (secure ? "wss://" : "ws://") + request.header("host").orElse("localhost") + "/v1/socket";
        }
        return Response.ok(Json.object().put("status", "ok").put("socketUrl", url));
    }

    public Response openApi(Request request, Caller caller) {
        return Response.text("application/json", OpenApi.JSON).madePublic();
    }

    public Response embedScript(Request request, Caller caller) {
        return Response.text("text/javascript; charset=utf-8", WebAssets.embedScript())
                .madePublic();
    }

    public Response page(Request request, Caller caller) {
        return Response.text("text/html; charset=utf-8", WebAssets.page())
                .with("Content-Security-Policy", WebAssets.pagePolicy())
                .madePublic();
    }

    private static @Nullable ObjectNode guide(Game game) {
        List<PieceGuide> guides = game.pieceGuides();
        ObjectNode byPiece = Json.object();
        for (int kind = 0; kind < guides.size(); kind++) {
            PieceGuide guide = guides.get(kind);
            byPiece.putObject(game.description().pieces().get(kind))
                    .put("name", guide.name())
                    .put("text", guide.text())
                    .put("becomes", guide.becomes());
        }
        return guides.isEmpty() ? null : byPiece;
    }

    private static ObjectNode summary(Game game) {
        return Json.object()
                .put("id", game.id())
                .put("name", game.description().name())
                .put("rulesVersion", game.rulesVersion())
                .put("hiddenInformation", game instanceof HiddenGame)
                .put("setup", game instanceof HiddenGame hidden && hidden.hasSetup());
    }

    /** Converted when it is first asked for. */
    private static final class OpenApi {
        static final String JSON = convert();

        private static String convert() {
            try (InputStream yaml = OpenApi.class.getResourceAsStream("/openapi.yaml")) {
                return Json.write(new YAMLMapper().readTree(yaml));
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
    }
}
