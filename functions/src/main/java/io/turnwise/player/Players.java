package io.turnwise.player;

import io.turnwise.auth.Caller;
import io.turnwise.auth.PlayerRef;
import io.turnwise.platform.Secrets;
import io.turnwise.store.Documents;
import io.turnwise.store.Slot;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Players, who are created on first use, and their tokens. */
public final class Players {
    private static final Pattern TOKEN = Pattern.compile("twp_(\\w{32})_(\\d{1,15})_\\w{32}");
    private static final int HANDLE_LENGTH = 16;

    private final Documents documents;
    private final RandomGenerator random;

    public Players(Documents documents, RandomGenerator random) {
        this.documents = documents;
        this.random = random;
    }

    public Slot<Player> read(String site, String id) {
        return documents.read(Player.KIND, Player.itemId(site, id));
    }

    /** The slot of a player who has not been erased. */
    public Optional<Slot<Player>> read(String site, PlayerRef ref) {
        Slot<Player> slot = read(site, ref.id());
        return slot.document().filter(player -> player.ref().equals(ref)).map(player -> slot);
    }

    /** The player with this id, created if this is its first use. */
    public Player enrol(String site, String id) {
        return documents.attempt(() -> {
            Slot<Player> slot = read(site, id);
            return slot.document().orElseGet(() -> {
                var ref = new PlayerRef(id, Secrets.random(random, HANDLE_LENGTH));
                var player = new Player(site, ref, Secrets.secret(random), Map.of(), Map.of());
                documents.commit(slot.put(player));
                return player;
            });
        });
    }

    public static boolean looksLikeToken(String credential) {
        return TOKEN.matcher(credential).matches();
    }

    static String token(Player player, Instant expiresAt) {
        String claim = "twp_" + Player.itemId(player.site(), player.ref().id()) + "_" + expiresAt.toEpochMilli();
        return claim + "_" + Secrets.sign(player.secret(), claim);
    }

    /** The holder of a token that is genuine, unexpired and not revoked. */
    public Optional<Caller> holderOf(String token, Instant now) {
        Matcher parts = TOKEN.matcher(token);
        if (!parts.matches()) {
            return Optional.empty();
        }
        Instant expiresAt = Instant.ofEpochMilli(Long.parseLong(parts.group(2)));
        return documents
                .find(Player.KIND, parts.group(1))
                .filter(player -> Secrets.same(token, token(player, expiresAt)) && now.isBefore(expiresAt))
                .map(player -> new Caller.SignedIn(player.site(), player.ref()));
    }
}
