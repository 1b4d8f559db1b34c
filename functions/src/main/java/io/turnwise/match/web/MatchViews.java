package io.turnwise.match.web;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.auth.Caller;
import io.turnwise.bot.BotJson;
import io.turnwise.bot.BotService;
import io.turnwise.http.Field;
import io.turnwise.http.Request;
import io.turnwise.http.Response;
import io.turnwise.match.Access;
import io.turnwise.match.LineView;
import io.turnwise.match.Match;
import io.turnwise.match.MatchHead;
import io.turnwise.match.MatchService;
import io.turnwise.match.Status;
import io.turnwise.picture.BoardPicture;
import io.turnwise.platform.ErrorCode;
import io.turnwise.record.RecordFormat;
import io.turnwise.record.RecordFormats;
import io.turnwise.rules.Game;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Viewer;
import io.turnwise.sgf.GameRecord;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;

/** The routes that show one match. */
public final class MatchViews {
    private final MatchService matches;

    public MatchViews(MatchService matches) {
        this.matches = matches;
    }

    public Response read(Request request, Caller caller) {
        MatchService.Recorded found = matches.read(MatchRequests.read(request, caller));
        Match match = found.match();
        ObjectNode shown = MatchJson.match(match, found.access(), Presentation.of(request));
        if (request.query("ply").isPresent()) {
            LineView view = viewAtPly(request, match, found.access());
            if (view.view().ply() < match.head().progress().ply()) {
                shown.set("state", ViewJson.state(view, Describe.of(request)));
            }
        }
        return Response.ok(shown);
    }

    public Response picture(Request request, Caller caller) {
        MatchService.Recorded found = matches.read(MatchRequests.read(request, caller));
        Match match = found.match();
        LineView view = viewAtPly(request, match, found.access());
        Seat bottom = requireNonNullElse(found.access().seat(), Seat.FIRST);

        return Response.text(
                        "image/svg+xml",
                        BoardPicture.svg(
                                view.game(),
                                view.view(),
                                view.describeLastMove(),
                                view.scoring(),
                                bottom,
                                names(match.head())))
                .with("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'");
    }

    public Response sgf(Request request, Caller caller) {
        RecordFormat format = Records.wanted(request);
        MatchService.Recorded found = matches.read(MatchRequests.read(request, caller));
        Match match = found.match();
        String text;
        if (!match.hasSecrets()) {
            labels(match.line().game(), match.head()).forEach(found.record()::label);
            text = Records.write(found.record(), format);
        } else if (format.equals(RecordFormats.SGF)) {
            text = GameRecord.writeRedacted(
                    match.line().game(),
                    match.view(found.access().seat()).view(),
                    labels(match.line().game(), match.head()));
        } else {
            throw ErrorCode.NOT_ALLOWED.because(
                    "only SGF can be redacted, so this format has to wait until the match is finished");
        }
        return Response.text(format.mediaType() + "; charset=utf-8", text)
                .with(
                        "Content-Disposition",
                        "attachment; filename=\"" + match.head().id() + "."
                                + format.mediaType().replaceFirst(".*-", "") + "\"");
    }

    /** What would come of other moves. It changes nothing. */
    public Response variation(Request request, Caller caller) {
        Field body = request.json("ply", "moves", "dead");
        Match match = matches.read(MatchRequests.read(request, caller)).match();
        if (match.hasSecrets()) {
            throw ErrorCode.NOT_ALLOWED.because("a hidden game has variations only once it is finished");
        }
        var view = new LineView(
                LineOfPlay.counted(LineOfPlay.cut(match.line(), body).playAll(LineOfPlay.moves(body)), body),
                Viewer.REFEREE);
        return Response.ok(ViewJson.stateAndHistory(view, Describe.of(request)));
    }

    public Response hint(Request request, Caller caller) {
        BotService.Question question = BotJson.readQuestion(request.json("timeMs", "lines"));
        return Response.ok(BotJson.analysis(matches.hint(MatchRequests.read(request, caller), question)));
    }

    private static LineView viewAtPly(Request request, Match match, Access access) {
        int present = match.head().progress().ply();
        return match.view(
                access.seat(),
                request.query("ply").optional(ply -> ply.number(0, present)).orElse(present));
    }

    /** Names stay out of the stored SGF, so that they can be erased, and are added here. */
    private static Map<String, String> labels(Game game, MatchHead match) {
        var labels = new HashMap<String, String>();
        labels.put("GN", match.id());
        labels.put(
                "DT",
                LocalDate.ofInstant(match.settings().createdAt(), ZoneOffset.UTC)
                        .toString());
        names(match).forEach((seat, name) -> labels.put(GameRecord.playerProperty(game, seat), name));
        if (match.settings().clock() != null) {
            labels.putAll(match.settings().clock().sgfLabels());
        }
        if (match.status() == Status.ABORTED) {
            labels.put("RE", "Void");
        }
        if (match.progress().annulled()) {
            labels.put("GC", "Annulled");
        }
        if (match.settings().tag() != null) {
            labels.put("EV", match.settings().tag());
        }
        return labels;
    }

    private static Map<Seat, String> names(MatchHead match) {
        var names = new EnumMap<Seat, String>(Seat.class);
        for (Seat seat : Seat.values()) {
            match.side(seat).occupant().displayName().ifPresent(name -> names.put(seat, name));
        }
        return names;
    }
}
