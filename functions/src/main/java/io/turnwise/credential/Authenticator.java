package io.turnwise.credential;

import io.turnwise.auth.Caller;
import io.turnwise.auth.Sites;
import io.turnwise.http.Code;
import io.turnwise.http.Problem;
import io.turnwise.http.Request;
import io.turnwise.match.MatchTokens;
import io.turnwise.match.Matches;
import io.turnwise.platform.Time;
import io.turnwise.player.Players;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns a credential of any kind into its caller. */
public final class Authenticator {
    private static final Pattern BEARER = Pattern.compile("(?i)\\s*Bearer\\s+(\\S.*)");

    private final Sites sites;
    private final Players players;
    private final Matches matches;
    private final Time time;

    public Authenticator(Sites sites, Players players, Matches matches, Time time) {
        this.sites = sites;
        this.players = players;
        this.matches = matches;
        this.time = time;
    }

    public Caller identify(Request request) {
        Optional<String> header = request.header("authorization");
        if (header.isEmpty()) {
            return new Caller.Stranger();
        }
        Matcher bearer = BEARER.matcher(header.get());
        if (!bearer.matches()) {
            throw Code.UNAUTHORIZED.because("the Authorization header must be 'Bearer ' and a key or token");
        }
        return identify(bearer.group(1).strip(), request.pathParameters().get("match"));
    }

    /**
     * The holder of a credential.
     *
     * @param match the match that is about to be read, if any. A token of that match is checked by that read.
     */
    public Caller identify(String credential, @Nullable String match) {
        Optional<Caller.TokenHolder> holder = MatchTokens.parse(credential);
        if (holder.isPresent()) {
            if (!holder.get().match().equals(match)) {
                MatchTokens.check(
                        holder.get(), matches.head(holder.get().match()).orElseThrow(Authenticator::unknown));
            }
            return holder.get();
        }
        Optional<Caller> caller = Players.looksLikeToken(credential)
                ? players.holderOf(credential, time.now())
                : sites.ownerOf(credential).map(Caller.SiteServer::new);
        return caller.orElseThrow(Authenticator::unknown);
    }

    private static Problem unknown() {
        return Code.UNAUTHORIZED.because("this key or token is wrong, expired or revoked");
    }
}
