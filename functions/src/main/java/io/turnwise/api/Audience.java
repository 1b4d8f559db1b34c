package io.turnwise.api;

import io.turnwise.auth.Caller;
import io.turnwise.platform.ErrorCode;

/** Who may call a route. What they may then see or do is for the route to say. */
public enum Audience {
    /** Everyone, and no credential is looked at. */
    EVERYONE,
    /** Any credential, or none. */
    VIEWERS,
    /** Any credential. */
    HOLDERS,
    /** A site key or a player token. */
    MEMBERS,
    /** A site key. */
    SITE;

    void admit(Caller caller) {
        if (this == EVERYONE || this == VIEWERS) {
            return;
        }
        if (caller instanceof Caller.Anonymous) {
            throw ErrorCode.UNAUTHORIZED.because("this needs a credential: send 'Authorization: Bearer ...'");
        }
        if (this == SITE && !(caller instanceof Caller.SiteServer)) {
            throw ErrorCode.FORBIDDEN.because("this needs a site key");
        }
        if (this == MEMBERS && caller.ownSite().isEmpty()) {
            throw ErrorCode.FORBIDDEN.because("this needs a site key or a player token");
        }
    }
}
