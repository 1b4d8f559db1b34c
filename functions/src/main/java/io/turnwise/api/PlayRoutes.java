package io.turnwise.api;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.auth.Caller;
import io.turnwise.bot.BotJson;
import io.turnwise.bot.BotService;
import io.turnwise.bot.BotSettings;
import io.turnwise.bot.Review;
import io.turnwise.http.Field;
import io.turnwise.http.GameNames;
import io.turnwise.http.Request;
import io.turnwise.http.Response;
import io.turnwise.match.LineView;
import io.turnwise.match.web.Describe;
import io.turnwise.match.web.LineOfPlay;
import io.turnwise.match.web.OptionsJson;
import io.turnwise.match.web.Records;
import io.turnwise.match.web.ViewJson;
import io.turnwise.platform.ErrorCode;
import io.turnwise.platform.Json;
import io.turnwise.record.RecordFormat;
import io.turnwise.rules.Game;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Viewer;
import io.turnwise.sgf.GameRecord;
import java.util.List;

/** The referee and the bots for sites that keep their own matches. The caller holds all secrets. */
public final class PlayRoutes {
    private final BotService bots;

    public PlayRoutes(BotService bots) {
        this.bots = bots;
    }

    public Response state(Request request, Caller caller) {
        Game game = GameNames.find(request.path("game"));
        LineOfPlay.InRecord asked = Records.uploaded(request, game)
                .map(PlayRoutes::mainLine)
                .orElseGet(() -> {
                    Field body = request.json(LineOfPlay.fieldsAnd());
                    return request.query("keepMainLine").isSet()
                            ? LineOfPlay.asVariation(game, request, body)
                            : mainLine(LineOfPlay.record(game, request, body));
                });
        ObjectNode answer = refereed(asked, Records.wanted(request), Describe.of(request), Json.object());
        if (request.query("tree").isSet()) {
            TreeJson.addTo(answer, asked.record());
        }
        return Response.ok(answer);
    }

    public Response botMove(Request request, Caller caller) {
        Game game = GameNames.find(request.path("game"));
        Field body = request.json(LineOfPlay.fieldsAnd("bot"));
        BotSettings bot = body.get("bot").optional(BotJson::readSettings).orElse(BotSettings.DEFAULT);
        if (bot.adaptive()) {
            throw body.get("bot").get("adaptive").invalid("needs a stored match against a named player");
        }
        RecordFormat format = Records.wanted(request);
        GameRecord record = LineOfPlay.record(game, request, body);
        Line line = record.line();
        BotService.Reply reply = bots.reply(line, mover(line), bot, requester(request, caller));
        record.follow(line.play(reply.move()));
        ObjectNode answer = Json.object().put("move", reply.move()).set("search", BotJson.stats(reply.stats()));
        return Response.ok(
                refereed(new LineOfPlay.InRecord(record, record.line()), format, Describe.of(request), answer));
    }

    public Response analysis(Request request, Caller caller) {
        Game game = GameNames.find(request.path("game"));
        Field body = request.json(LineOfPlay.fieldsAnd("timeMs", "lines"));
        BotService.Question question = BotJson.readQuestion(body);
        Line line = LineOfPlay.record(game, request, body).line();

        return Response.ok(BotJson.analysis(bots.analyse(line, mover(line), question, requester(request, caller))));
    }

    public Response review(Request request, Caller caller) {
        Game game = GameNames.find(request.path("game"));
        Field body = request.json(LineOfPlay.fieldsAnd("timeMs", "fromPly", "toPly"));
        Line line = LineOfPlay.record(game, request, body).line();
        Review.Scope scope = BotJson.readScope(body, line.ply());
        return Response.ok(BotJson.review(bots.review(line, scope, requester(request, caller)), scope));
    }

    private static BotService.Requester requester(Request request, Caller caller) {
        String payer =
                caller instanceof Caller.SignedIn signedIn ? signedIn.player().handle() : null;
        return new BotService.Requester(request.call(), caller.site(), payer);
    }

    private static Seat mover(Line line) {
        if (line.result() != null) {
            throw ErrorCode.MATCH_OVER.because("the game has ended, so there is no move to find");
        }
        return line.toMove().get(0);
    }

    private static LineOfPlay.InRecord mainLine(GameRecord record) {
        record.follow(record.line());
        return new LineOfPlay.InRecord(record, record.line());
    }

    private static ObjectNode refereed(
            LineOfPlay.InRecord asked, RecordFormat format, Describe describe, ObjectNode answer) {
        if (asked.record().hasTooManyNodes()) {
            throw ErrorCode.TOO_LARGE.because(
                    "the record would have more nodes than can be sent again; drop some variations");
        }
        Line line = asked.line();
        Game game = line.game();
        answer.setAll(ViewJson.stateAndHistory(new LineView(line, Viewer.REFEREE), describe));
        answer.put("sgf", Records.write(asked.record(), format));
        answer.set("options", OptionsJson.show(game.id(), game.settings().changed()));
        if (!(game instanceof HiddenGame)) {
            return answer.putNull("views");
        }
        ObjectNode views = answer.putObject("views");
        for (Viewer viewer : List.of(Viewer.FIRST, Viewer.SECOND, Viewer.SPECTATOR)) {
            views.set(Json.name(viewer), ViewJson.stateAndHistory(new LineView(line, viewer), describe));
        }
        return answer;
    }
}
