package io.turnwise.match;

import io.turnwise.platform.ErrorCode;

/** What an operation asks of its caller. */
enum Permission {
    VIEW,
    SEAT,
    SEAT_OR_SITE,
    SITE;

    /** The caller's access to the match, or a refusal if that is not enough. */
    Access check(MatchRequest request, MatchHead match) {
        Access access = Access.of(request.caller(), request.seat(), match);
        if (this == SITE && !access.bySite()) {
            throw ErrorCode.FORBIDDEN.because("this needs the key of the match's site");
        }
        if (this == SEAT || (this == SEAT_OR_SITE && !access.bySite())) {
            access.actor();
        }
        return access;
    }
}
