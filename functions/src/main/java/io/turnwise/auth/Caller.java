package io.turnwise.auth;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Who a request comes from, going by its credential. */
public sealed interface Caller {
    /** The site that the caller acts within; empty without a credential and for a match's token. */
    default Optional<String> ownSite() {
        return Optional.empty();
    }

    /** The site, on a route that admits only site keys and player tokens. */
    default String site() {
        return ownSite().orElseThrow();
    }

    /** No credential. */
    record Anonymous() implements Caller {}

    /** A site's server, by its key. */
    record SiteServer(String id) implements Caller {
        @Override
        public Optional<String> ownSite() {
            return Optional.of(id);
        }
    }

    /** A player's browser, by a player token. */
    record SignedIn(String siteId, PlayerRef player) implements Caller {
        @Override
        public Optional<String> ownSite() {
            return Optional.of(siteId);
        }
    }

    /** The holder of a seat's or a spectator's token. Only its match can tell whether the token is good. */
    record MatchToken(String match, String token) implements Caller {
        private static final Pattern FORM = Pattern.compile("twm_(\\w{24})_(first|second|spectator)_\\w{32}");

        static Optional<MatchToken> parse(String credential) {
            Matcher parts = FORM.matcher(credential);
            return parts.matches() ? Optional.of(new MatchToken(parts.group(1), credential)) : Optional.empty();
        }

        @Override
        public String toString() {
            return "a token of match " + match;
        }
    }
}
