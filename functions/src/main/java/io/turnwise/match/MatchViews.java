package io.turnwise.match;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.auth.Caller;
import io.turnwise.http.Code;
import io.turnwise.http.Request;
import io.turnwise.http.Response;
import io.turnwise.match.Visit.Need;
import io.turnwise.picture.BoardPicture;
import io.turnwise.play.SgfFormat;
import io.turnwise.play.ViewJson;
import io.turnwise.rules.Seat;
import io.turnwise.rules.View;
import io.turnwise.search.Opponent;
import io.turnwise.sgf.GameRecord;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;

/** The routes that show one match. */
public final class MatchViews {
    private final Matches matches;
    private final Opponent opponent;

    public MatchViews(Matches matches, Opponent opponent) {
        this.matches = matches;
        this.opponent = opponent;
    }

    public Response read(Request request, Caller caller) {
        var visit = new Visit(request, caller, Need.SIGHT);
        Match match = matches.read(visit).match();
        ObjectNode shown = MatchJson.match(match, visit.access());
        if (request.query("ply").isPresent()) {
            shown.set("state", ViewJson.state(match.line().game(), viewAtPly(request, match, visit.access())));
        }
        return Response.ok(shown);
    }

    public Response picture(Request request, Caller caller) {
        var visit = new Visit(request, caller, Need.SIGHT);
        Match match = matches.read(visit).match();
        View view = viewAtPly(request, match, visit.access());
        Seat bottom = requireNonNullElse(visit.access().seat(), Seat.FIRST);
        return Response.text("image/svg+xml", BoardPicture.svg(match.line().game(), view, bottom, names(match.head())))
                .with("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'");
    }

    public Response sgf(Request request, Caller caller) {
        SgfFormat format = SgfFormat.of(request);
        var visit = new Visit(request, caller, Need.SIGHT);
        Matches.Stored stored = matches.read(visit);
        Match match = stored.match();
        String text;
        if (!match.hasSecrets()) {
            labels(match.head()).forEach(stored.record()::label);
            text = format.write(stored.record());
        } else if (format == SgfFormat.SGF) {
            text = GameRecord.writeRedacted(
                    match.line().game(), match.view(visit.access().seat()), labels(match.head()));
        } else {
            throw Code.NOT_ALLOWED.because(
                    "Dagaz's form cannot be redacted, so it has to wait until the match is finished");
        }
        return Response.text(SgfFormat.MEDIA_TYPE + "; charset=utf-8", text)
                .with(
                        "Content-Disposition",
                        "attachment; filename=\"" + match.head().id() + ".sgf\"");
    }

    public Response hint(Request request, Caller caller) {
        Opponent.Question question = Opponent.Question.read(request.json("timeMs", "lines"));
        var visit = new Visit(request, caller, Need.SEAT);
        Match match = matches.read(visit).match();
        Referee.requireActive(match);
        if (!match.head().terms().hints() && match.line().phase() != View.Phase.SETUP) {
            throw Code.NOT_ALLOWED.because("hints are off in this match");
        }
        Referee.requireTurn(match, visit.seat());
        return Response.ok(
                Opponent.show(opponent.analyse(match.line(), visit.seat(), question, visit.searchOrder(match))));
    }

    private static View viewAtPly(Request request, Match match, Access access) {
        int present = match.head().progress().ply();
        return match.view(
                access.seat(),
                request.query("ply").optional(ply -> ply.number(0, present)).orElse(present));
    }

    /** Names stay out of the stored SGF, so that they can be erased, and are added here. */
    private static Map<String, String> labels(MatchHead match) {
        var labels = new HashMap<String, String>();
        labels.put("GN", match.id());
        labels.put(
                "DT",
                LocalDate.ofInstant(match.terms().createdAt(), ZoneOffset.UTC).toString());
        names(match).forEach((seat, name) -> labels.put(seat == Seat.FIRST ? "PW" : "PB", name));
        if (match.terms().clock() != null) {
            labels.putAll(match.terms().clock().sgfLabels());
        }
        if (match.status() == Status.ABORTED) {
            labels.put("RE", "Void");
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
