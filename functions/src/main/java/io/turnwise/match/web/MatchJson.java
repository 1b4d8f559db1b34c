package io.turnwise.match.web;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import io.turnwise.bot.BotJson;
import io.turnwise.bot.SearchStats;
import io.turnwise.http.Response;
import io.turnwise.match.Access;
import io.turnwise.match.Clock;
import io.turnwise.match.Match;
import io.turnwise.match.MatchHead;
import io.turnwise.match.MatchSettings;
import io.turnwise.match.MatchTokens;
import io.turnwise.match.Occupant;
import io.turnwise.match.Offer;
import io.turnwise.match.Progress;
import io.turnwise.platform.Json;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Seat;
import io.turnwise.rules.View;

/** Matches as the API shows them. */
public final class MatchJson {
    private MatchJson() {}

    /** A match without its moves. Its metadata is for the site alone. */
    public static ObjectNode summary(MatchHead match, boolean forSite) {
        Progress progress = match.progress();
        ObjectNode summary = common(match, forSite).put("ply", progress.ply());
        summary.set("toMove", ViewJson.seats(progress.toMove()));
        return summary.set("result", ViewJson.result(progress.result()));
    }

    static ObjectNode match(Match match, Access access) {
        View view = match.view(access.seat());
        ObjectNode shown = common(match.head(), access.bySite());
        shown.put("viewer", access.seat() == null ? "spectator" : access.seat().id());
        shown.set("history", ViewJson.history(match.line().game(), view));
        return shown.set("state", ViewJson.state(match.line().game(), view));
    }

    /** The answer to creating a match. Only the site is given the seats' tokens. */
    static Response created(Match match, Access access) {
        ObjectNode shown = match(match, access);
        ObjectNode tokens = shown.putObject("tokens");
        for (Seat seat : Seat.values()) {
            if (access.bySite() && !match.head().side(seat).isBot()) {
                tokens.put(seat.id(), MatchTokens.original(match.head(), seat));
            }
        }
        return Response.created("/v1/matches/" + match.head().id(), shown);
    }

    /** The match for a seat that has just moved, with the bot's reply as that seat witnessed it. */
    static ObjectNode moved(Match match, Access access) {
        ObjectNode shown = match(match, access);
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

    private static ObjectNode common(MatchHead match, boolean forSite) {
        MatchSettings settings = match.settings();
        ObjectNode shown = Json.object()
                .put("id", settings.id())
                .put("game", settings.game())
                .put("rulesVersion", settings.rulesVersion())
                .put("status", Json.name(match.status()))
                .put("version", match.version());
        ObjectNode seats = shown.putObject("seats");
        for (Seat seat : Seat.values()) {
            seats.set(seat.id(), occupant(match.side(seat).occupant()));
        }
        shown.set("clock", settings.clock() == null ? null : clock(match, settings.clock()));
        shown.putArray("offers")
                .addAll(match.offers().stream()
                        .filter(Offer::isOpen)
                        .map(MatchJson::offer)
                        .toList());
        shown.put("rated", settings.rated())
                .put("hints", settings.hints())
                .put("visibility", Json.name(settings.visibility()));
        if (forSite) {
            shown.putRawValue("metadata", new RawValue(settings.metadata()));
        }
        return shown.put("createdAt", Json.time(settings.createdAt()))
                .put("updatedAt", Json.time(match.progress().updatedAt()));
    }

    private static ObjectNode occupant(Occupant occupant) {
        ObjectNode shown = Json.object();
        if (occupant.player() != null) {
            shown.put("player", occupant.player().id());
        }
        if (occupant.name() != null) {
            shown.put("name", occupant.name());
        }
        return occupant.bot() == null ? shown : shown.set("bot", BotJson.settings(occupant.bot()));
    }

    private static ObjectNode clock(MatchHead match, Clock clock) {
        ObjectNode shown = ClockJson.show(clock);
        ObjectNode remaining = shown.putObject("remainingMs");
        ObjectNode deadlines = shown.putObject("deadline");
        for (Seat seat : Seat.values()) {
            Long left = match.side(seat).remainingMs();
            remaining.put(seat.id(), left == null ? null : Math.max(0, left));
            deadlines.put(seat.id(), Json.time(match.deadline(seat).orElse(null)));
        }
        return shown;
    }

    private static ObjectNode offer(Offer offer) {
        ObjectNode shown = Json.object()
                .put("id", offer.id())
                .put("type", Json.name(offer.type()))
                .put("seat", offer.seat().id());
        return offer.toPly() == null ? shown : shown.put("toPly", offer.toPly());
    }
}
