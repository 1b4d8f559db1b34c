package io.turnwise.player;

import io.turnwise.auth.Caller;
import io.turnwise.auth.PlayerRef;
import io.turnwise.auth.PlayerToken;
import io.turnwise.platform.ErrorCode;
import io.turnwise.platform.Refusal;
import io.turnwise.platform.Secrets;
import io.turnwise.store.Documents;
import io.turnwise.store.Versioned;
import io.turnwise.store.Write;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/** Players, who are created on first use, and their tokens. */
public final class Players {

    private static final int HANDLE_LENGTH = 16;

    private final Documents documents;
    private final RandomGenerator random;

    public Players(Documents documents, RandomGenerator random) {
        this.documents = documents;
        this.random = random;
    }

    public Versioned<Player> read(String site, String id) {
        return documents.read(Player.TYPE, Player.itemId(site, id));
    }

    /** The item of a player who has not been erased. */
    public Optional<Versioned<Player>> read(String site, PlayerRef ref) {
        Versioned<Player> stored = read(site, ref.id());
        return stored.document().filter(player -> player.ref().equals(ref)).map(player -> stored);
    }

    /** The player with this id, created if this is its first use. */
    public Player enrol(String site, String id) {
        return documents.attempt(() -> {
            Versioned<Player> stored = read(site, id);
            return stored.document().orElseGet(() -> {
                var ref = new PlayerRef(id, Secrets.random(random, HANDLE_LENGTH));
                var player = new Player(site, ref, Secrets.secret(random), Map.of(), Map.of(), null);
                documents.commit(stored.put(player));
                return player;
            });
        });
    }

    /** The holder of a token that is genuine, unexpired and not revoked. */
    public Optional<Caller> holderOf(PlayerToken token, Instant now) {
        return documents
                .find(Player.TYPE, token.player())
                .filter(player -> token.isGood(player.secret(), now))
                .map(player -> new Caller.SignedIn(player.site(), player.ref()));
    }

    /** The writes that give a player a rating, and their place on its leaderboard. */
    List<Write> rated(Versioned<Player> stored, String game, Rating rating, Instant at) {
        Player player = stored.document().orElseThrow();
        var rank = new Rank(player.site(), game, player.ref(), rating, at);
        return List.of(stored.put(player.with(rank)), documents.overwrite(rank));
    }

    /** Enrols the player if need be, and commits the writes that a change asks for. Returns them as they then are. */
    Player update(String site, String id, Function<Versioned<Player>, List<Write>> change) {
        PlayerRef ref = enrol(site, id).ref();
        documents.run(() -> read(site, ref).ifPresent(stored -> documents.commit(change.apply(stored))));
        return read(site, id).document().orElseThrow(Players::notFound);
    }

    static Refusal notFound() {
        return ErrorCode.NOT_FOUND.because("this site has no such player");
    }
}
