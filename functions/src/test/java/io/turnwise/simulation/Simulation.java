package io.turnwise.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.bot.Engine;
import io.turnwise.bots.Appraisal;
import io.turnwise.bots.Choice;
import io.turnwise.bots.Deadline;
import io.turnwise.harness.Answer;
import io.turnwise.harness.Backend;
import io.turnwise.harness.Client;
import io.turnwise.harness.TestService;
import io.turnwise.match.MatchHead;
import io.turnwise.platform.Json;
import io.turnwise.rules.Games;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Knowledge;
import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;
import io.turnwise.store.Change;
import io.turnwise.store.MemoryStore;
import io.turnwise.store.StoreUnavailable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/** Clients who move, retry, offer, mark dead stones, resign and let time pass, players who are erased in mid-request, and a site that rules on their matches, on a {@link FaultyStore} whose stream repeats and reorders. */
final class Simulation {
    private static final int MATCHES = 4;
    private static final List<String> PLAYERS = List.of("ann", "bob", "cy");
    private static final List<String> GAMES = List.of("spock", "churr-purr", "stratego-barrage", "go");

    /** Searching would only slow the run. */
    private static final Engine FIRST_LEGAL_MOVE = new Engine() {
        @Override
        public Choice choose(Knowledge knowledge, double level, long seed, Deadline deadline) {
            List<String> legal = knowledge.legalMoves();
            return new Choice(legal.contains("pass") ? "pass" : legal.get(0), 0, 0);
        }

        @Override
        public List<String> deadStones(Line line, long seed, Deadline deadline) {
            return List.of();
        }

        @Override
        public List<Appraisal> analyse(Knowledge knowledge, int lines, long seed, Deadline deadline) {
            return List.of(new Appraisal(knowledge.legalMoves().get(0), 0.5, null, List.of()));
        }
    };

    private final Random random;
    private final InvariantChecker checker = new InvariantChecker();
    private final MemoryStore memory = new MemoryStore();
    private final FaultyStore store;
    private final TestService world;
    private final List<SeatClient> clients = new ArrayList<>();
    private final List<Change> undelivered = new ArrayList<>();
    private final Map<String, Integer> outcomes = new TreeMap<>();

    private final List<Guest> guests = new ArrayList<>();
    private int guestsMade;
    private long operations;

    /** A player who is soon erased, and goes on using their token. */
    private record Guest(String id, Client client) {}

    Simulation(long seed, boolean keepsConditions) {
        random = new Random(seed);
        store = new FaultyStore(memory, random, checker, keepsConditions);
        world = new TestService(new Backend.Storage(store, memory), FIRST_LEGAL_MOVE, seed).unchecked();
    }

    /** Returns how often each outcome was met. */
    Map<String, Integer> run(long count) {
        store.startFailing(world.time::now, this::operate);
        while (operations < count) {
            operate();
            world.log.clear();
            if (clients.stream().allMatch(SeatClient::isDone)) {
                clients.forEach(client -> checker.forget(client.match));
                clients.clear();
            }
        }
        store.stopFailing();
        settle();

        List<JsonNode> ratings = PLAYERS.stream()
                .flatMap(player ->
                        world.site.get("/v1/players/" + player).at("/ratings").valueStream())
                .toList();
        assertThat(ratings.stream()
                        .mapToLong(rating -> rating.get("matches").asLong())
                        .sum())
                .as("each rated match counts once for each player, unless it is annulled")
                .isEqualTo(2 * checker.standingRated())
                .isPositive();
        assertThat(ratings.stream()
                        .mapToDouble(rating -> rating.get("rating").asDouble() - 1500)
                        .sum())
                .as("the ratings hold the points of just the matches that stand")
                .isCloseTo(checker.standingPoints(), within(0.1));
        checker.checkErased(id -> world.site.get("/v1/players/" + id).status() == 404);
        return outcomes;
    }

    /** Everything becomes readable again, and whatever was set aside or left over gets its turn. */
    private void settle() {
        store.mend();
        undelivered.forEach(world::follow);
        for (int round = 0; round < 4; round++) {
            world.time.passSeconds(6 * 3600);
            world.sweep();
            while (memory.drain(world::follow) > 0) {}
        }
    }

    private void operate() {
        operations++;
        int roll = random.nextInt(100);
        try {
            if (clients.size() < 2 * MATCHES) {
                startMatch();
            } else if (roll < 3) {
                world.time.passSeconds(random.nextInt(20));
                world.sweep();
            } else if (roll < 10) {
                deliverChanges();
            } else if (roll < 11) {
                spoilOrMend();
            } else if (roll < 14) {
                rule();
            } else if (roll < 20) {
                actAsGuest();
            } else {
                List<SeatClient> busy =
                        clients.stream().filter(client -> !client.isDone()).toList();
                pick(busy.isEmpty() ? clients : busy).act();
            }
        } catch (FaultyStore.Died death) {
            outcomes.merge("died", 1, Integer::sum);
        } catch (StoreUnavailable outsideARequest) {
            outcomes.merge("retried later", 1, Integer::sum);
        }
    }

    private void startMatch() {
        int player = random.nextInt(PLAYERS.size());
        boolean bot = random.nextInt(3) == 0;
        String game = pick(GAMES);
        Answer created = world.site.post(
                "/v1/matches",
                "{'game':'%s','rated':%s,'clock':{'type':'perMove','seconds':20},'seats':{'first':{'player':'%s'},'second':%s}}"
                        .formatted(
                                game,
                                !bot && random.nextBoolean(),
                                PLAYERS.get(player),
                                bot
                                        ? "{'bot':{}}"
                                        : "{'player':'" + PLAYERS.get((player + 1) % PLAYERS.size()) + "'}"));
        if (created.status() == 201) {
            // Against a bot the human has two tabs open, so that there is someone to race.
            clients.add(new SeatClient(created, Seat.FIRST));
            clients.add(new SeatClient(created, bot ? Seat.FIRST : Seat.SECOND));
        }
    }

    private void spoilOrMend() {
        if (!store.mend() && random.nextInt(3) == 0) {
            store.spoil(MatchHead.TYPE.key(pick(clients).match));
            outcomes.merge("unreadable", 1, Integer::sum);
        }
    }

    /** The site steps in. It sends each thing once, so a failure leaves it not knowing what was done. */
    private void rule() {
        SeatClient client = pick(clients);
        String action = pick(List.of("adjudicate", "annul", "annul", "pause", "unpause", "clock"));
        String body = switch (action) {
            case "adjudicate" -> pick(List.of("{'winner':'first'}", "{'winner':null}"));
            case "pause" -> "{'until':'" + world.time.now().plusSeconds(100 + random.nextInt(60)) + "'}";
            case "clock" -> "{'seat':'first','addSeconds':5,'version':" + client.seen.get("version") + "}";
            default -> "";
        };
        Answer answer = world.site.post("/v1/matches/" + client.match + "/" + action, body);
        assertThat(answer.status()).as(answer.body()).isIn(200, 409, 503);
        if (answer.status() == 200) {
            outcomes.merge(action, 1, Integer::sum);
        }
    }

    private void actAsGuest() {
        int roll = random.nextInt(10);
        if (guests.size() < 2) {
            String id = "guest" + guestsMade++;
            Answer token = world.site.post("/v1/players/" + id + "/tokens");
            if (token.status() == 200) {
                guests.add(new Guest(id, world.site.as(token.text("/token"))));
            }
            return;
        }
        Guest guest = pick(guests);
        if (roll < 3) {
            if (world.site.delete("/v1/players/" + guest.id()).status() == 202) {
                checker.erased(guest.id());
                guests.remove(guest);
                outcomes.merge("erased", 1, Integer::sum);
            }
            return;
        }
        Answer answer = roll < 6
                ? guest.client().post("/v1/matches", "{'game':'spock','seats':{'second':{'bot':{'adaptive':true}}}}")
                : guest.client().post("/v1/challenges", "{'game':'spock','ttlSeconds':60}");
        if (roll > 7 && answer.status() == 201) {
            answer = pick(List.of(guest, guests.isEmpty() ? guest : pick(guests)))
                    .client()
                    .post("/v1/challenges/" + answer.text("/id") + "/accept");
        }
        assertThat(answer.status()).as(answer.body()).isIn(201, 401, 409, 503);
    }

    private void deliverChanges() {
        memory.drain(undelivered::add);
        store.unreadableChange().ifPresent(undelivered::add);
        Collections.shuffle(undelivered, random);
        for (Change change : List.copyOf(undelivered)) {
            world.follow(change);
            if (random.nextInt(3) > 0) {
                undelivered.remove(change);
            }
        }
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** A client in one seat, acting on what it last saw. */
    private final class SeatClient {
        final String match;
        private final Seat seat;
        private final Client client;
        private JsonNode seen;
        private ObjectNode lastMove;
        private boolean unanswered;

        SeatClient(Answer created, Seat seat) {
            this.seat = seat;
            seen = created.json();
            match = seen.get("id").asText();
            client = world.site.as(created.text("/tokens/" + seat.id()));
        }

        boolean isDone() {
            return !seen.get("status").asText().equals("active");
        }

        void act() {
            int roll = random.nextInt(100);
            JsonNode legal = seen.at("/state/legalMoves");
            JsonNode offers = seen.get("offers");
            if (lastMove != null && (unanswered || roll < 8)) {
                sendMove(lastMove);
            } else if (roll < 9) {
                post("/resign", Json.object());
            } else if (roll < 14) {
                post(
                        "/offers",
                        Json.object()
                                .put("type", roll < 10 ? "draw" : "takeback")
                                .set("version", seen.get("version")));
            } else if (roll < 50 && !offers.isEmpty()) {
                post("/offers/" + offers.at("/0/id").asText() + pick(List.of("/accept", "/decline")), Json.object());
            } else if (roll < 85 && seen.at("/state/phase").asText().equals("scoring")) {
                answerScoring();
            } else if (roll < 85
                    && seen.at("/state/toMove").toString().contains(seat.id())
                    && (!legal.isEmpty() || isSettingUp())) {
                String move = isSettingUp()
                        ? ((HiddenGame) Games.find(seen.get("game").asText()).orElseThrow()).randomSetup(seat, random)
                        : legal.get(random.nextInt(legal.size())).asText();
                if (seen.get("game").asText().equals("go") && random.nextInt(3) > 0) {
                    move = "pass";
                }
                sendMove(Json.object().put("move", move).set("version", seen.get("version")));
            } else {
                see(client.get("/v1/matches/" + match));
            }
        }

        private void answerScoring() {
            ObjectNode body = Json.object().set("version", seen.get("version"));
            int roll = random.nextInt(4);
            if (roll == 1) {
                ArrayNode dead = body.putArray("dead");
                seen.at("/state/board")
                        .propertyStream()
                        .filter(stone -> random.nextBoolean())
                        .forEach(stone -> dead.add(stone.getKey()));
            } else if (roll > 1) {
                body.set("dead", seen.at("/state/scoring/dead"));
            }
            if (post(roll == 0 ? "/scoring/resume" : "/scoring", body).status() == 200) {
                outcomes.merge(roll == 0 ? "resumed" : "dead accepted", 1, Integer::sum);
            }
        }

        private boolean isSettingUp() {
            return seen.at("/state/phase").asText().equals("setup");
        }

        private void sendMove(ObjectNode move) {
            lastMove = move;
            unanswered = true;
            Answer answer = post("/moves", move);
            unanswered = answer.status() == 503;
            if (answer.status() == 200) {
                outcomes.merge(answer.replayed() ? "move repeated" : "move made", 1, Integer::sum);
                checker.acknowledged(
                        match,
                        seat,
                        move.get("move").asText(),
                        move.get("version").asLong(),
                        answer.at("/version").asLong());
            }
        }

        private Answer post(String action, JsonNode body) {
            return see(client.post("/v1/matches/" + match + action, body));
        }

        private Answer see(Answer answer) {
            assertThat(answer.status()).as(() -> answer.body() + world.log).isIn(200, 404, 409, 429, 503);
            JsonNode body = answer.json();
            seen = answer.status() == 200 ? body : seen;
            outcomes.merge(
                    answer.status() == 200
                            ? body.at("/state/result/reason").asText("ok")
                            : body.get("code").asText(),
                    1,
                    Integer::sum);
            return answer;
        }
    }
}
