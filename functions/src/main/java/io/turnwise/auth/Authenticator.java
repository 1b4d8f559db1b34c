package io.turnwise.auth;

import io.turnwise.platform.ErrorCode;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns a credential of any kind into its caller. */
public final class Authenticator {
    private static final Pattern BEARER = Pattern.compile("(?i)\\s*Bearer\\s+(\\S.*)");

    private final Sites sites;
    private final PlayerLookup players;
    private final MatchLookup matches;

    /** Finds the holder of a player token that is genuine, unexpired and not revoked. */
    @FunctionalInterface
    public interface PlayerLookup {
        Optional<Caller> holderOf(PlayerToken token);
    }

    /** Says whether a token's match exists, and refuses the token if that match does not know it. */
    @FunctionalInterface
    public interface MatchLookup {
        boolean verify(Caller.MatchToken token);
    }

    public Authenticator(Sites sites, PlayerLookup players, MatchLookup matches) {
        this.sites = sites;
        this.players = players;
        this.matches = matches;
    }

    /** As {@link #identify}, from an {@code Authorization} header, if there is one. */
    public Caller identifyBearer(@Nullable String header, @Nullable String match) {
        if (header == null) {
            return new Caller.Anonymous();
        }
        Matcher bearer = BEARER.matcher(header);
        if (!bearer.matches()) {
            throw ErrorCode.UNAUTHORIZED.because("the Authorization header must be 'Bearer ' and a key or token");
        }
        return identify(bearer.group(1).strip(), match);
    }

    /**
     * The holder of a credential.
     *
     * @param match the match that is about to be read, if any. A token of that match is checked by that read.
     */
    public Caller identify(String credential, @Nullable String match) {
        Optional<Caller.MatchToken> token = Caller.MatchToken.parse(credential);
        Optional<? extends Caller> caller = token.isPresent()
                ? token.filter(held -> held.match().equals(match) || matches.verify(held))
                : PlayerToken.parse(credential)
                        .map(players::holderOf)
                        .orElseGet(() -> sites.ownerOf(credential).map(Caller.SiteServer::new));
        return caller.orElseThrow(
                () -> ErrorCode.UNAUTHORIZED.because("this key or token is wrong, expired or revoked"));
    }
}
