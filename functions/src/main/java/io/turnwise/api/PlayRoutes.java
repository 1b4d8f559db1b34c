package io.turnwise.api;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.auth.Caller;
import io.turnwise.bot.BotJson;
import io.turnwise.bot.BotService;
import io.turnwise.bot.BotSettings;
import io.turnwise.http.Field;
import io.turnwise.http.GameNames;
import io.turnwise.http.Request;
import io.turnwise.http.Response;
import io.turnwise.match.web.LineOfPlay;
import io.turnwise.match.web.SgfFormat;
import io.turnwise.match.web.ViewJson;
import io.turnwise.platform.ErrorCode;
import io.turnwise.platform.Json;
import io.turnwise.rules.Game;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;
import io.turnwise.rules.View;
import io.turnwise.rules.Viewer;
import io.turnwise.sgf.GameRecord;
import java.util.List;
import java.util.Locale;

/** The referee and the bots for sites that keep their own matches. The caller holds all secrets. */
public final class PlayRoutes {
    private final BotService bots;

    public PlayRoutes(BotService bots) {
        this.bots = bots;
    }

    public Response state(Request request, Caller caller) {
        Game game = GameNames.find(request.path("game"));
        boolean upload = request.header("content-type")
                .filter(type -> type.strip().toLowerCase(Locale.ROOT).startsWith(SgfFormat.MEDIA_TYPE))
                .isPresent();
        GameRecord record = upload
                ? GameRecord.read(GameRecord.decode(request.body()), game)
                : LineOfPlay.record(game, request.json(LineOfPlay.fieldsAnd()));
        if (upload) {
            record.follow(record.line());
        }
        return Response.ok(describe(record, SgfFormat.of(request), Json.object()));
    }

    public Response botMove(Request request, Caller caller) {
        Game game = GameNames.find(request.path("game"));
        Field body = request.json(LineOfPlay.fieldsAnd("bot"));
        BotSettings bot = body.get("bot").optional(BotJson::readSettings).orElse(BotSettings.DEFAULT);
        if (bot.adaptive()) {
            throw body.get("bot").get("adaptive").invalid("needs a stored match against a named player");
        }
        SgfFormat format = SgfFormat.of(request);
        GameRecord record = LineOfPlay.record(game, body);
        Line line = record.line();
        BotService.Reply reply = bots.reply(line, mover(line), bot, new BotService.Requester(request.call(), null));
        record.follow(line.play(reply.move()));
        ObjectNode answer = Json.object().put("move", reply.move()).set("search", BotJson.stats(reply.stats()));
        return Response.ok(describe(record, format, answer));
    }

    public Response analysis(Request request, Caller caller) {
        Game game = GameNames.find(request.path("game"));
        Field body = request.json(LineOfPlay.fieldsAnd("timeMs", "lines"));
        BotService.Question question = BotJson.readQuestion(body);
        Line line = LineOfPlay.record(game, body).line();
        var requester = new BotService.Requester(request.call(), null);
        return Response.ok(BotJson.analysis(bots.analyse(line, mover(line), question, requester)));
    }

    private static Seat mover(Line line) {
        if (line.result() != null) {
            throw ErrorCode.MATCH_OVER.because("the game has ended, so there is no move to find");
        }
        return line.toMove().get(0);
    }

    private static ObjectNode describe(GameRecord record, SgfFormat format, ObjectNode answer) {
        if (record.hasTooManyNodes()) {
            throw ErrorCode.TOO_LARGE.because(
                    "the record would have more nodes than can be sent again; drop some variations");
        }
        Line line = record.line();
        Game game = line.game();
        answer.set("state", ViewJson.state(game, line.view(Viewer.REFEREE)));
        answer.put("sgf", format.write(record));
        if (!(game instanceof HiddenGame)) {
            return answer.putNull("views");
        }
        ObjectNode views = answer.putObject("views");
        for (Viewer viewer : List.of(Viewer.FIRST, Viewer.SECOND, Viewer.SPECTATOR)) {
            View view = line.view(viewer);
            ObjectNode shown = views.putObject(Json.name(viewer));
            shown.set("state", ViewJson.state(game, view));
            shown.set("history", ViewJson.history(game, view));
        }
        return answer;
    }
}
