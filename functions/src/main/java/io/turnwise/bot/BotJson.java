package io.turnwise.bot;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.bots.Appraisal;
import io.turnwise.http.Field;
import io.turnwise.platform.Json;
import java.util.List;

/** The bots' settings and findings in requests and answers. */
public final class BotJson {
    private static final int DEFAULT_LINES = 3;
    private static final int MAX_LINES = 20;

    private BotJson() {}

    public static BotSettings readSettings(Field bot) {
        bot.object("level", "timeMs", "seed", "adaptive");
        boolean adaptive = bot.get("adaptive").isSet();
        if (adaptive && bot.get("level").isPresent()) {
            throw bot.get("level").invalid("cannot be given to an adaptive bot, which chooses its own");
        }
        return new BotSettings(
                bot.get("level")
                        .optional(level -> (double) level.number(1, BotSettings.MAX_LEVEL))
                        .orElse(BotSettings.DEFAULT.level()),
                timeMs(bot),
                bot.get("seed").optional(Field::number).orElse(null),
                adaptive);
    }

    public static BotService.Question readQuestion(Field body) {
        return new BotService.Question(
                timeMs(body),
                body.get("lines").optional(lines -> lines.number(1, MAX_LINES)).orElse(DEFAULT_LINES));
    }

    public static ObjectNode settings(BotSettings bot) {
        ObjectNode shown = bot.adaptive()
                ? Json.object().put("adaptive", true).put("strength", bot.level())
                : Json.object().put("level", (int) bot.level());
        return shown.put("timeMs", bot.timeMs());
    }

    public static ObjectNode stats(SearchStats stats) {
        return Json.object()
                .put("timeMs", stats.timeMs())
                .put("nodes", stats.nodes())
                .put("depth", stats.depth());
    }

    public static ObjectNode analysis(List<Appraisal> appraisals) {
        ObjectNode body = Json.object();
        ArrayNode lines = body.putArray("lines");
        for (Appraisal appraisal : appraisals) {
            ObjectNode line = lines.addObject()
                    .put("move", appraisal.move())
                    .put("score", rounded(appraisal.score()))
                    .put("forcedWinIn", appraisal.forcedWinIn());
            appraisal.continuation().forEach(line.putArray("continuation")::add);
        }
        return body;
    }

    /** The part of a line of so many plies that a body asks to have reviewed. */
    public static Review.Scope readScope(Field body, int plies) {
        int from = body.get("fromPly").optional(ply -> ply.number(0, plies)).orElse(0);
        return new Review.Scope(
                timeMs(body),
                from,
                body.get("toPly").optional(ply -> ply.number(from, plies)).orElse(plies));
    }

    public static ObjectNode review(List<Review.Verdict> verdicts, Review.Scope scope) {
        ObjectNode body = Json.object();
        ArrayNode moves = body.putArray("moves");
        for (Review.Verdict verdict : verdicts) {
            Review.Judgement judgement = verdict.judgement();
            moves.addObject()
                    .put("ply", verdict.ply())
                    .put("seat", verdict.seat().id())
                    .put("move", verdict.move())
                    .put("score", rounded(verdict.score()))
                    .put("best", verdict.best())
                    .put("bestScore", rounded(verdict.bestScore()))
                    .put("judgement", judgement == null ? null : Json.name(judgement));
        }
        int next = verdicts.isEmpty()
                ? scope.toPly()
                : verdicts.get(verdicts.size() - 1).ply() + 1;
        return body.put("nextPly", next < scope.toPly() ? Integer.valueOf(next) : null);
    }

    private static double rounded(double score) {
        return Math.round(score * 10_000) / 10_000.0;
    }

    private static int timeMs(Field parent) {
        return parent.get("timeMs").optional(time -> time.number(10, 10_000)).orElse(BotSettings.DEFAULT.timeMs());
    }
}
