package io.turnwise.match.web;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import io.turnwise.bot.BotJson;
import io.turnwise.bot.SearchStats;
import io.turnwise.http.Response;
import io.turnwise.match.Abort;
import io.turnwise.match.Access;
import io.turnwise.match.LineView;
import io.turnwise.match.Match;
import io.turnwise.match.MatchHead;
import io.turnwise.match.MatchSettings;
import io.turnwise.match.MatchTokens;
import io.turnwise.match.Occupant;
import io.turnwise.match.Offer;
import io.turnwise.match.Progress;
import io.turnwise.match.Side;
import io.turnwise.match.Status;
import io.turnwise.platform.Json;
import io.turnwise.player.Rating;
import io.turnwise.rules.Games;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Seat;
import java.time.Instant;

/** Matches as the API shows them. */
public final class MatchJson {
    private MatchJson() {}

    /** A match without its moves. Its metadata is for the site alone. */
    public static ObjectNode summary(MatchHead match, boolean forSite, Instant now) {
        Progress progress = match.progress();
        ObjectNode summary =
                common(match, forSite, now).put("ply", progress.ply()).put("phase", Json.name(progress.phase()));
        summary.set("toMove", ViewJson.seats(progress.toMove()));
        summary.put("lastMove", hasSecrets(match) ? null : progress.lastMove());
        return summary.set("result", ViewJson.result(progress.result(), progress.score()));
    }

    static ObjectNode match(Match match, Access access, Presentation presentation) {
        LineView view = match.view(access.seat());
        ObjectNode shown = common(match.head(), access.bySite(), presentation.now());
        shown.put("viewer", access.seat() == null ? "spectator" : access.seat().id());
        ArrayNode history = ViewJson.history(view);
        for (int ply = 0; ply < history.size(); ply++) {
            ((ObjectNode) history.get(ply)).put("at", Json.time(match.times().at(ply, history.size())));
        }
        shown.set("history", history);
        return shown.set("state", ScoringJson.withLimits(ViewJson.state(view, presentation.describe()), match));
    }

    /** The answer to creating a match. Only the site is given the seats' tokens. */
    static Response created(Match match, Access access, Presentation presentation) {
        ObjectNode shown = match(match, access, presentation);
        ObjectNode tokens = shown.putObject("tokens");
        for (Seat seat : Seat.values()) {
            if (access.bySite() && !match.head().side(seat).isBot()) {
                tokens.put(seat.id(), MatchTokens.original(match.head(), seat));
            }
        }
        return Response.created("/v1/matches/" + match.head().id(), shown);
    }

    /** The match for a seat that has just moved, with the bot's reply as that seat witnessed it. */
    static ObjectNode moved(Match match, Access access, Presentation presentation) {
        ObjectNode shown = match(match, access, presentation);
        SearchStats reply =
                requireNonNull(match.head().side(access.actor()).latest()).reply();
        if (reply == null) {
            return shown.putNull("botMove");
        }
        ObjectNode botMove = shown.putObject("botMove");
        botMove.set("move", shown.get("history").get(match.line().ply() - 1).get("move"));
        botMove.set("search", match.line().game() instanceof HiddenGame ? null : BotJson.stats(reply));
        return shown;
    }

    private static ObjectNode common(MatchHead match, boolean forSite, Instant now) {
        MatchSettings settings = match.settings();
        ObjectNode shown = Json.object()
                .put("id", settings.id())
                .put("game", settings.game())
                .put("rulesVersion", settings.rulesVersion())
                .put("status", Json.name(match.status()))
                .put("version", match.version());
        shown.set("options", OptionsJson.show(settings.game(), settings.options()));
        ObjectNode seats = shown.putObject("seats");
        for (Seat seat : Seat.values()) {
            seats.set(seat.id(), seat(match.side(seat)));
        }
        shown.set("clock", settings.clock() == null ? null : ClockJson.running(match, settings.clock(), now));
        shown.putArray("offers")
                .addAll(match.offers().stream()
                        .filter(Offer::isOpen)
                        .map(MatchJson::offer)
                        .toList());
        shown.put("rated", settings.rated())
                .put("hints", settings.hints())
                .put("visibility", Json.name(settings.visibility()));
        shown.put("tag", settings.tag())
                .put("abortable", !settings.unabortable())
                .put("annulled", match.progress().annulled());
        Abort abort = match.progress().abort();
        shown.put("abortReason", abort == null ? null : Json.name(abort.reason()))
                .put(
                        "abortedBy",
                        abort == null || abort.by() == null ? null : abort.by().id());
        Progress.Rematch rematch = match.progress().rematch();
        shown.set(
                "rematch",
                rematch == null
                        ? null
                        : Json.object().put("askedBy", rematch.askedBy().id()).put("matchId", rematch.matchId()));
        if (forSite) {
            shown.putRawValue("metadata", new RawValue(settings.metadata()));
        }
        return shown.put("createdAt", Json.time(settings.createdAt()))
                .put("startsAt", Json.time(settings.startsAt()))
                .put("finishedAt", Json.time(match.progress().finishedAt().orElse(null)))
                .put("updatedAt", Json.time(match.progress().updatedAt()));
    }

    /** A game that this server lacks may be a hidden one. */
    private static boolean hasSecrets(MatchHead match) {
        return match.status() != Status.FINISHED
                && Games.find(match.settings().game())
                        .map(HiddenGame.class::isInstance)
                        .orElse(true);
    }

    private static ObjectNode seat(Side side) {
        Occupant occupant = side.occupant();
        ObjectNode shown = Json.object();
        if (side.rating() != null) {
            shown.putObject("rating")
                    .put("before", Rating.rounded(side.rating().before()))
                    .put("after", Rating.rounded(side.rating().after()));
        }
        if (occupant.player() != null) {
            shown.put("player", occupant.player().id());
        }
        if (occupant.name() != null) {
            shown.put("name", occupant.name());
        }
        return occupant.bot() == null ? shown : shown.set("bot", BotJson.settings(occupant.bot()));
    }

    private static ObjectNode offer(Offer offer) {
        ObjectNode shown = Json.object()
                .put("id", offer.id())
                .put("type", Json.name(offer.type()))
                .put("seat", offer.seat().id());
        return offer.toPly() == null ? shown : shown.put("toPly", offer.toPly());
    }
}
