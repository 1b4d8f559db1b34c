package io.turnwise.api;

import static io.turnwise.api.Audience.EVERYONE;
import static io.turnwise.api.Audience.HOLDERS;
import static io.turnwise.api.Audience.MEMBERS;
import static io.turnwise.api.Audience.SITE;
import static io.turnwise.api.Audience.VIEWERS;

import io.turnwise.auth.Authenticator;
import io.turnwise.auth.Sites;
import io.turnwise.bot.BotService;
import io.turnwise.bot.SearchLimiter;
import io.turnwise.events.ChangeProcessor;
import io.turnwise.events.Eraser;
import io.turnwise.events.Erasure;
import io.turnwise.events.FailedChange;
import io.turnwise.events.FailedChanges;
import io.turnwise.events.MatchNotifier;
import io.turnwise.events.Sockets;
import io.turnwise.events.Sweep;
import io.turnwise.http.IdempotentCreator;
import io.turnwise.lobby.Challenge;
import io.turnwise.lobby.ChallengeRoutes;
import io.turnwise.lobby.Challenges;
import io.turnwise.match.MatchFactory;
import io.turnwise.match.MatchHead;
import io.turnwise.match.MatchRatings;
import io.turnwise.match.MatchService;
import io.turnwise.match.Matches;
import io.turnwise.match.Rematches;
import io.turnwise.match.web.MatchActions;
import io.turnwise.match.web.MatchCreation;
import io.turnwise.match.web.MatchImport;
import io.turnwise.match.web.MatchLists;
import io.turnwise.match.web.MatchViews;
import io.turnwise.match.web.PlayerAids;
import io.turnwise.platform.Time;
import io.turnwise.player.PlayerBackfill;
import io.turnwise.player.PlayerRoutes;
import io.turnwise.player.Players;
import io.turnwise.player.RatingUpdater;
import io.turnwise.rules.Games;
import io.turnwise.store.DocumentType;
import io.turnwise.store.Documents;
import io.turnwise.webhook.AddressGuard;
import io.turnwise.webhook.Sender;
import io.turnwise.webhook.WebhookDispatcher;
import io.turnwise.webhook.WebhookPublisher;
import io.turnwise.webhook.WebhookQueue;
import io.turnwise.webhook.WebhookRoutes;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/** Puts the service together on a platform, and holds the one route table that Lambda and the local server share. */
public final class Service {
    private final Platform platform;
    private final Documents documents;
    private final Sites sites;
    private final Players players;
    private final SearchLimiter limiter;
    private final Matches matches;
    private final BotService bots;
    private final Challenges challenges;
    private final Eraser eraser;
    private final FailedChanges failedChanges;
    private final Authenticator authenticator;

    public Service(Platform platform) {
        Games.checkInstalled();
        this.platform = platform;
        Time time = platform.time();
        documents = new Documents(platform.store(), time, platform.random(), platform.log());
        sites = new Sites(documents, time, platform.random());
        players = new Players(documents, platform.random());
        limiter = new SearchLimiter(
                documents,
                time,
                platform.settings().searchBudget(),
                platform.settings().concurrentSearches());
        matches = new Matches(documents, time);
        bots = new BotService(platform.engine(), limiter, time, platform.random(), platform.log());
        challenges = new Challenges(documents, time);
        eraser = new Eraser(documents, players, matches, challenges, time, platform.log());
        failedChanges = new FailedChanges(documents, time, platform.log());
        authenticator = new Authenticator(sites, token -> players.holderOf(token, time.now()), matches::verify);
    }

    public Api api() {

        RandomGenerator random = platform.random();
        var creator = new IdempotentCreator(documents);

        var catalogue = new CatalogueRoutes(platform.settings().socketUrl());
        var play = new PlayRoutes(bots);
        var creation = new MatchCreation(matchFactory(), matchService(), creator);
        var imports = new MatchImport(matchFactory(), matchService(), creator);
        var lists = new MatchLists(documents, players);
        var views = new MatchViews(matchService());
        var actions = new MatchActions(matchService());
        var aids = new PlayerAids(matchService(), new Rematches(documents, matches, matchFactory()), bots);
        var people = new PlayerRoutes(players, documents);
        var lobby = new ChallengeRoutes(documents, creator, players, creation, random);
        var webhooks = new WebhookRoutes(documents, creator, addressGuard(), random);

        List<Route> routes = List.of(
                get("/", EVERYONE, catalogue::page),
                get("/v1/health", EVERYONE, catalogue::health),
                get("/v1/openapi.json", EVERYONE, catalogue::openApi),
                get("/v1/embed.js", EVERYONE, catalogue::embedScript),
                get("/v1/games", EVERYONE, catalogue::games),
                get("/v1/games/{game}", EVERYONE, catalogue::game),
                post("/v1/games/{game}/state", MEMBERS, play::state),
                post("/v1/games/{game}/bot-move", SITE, play::botMove).searching(),
                post("/v1/games/{game}/analysis", MEMBERS, play::analysis).searching(),
                post("/v1/games/{game}/review", MEMBERS, play::review).searching(),
                get("/v1/games/{game}/leaderboard", MEMBERS, people::leaderboard),
                post("/v1/matches", MEMBERS, creation::create).searching(),
                post("/v1/matches/import", SITE, imports::create),
                get("/v1/matches", MEMBERS, lists::list),
                get("/v1/matches/{match}", VIEWERS, views::read),
                get("/v1/matches/{match}/sgf", VIEWERS, views::sgf),
                get("/v1/matches/{match}/board.svg", VIEWERS, views::picture),
                post("/v1/matches/{match}/variation", VIEWERS, views::variation),
                post("/v1/matches/{match}/moves", HOLDERS, actions::move).searching(),
                post("/v1/matches/{match}/scoring", HOLDERS, actions::acceptDead)
                        .searching(),
                post("/v1/matches/{match}/scoring/resume", HOLDERS, actions::resume)
                        .searching(),
                post("/v1/matches/{match}/resign", HOLDERS, actions::resign),
                post("/v1/matches/{match}/abort", HOLDERS, actions::abort),
                post("/v1/matches/{match}/offers", HOLDERS, actions::offer).searching(),
                post("/v1/matches/{match}/offers/{offer}/accept", HOLDERS, actions::acceptOffer),
                post("/v1/matches/{match}/offers/{offer}/decline", HOLDERS, actions::declineOffer),
                post("/v1/matches/{match}/hint", HOLDERS, views::hint).searching(),
                post("/v1/matches/{match}/review", HOLDERS, aids::review).searching(),
                post("/v1/matches/{match}/rematch", HOLDERS, aids::rematch).searching(),
                get("/v1/matches/{match}/conditional", HOLDERS, aids::conditionalMoves),
                put("/v1/matches/{match}/conditional", HOLDERS, aids::setConditionalMoves),
                post("/v1/matches/{match}/name", HOLDERS, actions::name),
                post("/v1/matches/{match}/tokens", HOLDERS, actions::createToken),
                post("/v1/matches/{match}/adjudicate", HOLDERS, actions::adjudicate),
                post("/v1/matches/{match}/annul", HOLDERS, actions::annul),
                post("/v1/matches/{match}/clock", HOLDERS, actions::addTime),
                post("/v1/matches/{match}/pause", HOLDERS, actions::pause),
                post("/v1/matches/{match}/unpause", HOLDERS, actions::unpause),
                delete("/v1/matches/{match}", HOLDERS, actions::delete),
                get("/v1/players", SITE, people::list),
                put("/v1/players/{player}", SITE, people::setName),
                put("/v1/players/{player}/ratings/{game}", SITE, people::setRating),
                post("/v1/players/{player}/tokens", SITE, people::createToken),
                get("/v1/players/{player}", MEMBERS, people::read),
                delete("/v1/players/{player}", SITE, eraser::erase),
                post("/v1/challenges", MEMBERS, lobby::create),
                get("/v1/challenges", MEMBERS, lobby::list),
                get("/v1/challenges/{challenge}", MEMBERS, lobby::read),
                delete("/v1/challenges/{challenge}", MEMBERS, lobby::withdraw),
                post("/v1/challenges/{challenge}/accept", MEMBERS, lobby::accept),
                post("/v1/challenges/{challenge}/decline", MEMBERS, lobby::decline),
                post("/v1/webhooks", SITE, webhooks::create),
                get("/v1/webhooks", SITE, webhooks::list),
                delete("/v1/webhooks/{webhook}", SITE, webhooks::delete),
                post("/v1/webhooks/{webhook}/enable", SITE, webhooks::enable),
                get("/v1/webhooks/{webhook}/deliveries", SITE, webhooks::deliveries));
        return new Api(routes, authenticator, platform.log());
    }

    public Platform platform() {
        return platform;
    }

    public Documents documents() {
        return documents;
    }

    public Sites sites() {
        return sites;
    }

    public MatchFactory matchFactory() {
        return new MatchFactory(matches, players, bots, platform.time(), platform.random());
    }

    public MatchService matchService() {
        return new MatchService(documents, matches, bots, limiter, matchRatings(), platform.time());
    }

    public AddressGuard addressGuard() {
        return new AddressGuard(platform.settings().allowLocalWebhooks());
    }

    public MatchNotifier notifier(Sockets sockets) {
        return new MatchNotifier(documents, matches, authenticator, sockets, platform.time());
    }

    public ChangeProcessor changeProcessor(WebhookQueue queue, Sockets sockets) {
        return new ChangeProcessor(
                matchRatings(), eraser, new WebhookPublisher(documents, queue), notifier(sockets), failedChanges);
    }

    public WebhookDispatcher dispatcher(Sender sender) {
        return new WebhookDispatcher(documents, sender, platform.time(), platform.random());
    }

    public Sweep sweep() {
        Map<DocumentType<?>, Consumer<String>> tasks = Map.of(
                MatchHead.TYPE,
                matches::sweep,
                Challenge.TYPE,
                challenges::sweep,
                Erasure.TYPE,
                eraser::advance,
                FailedChange.TYPE,
                failedChanges::sweep);
        return new Sweep(
                documents,
                tasks,
                new PlayerBackfill(platform.store(), documents, platform.time()),
                platform.time(),
                platform.log());
    }

    private MatchRatings matchRatings() {
        return new MatchRatings(documents, new RatingUpdater(documents, players), platform.time());
    }

    private static Route put(String path, Audience audience, Route.Handler handler) {
        return new Route("PUT", path, audience, false, handler);
    }

    private static Route get(String path, Audience audience, Route.Handler handler) {
        return new Route("GET", path, audience, false, handler);
    }

    private static Route post(String path, Audience audience, Route.Handler handler) {
        return new Route("POST", path, audience, false, handler);
    }

    private static Route delete(String path, Audience audience, Route.Handler handler) {
        return new Route("DELETE", path, audience, false, handler);
    }
}
